#pragma once

// The Timeout and Immediate objects through which a snippet holds its timers.

#include "hosts/node/loop/node_loop.h"

namespace loopcast {

// Each sets one and gives its object.
Completion<Object*> set_timer(Vm& vm, const JobKind& kind, Value callback, Value delay, Values arguments, bool repeats);
Object* set_immediate(Vm& vm, const JobKind& kind, Value callback, Values arguments);

// Null for any other value. A timer is also found by its id.
Timer* timer_of(Vm& vm, Value handle);
Immediate* immediate_of(Value handle);

}  // namespace loopcast
