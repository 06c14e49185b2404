// https://tc39.es/ecma262/#sec-math-object

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "builtins/binary/element_type.h"
#include "builtins/library.h"
#include "builtins/wrappers.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

template <double (*Function)(double)>
Completion<Value> of_one(Vm& vm, const NativeCall& call) {
  return Value::number(Function(TRY(to_number(vm, call.argument(0)))));
}

template <double (*Function)(double, double)>
Completion<Value> of_two(Vm& vm, const NativeCall& call) {
  const double first = TRY(to_number(vm, call.argument(0)));
  return Value::number(Function(first, TRY(to_number(vm, call.argument(1)))));
}

Completion<Value> to_number_or_unknown(Vm& vm, Value value) {
  return value.is_number() ? value : apply_unary(vm, Opcode::kToNumber, value);
}

template <double (*Function)(double), Rounding Way>
Completion<Value> rounded(Vm& vm, const NativeCall& call) {
  if (call.argument(0).is_int()) return call.argument(0);
  const Value number = TRY(to_number_or_unknown(vm, call.argument(0)));
  return number.is_unknown() ? round_unknown(vm, *number.as_unknown(), Way)
                             : Value::number(Function(number.as_number()));
}

// Halves go up. Adding 0.5 first would round twice.
double round_half_up(double number) {
  const double above = std::ceil(number);
  return above - 0.5 > number ? above - 1 : above;
}

double sign(double number) { return number == 0 || std::isnan(number) ? number : std::copysign(1.0, number); }

double round_to_single(double number) { return static_cast<float>(number); }

double leading_zeros(double number) { return std::countl_zero(static_cast<std::uint32_t>(number_to_int32(number))); }

double multiply_int32(double left, double right) {
  return static_cast<std::int32_t>(static_cast<std::int64_t>(number_to_int32(left)) * number_to_int32(right));
}

// The C library's is often a unit off for perfect cubes. One round of Newton's method in wider precision mends that.
double cube_root(double number) {
  const long double root = std::cbrt(number);
  if (root == 0 || !std::isfinite(root)) return static_cast<double>(root);
  return static_cast<double>(root - (root * root * root - number) / (3 * root * root));
}

Interval oriented(Interval range, double direction) {
  return direction > 0 ? range : Interval{-range.high, -range.low};
}

// The greater of two numbers, or with a `direction` of -1 the lesser. An unknown stays itself where it surely wins, so
// that `Math.max(0, wait - elapsed)` is still tied to the clock.
Value further(Vm& vm, Value left, Value right, double direction) {
  const Interval first = oriented(range_of(left), direction);
  const Interval second = oriented(range_of(right), direction);
  if (std::isnan(first.low) || std::isnan(second.low)) return Value::number(NAN);
  // Of two zeros, the positive one is the greater.
  if (second.low >= first.high && (first.low != second.high || std::signbit(first.low))) return right;
  if (first.low >= second.high) return left;
  const Interval range{std::max(first.low, second.low), std::max(first.high, second.high)};
  return Unknown::make_number(vm, direction > 0 ? "Math.max(…)" : "Math.min(…)", oriented(range, direction));
}

Completion<Value> extreme(Vm& vm, const NativeCall& call, double direction) {
  if (const Value left = call.argument(0), right = call.argument(1);
      call.arguments.size() == 2 && left.is_int() && right.is_int()) {
    return (left.as_int() > right.as_int()) == (direction > 0) ? left : right;
  }
  Value best = Value::number(-INFINITY * direction);
  for (const Value argument : call.arguments) {
    best = further(vm, best, TRY(to_number_or_unknown(vm, argument)), direction);
  }
  return best;
}

Completion<Value> math_abs(Vm& vm, const NativeCall& call) {
  const Value number = TRY(to_number_or_unknown(vm, call.argument(0)));
  if (number.is_number()) return Value::number(std::abs(number.as_number()));
  const Interval range = range_of(number);
  if (range.low >= 0) return number;
  if (range.high <= 0) return apply_unary(vm, Opcode::kNegate, number);
  return Unknown::make_number(vm, "Math.abs(…)", {0, std::max(-range.low, range.high)});
}

