#pragma once

#include "machine/value.h"

namespace loopcast {

class Vm;

// What an iterator over an array or a collection yields.
enum class IterationKind : std::uint8_t { kKeys, kValues, kEntries };

// What `next` returns for a step that gave `value`, which is empty at the end.
Object* iterator_result_of(Vm& vm, Value value);

}  // namespace loopcast
