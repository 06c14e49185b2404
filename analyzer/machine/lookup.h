#pragma once

#include "machine/vm.h"

// Finds a property without running JavaScript or building a descriptor. The internal methods of ordinary objects, and
// the inline caches, are all built on this.

namespace loopcast {

// Whether the internal methods of `object` may do more for `key` than use its slots.
inline bool is_special(Vm& vm, const Object& object, PropertyKey key) {
  if (!object.has(Object::kExoticNames | Object::kExoticIndices)) return false;
  return object.has(Object::kExoticNames) ? object.is_exotic_for(vm, key) : key.is_index() || key == vm.names().length;
}

inline FoundProperty find_own(Vm& vm, Object& object, PropertyKey key) {
  if (is_special(vm, object, key)) return {&object};
  const std::uint32_t slot = object.find_slot(vm, key);
  if (slot != Shape::kAbsent) return {&object, slot, object.shape()->entries()[slot].attributes};
  const ObjectSpec* spec = object.shape()->spec();
  return {spec != nullptr && spec->is_partial ? &object : nullptr};
}

inline FoundProperty find_property(Vm& vm, Object& object, PropertyKey key) {
  const FoundProperty own = find_own(vm, object, key);
  return own.holder != nullptr || object.prototype() == nullptr ? own : vm.find_inherited(object.prototype(), key);
}

// The data property in a slot, whatever the internal methods say, or empty.
inline Value stored_data(const Object& object, PropertyKey key) {
  const std::uint32_t slot = object.shape()->slot_of(key);
  const bool is_data = slot != Shape::kAbsent && (object.shape()->entries()[slot].attributes & kAccessor) == 0;
  return is_data ? object.slot(slot) : Value::empty();
}

// These two take what find_property gave for `object`.
Completion<Value> get_found(Vm& vm, Object& object, PropertyKey key, FoundProperty found, Value receiver);
Completion<bool> set_found(Vm& vm, Object& object, PropertyKey key, FoundProperty found, Value value, Value receiver,
                           Object::KeyOrigin origin);

// CreateDataProperty, where that is no more than a store. Otherwise false, and nothing is done.
bool define_plainly(Vm& vm, Object& object, PropertyKey key, Value value, Object::KeyOrigin origin);

}  // namespace loopcast
