// https://tc39.es/ecma262/#sec-operations-on-objects

#include "machine/operations.h"

#include <algorithm>

#include "machine/error_text.h"
#include "machine/interpreter.h"
#include "machine/lookup.h"
#include "machine/unknown/operations.h"

namespace loopcast {

Completion<bool> is_array(Vm& vm, Value value) {
  if (value.is_unknown()) return is_array(vm, TRY(pin_down(vm, *value.as_unknown())));
  for (Object* object = value.is_object() ? value.as_object() : nullptr; object != nullptr;) {
    if (object->as<Array>() != nullptr) return true;
    object = TRY(object->proxy_target(vm));
  }
  return false;
}

Completion<Value> out_of_line::get(Vm& vm, Value base, PropertyKey key) {
  if (base.is_object()) return base.as_object()->get(vm, key, base);
  if (base.is_nullish()) return throw_read_of_nothing(vm, base, key.utf8());
  if (base.is_unknown()) return unknown_get(vm, *base.as_unknown(), key);
  if (base.is_string()) {
    const String* string = base.as_string();
    if (key == vm.names().length) return Value::number(string->length());
    if (key.is_index() && key.as_index() < string->length()) return vm.string(string->view().substr(key.as_index(), 1));
  }
  return vm.intrinsic(prototype_of_primitive(base))->get(vm, key, base);
}

Completion<Value> get_index(Vm& vm, Value base, std::uint64_t index) {
  if (const auto* array = base.as<Array>(); array != nullptr && !array->element(index).is_empty()) {
    return vm.keep(array->element(index));
  }
  return get(vm, base, vm.key_for_index(index));
}

Completion<Value> get_method(Vm& vm, Value base, Name name) {
  const Value method = TRY(get(vm, base, name));
  if (method.is_nullish()) return Value();
  TRY(require_callable(vm, method));
  return method;
}

Completion<void> out_of_line::set(Vm& vm, Value base, PropertyKey key, Value value, bool throws) {
  if (base.is_nullish()) return throw_write_to_nothing(vm, base, key.utf8());
  if (base.is_unknown()) return unknown_set(vm, *base.as_unknown(), key, value);
  Object* object = base.is_object() ? base.as_object() : TRY(to_object(vm, base));
  if (TRY(object->set(vm, key, value, base)) || !throws) return {};
  return throw_failed_set(vm, base, key);
}

Completion<void> set_index(Vm& vm, Value base, std::uint64_t index, Value value) {
  if (const auto* array = base.as<Array>(); array != nullptr && !array->element(index).is_empty()) {
    array->elements()[index] = value;
    return {};
  }
  return set(vm, base, vm.key_for_index(index), value);
}

Completion<bool> has_property(Vm& vm, Object* object, Name name) { return object->has_property(vm, name.key(vm)); }

Completion<bool> has_own_property(Vm& vm, Object* object, Name name) {
  const PropertyKey key = name.key(vm);
  const FoundProperty own = find_own(vm, *object, key);
  return own.is_special() ? TRY(object->get_own_property(vm, key)).has_value() : own.holder != nullptr;
}

Completion<bool> is_own_enumerable(Vm& vm, Object* object, PropertyKey key) {
  const FoundProperty own = find_own(vm, *object, key);
  if (!own.is_special()) return (own.attributes & kEnumerable) != 0;
  const MaybeDescriptor descriptor = TRY(object->get_own_property(vm, key));
  return descriptor && descriptor->enumerable == true;
}

Completion<void> create_data_property_or_throw(Vm& vm, Object* object, Name name, Value value) {
  const PropertyKey key = name.key(vm);
  if (define_plainly(vm, *object, key, value, Object::KeyOrigin::kComputed)) return {};
  return define_property_or_throw(vm, object, key, PropertyDescriptor::data(value));
}

Completion<void> define_property_or_throw(Vm& vm, Object* object, Name name, const PropertyDescriptor& descriptor) {
  const PropertyKey key = name.key(vm);
  if (TRY(object->define_own_property(vm, key, descriptor))) return {};
  return throw_failed_define(vm, object, key);
}

Completion<void> delete_property_or_throw(Vm& vm, Object* object, Name name) {
  const PropertyKey key = name.key(vm);
  if (TRY(object->delete_property(vm, key))) return {};
  return throw_failed_delete(vm, object, key);
}

Completion<void> out_of_line::require_callable(Vm& vm, Value value) {
  if (value.is_unknown()) return {};
  const bool names_type = vm.quirks().error_wording >= ErrorWording::kNode22;
  return vm.throw_type_error((names_type ? describe_with_type : describe_for_error)(vm, value) + " is not a function");
}

Completion<Value> call(Vm& vm, Value callee, Value this_value, Values arguments) {
  if (auto* closure = callee.as<Closure>()) return vm.interpreter().call(*closure, this_value, arguments, nullptr);
  if (callee.is_unknown()) return unknown_call(vm, *callee.as_unknown(), arguments);
  TRY(require_callable(vm, callee));
  return vm.keep(TRY(vm.keep(callee).as_object()->call(vm, this_value, arguments)));
}

Completion<Value> invoke(Vm& vm, Value base, Name name, std::initializer_list<Value> arguments) {
  return call(vm, TRY(get(vm, base, name)), base, arguments);
}

Completion<Object*> construct(Vm& vm, Value constructor, Values arguments, Object* new_target) {
  if (constructor.is_unknown()) TRY(pin_down(vm, *constructor.as_unknown()));
  if (!constructor.is_constructor())
    return vm.throw_type_error(describe_for_error(vm, constructor) + " is not a constructor");
  Object* callee = vm.keep(constructor.as_object());
  return to_object(vm, vm.keep(TRY(callee->construct(vm, arguments, new_target != nullptr ? new_target : callee))));
}

Completion<Object*> construct(Vm& vm, Value constructor, std::initializer_list<Value> arguments) {
  return construct(vm, constructor, Values(arguments.begin(), arguments.size()));
}

Completion<std::uint64_t> length_of_array_like(Vm& vm, Object* object) {
  if (const auto* array = object->as<Array>()) return array->length();
  return to_length(vm, TRY(get(vm, object, vm.names().length)));
}

Completion<std::vector<Value>> create_list_from_array_like(Vm& vm, Value value) {
  constexpr std::uint64_t kLongestList = 1 << 22;
  if (value.is_unknown()) value = TRY(pin_down(vm, *value.as_unknown()));
  if (!value.is_object()) return vm.throw_type_error("CreateListFromArrayLike called on non-object");
  const std::uint64_t length = TRY(length_of_array_like(vm, value.as_object()));
  if (length > kLongestList) return vm.throw_range_error("Maximum call stack size exceeded");
  TRY(vm.spend(static_cast<std::int64_t>(length)));
  std::vector<Value> list(length);
  for (std::uint64_t index = 0; index < length; ++index) list[index] = TRY(get_index(vm, value, index));
  return list;
}

Completion<Value> species_constructor(Vm& vm, Object* object, Object* default_constructor) {
  const Value constructor = TRY(get(vm, object, vm.names().constructor));
  if (constructor.is_undefined()) return default_constructor;
  if (!constructor.is_object()) return vm.throw_type_error("The .constructor property is not an object");
  const Value species = TRY(get(vm, constructor, WellKnown::kSpecies));
  if (species.is_nullish()) return default_constructor;
  if (!species.is_constructor()) return vm.throw_type_error("object.constructor[Symbol.species] is not a constructor");
  return species;
}

Completion<Shape*> shape_from_constructor(Vm& vm, Object* new_target, const ObjectSpec& fallback) {
  const Value prototype = new_target != nullptr ? TRY(get(vm, new_target, vm.names().prototype)) : Value();
  return prototype.is_object() ? vm.shape_for(prototype.as_object()) : vm.shape_for(fallback);
}

Completion<std::vector<PropertyKey>> enumerable_own_names(Vm& vm, Object* object) {
  std::vector<PropertyKey> keys = TRY(object->own_keys(vm));
  std::size_t count = 0;
  for (const PropertyKey key : keys) {
    if (key.is_symbol()) continue;
    TRY(vm.spend());
    if (TRY(is_own_enumerable(vm, object, key))) keys[count++] = key;
  }
  keys.resize(count);
  return keys;
}

Completion<void> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const PropertyKey> excluded) {
  if (source.is_nullish()) return {};
  Object* from = TRY(to_object(vm, source));
  if (excluded.empty() && target->copy_plain_properties(*from)) {
    return vm.spend(static_cast<std::int64_t>(from->shape()->entries().size()));
  }
  const auto is_wanted = [&](PropertyKey key) {
    return std::find(excluded.begin(), excluded.end(), key) == excluded.end();
  };
  return for_each_enumerable(vm, from, is_wanted, [&](PropertyKey key, Value value) {
    return create_data_property_or_throw(vm, target, key, value);
  });
}

Completion<bool> set_integrity_level(Vm& vm, Object* object, bool frozen) {
  if (!TRY(object->prevent_extensions(vm))) return false;
  for (const PropertyKey key : TRY(object->own_keys(vm))) {
    if (const FoundProperty own = find_own(vm, *object, key); own.holder != nullptr && !own.is_special()) {
      object->put(vm, key, own.stored(), own.attributes & ~(kConfigurable | (frozen ? kWritable : 0)));
      continue;
    }
    PropertyDescriptor restricted{.configurable = false};
    if (frozen) {
      const MaybeDescriptor current = TRY(object->get_own_property(vm, key));
      if (!current) continue;
      if (!current->is_accessor()) restricted.writable = false;
    }
    TRY(define_property_or_throw(vm, object, key, restricted));
  }
  return true;
}

}  // namespace loopcast
