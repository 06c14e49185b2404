#pragma once

#include "hosts/web/interface.h"

namespace loopcast {

// An object whose string keys name items that are kept elsewhere, such as `dataset` or `localStorage`.
class NamedObject : public PlatformObject {
 public:
  NamedObject(Shape* shape, Vm& vm) : PlatformObject(shape) { make_exotic(vm); }

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;

 protected:
  [[nodiscard]] virtual bool is_item(std::string_view /*name*/) const { return true; }
  // An empty value stands for no item.
  virtual Completion<Value> read(Vm& vm, const std::string& name) = 0;
  virtual Completion<void> write(Vm& vm, const std::string& name, Value value) = 0;
  virtual Completion<std::vector<std::string>> names(Vm& vm) = 0;

 private:
  [[nodiscard]] bool names_item(PropertyKey key) const { return !key.is_symbol() && is_item(key.utf8()); }
};

}  // namespace loopcast
