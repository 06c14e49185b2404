// https://tc39.es/ecma262/#sec-object-constructor

#include "builtins/arguments.h"
#include "builtins/collections/entries.h"
#include "builtins/library.h"
#include "builtins/object/reflection.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

Completion<Value> construct_object(Vm& vm, const NativeCall& call) {
  if (call.new_target != nullptr && call.new_target != call.callee) {
    return vm.make<Object>(TRY(shape_from_constructor(vm, call.new_target, kObjectPrototype)));
  }
  if (call.argument(0).is_nullish()) return vm.new_object();
  return to_object(vm, call.argument(0));
}

bool any_key(PropertyKey /*key*/) { return true; }
bool is_text(PropertyKey key) { return !key.is_symbol(); }

Completion<Value> object_assign(Vm& vm, const NativeCall& call) {
  Object* target = TRY(to_object(vm, call.argument(0)));
  for (const Value source : call.arguments_from(1)) {
    if (source.is_nullish()) continue;
    TRY(for_each_enumerable(vm, TRY(to_object(vm, source)), any_key,
                            [&](PropertyKey key, Value value) { return set(vm, target, key, value); }));
  }
  return target;
}

Completion<Value> object_keys(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  return array_of_keys(vm, TRY(enumerable_own_names(vm, object)));
}

template <IterationKind kKind>
Completion<Value> object_list(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  Array* list = vm.new_array();
  TRY(for_each_enumerable(vm, object, is_text, [&](PropertyKey key, Value value) -> Completion<void> {
    list->push(kKind == IterationKind::kValues ? value : vm.new_array({vm.key_to_value(key), value}));
    return {};
  }));
  return list;
}

Completion<Value> object_from_entries(Vm& vm, const NativeCall& call) {
  if (call.argument(0).is_nullish()) return vm.throw_type_error("undefined is not iterable");
  Object* object = vm.new_object();
  TRY(for_each_value(vm, TRY(get_iterator(vm, call.argument(0))), [&](Value item) -> Completion<void> {
    const OrderedTable::Entry entry = TRY(read_entry(vm, item));
    return create_data_property_or_throw(vm, object, TRY(to_property_key(vm, entry.key)), entry.value);
  }));
  return object;
}

Completion<Value> object_group_by(Vm& vm, const NativeCall& call) {
  const Collection* groups = TRY(group_by(vm, call, GroupKeys::kPropertyKeys));
  Object* object = vm.new_object(nullptr);
  for (const auto& [key, group] : groups->entries()) put(vm, object, TRY(to_property_key(vm, key)), group);
  return object;
}

// https://tc39.es/ecma262/#sec-objectdefineproperties
Completion<Value> define_properties(Vm& vm, Object* object, Value properties) {
  std::vector<std::pair<PropertyKey, PropertyDescriptor>> wanted;
  TRY(for_each_enumerable(vm, TRY(to_object(vm, properties)), any_key,
                          [&](PropertyKey key, Value value) -> Completion<void> {
                            wanted.emplace_back(key, TRY(to_property_descriptor(vm, value)));
                            return {};
                          }));
  for (const auto& [key, descriptor] : wanted) TRY(define_property_or_throw(vm, object, key, descriptor));
  return object;
}

Completion<Value> object_create(Vm& vm, const NativeCall& call) {
  Object* object = vm.new_object(TRY(to_prototype(vm, call.argument(0))));
  if (call.argument(1).is_undefined()) return object;
  return define_properties(vm, object, call.argument(1));
}

Completion<Value> object_define_properties(Vm& vm, const NativeCall& call) {
  return define_properties(vm, TRY(require_object(vm, call, call.argument(0), "Object")), call.argument(1));
}

Completion<Value> object_define_property(Vm& vm, const NativeCall& call) {
  Object* object = TRY(require_object(vm, call, call.argument(0), "Object"));
  const PropertyKey key = TRY(to_property_key(vm, call.argument(1)));
  TRY(define_property_or_throw(vm, object, key, TRY(to_property_descriptor(vm, call.argument(2)))));
  return object;
}

Completion<Value> object_get_own_property_descriptor(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  const PropertyKey key = TRY(to_property_key(vm, call.argument(1)));
  return from_property_descriptor(vm, TRY(object->get_own_property(vm, key)));
}

Completion<Value> object_get_own_property_descriptors(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  Object* descriptors = vm.new_object();
  const std::vector<PropertyKey> keys = TRY(object->own_keys(vm));
  for (const PropertyKey key : keys) {
    const MaybeDescriptor descriptor = TRY(object->get_own_property(vm, key));
    if (descriptor) put(vm, descriptors, key, from_property_descriptor(vm, descriptor));
  }
  return descriptors;
}

