// https://tc39.es/ecma262/#sec-string-exotic-objects

#include <algorithm>

#include "machine/vm.h"

namespace loopcast {

PrimitiveWrapper::PrimitiveWrapper(Shape* shape, Value primitive) : Object(shape), primitive_(primitive) {
  if (primitive.is_string()) add_flags(kExoticIndices);
}

MaybeDescriptor PrimitiveWrapper::string_property(Vm& vm, PropertyKey key) const {
  if (!primitive_.is_string()) return std::nullopt;
  const String* string = primitive_.as_string();
  if (key == vm.names().length) return PropertyDescriptor::data(Value::number(string->length()), kFrozen);
  if (!key.is_index() || key.as_index() >= string->length()) return std::nullopt;
  return PropertyDescriptor::data(vm.string(string->view().substr(key.as_index(), 1)), kEnumerable);
}

Completion<MaybeDescriptor> PrimitiveWrapper::get_own_property(Vm& vm, PropertyKey key) {
  if (MaybeDescriptor own = string_property(vm, key)) return own;
  return Object::get_own_property(vm, key);
}

Completion<bool> PrimitiveWrapper::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (const MaybeDescriptor own = string_property(vm, key)) return is_compatible_descriptor(false, descriptor, own);
  return Object::define_own_property(vm, key, descriptor);
}

Completion<bool> PrimitiveWrapper::delete_property(Vm& vm, PropertyKey key) {
  if (string_property(vm, key)) return false;
  return Object::delete_property(vm, key);
}

Completion<std::vector<PropertyKey>> PrimitiveWrapper::own_keys(Vm& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_keys(vm));
  if (!primitive_.is_string()) return keys;
  const std::uint32_t length = primitive_.as_string()->length();
  constexpr double kBytesPerKey = 64;  // Callers make a string of each.
  TRY(vm.check_allocation(length * kBytesPerKey));
  TRY(vm.spend(length));
  keys.insert(std::find_if(keys.begin(), keys.end(), [](PropertyKey key) { return !key.is_index(); }),
              vm.names().length);
  keys.insert(keys.begin(), length, PropertyKey());
  for (std::uint32_t index = 0; index < length; ++index) keys[index] = PropertyKey::index(index);
  return keys;
}

void PrimitiveWrapper::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(primitive_);
}

}  // namespace loopcast
