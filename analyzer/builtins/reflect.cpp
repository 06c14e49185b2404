// https://tc39.es/ecma262/#sec-reflect-object

#include "builtins/arguments.h"
#include "builtins/function.h"
#include "builtins/library.h"
#include "builtins/object/reflection.h"

namespace loopcast {
namespace {

Completion<Object*> target_of(Vm& vm, const NativeCall& call) {
  return require_object(vm, call, call.argument(0), "Reflect");
}

struct Property {
  Object* target;
  PropertyKey key;
};

Completion<Property> property_of(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  const PropertyKey key = TRY(to_property_key(vm, call.argument(1)));
  return Property{target, key};
}

Value receiver_at(const NativeCall& call, std::size_t index) {
  return call.argument(index < call.arguments.size() ? index : 0);
}

Completion<Value> reflect_apply(Vm& vm, const NativeCall& call) {
  TRY(require_applicable(vm, call.argument(0)));
  TRY(require_known(vm, call.argument(2)));
  const std::vector<Value> arguments = TRY(create_list_from_array_like(vm, call.argument(2)));
  return loopcast::call(vm, call.argument(0), call.argument(1), arguments);
}

Completion<Value> reflect_construct(Vm& vm, const NativeCall& call) {
  Object* target = TRY(require_constructor(vm, call.argument(0)));
  Object* new_target = TRY(require_constructor(vm, receiver_at(call, 2)));
  const std::vector<Value> arguments = TRY(create_list_from_array_like(vm, call.argument(1)));
  return construct(vm, target, arguments, new_target);
}

Completion<Value> reflect_define_property(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  const PropertyDescriptor descriptor = TRY(to_property_descriptor(vm, call.argument(2)));
  return Value::boolean(TRY(target->define_own_property(vm, key, descriptor)));
}

Completion<Value> reflect_delete_property(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  return Value::boolean(TRY(target->delete_property(vm, key)));
}

Completion<Value> reflect_get(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  return target->get(vm, key, receiver_at(call, 2));
}

Completion<Value> reflect_set(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  TRY(require_known(vm, call.argument(3)));
  return Value::boolean(TRY(target->set(vm, key, call.argument(2), receiver_at(call, 3))));
}

Completion<Value> reflect_has(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  return Value::boolean(TRY(target->has_property(vm, key)));
}

Completion<Value> reflect_get_own_property_descriptor(Vm& vm, const NativeCall& call) {
  const auto [target, key] = TRY(property_of(vm, call));
  return from_property_descriptor(vm, TRY(target->get_own_property(vm, key)));
}

Completion<Value> reflect_get_prototype_of(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  return Value::object_or_null(TRY(target->get_prototype_of(vm)));
}

Completion<Value> reflect_set_prototype_of(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  Object* prototype = TRY(to_prototype(vm, call.argument(1)));
  return Value::boolean(TRY(target->set_prototype_of(vm, prototype)));
}

Completion<Value> reflect_is_extensible(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  return Value::boolean(TRY(target->is_extensible(vm)));
}

Completion<Value> reflect_prevent_extensions(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  return Value::boolean(TRY(target->prevent_extensions(vm)));
}

Completion<Value> reflect_own_keys(Vm& vm, const NativeCall& call) {
  Object* target = TRY(target_of(vm, call));
  return array_of_keys(vm, TRY(target->own_keys(vm)));
}

constexpr PropertySpec kProperties[] = {
    method("defineProperty", 3, reflect_define_property),
    method("deleteProperty", 2, reflect_delete_property),
    method("apply", 3, reflect_apply).with(OnUnknown::kAccept),
    method("construct", 2, reflect_construct),
    method("get", 2, reflect_get),
    method("getOwnPropertyDescriptor", 2, reflect_get_own_property_descriptor),
    method("getPrototypeOf", 1, reflect_get_prototype_of),
    method("has", 2, reflect_has),
    method("isExtensible", 1, reflect_is_extensible),
    method("ownKeys", 1, reflect_own_keys),
    method("preventExtensions", 1, reflect_prevent_extensions),
    method("set", 3, reflect_set).with(OnUnknown::kAccept),
    method("setPrototypeOf", 2, reflect_set_prototype_of),
    text("@@toStringTag", "Reflect").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kReflect{.name = "Reflect", .properties = kProperties};

}  // namespace loopcast
