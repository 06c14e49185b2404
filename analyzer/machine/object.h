#pragma once

#include <optional>
#include <vector>

#include "machine/completion.h"
#include "machine/shape.h"

namespace loopcast {

class Vm;

// https://tc39.es/ecma262/#sec-property-descriptor-specification-type
struct PropertyDescriptor {
  std::optional<Value> value;
  std::optional<Value> getter;
  std::optional<Value> setter;
  std::optional<bool> writable;
  std::optional<bool> enumerable;
  std::optional<bool> configurable;

  static PropertyDescriptor data(Value value, Attributes attributes = kPlainProperty);
  static PropertyDescriptor accessor(Value getter, Value setter, Attributes attributes = kConfigurable);
  [[nodiscard]] bool is_accessor() const { return getter || setter; }
  [[nodiscard]] bool is_data() const { return value || writable; }
};
using MaybeDescriptor = std::optional<PropertyDescriptor>;

// https://tc39.es/ecma262/#sec-iscompatiblepropertydescriptor
bool is_compatible_descriptor(bool extensible, const PropertyDescriptor& wanted, const MaybeDescriptor& current);

// What the slot of an accessor property holds.
struct Accessor final : Cell {
  using NeedsNoDestructor = Accessor;
  Accessor(Value get, Value set) : getter(get), setter(set) {}
  void trace(Tracer& tracer) const override;
  Value getter;
  Value setter;
};

// An ordinary object, and the base of all others. A subclass with internal slots is made with
// `vm.make<T>(vm.shape_for(prototype), ...)`. The virtual functions are the specification's internal methods; most
// code calls the operations of operations.h instead.
class Object : public Cell {
 public:
  using NeedsNoDestructor = Object;  // Until it has many slots.
  static constexpr std::uint32_t kUsualSlots = 4;
  explicit Object(Shape* shape, CellKind kind = CellKind::kObject) : Cell(kind), shape_(shape) {}
  ~Object() override;
  void trace(Tracer& tracer) const override;