template <bool kSymbols>
Completion<Value> object_own_keys(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  std::vector<PropertyKey> keys = TRY(object->own_keys(vm));
  std::erase_if(keys, [](PropertyKey key) { return key.is_symbol() != kSymbols; });
  return array_of_keys(vm, keys);
}

Completion<Value> object_has_own(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  const PropertyKey key = TRY(to_property_key(vm, call.argument(1)));
  return Value::boolean(TRY(has_own_property(vm, object, key)));
}

Completion<Value> object_is(Vm& /*vm*/, const NativeCall& call) {
  return Value::boolean(same_value(call.argument(0), call.argument(1)));
}

Completion<Value> object_get_prototype_of(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.argument(0)));
  return Value::object_or_null(TRY(object->get_prototype_of(vm)));
}

Completion<Value> object_set_prototype_of(Vm& vm, const NativeCall& call) {
  const Value target = call.argument(0);
  if (target.is_nullish()) return vm.throw_type_error("Object.setPrototypeOf called on null or undefined");
  Object* prototype = TRY(to_prototype(vm, call.argument(1)));
  if (target.is_object()) TRY(set_prototype_or_throw(vm, target.as_object(), prototype));
  return target;
}

Abrupt throw_stays_extensible(Vm& vm) {
  return vm.throw_type_error("'preventExtensions' on proxy: trap returned falsish");
}

Completion<Value> object_prevent_extensions(Vm& vm, const NativeCall& call) {
  const Value target = call.argument(0);
  if (target.is_object() && !TRY(target.as_object()->prevent_extensions(vm))) return throw_stays_extensible(vm);
  return target;
}

Completion<Value> object_is_extensible(Vm& vm, const NativeCall& call) {
  const Value target = call.argument(0);
  return Value::boolean(target.is_object() && TRY(target.as_object()->is_extensible(vm)));
}

template <bool kFreeze>
Completion<Value> object_set_integrity(Vm& vm, const NativeCall& call) {
  const Value target = call.argument(0);
  if (target.is_object() && !TRY(set_integrity_level(vm, target.as_object(), kFreeze))) {
    return throw_stays_extensible(vm);
  }
  return target;
}

// https://tc39.es/ecma262/#sec-testintegritylevel
template <bool kFreeze>
Completion<Value> object_test_integrity(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_object()) return Value::boolean(true);
  Object* object = call.argument(0).as_object();
  if (TRY(object->is_extensible(vm))) return Value::boolean(false);
  const std::vector<PropertyKey> keys = TRY(object->own_keys(vm));
  for (const PropertyKey key : keys) {
    const MaybeDescriptor descriptor = TRY(object->get_own_property(vm, key));
    if (!descriptor) continue;
    if (descriptor->configurable == true || (kFreeze && descriptor->writable == true)) return Value::boolean(false);
  }
  return Value::boolean(true);
}

constexpr PropertySpec kProperties[] = {
    link("prototype", kObjectPrototype).with(kFrozen),
    method("assign", 2, object_assign),
    method("getOwnPropertyDescriptor", 2, object_get_own_property_descriptor),
    method("getOwnPropertyDescriptors", 1, object_get_own_property_descriptors),
    method("getOwnPropertyNames", 1, object_own_keys<false>),
    method("getOwnPropertySymbols", 1, object_own_keys<true>),
    method("hasOwn", 2, object_has_own),
    method("is", 2, object_is),
    method("preventExtensions", 1, object_prevent_extensions),
    method("seal", 1, object_set_integrity<false>),
    method("create", 2, object_create),
    method("defineProperties", 2, object_define_properties),
    method("defineProperty", 3, object_define_property),
    method("freeze", 1, object_set_integrity<true>),
    method("getPrototypeOf", 1, object_get_prototype_of),
    method("setPrototypeOf", 2, object_set_prototype_of),
    method("isExtensible", 1, object_is_extensible),
    method("isFrozen", 1, object_test_integrity<true>),
    method("isSealed", 1, object_test_integrity<false>),
    method("keys", 1, object_keys).with(OnUnknown::kGivesAnything),
    method("entries", 1, object_list<IterationKind::kEntries>).with(OnUnknown::kGivesAnything),
    method("fromEntries", 1, object_from_entries),
    method("values", 1, object_list<IterationKind::kValues>).with(OnUnknown::kGivesAnything),
    method("groupBy", 2, object_group_by),
};

}  // namespace

constinit const ObjectSpec kObjectConstructor{
    .name = "Object", .properties = kProperties, .body = construct_object, .length = 1, .is_constructor = true};

}  // namespace loopcast
