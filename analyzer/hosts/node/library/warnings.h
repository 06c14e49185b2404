#pragma once

// https://nodejs.org/api/process.html#event-warning

#include "machine/operations.h"

namespace loopcast {

Object* new_warning(Vm& vm, std::string_view name, std::string_view message);
// A tick prints it and tells the listeners.
Completion<void> emit_warning(Vm& vm, Value warning);
Completion<Value> process_emit_warning(Vm& vm, const NativeCall& call);

}  // namespace loopcast
