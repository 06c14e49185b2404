// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots

#include "machine/object.h"

#include <algorithm>

#include "machine/bulk_work.h"
#include "machine/lookup.h"
#include "machine/operations.h"
#include "machine/vm_tables.h"

namespace loopcast {
namespace {

bool has_attribute(Attributes attributes, Attributes wanted) { return (attributes & wanted) != 0; }

// The last steps of a [[Set]] that met no setter and no read-only property.
Completion<bool> set_on_receiver(Vm& vm, PropertyKey key, Value value, Value receiver) {
  if (!receiver.is_object()) return false;
  Object* object = receiver.as_object();
  const MaybeDescriptor existing = TRY(object->get_own_property(vm, key));
  if (!existing) return object->define_own_property(vm, key, PropertyDescriptor::data(value));
  if (existing->is_accessor() || !*existing->writable) return false;
  return object->define_own_property(vm, key, {.value = value});
}

Completion<Value> call_getter(Vm& vm, Value getter, Value receiver) {
  return getter.is_undefined() ? getter : call(vm, getter, receiver);
}

Completion<bool> call_setter(Vm& vm, Value setter, Value value, Value receiver) {
  if (setter.is_undefined()) return false;
  TRY(call(vm, setter, receiver, {value}));
  return true;
}

const Accessor& accessor_of(FoundProperty found) { return *static_cast<Accessor*>(found.stored().as_cell()); }

[[gnu::noinline]] Completion<Value> get_special(Vm& vm, Object& object, Object& holder, PropertyKey key,
                                                Value receiver) {
  TRY(vm.check_native_stack());
  if (&holder != &object) return holder.get(vm, key, receiver);
  const MaybeDescriptor own = TRY(object.get_own_property(vm, key));
  if (own) return own->is_accessor() ? call_getter(vm, *own->getter, receiver) : vm.keep(*own->value);
  return object.prototype() != nullptr ? object.prototype()->get(vm, key, receiver) : Value();
}

[[gnu::noinline]] Completion<bool> set_special(Vm& vm, Object& object, Object& holder, PropertyKey key, Value value,
                                               Value receiver) {
  TRY(vm.check_native_stack());
  if (&holder != &object) return holder.set(vm, key, value, receiver);
  const MaybeDescriptor own = TRY(object.get_own_property(vm, key));
  if (!own && object.prototype() != nullptr) return object.prototype()->set(vm, key, value, receiver);
  if (own && own->is_accessor()) return call_setter(vm, *own->setter, value, receiver);
  return own && !*own->writable ? false : set_on_receiver(vm, key, value, receiver);
}

// Then the property is modelled, and missing only because the snippet has deleted it.
bool has_row(const ObjectSpec& spec, std::string_view name) {
  return std::ranges::find(spec.properties, name, &PropertySpec::name) != spec.properties.end() ||
         std::ranges::any_of(spec.includes, [&](const ObjectSpec* more) { return has_row(*more, name); });
}

}  // namespace

PropertyDescriptor PropertyDescriptor::data(Value value, Attributes attributes) {
  return {.value = value,
          .writable = has_attribute(attributes, kWritable),
          .enumerable = has_attribute(attributes, kEnumerable),
          .configurable = has_attribute(attributes, kConfigurable)};
}

PropertyDescriptor PropertyDescriptor::accessor(Value getter, Value setter, Attributes attributes) {
  return {.getter = getter,
          .setter = setter,
          .enumerable = has_attribute(attributes, kEnumerable),
          .configurable = has_attribute(attributes, kConfigurable)};
}

bool is_compatible_descriptor(bool extensible, const PropertyDescriptor& wanted, const MaybeDescriptor& current) {
  if (!current) return extensible;
  if (*current->configurable) return true;
  if (wanted.configurable.value_or(false)) return false;
  if (wanted.enumerable && wanted.enumerable != current->enumerable) return false;
  const auto keeps = [](const std::optional<Value>& next, const std::optional<Value>& now) {
    return !next || same_value(*next, *now);
  };
  if (current->is_accessor()) {
    return !wanted.is_data() && keeps(wanted.getter, current->getter) && keeps(wanted.setter, current->setter);
  }
  if (wanted.is_accessor()) return false;
  return *current->writable || (!wanted.writable.value_or(false) && keeps(wanted.value, current->value));
}

Completion<Object*> Object::get_prototype_of(Vm& vm) { return vm.keep(prototype()); }

Completion<bool> Object::is_extensible(Vm& /*vm*/) { return !has(kNotExtensible); }

MaybeDescriptor Object::stored_descriptor(Vm& vm, PropertyKey key) {
  const std::uint32_t slot = find_slot(vm, key);
  if (slot == Shape::kAbsent) return std::nullopt;
  const Attributes attributes = shape_->entries()[slot].attributes;
  const Value stored = vm.keep(slots_[slot]);
  if (!has_attribute(attributes, kAccessor)) return PropertyDescriptor::data(stored, attributes);
  const auto* pair = static_cast<Accessor*>(stored.as_cell());
  return PropertyDescriptor::accessor(pair->getter, pair->setter, attributes);
}

Completion<void> Object::refuse_unmodelled(Vm& vm, PropertyKey key) {
  const ObjectSpec* spec = shape_->spec();
  if (spec == nullptr || !spec->is_partial || !key.is_name()) return {};
  const std::string name = key.utf8();
  if (vm.host().name_status(spec->name, name) != NameStatus::kPresent || has_row(*spec, name)) return {};
  return vm.unsupported(this == vm.global() ? name : std::string(spec->name) + "." + name);
}

Completion<MaybeDescriptor> Object::get_own_property(Vm& vm, PropertyKey key) {
  MaybeDescriptor descriptor = stored_descriptor(vm, key);
  if (!descriptor) TRY(refuse_unmodelled(vm, key));
  return descriptor;
}

Completion<bool> Object::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  const MaybeDescriptor current = stored_descriptor(vm, key);
  if (!is_compatible_descriptor(!has(kNotExtensible), descriptor, current)) return false;
  const PropertyDescriptor old = current.value_or(PropertyDescriptor{});
  const auto attribute = [](std::optional<bool> next, std::optional<bool> now, Attributes bit) -> Attributes {
    return next.value_or(now.value_or(false)) ? bit : 0;
  };
  const auto merged = [](std::optional<Value> next, std::optional<Value> now) {
    return next.value_or(now.value_or(Value()));
  };
  const Attributes common = attribute(descriptor.enumerable, old.enumerable, kEnumerable) |
                            attribute(descriptor.configurable, old.configurable, kConfigurable);
  if (descriptor.is_accessor() || (old.is_accessor() && !descriptor.is_data())) {
    auto* pair = vm.make<Accessor>(merged(descriptor.getter, old.getter), merged(descriptor.setter, old.setter));
    put(vm, key, Value::internal(pair), common | kAccessor);
  } else {
    put(vm, key, merged(descriptor.value, old.value), common | attribute(descriptor.writable, old.writable, kWritable));
  }
  return true;
}