  virtual Completion<Object*> get_prototype_of(Vm& vm);
  virtual Completion<bool> set_prototype_of(Vm& vm, Object* prototype);
  virtual Completion<bool> is_extensible(Vm& vm);
  virtual Completion<bool> prevent_extensions(Vm& vm);
  virtual Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key);
  virtual Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor);
  // These three are built on the two above, so few exotic objects need their own.
  virtual Completion<bool> has_property(Vm& vm, PropertyKey key);
  virtual Completion<Value> get(Vm& vm, PropertyKey key, Value receiver);
  virtual Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver);
  virtual Completion<bool> delete_property(Vm& vm, PropertyKey key);
  virtual Completion<std::vector<PropertyKey>> own_keys(Vm& vm);
  virtual Completion<Value> call(Vm& vm, Value this_value, Values arguments);
  virtual Completion<Value> construct(Vm& vm, Values arguments, Object* new_target);

  // For IsArray, which looks through proxies. Null for any other object; a revoked proxy throws.
  virtual Completion<Object*> proxy_target(Vm& /*vm*/) { return nullptr; }
  // Of a kExoticNames object: whether its internal methods differ for this key. That depends only on the class.
  virtual bool is_exotic_for(Vm& /*vm*/, PropertyKey /*key*/) const { return true; }

  [[nodiscard]] bool is_callable() const { return has(kCallable); }
  [[nodiscard]] bool is_constructor() const { return has(kConstructor); }
  [[nodiscard]] Object* prototype() const { return shape_->prototype(); }  // Runs no trap.

  // Adds or replaces an own property with no checks, for objects that native code has just made.
  void put(Vm& vm, PropertyKey key, Value value, Attributes attributes = kPlainProperty);
  // The stored own data property, or empty. Runs no JavaScript; also reads private symbols.
  Value peek(Vm& vm, PropertyKey key);
  // Takes all properties of `source` at once, if this is a new plain object and they are plain too.
  bool copy_plain_properties(const Object& source);

  // For inline caches and fast paths.
  enum Flag : std::uint16_t {
    kCallable = 1,
    kConstructor = 2,
    kNotExtensible = 4,
    kExoticNames = 8,     // Overrides internal methods, for the keys that is_exotic_for() says.
    kExoticIndices = 16,  // Overrides them for array indices and "length" only.
    kLazy = 32,           // Has properties that are made on first use.
    kModified = 64,       // A builtin that JavaScript has changed.
    kOwnsSlots = 128,
  };
  [[nodiscard]] bool has(unsigned flags) const { return (flags_ & flags) != 0; }
  [[nodiscard]] Shape* shape() const { return shape_; }
  [[nodiscard]] Value& slot(std::uint32_t index) const { return slots_[index]; }
  // The slot of a stored own property, or Shape::kAbsent.
  std::uint32_t find_slot(Vm& vm, PropertyKey key) {
    const std::uint32_t index = shape_->slot_of(key);
    return index != Shape::kAbsent || !has(kLazy) ? index : find_lazy_slot(vm, key);
  }
  // `next` is the shape that adds the slot `index`.
  void append_slot(Shape* next, std::uint32_t index, Value value) {
    if (index == capacity_) grow_slots();
    slots_[index] = value;
    shape_ = next;
  }
  // A name that the source text spells out shares shapes more readily than a computed key.
  enum class KeyOrigin : std::uint8_t { kComputed, kSource };
  // `key` must be absent.
  void add_new(Vm& vm, PropertyKey key, Value value, KeyOrigin origin = KeyOrigin::kComputed) {
    add_property(vm, key, value, kPlainProperty, origin);
    add_flags(kModified);
  }
  void overwrite(std::uint32_t index, Value value) {
    slots_[index] = value;
    add_flags(kModified);
  }
  // Its first `capacity` slots follow the cell.
  static Object* make_plain_unrooted(Heap& heap, Shape* shape, std::uint32_t capacity) {
    auto* object = heap.make_unrooted<Object>(capacity * sizeof(Value), shape);
    object->slots_ = reinterpret_cast<Value*>(object + 1);
    object->capacity_ = capacity;
    return object;
  }

 protected:
  void add_flags(unsigned flags) { flags_ |= flags; }
  // A constructor calls this if its class overrides internal methods for named keys.
  void make_exotic(Vm& vm);
  // Of a kLazy object: makes the property `key` if it is owed, or with no key all that are.
  virtual void materialize(Vm& vm, PropertyKey key);
  void stop_being_lazy(Shape* shape);
  void materialize_all(Vm& vm);
  void add_property(Vm& vm, PropertyKey key, Value value, Attributes attributes,
                    KeyOrigin origin = KeyOrigin::kComputed);

 private:
  friend class Vm;

  std::uint32_t find_lazy_slot(Vm& vm, PropertyKey key);
  void take_own_shape(Vm& vm);
  void change_own_shape(Vm& vm);
  void grow_slots();
  MaybeDescriptor stored_descriptor(Vm& vm, PropertyKey key);
  Completion<void> refuse_unmodelled(Vm& vm, PropertyKey key);

  std::uint16_t flags_ = 0;
  std::uint32_t capacity_ = 0;
  Shape* shape_;
  Value* slots_ = nullptr;
};

inline bool Value::is_callable() const { return is_object() && as_object()->is_callable(); }
inline bool Value::is_constructor() const { return is_object() && as_object()->is_constructor(); }

// A Boolean, Number, String, Symbol or BigInt object. A String object shows its characters and length.
class PrimitiveWrapper final : public Object {
 public:
  PrimitiveWrapper(Shape* shape, Value primitive);
  [[nodiscard]] Value primitive() const { return primitive_; }

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  MaybeDescriptor string_property(Vm& vm, PropertyKey key) const;
  Value primitive_;
};

// An object with [[ErrorData]].
class ErrorObject : public Object {
 public:
  using Object::Object;
};

// An `arguments` object.
class ArgumentsObject : public Object {
 public:
  using Object::Object;
};

}  // namespace loopcast
