#pragma once

#include <string_view>

#include "machine/spec.h"

namespace loopcast {

extern const ObjectSpec kProcess, kOsModule;

extern const ObjectSpec kStandardOutput, kStandardError;

}  // namespace loopcast
