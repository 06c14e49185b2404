#pragma once

#include "machine/vm.h"

namespace loopcast {

// Not the global object, since each worker has one of its own.
inline constexpr ObjectSpec kRunStates{.has_null_prototype = true};

// The one cell of class T in this run, made on first use. T::kSlot names it.
template <typename T, typename... Arguments>
T& run_state(Vm& vm, Arguments&... arguments) {
  Symbol* slot = vm.hidden_slot(T::kSlot);
  if (T* state = vm.builtin(kRunStates)->peek(vm, slot).template as<T>()) return *state;
  T* state = vm.make<T>(arguments...);
  vm.builtin(kRunStates)->put(vm, slot, Value::internal(state), kHiddenProperty);
  return *state;
}

}  // namespace loopcast
