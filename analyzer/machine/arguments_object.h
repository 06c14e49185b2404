#pragma once

#include "machine/frame.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-arguments-exotic-objects
Object* make_arguments_object(Vm& vm, const Frame& frame, Values arguments, Environment* parameters);

}  // namespace loopcast
