#include "builtins/binary/typed_array.h"

#include "machine/operations.h"
#include "source/ascii.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

constexpr std::uint64_t kNoElement = UINT64_MAX;

// A key that spells a number never reaches the ordinary properties. For "-1" or "1.5" this gives kNoElement.
// https://tc39.es/ecma262/#sec-canonicalnumericindexstring
std::optional<std::uint64_t> element_index(PropertyKey key) {
  if (key.is_index()) return key.as_index();
  if (!key.is_name() || key.as_name()->length() == 0) return std::nullopt;
  const char16_t first = key.as_name()->view().front();
  if (!is_ascii_digit(first) && first != u'-' && first != u'I' && first != u'N') return std::nullopt;
  const std::string text = key.as_name()->utf8();
  if (text == "-0" || number_to_string(string_to_number(text)) == text) return kNoElement;
  return std::nullopt;
}

}  // namespace

TypedArray::TypedArray(Shape* shape, Vm& vm, ElementType type, const Window& window)
    : ArrayBufferView(shape, window), type_(type) {
  make_exotic(vm);
}

Completion<TypedArray*> TypedArray::make(Vm& vm, ElementType type, std::uint64_t length, Shape* shape) {
  ArrayBuffer* buffer = TRY(ArrayBuffer::make(vm, length * size_of(type)));
  if (shape == nullptr) shape = vm.shape_for(typed_array_prototype(type));
  return vm.make<TypedArray>(shape, vm, type, Window{.buffer = buffer, .length = buffer->length()});
}

Value TypedArray::element(Vm& vm, std::uint64_t index) const {
  return index < length() ? load_element(vm, type_, &bytes()[index * size_of(type_)]) : Value::undefined();
}

Completion<void> TypedArray::set_element(Vm& vm, std::uint64_t index, Value value) const {
  const Value converted = TRY(to_element(vm, type_, value));
  if (index < length()) store_element(type_, &bytes()[index * size_of(type_)], converted);
  return {};
}

bool TypedArray::is_exotic_for(Vm& /*vm*/, PropertyKey key) const { return element_index(key).has_value(); }

Completion<bool> TypedArray::prevent_extensions(Vm& vm) {
  if (buffer()->max_length()) return false;  // Elements may yet appear.
  return Object::prevent_extensions(vm);
}

Completion<MaybeDescriptor> TypedArray::get_own_property(Vm& vm, PropertyKey key) {
  const std::optional<std::uint64_t> index = element_index(key);
  if (!index) return Object::get_own_property(vm, key);
  if (*index >= length()) return std::nullopt;
  return PropertyDescriptor::data(element(vm, *index));
}

Completion<bool> TypedArray::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  const std::optional<std::uint64_t> index = element_index(key);
  if (!index) return Object::define_own_property(vm, key, descriptor);
  if (*index >= length() || descriptor.is_accessor() || descriptor.configurable == false ||
      descriptor.enumerable == false || descriptor.writable == false) {
    return false;
  }
  if (descriptor.value) TRY(set_element(vm, *index, *descriptor.value));
  return true;
}

Completion<bool> TypedArray::has_property(Vm& vm, PropertyKey key) {
  if (const std::optional<std::uint64_t> index = element_index(key)) return *index < length();
  return Object::has_property(vm, key);
}

Completion<Value> TypedArray::get(Vm& vm, PropertyKey key, Value receiver) {
  if (const std::optional<std::uint64_t> index = element_index(key)) return element(vm, *index);
  return Object::get(vm, key, receiver);
}

Completion<bool> TypedArray::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  const std::optional<std::uint64_t> index = element_index(key);
  if (index && receiver.is(this)) {
    TRY(set_element(vm, *index, value));
    return true;
  }
  if (index && *index >= length()) return true;
  return Object::set(vm, key, value, receiver);
}

Completion<bool> TypedArray::delete_property(Vm& vm, PropertyKey key) {
  if (const std::optional<std::uint64_t> index = element_index(key)) return *index >= length();
  return Object::delete_property(vm, key);
}

Completion<std::vector<PropertyKey>> TypedArray::own_keys(Vm& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_keys(vm));
  const auto count = static_cast<std::uint32_t>(length());
  TRY(vm.check_allocation(static_cast<double>(count) * sizeof(PropertyKey)));
  keys.insert(keys.begin(), count, PropertyKey());
  for (std::uint32_t index = 0; index < count; ++index) keys[index] = PropertyKey::index(index);
  return keys;
}

}  // namespace loopcast
