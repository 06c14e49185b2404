#pragma once

// Inline, because both calls from bytecode and calls from native code are hot.

#include "machine/interpreter.h"

namespace loopcast {

Abrupt throw_class_needs_new(Vm& vm, Closure& constructor);

[[gnu::always_inline]] inline Completion<void> Interpreter::enter(Closure& closure, Value* window,
                                                                  std::uint32_t argument_count, Object* new_target) {
  LinkedCode* linked = closure.linked();
  const Code& code = linked->code;
  Value* end = window + code.register_count;
  if (closure.is_class() && new_target == nullptr) [[unlikely]] {
    return throw_class_needs_new(vm_, closure);
  }
  if (end > clean_end_ || frame_ == last_) [[unlikely]] {
    TRY(make_room(end));
  }
  if (!linked->is_linked) [[unlikely]] {
    linked->link(vm_);
  }
  if (code.argument_list_register != kNoIndex) [[unlikely]] {
    window[code.argument_list_register] = vm_.new_array(Values(window + 2, argument_count));
  }
  for (std::uint32_t missing = argument_count; missing < code.parameter_count; ++missing) window[2 + missing] = {};
  *++frame_ = {window, end, code.instructions.data(), linked, new_target};
  return {};
}

}  // namespace loopcast
