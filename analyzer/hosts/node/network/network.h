#pragma once

// The modules "net", "http" and "child_process". No socket is opened and no process is started.

#include "machine/spec.h"

namespace loopcast::streams {

extern const ObjectSpec kNetModule, kHttpModule, kChildProcessModule;

}  // namespace loopcast::streams
