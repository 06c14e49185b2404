#include "hosts/browser/named_object.h"

namespace loopcast {

Completion<MaybeDescriptor> NamedObject::get_own_property(Vm& vm, PropertyKey key) {
  if (!names_item(key)) return PlatformObject::get_own_property(vm, key);
  const Value value = TRY(read(vm, key.utf8()));
  return value.is_empty() ? MaybeDescriptor() : PropertyDescriptor::data(value);
}

Completion<bool> NamedObject::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!names_item(key)) return PlatformObject::define_own_property(vm, key, descriptor);
  if (!descriptor.value) return false;
  TRY(write(vm, key.utf8(), *descriptor.value));
  return true;
}

Completion<bool> NamedObject::delete_property(Vm& vm, PropertyKey key) {
  if (!names_item(key)) return PlatformObject::delete_property(vm, key);
  TRY(write(vm, key.utf8(), Value::empty()));
  return true;
}

Completion<std::vector<PropertyKey>> NamedObject::own_keys(Vm& vm) {
  std::vector<PropertyKey> keys;
  for (const std::string& name : TRY(names(vm))) keys.push_back(vm.key(name));
  return keys;
}

}  // namespace loopcast
