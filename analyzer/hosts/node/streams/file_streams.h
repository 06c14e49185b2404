#pragma once

#include "machine/spec.h"

namespace loopcast::streams {

// Rows for "fs": createReadStream and createWriteStream.
extern const ObjectSpec kFileStreams;

}  // namespace loopcast::streams
