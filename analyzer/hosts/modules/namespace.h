#pragma once

#include <map>

#include "hosts/modules/module.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects
class ModuleNamespace final : public Object {
 public:
  ModuleNamespace(Shape* shape, Vm& vm, Module* module);

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Vm& vm, PropertyKey key) override;
  Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  Completion<const Binding*> find(Vm& vm, PropertyKey key);  // Null if it is not exported.

  Module* module_;
  std::map<std::u16string, Binding, std::less<>> bindings_;  // Those that have been asked for.
};

}  // namespace loopcast
