// https://tc39.es/ecma262/#sec-number-objects

#include <double-conversion/double-conversion.h>

#include <cmath>
#include <limits>

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "builtins/wrappers.h"
#include "machine/bigint.h"
#include "source/digits.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

using double_conversion::DoubleToStringConverter;
using double_conversion::StringBuilder;

constexpr int kMaxDigits = 100;

Completion<Value> number_from(Vm& vm, Value value) {
  const Value primitive = TRY(to_primitive(vm, value, PreferredType::kNumber));
  if (primitive.is_bigint()) return Value::number(primitive.as_bigint()->to_number());
  return apply_unary(vm, Opcode::kToNumber, primitive);
}

Completion<Value> number_constructor(Vm& vm, const NativeCall& call) {
  const Value number = call.arguments.empty() ? Value::integer(0) : TRY(number_from(vm, call.argument(0)));
  return wrap_if_constructing(vm, call, number, kNumberPrototype);
}

bool is_finite(double number) { return std::isfinite(number); }
bool is_nan(double number) { return std::isnan(number); }
bool is_integer(double number) { return std::isfinite(number) && std::trunc(number) == number; }
bool is_safe_integer(double number) { return is_integer(number) && std::abs(number) <= kMaxSafeInteger; }

template <bool (*Test)(double)>
Completion<Value> test_number(Vm& /*vm*/, const NativeCall& call) {
  return Value::boolean(call.argument(0).is_number() && Test(call.argument(0).as_number()));
}

Completion<Value> number_value_of(Vm& vm, const NativeCall& call) {
  return this_primitive(vm, call, &Value::is_number, "Number");
}

Completion<double> this_number(Vm& vm, const NativeCall& call) { return TRY(number_value_of(vm, call)).as_number(); }

String* format(Vm& vm, bool (DoubleToStringConverter::*convert)(double, int, StringBuilder*) const, double number,
               double digits) {
  std::array<char, 2 * kMaxDigits> buffer{};
  StringBuilder builder(buffer.data(), buffer.size());
  (DoubleToStringConverter::EcmaScriptConverter().*convert)(number, static_cast<int>(digits), &builder);
  return vm.string(builder.Finalize());
}

Completion<void> check_digits(Vm& vm, double digits, int least, const std::string& subject) {
  if (digits >= least && digits <= kMaxDigits) return {};
  return vm.throw_range_error(subject + " argument must be between " + std::to_string(least) + " and 100");
}

Completion<Value> number_to_fixed(Vm& vm, const NativeCall& call) {
  const double number = TRY(this_number(vm, call));
  const double digits = TRY(to_integer_or_infinity(vm, call.argument(0)));
  TRY(check_digits(vm, digits, 0, "toFixed() digits"));
  if (!(std::abs(number) < 1e21)) return vm.string(number_to_string(number));
  return format(vm, &DoubleToStringConverter::ToFixed, number, digits);
}

Completion<Value> number_to_exponential(Vm& vm, const NativeCall& call) {
  const double number = TRY(this_number(vm, call));
  const double digits = TRY(to_integer_or_infinity(vm, call.argument(0)));
  if (!std::isfinite(number)) return vm.string(number_to_string(number));
  TRY(check_digits(vm, digits, 0, "toExponential()"));
  constexpr int kAsManyAsNeeded = -1;
  return format(vm, &DoubleToStringConverter::ToExponential, number,
                call.argument(0).is_undefined() ? kAsManyAsNeeded : digits);
}

Completion<Value> number_to_precision(Vm& vm, const NativeCall& call) {
  const double number = TRY(this_number(vm, call));
  const double digits = TRY(to_integer_or_infinity(vm, call.argument(0)));
  if (call.argument(0).is_undefined() || !std::isfinite(number)) return vm.string(number_to_string(number));
  TRY(check_digits(vm, digits, 1, "toPrecision()"));
  return format(vm, &DoubleToStringConverter::ToPrecision, number, digits);
}

