#include "hosts/node/library/warnings.h"

#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/node_loop.h"

namespace loopcast {
namespace {

constexpr JobKind kWarningTick{Queue::kNextTick, "process.emitWarning"};

Completion<Value> deliver_warning(Vm& vm, const NativeCall& call) {
  NodeLoop& loop = NodeLoop::of(vm);
  loop.report(TRY(shown_text(vm, call.argument(0))), vm.current_site());
  TRY(loop.life().emit("warning", {call.argument(0)}));
  return Value();
}

}  // namespace

Object* new_warning(Vm& vm, std::string_view name, std::string_view message) {
  Object* warning = vm.new_error(ErrorType::kError, message);
  put(vm, warning, "name", vm.string(name));
  capture_stack(vm, warning);
  return warning;
}

Completion<void> emit_warning(Vm& vm, Value warning) {
  return NodeLoop::of(vm).library_tick(
      vm.make<CallbackJob>(vm, kWarningTick, vm.new_function("", 1, deliver_warning), Values(&warning, 1)));
}

Completion<Value> process_emit_warning(Vm& vm, const NativeCall& call) {
  Value warning = call.argument(0);
  if (!warning.is_object()) {
    const Value options = call.argument(1);
    const Value type = options.is_object() ? TRY(get(vm, options, "type")) : options;
    const Value code = options.is_object() ? TRY(get(vm, options, "code")) : call.argument(2);
    const Value detail = TRY(option(vm, options, "detail"));
    warning = new_warning(vm, type.is_string() ? type.as_string()->utf8() : "Warning",
                          TRY(validate_string(vm, warning, "warning")));
    if (code.is_string()) put(vm, warning.as_object(), "code", code);
    if (detail.is_string()) put(vm, warning.as_object(), "detail", detail);
  }
  TRY(emit_warning(vm, warning));
  return Value();
}

Completion<void> NodeLoop::warn(std::string_view message) {
  return emit_warning(vm(), new_warning(vm(), "Warning", message));
}

}  // namespace loopcast
