#include "hosts/web/interface.h"

#include "machine/unknown.h"

namespace loopcast {

Value PlatformObject::field(std::string_view name) const {
  for (const auto& [known, value] : fields_) {
    if (known == name) return value;
  }
  return {};
}

void PlatformObject::set_field(std::string_view name, Value value) {
  for (auto& [known, stored] : fields_) {
    if (known != name) continue;
    stored = value;
    return;
  }
  fields_.emplace_back(name, value);
}

void PlatformObject::trace(Tracer& tracer) const {
  Object::trace(tracer);
  for (const auto& entry : fields_) tracer.visit(entry.second);
}

Value unknown_message(Vm& vm, std::string_view gist) {
  return Unknown::make(vm, UnknownType::kString, std::string(gist));
}

Value new_web_type_error(Vm& vm, std::string_view gist) {
  Object* error = vm.new_error(ErrorType::kType, "⟨" + std::string(gist) + "⟩");
  put(vm, error, "message", unknown_message(vm, gist), kHiddenProperty);
  return error;
}

Completion<Value> callback_argument(Vm& vm, Value value) {
  if (value.is_callable() || value.is_unknown()) return value;
  return throw_web_type_error(vm, "the callback is not a function");
}

std::string member_name(const NativeCall& call) {
  const std::string name = call.callee->original_name();
  return name.substr(name.find(' ') + 1);
}

Completion<Value> read_field(Vm& vm, const NativeCall& call) {
  return TRY(receiver<PlatformObject>(vm, call))->field(member_name(call));
}

Completion<Value> write_field(Vm& vm, const NativeCall& call) {
  TRY(receiver<PlatformObject>(vm, call))->set_field(member_name(call), call.argument(0));
  return Value();
}

Completion<Value> give_unknown_number(Vm& vm, const NativeCall& call) {
  return Unknown::make(vm, UnknownType::kNumber, member_name(call));
}

Completion<Value> give_unknown_string(Vm& vm, const NativeCall& call) {
  return Unknown::make(vm, UnknownType::kString, member_name(call));
}

Completion<Value> refuse_construction(Vm& vm, const NativeCall& /*call*/) {
  return throw_web_type_error(vm, "illegal constructor");
}

Completion<Value> construction_is_unsupported(Vm& vm, const NativeCall& call) {
  return vm.unsupported("new " + member_name(call));
}

}  // namespace loopcast
