#include "builtins/binary/typed_array.h"

#include "machine/operations.h"
#include "source/ascii.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

constexpr std::uint64_t kNoElement = UINT64_MAX;

// https://tc39.es/ecma262/#sec-canonicalnumericindexstring
[[gnu::noinline]] bool spells_number(const String& name) {
  const char16_t first = name.length() != 0 ? name.view().front() : u' ';
  if (!is_ascii_digit(first) && first != u'-' && first != u'I' && first != u'N') return false;
  const std::string text = name.utf8();
  return text == "-0" || number_to_string(string_to_number(text)) == text;
}

// Such a key never reaches the ordinary properties, even if it is "-1" or "1.5".
bool is_numeric(PropertyKey key) { return key.is_index() || (key.is_name() && spells_number(*key.as_name())); }

std::uint64_t index_of(PropertyKey numeric) { return numeric.is_index() ? numeric.as_index() : kNoElement; }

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

std::uint8_t* TypedArray::address_of(std::uint64_t index) const {
  const Bytes all = bytes();
  return index < all.size() && (index + 1) * size_of(type_) <= all.size() ? &all[index * size_of(type_)] : nullptr;
}

Value TypedArray::element(Vm& vm, std::uint64_t index) const {
  const std::uint8_t* address = address_of(index);
  return address != nullptr ? load_element(vm, type_, address) : Value::undefined();
}

Completion<void> TypedArray::set_element(Vm& vm, std::uint64_t index, Value value) const {
  const Value converted = value.is_number() && !holds_bigints(type_) ? value : TRY(to_element(vm, type_, value));
  if (std::uint8_t* address = address_of(index)) store_element(type_, address, converted);
  return {};
}

bool TypedArray::is_exotic_for(Vm& /*vm*/, PropertyKey key) const { return is_numeric(key); }

Completion<bool> TypedArray::prevent_extensions(Vm& vm) {
  if (buffer()->max_length()) return false;  // Elements may yet appear.
  return Object::prevent_extensions(vm);
}

Completion<MaybeDescriptor> TypedArray::get_own_property(Vm& vm, PropertyKey key) {
  if (!is_numeric(key)) return Object::get_own_property(vm, key);
  if (index_of(key) >= length()) return std::nullopt;
  return PropertyDescriptor::data(element(vm, index_of(key)));
}

Completion<bool> TypedArray::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!is_numeric(key)) return Object::define_own_property(vm, key, descriptor);
  if (index_of(key) >= length() || descriptor.is_accessor() || descriptor.configurable == false ||
      descriptor.enumerable == false || descriptor.writable == false) {
    return false;
  }
  if (descriptor.value) TRY(set_element(vm, index_of(key), *descriptor.value));
  return true;
}

Completion<bool> TypedArray::has_property(Vm& vm, PropertyKey key) {
  if (is_numeric(key)) return index_of(key) < length();
  return Object::has_property(vm, key);
}

Completion<Value> TypedArray::get(Vm& vm, PropertyKey key, Value receiver) {
  if (is_numeric(key)) return element(vm, index_of(key));
  return Object::get(vm, key, receiver);
}

Completion<bool> TypedArray::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  if (is_numeric(key) && receiver.is(this)) {
    TRY(set_element(vm, index_of(key), value));
    return true;
  }
  if (is_numeric(key) && index_of(key) >= length()) return true;
  return Object::set(vm, key, value, receiver);
}

Completion<bool> TypedArray::delete_property(Vm& vm, PropertyKey key) {
  if (is_numeric(key)) return index_of(key) >= length();
  return Object::delete_property(vm, key);
}

Completion<std::vector<PropertyKey>> TypedArray::own_keys(Vm& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_keys(vm));
  const auto count = static_cast<std::uint32_t>(length());
  constexpr double kBytesPerKey = 64;  // Callers make a string of each.
  TRY(vm.check_allocation(count * kBytesPerKey));
  TRY(vm.spend(count));
  keys.insert(keys.begin(), count, PropertyKey());
  for (std::uint32_t index = 0; index < count; ++index) keys[index] = PropertyKey::index(index);
  return keys;
}

}  // namespace loopcast
