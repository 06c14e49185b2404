// https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object

#include "builtins/object/prototype.h"

#include "builtins/arguments.h"
#include "builtins/date/date_object.h"
#include "builtins/library.h"
#include "builtins/object/reflection.h"
#include "builtins/regexp/regexp_object.h"

namespace loopcast {
namespace {

Completion<std::u16string_view> builtin_tag(Vm& vm, Object* object) {
  if (TRY(is_array(vm, object))) return u"Array";
  if (object->is_callable()) return u"Function";
  if (object->as<ArgumentsObject>() != nullptr) return u"Arguments";
  if (object->as<ErrorObject>() != nullptr) return u"Error";
  if (object->as<DateObject>() != nullptr) return u"Date";
  if (object->as<RegExpObject>() != nullptr) return u"RegExp";
  if (const auto* wrapper = object->as<PrimitiveWrapper>()) {
    if (wrapper->primitive().is_boolean()) return u"Boolean";
    if (wrapper->primitive().is_number()) return u"Number";
    if (wrapper->primitive().is_string()) return u"String";
  }
  return u"Object";
}

Completion<Value> object_has_own_property(Vm& vm, const NativeCall& call) {
  const PropertyKey key = TRY(to_property_key(vm, call.argument(0)));
  return Value::boolean(TRY(has_own_property(vm, TRY(to_object(vm, call.this_value)), key)));
}

Completion<Value> object_property_is_enumerable(Vm& vm, const NativeCall& call) {
  const PropertyKey key = TRY(to_property_key(vm, call.argument(0)));
  return Value::boolean(TRY(is_own_enumerable(vm, TRY(to_object(vm, call.this_value)), key)));
}

Completion<Value> object_is_prototype_of(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_object()) return Value::boolean(false);
  const Object* wanted = TRY(to_object(vm, call.this_value));
  for (Object* object = call.argument(0).as_object(); object != nullptr;) {
    TRY(vm.spend());
    object = TRY(object->get_prototype_of(vm));
    if (object == wanted) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Completion<Value> object_to_locale_string(Vm& vm, const NativeCall& call) {
  TRY(require_this(vm, call, "Object.prototype"));
  return invoke(vm, call.this_value, "toString");
}

Completion<Value> object_value_of(Vm& vm, const NativeCall& call) { return to_object(vm, call.this_value); }

Completion<Value> get_proto(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, TRY(with_known_type(vm, call.this_value))));
  return Value::object_or_null(TRY(object->get_prototype_of(vm)));
}

Completion<Value> set_proto(Vm& vm, const NativeCall& call) {
  if (call.this_value.is_nullish()) {
    return vm.throw_type_error("set Object.prototype.__proto__ called on null or undefined");
  }
  const Value prototype = TRY(with_known_type(vm, call.argument(0)));
  if (TRY(with_known_type(vm, call.this_value)).is_object() && (prototype.is_object() || prototype.is_null())) {
    TRY(set_prototype_or_throw(vm, call.this_value.as_object(), TRY(to_prototype(vm, prototype))));
  }
  return Value::undefined();
}

using AccessorHalf = std::optional<Value> PropertyDescriptor::*;

// https://tc39.es/ecma262/#sec-object.prototype-legacy-accessor-methods
template <AccessorHalf kHalf>
Completion<Value> define_accessor(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.this_value));
  if (!call.argument(1).is_callable()) {
    return vm.throw_type_error(qualified_name(call, "Object.prototype") + ": Expecting function");
  }
  PropertyDescriptor descriptor{.enumerable = true, .configurable = true};
  descriptor.*kHalf = call.argument(1);
  TRY(define_property_or_throw(vm, object, TRY(to_property_key(vm, call.argument(0))), descriptor));
  return Value::undefined();
}

template <AccessorHalf kHalf>
Completion<Value> look_up_accessor(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.this_value));
  const PropertyKey key = TRY(to_property_key(vm, call.argument(0)));
  while (object != nullptr) {
    TRY(vm.spend());
    const MaybeDescriptor descriptor = TRY(object->get_own_property(vm, key));
    if (descriptor) return ((*descriptor).*kHalf).value_or(Value::undefined());
    object = TRY(object->get_prototype_of(vm));
  }
  return Value::undefined();
}

constexpr PropertySpec kProperties[] = {
    link("constructor", kObjectConstructor),
    method("__defineGetter__", 2, define_accessor<&PropertyDescriptor::getter>),
    method("__defineSetter__", 2, define_accessor<&PropertyDescriptor::setter>),
    method("hasOwnProperty", 1, object_has_own_property),
    method("__lookupGetter__", 1, look_up_accessor<&PropertyDescriptor::getter>),
    method("__lookupSetter__", 1, look_up_accessor<&PropertyDescriptor::setter>),
    method("isPrototypeOf", 1, object_is_prototype_of),
    method("propertyIsEnumerable", 1, object_property_is_enumerable),
    method("toString", 0, object_to_string).with(OnUnknown::kAccept),
    method("valueOf", 0, object_value_of),
    accessor("__proto__", get_proto, set_proto).with(OnUnknown::kAccept),
    method("toLocaleString", 0, object_to_locale_string),
};

}  // namespace

Completion<Value> object_to_string(Vm& vm, const NativeCall& call) {
  if (call.this_value.is_undefined()) return vm.string("[object Undefined]");
  if (call.this_value.is_null()) return vm.string("[object Null]");
  Object* object = TRY(to_object(vm, TRY(with_known_type(vm, call.this_value))));
  const std::u16string_view fallback = TRY(builtin_tag(vm, object));
  const Value tag = TRY(get(vm, object, WellKnown::kToStringTag));
  TRY(require_known(vm, tag));
  return vm.string(u"[object " + std::u16string(tag.is_string() ? tag.as_string()->view() : fallback) + u"]");
}

constinit const ObjectSpec kObjectPrototype{
    .name = "Object.prototype", .properties = kProperties, .has_null_prototype = true};

}  // namespace loopcast
