// https://tc39.es/ecma262/#sec-type-conversion

#include <algorithm>
#include <array>
#include <cmath>

#include "machine/bigint.h"
#include "machine/bulk_work.h"
#include "machine/operations.h"
#include "machine/unknown/operations.h"
#include "source/ascii.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

double text_to_number(const String* string) {
  constexpr std::size_t kExactDigits = 15;
  const std::u16string_view text = string->view();
  if (text.size() > kExactDigits || !std::all_of(text.begin(), text.end(), is_ascii_digit)) {
    note_bulk_work(string, text.size(), Effort::kConvert);
    return string_to_number(to_utf8(trim_space(text)));
  }
  std::int64_t whole = 0;
  for (const char16_t digit : text) whole = whole * 10 + (digit - u'0');
  return static_cast<double>(whole);
}

String* integer_to_string(Vm& vm, std::int32_t integer) {
  std::array<char16_t, 11> units{};
  auto* first = units.end();
  std::uint32_t rest = integer < 0 ? 0U - integer : integer;
  do {
    *--first = static_cast<char16_t>(u'0' + rest % 10);
  } while ((rest /= 10) != 0);
  if (integer < 0) *--first = u'-';
  return vm.string(std::u16string_view(first, units.end()));
}

}  // namespace

bool out_of_line::to_boolean(Vm& vm, Value value) {
  if (value.is_number()) return value.as_number() != 0 && !std::isnan(value.as_number());
  if (!value.is_cell()) return value.is_true();
  if (value.is_string()) return value.as_string()->length() != 0;
  if (value.is_bigint()) return !value.as_bigint()->is_zero();
  return !value.is_unknown() || unknown_is_truthy(vm, *value.as_unknown());
}

Completion<Value> ordinary_to_primitive(Vm& vm, Object* object, PreferredType type) {
  const bool wants_string = type == PreferredType::kString;
  for (const char* name : {wants_string ? "toString" : "valueOf", wants_string ? "valueOf" : "toString"}) {
    const Value method = TRY(get(vm, object, name));
    if (!method.is_callable()) continue;
    const Value result = TRY(call(vm, method, object));
    if (!result.is_object()) return result;
  }
  return vm.throw_type_error("Cannot convert object to primitive value");
}

Completion<Value> out_of_line::to_primitive(Vm& vm, Object* object, PreferredType type) {
  const Value convert = TRY(get_method(vm, object, WellKnown::kToPrimitive));
  if (convert.is_undefined()) return ordinary_to_primitive(vm, object, type);
  constexpr std::array<std::string_view, 3> kHints = {"default", "number", "string"};
  const Value result = TRY(call(vm, convert, object, {vm.string(kHints[static_cast<std::size_t>(type)])}));
  if (result.is_object()) return vm.throw_type_error("Cannot convert object to primitive value");
  return result;
}

Completion<Value> to_numeric(Vm& vm, Value value) {
  const Value primitive = TRY(to_primitive(vm, value, PreferredType::kNumber));
  if (primitive.is_bigint()) return primitive;
  return Value::number(TRY(to_number(vm, primitive)));
}

Completion<double> out_of_line::to_number(Vm& vm, Value value) {
  if (!value.is_cell()) return value.is_undefined() ? std::nan("") : static_cast<double>(value.is_true());
  if (value.is_string()) return text_to_number(value.as_string());
  if (value.is_object())
    return loopcast::to_number(vm, TRY(to_primitive(vm, value.as_object(), PreferredType::kNumber)));
  if (value.is_unknown()) return loopcast::to_number(vm, TRY(pin_down(vm, *value.as_unknown())));
  return vm.throw_type_error(value.is_symbol() ? "Cannot convert a Symbol value to a number"
                                               : "Cannot convert a BigInt value to a number");
}

Completion<double> to_integer_or_infinity(Vm& vm, Value value) {
  if (value.is_int()) return value.as_int();
  const double number = TRY(to_number(vm, value));
  return std::isnan(number) ? 0.0 : std::trunc(number) + 0.0;
}

std::int32_t out_of_line::number_to_int32(double number) {
  return std::isfinite(number) ? loopcast::number_to_int32(std::fmod(number, 0x1p32)) : 0;
}

Completion<std::int32_t> to_int32(Vm& vm, Value value) { return number_to_int32(TRY(to_number(vm, value))); }

