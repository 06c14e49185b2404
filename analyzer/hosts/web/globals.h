#pragma once

#include "machine/spec.h"

namespace loopcast {

// Rows for the global object of every runtime. Its list of names hides those that it lacks.
extern const ObjectSpec kWebGlobals;
extern const ObjectSpec kPerformance;

}  // namespace loopcast
