#pragma once

// The specification's abstract operations, under its names: https://tc39.es/ecma262/#sec-abstract-operations
// Whatever they return is rooted. One that needs the content of an unknown value is `unsupported`, unless it says so.

#include <initializer_list>
#include <string>

#include "machine/vm.h"

namespace loopcast {

// Type conversion

enum class PreferredType : std::uint8_t { kDefault, kNumber, kString };

bool to_boolean(Vm& vm, Value value);  // Forks on an unknown.
Completion<Value> to_primitive(Vm& vm, Value value, PreferredType type = PreferredType::kDefault);  // Keeps an unknown.
Completion<Value> ordinary_to_primitive(Vm& vm, Object* object, PreferredType type);
Completion<Value> to_numeric(Vm& vm, Value value);
Completion<double> to_number(Vm& vm, Value value);
Completion<double> to_integer_or_infinity(Vm& vm, Value value);
Completion<std::int32_t> to_int32(Vm& vm, Value value);
Completion<std::uint32_t> to_uint32(Vm& vm, Value value);
Completion<std::uint64_t> to_length(Vm& vm, Value value);
Completion<BigInt*> to_bigint(Vm& vm, Value value);
Completion<String*> to_string(Vm& vm, Value value);
Completion<std::string> to_utf8(Vm& vm, Value value);  // ToString, as C++ text.
Completion<PropertyKey> to_property_key(Vm& vm, Value value);
Completion<Object*> to_object(Vm& vm, Value value);
Intrinsic prototype_of_primitive(Value primitive);
std::int32_t number_to_int32(double number);
std::u16string_view trim_space(std::u16string_view text, bool start = true, bool end = true);
// An index that counts from the end when negative, clamped to [0, length], as slice() reads its arguments.
Completion<std::uint64_t> to_relative_index(Vm& vm, Value value, std::uint64_t length, std::uint64_t if_undefined);

// Testing and comparison

std::string_view type_of(Value value);                  // Not for an unknown.
bool same_value(Value left, Value right);               // An unknown is only itself.
bool same_value_zero(Vm& vm, Value left, Value right);  // These three fork on an unknown.
bool is_strictly_equal(Vm& vm, Value left, Value right);
Completion<bool> is_loosely_equal(Vm& vm, Value left, Value right);
Completion<bool> is_array(Vm& vm, Value value);
Completion<bool> instance_of(Vm& vm, Value value, Value target);
Completion<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value);
// Any operator from kAdd to kInstanceof, or from kIncrement to kToString. These carry unknowns.
Completion<Value> apply_binary(Vm& vm, Opcode op, Value left, Value right);
Completion<Value> apply_unary(Vm& vm, Opcode op, Value operand);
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
  Name(std::string_view text) : text_(text) {}
  Name(const char* text) : text_(text) {}
  Name(WellKnown symbol) : symbol_(symbol) {}
  // NOLINTEND(google-explicit-constructor)
  [[nodiscard]] PropertyKey key(Vm& vm) const {
    if (key_.exists()) return key_;
    return symbol_ != WellKnown::kCount ? vm.symbol(symbol_) : vm.key(text_);
  }

 private:
  PropertyKey key_;
  std::string_view text_;
  WellKnown symbol_ = WellKnown::kCount;
};

Completion<Value> get(Vm& vm, Value base, Name name);  // GetV. Carries unknowns.
Completion<Value> get_index(Vm& vm, Value base, std::uint64_t index);
Completion<Value> get_method(Vm& vm, Value base, Name name);
Completion<void> set(Vm& vm, Value base, Name name, Value value, bool throws = true);
Completion<void> set_index(Vm& vm, Value base, std::uint64_t index, Value value);
Completion<bool> has_property(Vm& vm, Object* object, Name name);
Completion<bool> has_own_property(Vm& vm, Object* object, Name name);
Completion<void> create_data_property_or_throw(Vm& vm, Object* object, Name name, Value value);
Completion<void> define_property_or_throw(Vm& vm, Object* object, Name name, const PropertyDescriptor& descriptor);
Completion<void> delete_property_or_throw(Vm& vm, Object* object, Name name);
// Object::put, for objects that native code has just made.
inline void put(Vm& vm, Object* object, Name name, Value value, Attributes attributes = kPlainProperty) {
  object->put(vm, name.key(vm), value, attributes);
}

Completion<Value> call(Vm& vm, Value callee, Value this_value, Values arguments = {});
Completion<Value> call(Vm& vm, Value callee, Value this_value, std::initializer_list<Value> arguments);
Completion<Value> invoke(Vm& vm, Value base, Name name, std::initializer_list<Value> arguments = {});
Completion<Object*> construct(Vm& vm, Value constructor, Values arguments = {}, Object* new_target = nullptr);
Completion<Object*> construct(Vm& vm, Value constructor, std::initializer_list<Value> arguments);
Completion<void> require_callable(Vm& vm, Value value);  // "x is not a function"

Completion<std::uint64_t> length_of_array_like(Vm& vm, Object* object);
Completion<std::vector<Value>> create_list_from_array_like(Vm& vm, Value value);
Completion<Value> species_constructor(Vm& vm, Object* object, Object* default_constructor);
// GetPrototypeFromConstructor, as the shape for the new object. A null `new_target` gives the fallback.
Completion<Shape*> shape_from_constructor(Vm& vm, Object* new_target, const ObjectSpec& fallback);
Completion<std::vector<PropertyKey>> enumerable_own_names(Vm& vm, Object* object);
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