FoundProperty Vm::find_inherited(Object* prototype, PropertyKey key) {
  const auto hash = key.hash() ^ reinterpret_cast<std::uintptr_t>(prototype) >> 4;
  Tables::Inherited& known = tables_->inherited[hash % tables_->inherited.size()];
  if (known.prototype == prototype && known.key == key && known.epoch == prototype_epoch_) return known.found;
  FoundProperty found;
  for (Object* object = prototype; object != nullptr && found.holder == nullptr; object = object->prototype()) {
    found = find_own(*this, *object, key);
  }
  known = {prototype, key, found, prototype_epoch_};
  return found;
}

Completion<Value> get_found(Vm& vm, Object& object, PropertyKey key, FoundProperty found, Value receiver) {
  if (found.is_special()) return get_special(vm, object, *found.holder, key, receiver);
  return found.is_accessor() ? call_getter(vm, accessor_of(found).getter, receiver) : vm.keep(found.stored());
}

Completion<bool> set_found(Vm& vm, Object& object, PropertyKey key, FoundProperty found, Value value, Value receiver,
                           Object::KeyOrigin origin) {
  if (found.is_special()) return set_special(vm, object, *found.holder, key, value, receiver);
  if (found.is_accessor()) return call_setter(vm, accessor_of(found).setter, value, receiver);
  if (found.holder != nullptr && !has_attribute(found.attributes, kWritable)) return false;
  if (!receiver.is(&object)) return set_on_receiver(vm, key, value, receiver);
  if (found.holder == &object) {
    object.overwrite(found.slot, value);
    return true;
  }
  if (object.has(Object::kNotExtensible)) return false;
  object.add_new(vm, key, value, origin);
  return true;
}

bool define_plainly(Vm& vm, Object& object, PropertyKey key, Value value, Object::KeyOrigin origin) {
  const FoundProperty own = find_own(vm, object, key);
  if (own.holder != nullptr ? own.attributes != kPlainProperty : object.has(Object::kNotExtensible)) return false;
  own.holder != nullptr ? object.overwrite(own.slot, value) : object.add_new(vm, key, value, origin);
  return true;
}

Completion<bool> Object::has_property(Vm& vm, PropertyKey key) {
  const FoundProperty found = find_property(vm, *this, key);
  if (!found.is_special()) return found.holder != nullptr;
  TRY(vm.check_native_stack());
  if (found.holder != this) return found.holder->has_property(vm, key);
  if (TRY(get_own_property(vm, key))) return true;
  return prototype() != nullptr ? prototype()->has_property(vm, key) : false;
}

Completion<Value> Object::get(Vm& vm, PropertyKey key, Value receiver) {
  return get_found(vm, *this, key, find_property(vm, *this, key), receiver);
}

Completion<bool> Object::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  return set_found(vm, *this, key, find_property(vm, *this, key), value, receiver, KeyOrigin::kComputed);
}

Completion<std::vector<PropertyKey>> Object::own_keys(Vm& vm) {
  if (const ObjectSpec* spec = shape_->spec(); spec != nullptr && spec->is_partial) {
    return vm.unsupported("Object.keys(" + std::string(spec->name) + ")");
  }
  materialize_all(vm);
  std::vector<PropertyKey> keys;
  note_bulk_work(this, shape_->entries().size(), Effort::kLookUp);
  keys.reserve(shape_->entries().size());
  const auto append_all = [&](auto wanted) {
    for (const Shape::Entry& entry : shape_->entries()) {
      if (wanted(entry.key)) keys.push_back(vm.keep(entry.key));
    }
  };
  append_all([](PropertyKey key) { return key.is_index(); });
  std::sort(keys.begin(), keys.end(), [](PropertyKey a, PropertyKey b) { return a.as_index() < b.as_index(); });
  append_all([](PropertyKey key) { return key.is_name(); });
  append_all([](PropertyKey key) { return key.is_symbol() && !key.is_private(); });
  return keys;
}

Completion<Value> Object::call(Vm& vm, Value /*this_value*/, Values /*arguments*/) {
  return vm.throw_type_error(describe_for_error(vm, this) + " is not a function");
}

Completion<Value> Object::construct(Vm& vm, Values /*arguments*/, Object* /*new_target*/) {
  return vm.throw_type_error(describe_for_error(vm, this) + " is not a constructor");
}

}  // namespace loopcast
