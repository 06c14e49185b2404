#pragma once

#include "machine/spec.h"

namespace loopcast {

extern const ObjectSpec kConsole;

}  // namespace loopcast
