// Operators on unknown values. Arithmetic gives another unknown; a test forks, and gives a plain boolean.

#include <algorithm>

#include "machine/bigint.h"
#include "machine/operations.h"
#include "machine/unknown/fork.h"
#include "machine/unknown/kinds.h"
#include "machine/unknown/operations.h"
#include "source/messages/unknown.h"

namespace loopcast {
namespace {

constexpr Interval kInt32{INT32_MIN, INT32_MAX};

std::string_view sign_of(Opcode op) {
  constexpr std::array<std::string_view, 20> kSigns = {
      "+", "-", "*",  "/",   "%", "**", "<<", ">>", ">>>", "&",
      "|", "^", "==", "===", "<", "<=", ">",  ">=", "in",  "instanceof"};
  return kSigns[static_cast<int>(op) - static_cast<int>(Opcode::kAdd)];
}

std::string spelled(Vm& vm, Value left, Opcode op, Value right) {
  const auto operand = [&](Value value, bool needs_grouping) {
    const std::string text = expression_of(vm, value);
    const bool is_sum = text.find(" + ") != std::string::npos || text.find(" - ") != std::string::npos;
    return is_sum && needs_grouping && !text.ends_with(')') ? "(" + text + ")" : text;
  };
  const bool binds_tightly = op >= Opcode::kMultiply && op <= Opcode::kPower;
  return operand(left, binds_tightly) + " " + std::string(sign_of(op)) + " " +
         operand(right, binds_tightly || op == Opcode::kSubtract);
}

// The one result of this operation on these operands.
Value& result_of(Vm& vm, Value left, Opcode op, Value right) {
  const auto identity = [&](Value value) {
    return value.is_unknown() || value.is_object() ? std::to_string(value.bits()) : expression_of(vm, value);
  };
  Unknown& owner = *(left.is_unknown() ? left : right).as_unknown();
  return UnknownValue::of(owner).derived(identity(left) + std::string(sign_of(op)) + identity(right));
}

// A test that says nothing about any other.
Value fork_once(Vm& vm, Value left, Opcode op, Value right) {
  Value& result = result_of(vm, left, op, right);
  if (!result.is_empty()) return result;
  const std::string test = spelled(vm, left, op, right);
  return result = Value::boolean(fork(vm, 2, [&](std::size_t way) {
                                   return say(messages::kUnknownIs, test, way == 0 ? "true" : "false");
                                 }) == 0);
}

bool is_of_type(Value value, UnknownType type) {
  if (value.is_unknown()) return value.as_unknown()->type() == type;
  switch (type) {
    case UnknownType::kNumber: return value.is_number();
    case UnknownType::kString: return value.is_string();
    case UnknownType::kBoolean: return value.is_boolean();
    case UnknownType::kObject: return value.is_object();
    default: return false;
  }
}

bool may_equal(Vm& vm, Opaque& unknown, Value known) {
  if (unknown.type() != UnknownType::kAnything && !is_of_type(known, unknown.type())) return false;
  if (unknown.is_truthy && *unknown.is_truthy != to_boolean(vm, known)) return false;
  if (known.is_string() && unknown.type() == UnknownType::kString) {
    const std::string shown = unknown.shown();
    if (!known.as_string()->utf8().starts_with(shown.substr(0, shown.find("⟨")))) return false;
  }
  return std::none_of(unknown.is_not.begin(), unknown.is_not.end(),
                      [&](Value other) { return same_value(other, known); });
}

bool equals_known(Vm& vm, Opaque& unknown, Value known) {
  if (!unknown.value.is_empty()) return same_value(unknown.value, known);
  if (!may_equal(vm, unknown, known)) return false;
  if (unknown.type() == UnknownType::kBoolean) return unknown_is_truthy(vm, unknown) == known.is_true();
  const std::size_t usual = known.is_nullish() ? 1 : 0;
  bool is_equal = false;
  if (const Value number = unknown.derived("+"); known.is_number() && !number.is_empty()) {
    is_equal = is_strictly_equal(vm, number, known);
  } else {
    is_equal = fork(vm, 2, [&](std::size_t way) {
                 return say(way == usual ? messages::kUnknownIs : messages::kUnknownIsNot, unknown.expression(),
                            expression_of(vm, known));
               }) == usual;
  }
  is_equal ? unknown.settle(vm, known) : unknown.is_not.push_back(known);
  return is_equal;
}

Completion<Value> compare(Vm& vm, Opcode op, Value left, Value right) {
  if (!is_of_type(left, UnknownType::kNumber) && !is_of_type(right, UnknownType::kNumber))
    return fork_once(vm, left, op, right);
  left = TRY(to_number_keeping_unknown(vm, left));
  right = TRY(to_number_keeping_unknown(vm, right));
  const bool is_greater = op == Opcode::kGreater || op == Opcode::kGreaterEqual;
  const bool or_equal = op == Opcode::kLessEqual || op == Opcode::kGreaterEqual;
  const Opcode opposite = is_greater ? (or_equal ? Opcode::kLess : Opcode::kLessEqual)
                                     : (or_equal ? Opcode::kGreater : Opcode::kGreaterEqual);
  const Linear excess = sum_of(left).plus(sum_of(right), -1).times(is_greater ? 1 : -1);
  return Value::boolean(
      is_positive(vm, excess, or_equal, {spelled(vm, left, op, right), spelled(vm, left, opposite, right)}));
}

Interval range_of_nonlinear(Opcode op, Interval left, Interval right, bool is_whole) {
  const bool is_positive = left.low >= 0 && right.low >= 0;
  switch (op) {
    case Opcode::kMultiply:
      return is_positive ? Interval{left.low * right.low, std::max(0.0, left.high) * right.high} : Interval();
    case Opcode::kRemainder:
      return is_positive ? Interval{0, std::min(left.high, right.high - (is_whole ? 1 : 0))} : Interval();
    case Opcode::kDivide:
    case Opcode::kPower: return is_positive ? Interval{0, INFINITY} : Interval();
    case Opcode::kShiftRightUnsigned: return {0, UINT32_MAX};
    default: return kInt32;
  }
}

Completion<Value> calculate(Vm& vm, Opcode op, Value left, Value right) {
  constexpr std::size_t kMostTerms = 16;
  left = TRY(to_number_keeping_unknown(vm, left));
  right = TRY(to_number_keeping_unknown(vm, right));
  if (left.is_number() && right.is_number()) return apply_binary(vm, op, left, right);
  const Linear a = sum_of(left);
  const Linear b = sum_of(right);
  std::string text = spelled(vm, left, op, right);
  if (op == Opcode::kAdd || op == Opcode::kSubtract) {
    const Linear sum = a.plus(b, op == Opcode::kAdd ? 1 : -1);
    if (!a.terms.empty() && a.terms[0].variable->stands_for_rounds) text = expression_of(vm, left);
    if (sum.terms.size() > kMostTerms) return Unknown::make_number(vm, std::move(text), sum.range(), sum.is_whole());
    return UnknownNumber::make(vm, std::move(text), sum);
  }
  if (op == Opcode::kMultiply && left.is_number() && std::isfinite(a.constant))
    return UnknownNumber::make(vm, text, b.times(a.constant));
  if (right.is_number() && std::isfinite(b.constant)) {
    if (op == Opcode::kMultiply) return UnknownNumber::make(vm, text, a.times(b.constant));
    if (op == Opcode::kDivide && b.constant != 0) return UnknownNumber::make(vm, text, a.times(1 / b.constant));
    const bool only_truncates =
        b.constant == 0 && (op == Opcode::kBitOr || op == Opcode::kShiftLeft || op == Opcode::kShiftRight);
    if (only_truncates && a.range().low >= kInt32.low && a.range().high <= kInt32.high) {
      return round_unknown(vm, *left.as_unknown(), Rounding::kTowardsZero);
    }
  }
  // With few values the result can be exact, and so consistent with every other test on them.
  if (has_few_values(left) && has_few_values(right)) {
    left = left.is_unknown() ? TRY(pin_down(vm, *left.as_unknown())) : left;
    return apply_binary(vm, op, left, right.is_unknown() ? TRY(pin_down(vm, *right.as_unknown())) : right);
  }
  Value& result = result_of(vm, left, op, right);
  const bool is_whole =
      op > Opcode::kPower || (op != Opcode::kDivide && op != Opcode::kPower && a.is_whole() && b.is_whole());
  if (result.is_empty())
    result = Unknown::make_number(vm, text, range_of_nonlinear(op, a.range(), b.range(), is_whole), is_whole);
  return result;
}

Completion<Value> add(Vm& vm, Value left, Value right) {
  if (is_of_type(left, UnknownType::kString) || is_of_type(right, UnknownType::kString)) {
    bool is_unknown = false;
    const std::string start = TRY(to_shown_text(vm, left, is_unknown));
    const std::string end = TRY(to_shown_text(vm, right, is_unknown));
    TRY(vm.spend(static_cast<std::int64_t>(start.size() + end.size()) / 4));
    return Unknown::make_text(vm, start + end);
  }
  const auto may_be_text = [](Value value) {
    return value.is_unknown() && (is_of_type(value, UnknownType::kAnything) || is_of_type(value, UnknownType::kObject));
  };
  if (!may_be_text(left) && !may_be_text(right)) return calculate(vm, Opcode::kAdd, left, right);
  return Unknown::make(vm, UnknownType::kAnything, spelled(vm, left, Opcode::kAdd, right));
}

Value type_of_unknown(Vm& vm, Unknown& value) {
  switch (value.type()) {
    case UnknownType::kNumber: return vm.string("number");
    case UnknownType::kString: return vm.string("string");
    case UnknownType::kBoolean: return vm.string("boolean");
    default: break;
  }
  Value& type = UnknownValue::of(value).derived("typeof");
  if (type.is_empty()) type = Unknown::make(vm, UnknownType::kString, "typeof " + expression_of(vm, &value));
  return type;
}

// The unknown may be a BigInt too, as process.hrtime.bigint() is. Both then count as numbers.
Completion<Value> binary_with_bigint(Vm& vm, Opcode op, Value left, Value right) {
  const auto as_number = [](Value value) {
    return value.is_bigint() ? Value::number(value.as_bigint()->to_number()) : value;
  };
  if (op > Opcode::kBitXor) return compare(vm, op, as_number(left), as_number(right));
  if (op > Opcode::kRemainder) return vm.unsupported(say(messages::kNeedsUnknownValue, spelled(vm, left, op, right)));
  Value number = TRY(calculate(vm, op, as_number(left), as_number(right)));
  if (op == Opcode::kDivide && number.is_unknown())
    number = TRY(round_unknown(vm, *number.as_unknown(), Rounding::kTowardsZero));
  Unknown* const result = Unknown::make(vm, UnknownType::kAnything, spelled(vm, left, op, right));
  UnknownValue::of(*result).derived("+") = number;
  return result;
}

}  // namespace

bool unknown_is_truthy(Vm& vm, Unknown& value) {
  if (const Value known = settled(vm, &value); !known.is_unknown()) return to_boolean(vm, known);
  auto* opaque = value.as<Opaque>();
  if (opaque == nullptr) return !is_zero(vm, sum_of(&value), expression_of(vm, &value), "0");
  if (!opaque->is_truthy) {
    opaque->is_truthy =
        fork(vm, 2, [&](std::size_t way) {
          return say(way == 0 ? messages::kUnknownIsTruthy : messages::kUnknownIsFalsy, opaque->expression());
        }) == 0;
    if (value.type() == UnknownType::kBoolean) opaque->settle(vm, Value::boolean(*opaque->is_truthy));
    if (value.type() == UnknownType::kString && !*opaque->is_truthy) opaque->settle(vm, vm.string(""));
  }
  return *opaque->is_truthy;
}

Value unknown_equality(Vm& vm, bool is_strict, Value left, Value right) {
  left = settled(vm, left);
  right = settled(vm, right);
  if (!left.is_unknown()) std::swap(left, right);
  const Opcode op = is_strict ? Opcode::kStrictEqual : Opcode::kEqual;
  if (!left.is_unknown()) {
    const Completion<Value> equal = apply_binary(vm, op, left, right);
    return equal.is_abrupt() ? Value::boolean(false) : equal.value();
  }
  if (left.is(right)) return Value::boolean(true);
  if (is_of_type(left, UnknownType::kNumber) && is_of_type(right, UnknownType::kNumber)) {
    return Value::boolean(
        is_zero(vm, sum_of(left).plus(sum_of(right), -1), expression_of(vm, left), expression_of(vm, right)));
  }
  auto* opaque = left.as<Opaque>();
  if (right.is_unknown())
    return left.bits() < right.bits() ? fork_once(vm, left, op, right) : fork_once(vm, right, op, left);
  if (opaque == nullptr)
    return is_strict || right.is_nullish() ? Value::boolean(false) : fork_once(vm, left, op, right);
  if (!is_strict && right.is_nullish()) {
    // One fork stands for both; null and undefined take the same way here.
    if (equals_known(vm, *opaque, Value())) return Value::boolean(true);
    opaque->is_not.push_back(Value::null());
    return Value::boolean(false);
  }
  const bool converts = !is_strict && opaque->type() != UnknownType::kAnything && !is_of_type(right, opaque->type());
  return converts ? fork_once(vm, left, op, right) : Value::boolean(equals_known(vm, *opaque, right));
}

Completion<Value> unknown_binary(Vm& vm, Opcode op, Value left, Value right) {
  left = settled(vm, left);
  right = settled(vm, right);
  if (!left.is_unknown() && !right.is_unknown()) return apply_binary(vm, op, left, right);
  const bool has_text = is_of_type(left, UnknownType::kString) || is_of_type(right, UnknownType::kString);
  if ((left.is_bigint() || right.is_bigint()) && !has_text && op <= Opcode::kGreaterEqual)
    return binary_with_bigint(vm, op, left, right);
  if (op == Opcode::kAdd) return add(vm, left, right);
  if (op <= Opcode::kBitXor) return calculate(vm, op, left, right);
  if (op <= Opcode::kGreaterEqual) return compare(vm, op, left, right);
  const bool is_primitive = !is_of_type(left, UnknownType::kAnything) && !is_of_type(left, UnknownType::kObject);
  return op == Opcode::kInstanceof && is_primitive ? Value::boolean(false) : fork_once(vm, left, op, right);
}

Completion<Value> unknown_unary(Vm& vm, Opcode op, Unknown& operand) {
  if (const Value known = settled(vm, &operand); !known.is_unknown()) return apply_unary(vm, op, known);
  switch (op) {
    case Opcode::kNot: return Value::boolean(!unknown_is_truthy(vm, operand));
    case Opcode::kTypeof: return type_of_unknown(vm, operand);
    case Opcode::kToString:
      return operand.type() == UnknownType::kString ? &operand : Unknown::make_text(vm, operand.shown());
    case Opcode::kIncrement: return calculate(vm, Opcode::kAdd, &operand, Value::integer(1));
    case Opcode::kDecrement: return calculate(vm, Opcode::kSubtract, &operand, Value::integer(1));
    case Opcode::kNegate: return calculate(vm, Opcode::kMultiply, Value::integer(-1), &operand);
    case Opcode::kBitNot:
      return apply_binary(vm, Opcode::kSubtract, Value::integer(-1),
                          TRY(calculate(vm, Opcode::kBitOr, &operand, Value::integer(0))));
    default: return to_number_keeping_unknown(vm, &operand);
  }
}

Completion<Value> round_unknown(Vm& vm, Unknown& value, Rounding rounding) {
  constexpr std::array<std::string_view, 4> kNames = {"Math.floor(", "Math.ceil(", "Math.round(", "Math.trunc("};
  const Value number = TRY(to_number_keeping_unknown(vm, &value));
  const Linear sum = sum_of(number);
  if (sum.is_whole()) return number;
  const std::string text = std::string(kNames[static_cast<int>(rounding)]) + expression_of(vm, &value) + ")";
  if (rounding == Rounding::kTowardsZero && sum.range().low < 0 && sum.range().high > 0) {
    return Unknown::make_number(vm, text, {std::trunc(sum.range().low), std::trunc(sum.range().high)}, true);
  }
  // Every rounding is a floor, of the value or of its negative.
  const double sign = rounding == Rounding::kUp || (rounding == Rounding::kTowardsZero && sum.range().low < 0) ? -1 : 1;
  auto* floor = vm.make<Variable>(Interval(), true);
  floor->floor_of = sum.times(sign).plus(rounding == Rounding::kNearest ? 0.5 : 0);
  return settled(vm, UnknownNumber::make(vm, text, {{{floor, sign}}}));
}

bool has_few_values(Value value) {
  constexpr double kMostValues = 16;
  if (!value.is_unknown() || value.as_unknown()->type() == UnknownType::kBoolean) return true;
  const auto* number = value.as<UnknownNumber>();
  return number != nullptr && number->sum().is_whole() && number->sum().terms.size() == 1 &&
         !number->sum().reads_clock() && number->range().high - number->range().low < kMostValues;
}

Completion<Value> pin_down(Vm& vm, Unknown& value) {
  if (const Value known = settled(vm, &value); !known.is_unknown()) return known;
  const std::string text = expression_of(vm, &value);
  if (!has_few_values(&value)) return vm.unsupported(say(messages::kNeedsUnknownValue, text));
  if (value.type() == UnknownType::kBoolean) return Value::boolean(unknown_is_truthy(vm, value));
  const Linear sum = sum_of(&value);
  const Interval range = sum.range();
  const double stride = std::abs(sum.terms[0].factor);
  const auto value_in = [&](std::size_t way) { return Value::number(range.low + stride * static_cast<double>(way)); };
  const Value chosen =
      value_in(fork(vm, static_cast<std::size_t>((range.high - range.low) / stride) + 1, [&](std::size_t way) {
        return say(messages::kUnknownIs, text, expression_of(vm, value_in(way)));
      }));
  settle_at(sum, chosen.as_number());
  return chosen;
}

}  // namespace loopcast