// The digits after the point, as far as they tell the number from its neighbours. Rounding may carry into `whole`.
std::string fraction_in_radix(double magnitude, int radix, double& whole) {
  double fraction = magnitude - whole;
  double precision =
      std::max((std::nextafter(magnitude, INFINITY) - magnitude) / 2, std::numeric_limits<double>::denorm_min());
  std::string digits;
  while (fraction >= precision) {
    precision *= radix;
    fraction *= radix;
    const int digit = static_cast<int>(fraction);
    digits += kDigits[digit];
    fraction -= digit;
    const bool rounds_up = fraction > 0.5 || (fraction == 0.5 && digit % 2 == 1);
    if (!rounds_up || fraction + precision <= 1) continue;
    digits.erase(digits.find_last_not_of(kDigits[radix - 1]) + 1);
    if (digits.empty()) {
      whole += 1;
    } else {
      digits.back() = kDigits[digit_value(digits.back()) + 1];
    }
    break;
  }
  return digits;
}

// The specification leaves the digits to the engine. These are V8's, which has zeros for what a double cannot hold.
std::string number_in_radix(double number, int radix) {
  double whole = std::floor(std::abs(number));
  const std::string fraction = fraction_in_radix(std::abs(number), radix, whole);
  std::string reversed;
  for (; whole / radix > kMaxSafeInteger; whole /= radix) reversed += '0';
  do {
    const double digit = std::fmod(whole, radix);
    reversed += kDigits[static_cast<std::size_t>(digit)];
    whole = (whole - digit) / radix;
  } while (whole > 0);
  if (number < 0) reversed += '-';
  return std::string(reversed.rbegin(), reversed.rend()) + (fraction.empty() ? "" : ".") + fraction;
}

Completion<Value> number_prototype_to_string(Vm& vm, const NativeCall& call) {
  const double number = TRY(this_number(vm, call));
  const int radix = TRY(to_radix(vm, call.argument(0)));
  if (radix == 10 || !std::isfinite(number)) return to_string(vm, Value::number(number));
  return vm.string(number_in_radix(number, radix));
}

Completion<Value> number_to_locale_string(Vm& vm, const NativeCall& call) {
  const double number = TRY(this_number(vm, call));
  return number_in_locale(vm, call, number == 0 && std::signbit(number) ? "-0" : number_to_string(number));
}

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<PrimitiveWrapper>(shape, Value::integer(0)); }

using Limits = std::numeric_limits<double>;

constexpr PropertySpec kStatics[] = {
    link("prototype", kNumberPrototype).with(kFrozen),
    method("isFinite", 1, test_number<is_finite>).with(OnUnknown::kGivesBoolean),
    method("isInteger", 1, test_number<is_integer>).with(OnUnknown::kGivesBoolean),
    method("isNaN", 1, test_number<is_nan>).with(OnUnknown::kGivesBoolean),
    method("isSafeInteger", 1, test_number<is_safe_integer>).with(OnUnknown::kGivesBoolean),
    alias("parseFloat", kGlobalFunctions, "parseFloat"),
    alias("parseInt", kGlobalFunctions, "parseInt"),
    constant("MAX_VALUE", Limits::max()),
    constant("MIN_VALUE", Limits::denorm_min()),
    constant("NaN", Limits::quiet_NaN()),
    constant("NEGATIVE_INFINITY", -Limits::infinity()),
    constant("POSITIVE_INFINITY", Limits::infinity()),
    constant("MAX_SAFE_INTEGER", kMaxSafeInteger),
    constant("MIN_SAFE_INTEGER", -static_cast<double>(kMaxSafeInteger)),
    constant("EPSILON", Limits::epsilon()),
};

constexpr PropertySpec kMethods[] = {
    link("constructor", kNumberConstructor),
    method("toExponential", 1, number_to_exponential).with(OnUnknown::kGivesString),
    method("toFixed", 1, number_to_fixed).with(OnUnknown::kGivesString),
    method("toPrecision", 1, number_to_precision).with(OnUnknown::kGivesString),
    method("toString", 1, number_prototype_to_string).with(OnUnknown::kGivesString),
    method("valueOf", 0, number_value_of).with(OnUnknown::kGivesNumber),
    method("toLocaleString", 0, number_to_locale_string).with(OnUnknown::kGivesString),
};

}  // namespace

constinit const ObjectSpec kNumberConstructor{.name = "Number",
                                              .properties = kStatics,
                                              .body = number_constructor,
                                              .length = 1,
                                              .is_constructor = true,
                                              .on_unknown = OnUnknown::kAccept};
constinit const ObjectSpec kNumberPrototype{.name = "Number.prototype", .properties = kMethods, .make = make_prototype};

}  // namespace loopcast