Completion<std::uint32_t> to_uint32(Vm& vm, Value value) {
  return static_cast<std::uint32_t>(TRY(to_int32(vm, value)));
}

Completion<std::uint64_t> to_length(Vm& vm, Value value) {
  return static_cast<std::uint64_t>(std::clamp(TRY(to_integer_or_infinity(vm, value)), 0.0, double{kMaxSafeInteger}));
}

Completion<std::uint64_t> to_relative_index(Vm& vm, Value value, std::uint64_t length, std::uint64_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  if (value.is_int() && value.as_int() >= 0) return std::min<std::uint64_t>(value.as_int(), length);
  const double index = TRY(to_integer_or_infinity(vm, value));
  const auto end = static_cast<double>(length);
  return static_cast<std::uint64_t>(std::clamp(index < 0 ? end + index : index, 0.0, end));
}

Completion<BigInt*> to_bigint(Vm& vm, Value value) {
  const Value primitive = TRY(to_primitive(vm, value, PreferredType::kNumber));
  if (primitive.is_bigint()) return primitive.as_bigint();
  if (primitive.is_boolean()) return BigInt::from_number(vm, primitive.is_true() ? 1 : 0);
  if (primitive.is_unknown()) return to_bigint(vm, TRY(pin_down(vm, *primitive.as_unknown())));
  if (!primitive.is_string())
    return vm.throw_type_error("Cannot convert " + describe_for_error(vm, primitive) + " to a BigInt");
  note_bulk_work(primitive.as_cell(), primitive.as_string()->length(), Effort::kConvert);
  if (BigInt* parsed = TRY(BigInt::parse(vm, to_utf8(trim_space(primitive.as_string()->view()))))) return parsed;
  return vm.throw_error(ErrorType::kSyntax, "Cannot convert " + primitive.as_string()->utf8() + " to a BigInt");
}

Completion<String*> out_of_line::to_string(Vm& vm, Value value) {
  if (value.is_int()) return integer_to_string(vm, value.as_int());
  if (value.is_object())
    return loopcast::to_string(vm, TRY(to_primitive(vm, value.as_object(), PreferredType::kString)));
  if (value.is_symbol()) return vm.throw_type_error("Cannot convert a Symbol value to a string");
  if (value.is_bigint()) return value.as_bigint()->to_string(vm);
  if (value.is_unknown()) return loopcast::to_string(vm, TRY(pin_down(vm, *value.as_unknown())));
  return vm.string(describe_for_error(vm, value));
}

Completion<std::string> to_utf8(Vm& vm, Value value) { return TRY(to_string(vm, value))->utf8(); }

Completion<PropertyKey> out_of_line::to_property_key(Vm& vm, Value value) {
  if (value.is_string()) return vm.key(value.as_string());
  if (value.is_number() && value.as_number() >= 0 &&
      value.as_number() == loopcast::number_to_int32(value.as_number())) {
    return PropertyKey::index(static_cast<std::uint32_t>(value.as_number()));
  }
  const Value primitive = TRY(loopcast::to_primitive(vm, value, PreferredType::kString));
  if (primitive.is_symbol()) return PropertyKey(primitive.as_symbol());
  return vm.key(TRY(loopcast::to_string(vm, primitive)));
}

Intrinsic prototype_of_primitive(Value primitive) {
  if (primitive.is_string()) return Intrinsic::kStringPrototype;
  if (primitive.is_number()) return Intrinsic::kNumberPrototype;
  if (primitive.is_boolean()) return Intrinsic::kBooleanPrototype;
  return primitive.is_symbol() ? Intrinsic::kSymbolPrototype : Intrinsic::kBigIntPrototype;
}

Completion<Object*> to_object(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_nullish()) return vm.throw_type_error("Cannot convert undefined or null to object");
  if (value.is_unknown()) return to_object(vm, TRY(pin_down(vm, *value.as_unknown())));
  return vm.make<PrimitiveWrapper>(vm.plain_shape(prototype_of_primitive(value)), value);
}

std::u16string_view trim_space(std::u16string_view text, bool start, bool end) {
  while (start && !text.empty() && is_space_or_line_end(text.front())) text.remove_prefix(1);
  while (end && !text.empty() && is_space_or_line_end(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace loopcast
