#pragma once

#include <string>

#include "machine/vm.h"

namespace loopcast {

// What console.table prints. `properties` is a list of the columns to show, or undefined.
Completion<std::string> format_table(Vm& vm, Object* data, Value properties);

}  // namespace loopcast
