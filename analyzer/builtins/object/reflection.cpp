#include "builtins/object/reflection.h"

#include "builtins/arguments.h"
#include "builtins/proxy.h"

namespace loopcast {
namespace {

Completion<std::optional<Value>> read_field(Vm& vm, Object* object, std::string_view name) {
  const PropertyKey key = vm.key(name);
  if (!TRY(object->has_property(vm, key))) return std::nullopt;
  return TRY(get(vm, object, key));
}

Completion<std::optional<bool>> read_flag(Vm& vm, Object* object, std::string_view name) {
  const std::optional<Value> field = TRY(read_field(vm, object, name));
  if (!field) return std::nullopt;
  return to_boolean(vm, *field);
}

Completion<std::optional<Value>> read_function(Vm& vm, Object* object, std::string_view name, const char* role) {
  const std::optional<Value> field = TRY(read_field(vm, object, name));
  if (!field || field->is_undefined() || field->is_callable()) return field;
  TRY(require_known(vm, *field));
  return vm.throw_type_error(role + (" must be a function: " + describe_for_error(vm, *field)));
}

}  // namespace

Completion<PropertyDescriptor> to_property_descriptor(Vm& vm, Value value) {
  TRY(require_known(vm, value));
  if (!value.is_object()) {
    return vm.throw_type_error("Property description must be an object: " + describe_for_error(vm, value));
  }
  Object* object = value.as_object();
  PropertyDescriptor descriptor;
  descriptor.enumerable = TRY(read_flag(vm, object, "enumerable"));
  descriptor.configurable = TRY(read_flag(vm, object, "configurable"));
  descriptor.value = TRY(read_field(vm, object, "value"));
  descriptor.writable = TRY(read_flag(vm, object, "writable"));
  descriptor.getter = TRY(read_function(vm, object, "get", "Getter"));
  descriptor.setter = TRY(read_function(vm, object, "set", "Setter"));
  if (descriptor.is_accessor() && descriptor.is_data()) {
    return vm.throw_type_error(
        "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, " +
        describe_for_error(vm, value));
  }
  return descriptor;
}

Value from_property_descriptor(Vm& vm, const MaybeDescriptor& descriptor) {
  if (!descriptor) return Value::undefined();
  Object* object = vm.new_object();
  if (descriptor->value) put(vm, object, "value", *descriptor->value);
  if (descriptor->writable) put(vm, object, "writable", Value::boolean(*descriptor->writable));
  if (descriptor->getter) put(vm, object, "get", *descriptor->getter);
  if (descriptor->setter) put(vm, object, "set", *descriptor->setter);
  if (descriptor->enumerable) put(vm, object, "enumerable", Value::boolean(*descriptor->enumerable));
  if (descriptor->configurable) put(vm, object, "configurable", Value::boolean(*descriptor->configurable));
  return object;
}

Completion<Object*> to_prototype(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_null()) return nullptr;
  return vm.throw_type_error("Object prototype may only be an Object or null: " + describe_for_error(vm, value));
}

Completion<void> set_prototype_or_throw(Vm& vm, Object* object, Object* prototype) {
  if (TRY(object->set_prototype_of(vm, prototype))) return {};
  if (object->as<Proxy>() != nullptr) {
    return vm.throw_type_error("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
  }
  if (object == vm.intrinsic(Intrinsic::kObjectPrototype)) {
    return vm.throw_type_error("Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  if (TRY(object->is_extensible(vm))) return vm.throw_type_error("Cyclic __proto__ value");
  return vm.throw_type_error(describe_for_error(vm, object) + " is not extensible");
}

Array* array_of_keys(Vm& vm, std::span<const PropertyKey> keys) {
  Array* array = vm.new_array();
  for (const PropertyKey key : keys) array->push(vm.key_to_value(key));
  return array;
}

}  // namespace loopcast
