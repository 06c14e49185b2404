#pragma once

#include "machine/object.h"

namespace loopcast {

// Elements are dense, with empty values for holes, until one is far out or is no plain property. Then they all
// become ordinary properties.
class Array final : public Object {
 public:
  using OwnsKind = Array;
  using NeedsNoDestructor = Array;  // Until it is long.
  static constexpr CellKind kKind = CellKind::kArray;

  explicit Array(Shape* shape, std::uint32_t length = 0) : Object(shape, kKind), length_(length) {
    add_flags(kExoticIndices);
  }
  ~Array() override;
  static Array* make_unrooted(Heap& heap, Shape* shape, Values elements);

  [[nodiscard]] std::uint32_t length() const { return length_; }
  // May be shorter than the length, and may have holes. Stale once JavaScript has run.
  [[nodiscard]] std::span<Value> elements() const { return {elements_, size_}; }
  // The dense element, or empty, in which case the caller takes the general way.
  [[nodiscard]] Value element(std::size_t index) const { return index < size_ ? elements_[index] : Value::empty(); }

  // Whether elements() spans the whole length and the functions below may be used. True of a new array.
  [[nodiscard]] bool is_simple() const { return size_ == length_ && !is_restricted_ && !has(kNotExtensible); }
  void push(Value value) {
    if (size_ == capacity_) reserve(size_ + 1);
    elements_[size_++] = value;
    length_ = size_;
  }
  // False if the index is past the end. Storing a hole at the end does nothing.
  bool store(std::uint64_t index, Value value) {
    if (index < size_) {
      elements_[index] = value;
    } else if (index == size_ && !value.is_empty()) {
      push(value);
    }
    return index <= size_;
  }
  void assign(Values values);
  void resize(std::uint32_t length);     // New elements are holes.
  void drop_first(std::uint32_t count);  // In constant time.

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;
  void trace(Tracer& tracer) const override;

 private:
  friend class Vm;

  void reserve(std::size_t capacity);
  [[nodiscard]] std::span<Value> storage() const { return {elements_ - dropped_, std::size_t{dropped_} + capacity_}; }
  void release_elements();
  void grow_with_holes(std::uint32_t size);
  void make_sparse(Vm& vm);
  Completion<bool> define_element(Vm& vm, std::uint32_t index, const PropertyDescriptor& descriptor);
  Completion<bool> define_length(Vm& vm, const PropertyDescriptor& descriptor);
  Completion<bool> truncate(Vm& vm, std::uint32_t length);

  Value* elements_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t dropped_ = 0;  // Room before elements_.
  std::uint32_t length_;
  bool owns_elements_ = false;  // Otherwise they follow the cell.
  bool is_sparse_ = false;
  bool length_is_frozen_ = false;
  bool is_restricted_ = false;  // Either of the two above.
};

}  // namespace loopcast
