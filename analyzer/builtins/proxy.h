#pragma once

#include "machine/object.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
class Proxy final : public Object {
 public:
  Proxy(Shape* shape, Vm& vm, Object* target, Object* handler);

  // Both are null once it is revoked.
  [[nodiscard]] Object* target() const { return target_; }
  [[nodiscard]] Object* handler() const { return handler_; }
  void revoke() { target_ = handler_ = nullptr; }

  Completion<Object*> get_prototype_of(Vm& vm) override;
  Completion<bool> set_prototype_of(Vm& vm, Object* prototype) override;
  Completion<bool> is_extensible(Vm& vm) override;
  Completion<bool> prevent_extensions(Vm& vm) override;
  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Vm& vm, PropertyKey key) override;
  Completion<Value> get(Vm& vm, PropertyKey key, Value receiver) override;
  Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;
  Completion<Value> call(Vm& vm, Value this_value, Values arguments) override;
  Completion<Value> construct(Vm& vm, Values arguments, Object* new_target) override;
  Completion<Object*> proxy_target(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  Object* target_;
  Object* handler_;
};

}  // namespace loopcast