Completion<Value> math_max(Vm& vm, const NativeCall& call) { return extreme(vm, call, 1); }
Completion<Value> math_min(Vm& vm, const NativeCall& call) { return extreme(vm, call, -1); }

// Scaled by the largest and summed with compensation, which gives V8's last digit.
Completion<Value> math_hypot(Vm& vm, const NativeCall& call) {
  std::vector<double> sides;
  double largest = 0;
  for (const Value argument : call.arguments) {
    sides.push_back(std::abs(TRY(to_number(vm, argument))));
    largest = std::fmax(largest, sides.back());
  }
  if (std::isinf(largest)) return Value::number(largest);
  double sum = 0;
  double lost = 0;
  for (const double side : sides) {
    const double scaled = largest == 0 ? side : side / largest;
    const double term = scaled * scaled - lost;
    lost = ((sum + term) - sum) - term;
    sum += term;
  }
  return Value::number(std::sqrt(sum) * largest);
}

Completion<Value> math_random(Vm& vm, const NativeCall& /*call*/) {
  return Unknown::make_number(vm, "Math.random()", {0, std::nextafter(1.0, 0.0)});
}

constexpr PropertySpec pure(std::string_view name, std::uint8_t length, NativeBody body) {
  return method(name, length, body).with(OnUnknown::kGivesNumber);
}

constexpr PropertySpec kProperties[] = {
    method("abs", 1, math_abs).with(OnUnknown::kAccept),
    pure("acos", 1, of_one<std::acos>),
    pure("acosh", 1, of_one<std::acosh>),
    pure("asin", 1, of_one<std::asin>),
    pure("asinh", 1, of_one<std::asinh>),
    pure("atan", 1, of_one<std::atan>),
    pure("atanh", 1, of_one<std::atanh>),
    pure("atan2", 2, of_two<std::atan2>),
    method("ceil", 1, rounded<std::ceil, Rounding::kUp>).with(OnUnknown::kAccept),
    pure("cbrt", 1, of_one<cube_root>),
    pure("expm1", 1, of_one<std::expm1>),
    pure("clz32", 1, of_one<leading_zeros>),
    pure("cos", 1, of_one<std::cos>),
    pure("cosh", 1, of_one<std::cosh>),
    pure("exp", 1, of_one<std::exp>),
    method("floor", 1, rounded<std::floor, Rounding::kDown>).with(OnUnknown::kAccept),
    pure("fround", 1, of_one<round_to_single>),
    pure("hypot", 2, math_hypot),
    pure("imul", 2, of_two<multiply_int32>),
    pure("log", 1, of_one<std::log>),
    pure("log1p", 1, of_one<std::log1p>),
    pure("log2", 1, of_one<std::log2>),
    pure("log10", 1, of_one<std::log10>),
    method("max", 2, math_max).with(OnUnknown::kAccept),
    method("min", 2, math_min).with(OnUnknown::kAccept),
    pure("pow", 2, of_two<power>),
    method("random", 0, math_random).with(OnUnknown::kAccept),
    method("round", 1, rounded<round_half_up, Rounding::kNearest>).with(OnUnknown::kAccept),
    pure("sign", 1, of_one<sign>),
    pure("sin", 1, of_one<std::sin>),
    pure("sinh", 1, of_one<std::sinh>),
    pure("sqrt", 1, of_one<std::sqrt>),
    pure("tan", 1, of_one<std::tan>),
    pure("tanh", 1, of_one<std::tanh>),
    method("trunc", 1, rounded<std::trunc, Rounding::kTowardsZero>).with(OnUnknown::kAccept),
    constant("E", std::numbers::e),
    constant("LN10", std::numbers::ln10),
    constant("LN2", std::numbers::ln2),
    constant("LOG10E", std::numbers::log10e),
    constant("LOG2E", std::numbers::log2e),
    constant("PI", std::numbers::pi),
    constant("SQRT1_2", std::numbers::sqrt2 / 2),
    constant("SQRT2", std::numbers::sqrt2),
    pure("f16round", 1, of_one<round_to_half>),
    text("@@toStringTag", "Math").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kMath{.name = "Math", .properties = kProperties};

}  // namespace loopcast
