#pragma once

// Inline, because both calls from bytecode and calls from native code are hot.

#include "machine/interpreter.h"

namespace loopcast {

Abrupt throw_class_needs_new(Vm& vm, Closure& constructor);

[[gnu::always_inline]] inline Completion<void> Interpreter::enter(Closure& closure, Value* window,
                                                                  std::uint32_t argument_count, Object* new_target) {
  LinkedCode* linked = closure.linked();
  Value* end = window + linked->register_count;
  if (end > clean_end_ || frame_ == last_) [[unlikely]] {
    TRY(make_room(end));
  }
  if (!linked->enters_plainly) [[unlikely]] {
    if (closure.is_class() && new_target == nullptr) return throw_class_needs_new(vm_, closure);
    if (!linked->is_linked) linked->link(vm_);
    const std::uint32_t list = linked->code.argument_list_register;
    if (list != kNoIndex) window[list] = vm_.new_array(Values(window + 2, argument_count));
  }
  for (std::uint32_t missing = argument_count; missing < linked->parameter_count; ++missing) window[2 + missing] = {};
  *++frame_ = {window, end, linked->instructions, linked, new_target};
  return {};
}

}  // namespace loopcast
