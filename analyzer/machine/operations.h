#pragma once

// The specification's abstract operations, under its names: https://tc39.es/ecma262/#sec-abstract-operations
// Whatever they return is rooted. One that needs the content of an unknown value is `unsupported`, unless it says so.

#include <initializer_list>
#include <string>

#include "machine/vm.h"

namespace loopcast {

// Type conversion

inline constexpr std::uint64_t kMaxSafeInteger = (1ULL << 53) - 1;

enum class PreferredType : std::uint8_t { kDefault, kNumber, kString };

// The rest of the inline functions below.
namespace out_of_line {
bool to_boolean(Vm& vm, Value value);
Completion<Value> to_primitive(Vm& vm, Object* object, PreferredType type);
Completion<double> to_number(Vm& vm, Value value);
Completion<String*> to_string(Vm& vm, Value value);
Completion<PropertyKey> to_property_key(Vm& vm, Value value);
std::int32_t number_to_int32(double number);
Completion<Value> get(Vm& vm, Value base, PropertyKey key);
Completion<void> set(Vm& vm, Value base, PropertyKey key, Value value, bool throws);
Completion<void> require_callable(Vm& vm, Value value);
}  // namespace out_of_line

// Forks on an unknown.
inline bool to_boolean(Vm& vm, Value value) {
  return value.is_boolean() ? value.is_true() : out_of_line::to_boolean(vm, value);
}
// Keeps an unknown.
inline Completion<Value> to_primitive(Vm& vm, Value value, PreferredType type = PreferredType::kDefault) {
  return value.is_object() ? out_of_line::to_primitive(vm, value.as_object(), type) : value;
}
Completion<Value> ordinary_to_primitive(Vm& vm, Object* object, PreferredType type);
Completion<Value> to_numeric(Vm& vm, Value value);
inline Completion<double> to_number(Vm& vm, Value value) {
  return value.is_number() ? value.as_number() : out_of_line::to_number(vm, value);
}
Completion<double> to_integer_or_infinity(Vm& vm, Value value);
Completion<std::int32_t> to_int32(Vm& vm, Value value);
Completion<std::uint32_t> to_uint32(Vm& vm, Value value);
Completion<std::uint64_t> to_length(Vm& vm, Value value);
Completion<BigInt*> to_bigint(Vm& vm, Value value);
inline Completion<String*> to_string(Vm& vm, Value value) {
  return value.is_string() ? value.as_string() : out_of_line::to_string(vm, value);
}
Completion<std::string> to_utf8(Vm& vm, Value value);  // ToString, as C++ text.
inline Completion<PropertyKey> to_property_key(Vm& vm, Value value) {
  if (value.is_int() && value.as_int() >= 0) return PropertyKey::index(value.as_int());
  return out_of_line::to_property_key(vm, value);
}
Completion<Object*> to_object(Vm& vm, Value value);
Intrinsic prototype_of_primitive(Value primitive);
inline std::int32_t number_to_int32(double number) {
  const bool fits = number > -0x1p63 && number < 0x1p63;
  return fits ? static_cast<std::int32_t>(static_cast<std::int64_t>(number)) : out_of_line::number_to_int32(number);
}
std::u16string_view trim_space(std::u16string_view text, bool start = true, bool end = true);
// An index that counts from the end when negative, clamped to [0, length], as slice() reads its arguments.
Completion<std::uint64_t> to_relative_index(Vm& vm, Value value, std::uint64_t length, std::uint64_t if_undefined);

// Testing and comparison

std::string_view type_of(Value value);     // Not for an unknown.
bool same_value(Value left, Value right);  // An unknown is only itself.
// `===`, where neither is a BigInt or an unknown.
[[gnu::always_inline]] inline bool are_plainly_equal(Value left, Value right) {
  if (left.is_number()) return right.is_number() && left.as_number() == right.as_number();
  return left.is_string() && right.is_string() ? left.as_string()->equals(*right.as_string()) : left.is(right);
}
bool same_value_zero(Vm& vm, Value left, Value right);  // These three fork on an unknown.
bool is_strictly_equal(Vm& vm, Value left, Value right);
Completion<bool> is_loosely_equal(Vm& vm, Value left, Value right);
Completion<bool> is_array(Vm& vm, Value value);
Completion<bool> instance_of(Vm& vm, Value value, Value target);
Completion<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value);
// Any operator from kAdd to kInstanceof, or from kIncrement to kToString. These carry unknowns.
Completion<Value> apply_binary(Vm& vm, Opcode op, Value left, Value right);
Completion<Value> apply_unary(Vm& vm, Opcode op, Value operand);
Value apply_to_numbers(Opcode op, double left, double right);  // kAdd to kBitXor.
double power(double base, double exponent);

// How V8 shows a value in an error message, without running JavaScript: `#<Object>`, `undefined`, `Symbol(x)`.
std::string describe_for_error(Vm& vm, Value value);

// Operations on objects

