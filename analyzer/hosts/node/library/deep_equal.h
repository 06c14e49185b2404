#pragma once

#include "machine/vm.h"

namespace loopcast {

enum class Strictness : std::uint8_t { kLoose, kStrict };

// https://nodejs.org/api/assert.html#comparison-details
Completion<bool> is_deep_equal(Vm& vm, Value left, Value right, Strictness strictness);
// As assert.equal and assert.strictEqual compare.
Completion<bool> is_shallow_equal(Vm& vm, Value left, Value right, Strictness strictness);

}  // namespace loopcast
