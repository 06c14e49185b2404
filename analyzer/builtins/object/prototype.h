#pragma once

#include "machine/spec.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-object.prototype.tostring
Completion<Value> object_to_string(Vm& vm, const NativeCall& call);

}  // namespace loopcast
