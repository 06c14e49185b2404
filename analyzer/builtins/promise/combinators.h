#pragma once

#include "machine/spec.h"

namespace loopcast {

Completion<Value> promise_all(Vm& vm, const NativeCall& call);
Completion<Value> promise_all_settled(Vm& vm, const NativeCall& call);
Completion<Value> promise_any(Vm& vm, const NativeCall& call);
Completion<Value> promise_race(Vm& vm, const NativeCall& call);

}  // namespace loopcast
