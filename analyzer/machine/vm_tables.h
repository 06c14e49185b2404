#pragma once

#include <unordered_map>

#include "machine/vm.h"

namespace loopcast {

// Kept out of vm.h, which everything includes.
struct Vm::Tables {
  std::unordered_map<const void*, Object*> builtins;  // By ObjectSpec, or by the PropertySpec of a method.
  std::unordered_map<std::u16string_view, Symbol*> registered_symbols;
  std::unordered_map<std::string, Symbol*> hidden_slots;
};

}  // namespace loopcast
