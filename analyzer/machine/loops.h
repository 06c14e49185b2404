#pragma once

// The state of `for...of`, destructuring and `for...in`, which lives in registers.

#include "machine/frame.h"
#include "machine/iteration.h"

namespace loopcast {

// `iterator` is three registers. A plain array is walked by index, which then stands in for `next`.
Completion<void> start_iterator(Vm& vm, Value* iterator, Value iterable, const Frame& frame);
void store_iterator(Value* iterator, const IteratorRecord& record);
Completion<Value> step_iterator(Vm& vm, Value* iterator);  // Empty at the end.
Completion<void> close_iterator(Vm& vm, const Value* iterator, bool ignores_errors);

Completion<Value> start_for_in(Vm& vm, Value subject);
Completion<Value> step_for_in(Vm& vm, Value state);  // Empty at the end.

}  // namespace loopcast
