#pragma once

#include "builtins/array/methods.h"

namespace loopcast::arrays {

Completion<void> require_comparator(Vm& vm, Value comparator);

// https://tc39.es/ecma262/#sec-sortindexedproperties. Without a comparator, typed arrays sort by value and others
// by text.
Completion<Array*> sorted_elements(Vm& vm, const Elements& self, Value comparator, Holes holes);

// Sets the elements of `target` from `at` on.
Completion<void> write_all(Vm& vm, const Elements& source, const Elements& target, std::uint64_t at = 0);

}  // namespace loopcast::arrays
