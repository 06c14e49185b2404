#include "builtins/arguments.h"

#include "machine/unknown/operations.h"
#include "source/messages/library.h"

namespace loopcast {

std::string qualified_name(const NativeCall& call, std::string_view owner) {
  return std::string(owner) + "." + call.callee->original_name();
}

Completion<void> require_new(Vm& vm, const NativeCall& call) {
  if (call.new_target != nullptr) return {};
  return vm.throw_type_error("Constructor " + call.callee->original_name() + " requires 'new'");
}

Completion<void> require_this(Vm& vm, const NativeCall& call, std::string_view owner) {
  if (!call.this_value.is_nullish()) return {};
  return vm.throw_type_error(qualified_name(call, owner) + " called on null or undefined");
}

Completion<Object*> require_object(Vm& vm, const NativeCall& call, Value value, std::string_view owner) {
  if (TRY(with_known_type(vm, value)).is_object()) return value.as_object();
  return vm.throw_type_error(qualified_name(call, owner) + " called on non-object");
}

Completion<Object*> require_constructor(Vm& vm, Value value) {
  if (value.is_constructor()) return value.as_object();
  TRY(require_known(vm, value));
  return vm.throw_type_error(describe_for_error(vm, value) + " is not a constructor");
}

Abrupt throw_not_a_method(Vm& vm, Value object, std::string_view name, Value found) {
  return vm.throw_type_error("'" + describe_for_error(vm, found) + "' returned for property '" + std::string(name) +
                             "' of object '" + describe_for_error(vm, object) + "' is not a function");
}

Completion<std::optional<std::uint64_t>> to_index(Vm& vm, Value value) {
  const double index = TRY(to_integer_or_infinity(vm, value));
  if (index < 0 || index > kMaxSafeInteger) return std::nullopt;
  return static_cast<std::uint64_t>(index);
}

Completion<void> require_known(Vm& vm, Value value) {
  if (!value.is_unknown()) return {};
  return vm.unsupported(say(messages::library::kNeedsKnownValue, value.as_unknown()->shown()));
}

Completion<Value> to_known(Vm& vm, Value value) {
  return value.is_unknown() ? pin_down(vm, *value.as_unknown()) : value;
}

Completion<Value> with_known_type(Vm& vm, Value value) {
  if (!value.is_unknown()) return value;
  switch (value.as_unknown()->type()) {
    case UnknownType::kNumber: return Value::integer(0);
    case UnknownType::kString: return vm.string("");
    case UnknownType::kBoolean: return Value::boolean(false);
    default: TRY(require_known(vm, value)); return value;
  }
}

}  // namespace loopcast
