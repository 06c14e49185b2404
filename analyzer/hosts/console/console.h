#pragma once

#include "machine/spec.h"

namespace loopcast {

enum class Stream : std::uint8_t;

extern const ObjectSpec kConsole;

// The console writes through `object.write` once the snippet has replaced that method.
void watch_console_stream(Vm& vm, Stream stream, Object* object);

}  // namespace loopcast
