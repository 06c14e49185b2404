// https://tc39.es/ecma262/#sec-array-exotic-objects

#include "machine/array.h"

#include <algorithm>
#include <utility>

#include "machine/operations.h"

namespace loopcast {
namespace {

// An element further than this past the last one makes the array sparse, unless `new Array(n)` announced it.
constexpr std::uint32_t kWidestGap = 4096;
constexpr std::uint32_t kLongestAnnounced = 1U << 23;

}  // namespace

Array::~Array() { release_elements(); }

Array* Array::make_unrooted(Heap& heap, Shape* shape, Values elements) {
  constexpr std::size_t kFewestInline = 4;
  constexpr std::size_t kMostInline = 16;
  if (elements.size() > kMostInline) {
    auto* array = heap.make_unrooted<Array>(0, shape);
    array->assign(elements);
    return array;
  }
  const std::size_t capacity = elements.empty() ? kFewestInline : elements.size() + elements.size() % 2;
  auto* array = heap.make_unrooted<Array>(capacity * sizeof(Value), shape, elements.size());
  array->elements_ = reinterpret_cast<Value*>(array + 1);
  array->capacity_ = capacity;
  array->size_ = elements.size();
  copy_values(elements, array->elements_);
  return array;
}

void Array::release_elements() {
  if (owns_elements_) Heap::free_values(this, storage());
  owns_elements_ = false;
  elements_ = nullptr;
  capacity_ = dropped_ = 0;
}

void Array::reserve(std::size_t capacity) {
  if (capacity <= capacity_) return;
  capacity = std::max<std::size_t>(capacity, size_ + size_ / 2 + 4);
  Value* elements = Heap::allocate_values(this, capacity);
  std::uninitialized_copy_n(elements_, size_, elements);
  release_elements();
  owns_elements_ = true;
  elements_ = elements;
  capacity_ = capacity;
}

void Array::assign(Values values) {
  size_ = 0;
  reserve(values.size());
  std::copy(values.begin(), values.end(), elements_);
  length_ = size_ = values.size();
}

void Array::grow_with_holes(std::uint32_t size) {
  reserve(size);
  std::fill(elements_ + size_, elements_ + size, Value::empty());
  size_ = size;
}

void Array::resize(std::uint32_t length) {
  if (length > size_) grow_with_holes(length);
  length_ = size_ = length;
}

void Array::drop_first(std::uint32_t count) {
  length_ = size_ -= count;
  elements_ += count;
  dropped_ += count;
  capacity_ -= count;
  // A queue that has run empty starts again at the front of its storage.
  if (size_ != 0) return;
  elements_ -= dropped_;
  capacity_ += std::exchange(dropped_, 0);
}

void Array::make_sparse(Vm& vm) {
  if (is_sparse_) return;
  is_sparse_ = is_restricted_ = true;
  for (std::uint32_t index = 0; index < size_; ++index) {
    if (!elements_[index].is_empty()) put(vm, PropertyKey::index(index), elements_[index]);
  }
  size_ = 0;
  release_elements();
}

Completion<MaybeDescriptor> Array::get_own_property(Vm& vm, PropertyKey key) {
  if (key == vm.names().length) {
    return PropertyDescriptor::data(Value::number(length_), length_is_frozen_ ? kFrozen : kWritable);
  }
  if (!key.is_index() || is_sparse_) return Object::get_own_property(vm, key);
  const Value value = element(key.as_index());
  return value.is_empty() ? MaybeDescriptor() : PropertyDescriptor::data(vm.keep(value));
}

Completion<bool> Array::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key == vm.names().length) return define_length(vm, descriptor);
  if (!key.is_index()) return Object::define_own_property(vm, key, descriptor);
  const std::uint32_t index = key.as_index();
  if (index >= length_ && length_is_frozen_) return false;
  if (!TRY(define_element(vm, index, descriptor))) return false;
  length_ = std::max(length_, index + 1);
  return true;
}

Completion<bool> Array::define_element(Vm& vm, std::uint32_t index, const PropertyDescriptor& descriptor) {
  const bool exists = !element(index).is_empty();
  const bool stays_plain = !descriptor.is_accessor() && descriptor.writable.value_or(exists) &&
                           descriptor.enumerable.value_or(exists) && descriptor.configurable.value_or(exists);
  const bool is_near = index < size_ || index - size_ < kWidestGap || (index < length_ && index < kLongestAnnounced);
  if (is_sparse_ || !stays_plain || !is_near) {
    make_sparse(vm);
    return Object::define_own_property(vm, PropertyKey::index(index), descriptor);
  }
  if (!exists && has(kNotExtensible)) return false;
  if (index >= size_) grow_with_holes(index + 1);
  if (descriptor.value || !exists) elements_[index] = descriptor.value.value_or(Value());
  return true;
}

Completion<bool> Array::define_length(Vm& vm, const PropertyDescriptor& descriptor) {
  PropertyDescriptor wanted = descriptor;
  std::uint32_t length = length_;
  if (descriptor.value) {
    length = TRY(to_uint32(vm, *descriptor.value));
    if (TRY(to_number(vm, *descriptor.value)) != length) return vm.throw_range_error("Invalid array length");
    wanted.value = Value::number(length);
  }
  if (!is_compatible_descriptor(false, wanted, TRY(get_own_property(vm, vm.names().length)))) return false;
  const bool truncated = TRY(truncate(vm, length));
  if (!wanted.writable.value_or(true)) length_is_frozen_ = is_restricted_ = true;
  return truncated;
}

Completion<bool> Array::truncate(Vm& vm, std::uint32_t length) {
  if (is_sparse_ && length < length_) {
    const std::vector<PropertyKey> keys = TRY(Object::own_keys(vm));
    TRY(vm.spend(static_cast<std::int64_t>(keys.size())));
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
      if (key->is_index() && key->as_index() >= length && !TRY(Object::delete_property(vm, *key))) {
        length_ = key->as_index() + 1;
        return false;
      }
    }
  }
  size_ = std::min(size_, length);
  length_ = length;
  return true;
}

Completion<bool> Array::delete_property(Vm& vm, PropertyKey key) {
  if (key == vm.names().length) return false;
  if (!key.is_index() || is_sparse_) return Object::delete_property(vm, key);
  if (key.as_index() < size_) elements_[key.as_index()] = Value::empty();
  return true;
}

Completion<std::vector<PropertyKey>> Array::own_keys(Vm& vm) {
  std::vector<PropertyKey> stored = TRY(Object::own_keys(vm));
  stored.insert(std::find_if(stored.begin(), stored.end(), [](PropertyKey key) { return !key.is_index(); }),
                vm.names().length);
  TRY(vm.spend(size_));
  std::vector<PropertyKey> keys;
  for (std::uint32_t index = 0; index < size_; ++index) {
    if (!elements_[index].is_empty()) keys.push_back(PropertyKey::index(index));
  }
  keys.insert(keys.end(), stored.begin(), stored.end());
  return keys;
}

void Array::trace(Tracer& tracer) const {
  Object::trace(tracer);
  if (owns_elements_) Tracer::keep_storage(storage());
  tracer.visit_all(elements());
}

}  // namespace loopcast
