#pragma once

#include <bit>

#include "builtins/binary/array_buffer.h"
#include "builtins/binary/element_type.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-typedarray-exotic-objects
class TypedArray final : public ArrayBufferView {
 public:
  TypedArray(Shape* shape, Vm& vm, ElementType type, const Window& window);
  // Filled with zeros, on a buffer of its own. Node's Buffer passes the shape for its prototype.
  static Completion<TypedArray*> make(Vm& vm, ElementType type, std::uint64_t length, Shape* shape = nullptr);

  [[nodiscard]] ElementType type() const { return type_; }
  [[nodiscard]] std::size_t length() const { return bytes().size() >> std::countr_zero(size_of(type_)); }
  [[nodiscard]] std::uint8_t* address_of(std::uint64_t index) const;  // Null past the end.
  Value element(Vm& vm, std::uint64_t index) const;                   // Undefined past the end.
  // Converts the value even if the index is past the end, where nothing is stored.
  Completion<void> set_element(Vm& vm, std::uint64_t index, Value value) const;

  bool is_exotic_for(Vm& vm, PropertyKey key) const override;
  Completion<bool> prevent_extensions(Vm& vm) override;
  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Vm& vm, PropertyKey key) override;
  Completion<Value> get(Vm& vm, PropertyKey key, Value receiver) override;
  Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;

 private:
  ElementType type_;
};

#define LOOPCAST_TYPED_ARRAY_SPECS(name, size) \
  extern const ObjectSpec k##name##ArrayConstructor, k##name##ArrayPrototype;
LOOPCAST_ELEMENT_TYPES(LOOPCAST_TYPED_ARRAY_SPECS)
#undef LOOPCAST_TYPED_ARRAY_SPECS

const ObjectSpec& typed_array_constructor(ElementType type);
const ObjectSpec& typed_array_prototype(ElementType type);

}  // namespace loopcast
