#include "hosts/modules/namespace.h"

#include <algorithm>

#include "machine/operations.h"

namespace loopcast {

ModuleNamespace::ModuleNamespace(Shape* shape, Vm& vm, Module* module) : Object(shape), module_(module) {
  make_exotic(vm);
  put(vm, vm.symbol(WellKnown::kToStringTag), vm.string("Module"), kFrozen);
  add_flags(kNotExtensible);
}

void ModuleNamespace::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(module_);
}

Completion<const Binding*> ModuleNamespace::find(Vm& vm, PropertyKey key) {
  const std::u16string_view name = vm.key_to_value(key).as_string()->view();
  if (const auto known = bindings_.find(name); known != bindings_.end()) return &known->second;
  Module::Asked asked;
  const Module::Resolution resolution = TRY(module_->resolve_export(vm, name, asked));
  return resolution.binding ? &bindings_.emplace(name, *resolution.binding).first->second : nullptr;
}

Completion<MaybeDescriptor> ModuleNamespace::get_own_property(Vm& vm, PropertyKey key) {
  if (key.is_symbol()) return Object::get_own_property(vm, key);
  const Binding* binding = TRY(find(vm, key));
  if (binding == nullptr) return std::nullopt;
  Module& source = *binding->module;
  const Value value =
      binding->getter == Binding::kNamespace ? source.namespace_value(vm) : TRY(source.read(vm, *binding));
  return PropertyDescriptor::data(value, kWritable | kEnumerable);
}

Completion<bool> ModuleNamespace::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key.is_symbol()) return Object::define_own_property(vm, key, descriptor);
  const MaybeDescriptor current = TRY(get_own_property(vm, key));
  return current && is_compatible_descriptor(false, descriptor, current) && descriptor.writable != false &&
         same_value(descriptor.value.value_or(*current->value), *current->value);
}

Completion<bool> ModuleNamespace::has_property(Vm& vm, PropertyKey key) {
  return key.is_symbol() ? Object::has_property(vm, key) : TRY(find(vm, key)) != nullptr;
}

Completion<bool> ModuleNamespace::set(Vm& /*vm*/, PropertyKey /*key*/, Value /*value*/, Value /*receiver*/) {
  return false;
}

Completion<bool> ModuleNamespace::delete_property(Vm& vm, PropertyKey key) { return !TRY(has_property(vm, key)); }

Completion<std::vector<PropertyKey>> ModuleNamespace::own_keys(Vm& vm) {
  std::vector<const Module*> visited;
  std::vector<std::u16string> names = TRY(module_->exported_names(vm, visited));
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  std::vector<PropertyKey> keys;
  for (const std::u16string& name : names) {
    if (const PropertyKey key = vm.key(name); TRY(has_property(vm, key))) keys.push_back(key);
  }
  keys.emplace_back(vm.symbol(WellKnown::kToStringTag));
  return keys;
}

}  // namespace loopcast
