#pragma once

#include <string_view>

#include "machine/spec.h"

namespace loopcast {

extern const ObjectSpec kProcess, kOsModule;

// Null as long as the snippet has not reached it.
Object* reached_process(Vm& vm);
// process.emitWarning: the runtime reports it in a tick.
void emit_warning(Vm& vm, std::string_view name, std::string_view message);

}  // namespace loopcast