// A key as it is convenient to write: `get(vm, object, "then")`, `get(vm, object, WellKnown::kIterator)`.
class Name {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  Name(PropertyKey key) : key_(key) {}
  Name(Symbol* symbol) : key_(symbol) {}
  Name(std::string_view text) : is_text_(true), text_(text) {}
  Name(const char* text) : is_text_(true), text_(text) {}
  Name(WellKnown symbol) : symbol_(symbol) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] PropertyKey key(Vm& vm) const {
    if (is_text_) return vm.key(text_);
    return symbol_ != WellKnown::kCount ? vm.symbol(symbol_) : key_;
  }

 private:
  bool is_text_ = false;
  WellKnown symbol_ = WellKnown::kCount;
  PropertyKey key_;
  std::string_view text_;
};

// GetV. Carries unknowns.
[[gnu::always_inline]] inline Completion<Value> get(Vm& vm, Value base, Name name) {
  return out_of_line::get(vm, base, name.key(vm));
}
Completion<Value> get_index(Vm& vm, Value base, std::uint64_t index);
Completion<Value> get_method(Vm& vm, Value base, Name name);
[[gnu::always_inline]] inline Completion<void> set(Vm& vm, Value base, Name name, Value value, bool throws = true) {
  return out_of_line::set(vm, base, name.key(vm), value, throws);
}
Completion<void> set_index(Vm& vm, Value base, std::uint64_t index, Value value);
Completion<bool> has_property(Vm& vm, Object* object, Name name);
Completion<bool> has_own_property(Vm& vm, Object* object, Name name);
Completion<bool> is_own_enumerable(Vm& vm, Object* object, PropertyKey key);
Completion<void> create_data_property_or_throw(Vm& vm, Object* object, Name name, Value value);
Completion<void> define_property_or_throw(Vm& vm, Object* object, Name name, const PropertyDescriptor& descriptor);
Completion<void> delete_property_or_throw(Vm& vm, Object* object, Name name);
// Object::put, for objects that native code has just made.
inline void put(Vm& vm, Object* object, Name name, Value value, Attributes attributes = kPlainProperty) {
  object->put(vm, name.key(vm), value, attributes);
}

Completion<Value> call(Vm& vm, Value callee, Value this_value, Values arguments = {});
inline Completion<Value> call(Vm& vm, Value callee, Value this_value, std::initializer_list<Value> arguments) {
  return call(vm, callee, this_value, Values(arguments.begin(), arguments.size()));
}
Completion<Value> invoke(Vm& vm, Value base, Name name, std::initializer_list<Value> arguments = {});
Completion<Object*> construct(Vm& vm, Value constructor, Values arguments = {}, Object* new_target = nullptr);
Completion<Object*> construct(Vm& vm, Value constructor, std::initializer_list<Value> arguments);
// "x is not a function"
inline Completion<void> require_callable(Vm& vm, Value value) {
  return value.is_callable() ? Completion<void>() : out_of_line::require_callable(vm, value);
}

Completion<std::uint64_t> length_of_array_like(Vm& vm, Object* object);
Completion<std::vector<Value>> create_list_from_array_like(Vm& vm, Value value);
Completion<Value> species_constructor(Vm& vm, Object* object, Object* default_constructor);
// GetPrototypeFromConstructor, as the shape for the new object. A null `new_target` gives the fallback.
Completion<Shape*> shape_from_constructor(Vm& vm, Object* new_target, const ObjectSpec& fallback);
Completion<std::vector<PropertyKey>> enumerable_own_names(Vm& vm, Object* object);
// Calls `visit`, which returns Completion<void>, with each own key that is `wanted` and is enumerable when its turn
// comes, and with its value.
template <typename Wanted, typename Visit>
Completion<void> for_each_enumerable(Vm& vm, Object* object, Wanted wanted, Visit visit) {
  const std::vector<PropertyKey> keys = TRY(object->own_keys(vm));
  for (const PropertyKey key : keys) {
    if (!wanted(key)) continue;
    TRY(vm.spend());
    if (TRY(is_own_enumerable(vm, object, key))) TRY(visit(key, TRY(object->get(vm, key, object))));
  }
  return {};
}
Completion<void> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const PropertyKey> excluded = {});
Completion<bool> set_integrity_level(Vm& vm, Object* object, bool frozen);
// Sets `stack`: the error's name and message as they are now, then a line that stands for the unknown frames.
void capture_stack(Vm& vm, Object* error);
inline constexpr std::string_view kUnknownFrames = "\n    at ⟨stack⟩";

// The receiver of a method of class T, or "Method Map.prototype.get called on incompatible receiver".
Abrupt throw_incompatible_receiver(Vm& vm, const NativeCall& call, std::string_view owner);
template <typename T>
Completion<T*> this_as(Vm& vm, const NativeCall& call, std::string_view owner) {
  if (T* receiver = call.this_value.as<T>()) return receiver;
  return throw_incompatible_receiver(vm, call, owner);
}

}  // namespace loopcast
