// The operators on any values. The interpreter handles numbers itself.

#include <cmath>
#include <compare>

#include "machine/bigint.h"
#include "machine/bulk_work.h"
#include "machine/lookup.h"
#include "machine/operations.h"
#include "machine/unknown/operations.h"

namespace loopcast {
namespace {

// fmod takes a round for each bit by which the operands differ in size.
double remainder_of(double left, double right) {
  if (!(left > 0 && left < 0x1p63 && right >= 1 && right < 0x1p63)) return std::fmod(left, right);
  const auto dividend = static_cast<std::int64_t>(left);
  const auto divisor = static_cast<std::int64_t>(right);
  const bool are_whole = static_cast<double>(dividend) == left && static_cast<double>(divisor) == right;
  return are_whole ? static_cast<double>(dividend % divisor) : std::fmod(left, right);
}

Completion<Value> concatenate(Vm& vm, Value left, Value right) {
  String* start = TRY(to_string(vm, left));
  String* end = TRY(to_string(vm, right));
  TRY(vm.check_string_length(static_cast<double>(start->length()) + end->length()));
  return vm.keep(String::concatenate_unrooted(vm.heap(), start, end));
}

Completion<Value> apply_arithmetic(Vm& vm, Opcode op, Value left, Value right) {
  if (left.is_bigint() && right.is_bigint()) return bigint_binary(vm, op, *left.as_bigint(), *right.as_bigint());
  const PreferredType hint = op == Opcode::kAdd ? PreferredType::kDefault : PreferredType::kNumber;
  left = TRY(to_primitive(vm, left, hint));
  if (op != Opcode::kAdd && left.is_symbol()) return to_numeric(vm, left);
  right = TRY(to_primitive(vm, right, hint));
  if (left.is_unknown() || right.is_unknown()) return unknown_binary(vm, op, left, right);
  if (op == Opcode::kAdd && (left.is_string() || right.is_string())) return concatenate(vm, left, right);
  left = TRY(to_numeric(vm, left));
  right = TRY(to_numeric(vm, right));
  if (left.is_number() && right.is_number()) return apply_to_numbers(op, left.as_number(), right.as_number());
  if (left.is_bigint() && right.is_bigint()) return bigint_binary(vm, op, *left.as_bigint(), *right.as_bigint());
  return vm.throw_type_error("Cannot mix BigInt and other types, use explicit conversions");
}

// https://tc39.es/ecma262/#sec-islessthan, for two primitives.
Completion<std::partial_ordering> compare(Vm& vm, Value left, Value right) {
  if (left.is_string() && right.is_string()) return compare_strings(*left.as_string(), *right.as_string());
  if (right.is_bigint() && !left.is_bigint()) return 0 <=> TRY(compare(vm, right, left));
  if (!left.is_bigint()) {
    const double number = TRY(to_number(vm, left));
    return number <=> TRY(to_number(vm, right));
  }
  if (right.is_bigint()) return left.as_bigint()->compare(*right.as_bigint());
  if (!right.is_string()) return left.as_bigint()->compare(TRY(to_number(vm, right)));
  const BigInt* parsed = TRY(BigInt::parse(vm, vm.string(trim_space(right.as_string()->view()))->utf8()));
  note_bulk_work(right.as_cell(), right.as_string()->length(), Effort::kConvert);
  return parsed != nullptr ? left.as_bigint()->compare(*parsed) : std::partial_ordering::unordered;
}

Completion<Value> apply_comparison(Vm& vm, Opcode op, Value left, Value right) {
  left = TRY(to_primitive(vm, left, PreferredType::kNumber));
  right = TRY(to_primitive(vm, right, PreferredType::kNumber));
  if (left.is_unknown() || right.is_unknown()) return unknown_binary(vm, op, left, right);
  const std::partial_ordering order = TRY(compare(vm, left, right));
  switch (op) {
    case Opcode::kLess: return Value::boolean(std::is_lt(order));
    case Opcode::kLessEqual: return Value::boolean(std::is_lteq(order));
    case Opcode::kGreater: return Value::boolean(std::is_gt(order));
    default: return Value::boolean(std::is_gteq(order));
  }
}

Completion<Value> apply_in(Vm& vm, Value key, Value object) {
  if (object.is_unknown()) return unknown_binary(vm, Opcode::kIn, key, object);
  if (!object.is_object()) {
    return vm.throw_type_error("Cannot use 'in' operator to search for '" + describe_for_error(vm, key) + "' in " +
                               describe_for_error(vm, object));
  }
  return Value::boolean(TRY(object.as_object()->has_property(vm, TRY(to_property_key(vm, key)))));
}

}  // namespace

Value apply_to_numbers(Opcode op, double left, double right) {
  const auto shift = [&] { return static_cast<std::uint32_t>(number_to_int32(right)) & 31; };
  const auto bits = [&] { return static_cast<std::uint32_t>(number_to_int32(left)); };
  switch (op) {
    case Opcode::kAdd: return Value::number(left + right);
    case Opcode::kSubtract: return Value::number(left - right);
    case Opcode::kMultiply: return Value::number(left * right);
    case Opcode::kDivide: return Value::number(left / right);
    case Opcode::kRemainder: return Value::number(remainder_of(left, right));
    case Opcode::kPower: return Value::number(power(left, right));
    case Opcode::kShiftLeft: return Value::integer(static_cast<std::int32_t>(bits() << shift()));
    case Opcode::kShiftRight: return Value::integer(number_to_int32(left) >> shift());
    case Opcode::kShiftRightUnsigned: return Value::number(bits() >> shift());
    case Opcode::kBitAnd: return Value::integer(number_to_int32(left) & number_to_int32(right));
    case Opcode::kBitOr: return Value::integer(number_to_int32(left) | number_to_int32(right));
    default: return Value::integer(number_to_int32(left) ^ number_to_int32(right));
  }
}

double power(double base, double exponent) {
  if (exponent == 2) return base * base;
  const bool differs_from_c = std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent));
  return differs_from_c ? std::nan("") : std::pow(base, exponent);
}

std::string_view type_of(Value value) {
  if (value.is_object()) return value.is_callable() ? "function" : "object";
  if (value.is_number()) return "number";
  if (value.is_string()) return "string";
  if (value.is_boolean()) return "boolean";
  if (value.is_symbol()) return "symbol";
  if (value.is_bigint()) return "bigint";
  return value.is_null() ? "object" : "undefined";
}

bool same_value(Value left, Value right) {
  if (left.is(right)) return true;
  if (left.is_number() && right.is_number()) {
    return Value::number(left.as_number()).is(Value::number(right.as_number()));
  }
  if (left.is_string() && right.is_string()) return left.as_string()->equals(*right.as_string());
  return left.is_bigint() && right.is_bigint() && std::is_eq(left.as_bigint()->compare(*right.as_bigint()));
}

bool is_strictly_equal(Vm& vm, Value left, Value right) {
  if (!left.is_bigint_or_unknown() && !right.is_bigint_or_unknown()) return are_plainly_equal(left, right);
  if (left.is_unknown() || right.is_unknown()) return to_boolean(vm, unknown_equality(vm, true, left, right));
  return same_value(left, right);
}

bool same_value_zero(Vm& vm, Value left, Value right) {
  return same_value(left, right) || is_strictly_equal(vm, left, right);
}

Completion<bool> is_loosely_equal(Vm& vm, Value left, Value right) {
  if (left.is_unknown() || right.is_unknown()) return to_boolean(vm, unknown_equality(vm, false, left, right));
  if (left.is_nullish() || right.is_nullish()) return left.is_nullish() && right.is_nullish();
  if (left.is_object() != right.is_object()) {
    left = TRY(to_primitive(vm, left));
    return is_loosely_equal(vm, left, TRY(to_primitive(vm, right)));
  }
  if (left.is_object() || left.is_symbol() || right.is_symbol()) return left.is(right);
  return std::is_eq(TRY(compare(vm, left, right)));
}

Completion<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value) {
  if (!constructor.is_callable()) return false;
  if (value.is_unknown()) return to_boolean(vm, TRY(unknown_binary(vm, Opcode::kInstanceof, value, constructor)));
  if (constructor.as_object()->kind() == CellKind::kObject) {
    TRY(vm.check_native_stack());
    if (const auto* bound = constructor.as<BoundFunction>()) return instance_of(vm, value, bound->target());
  }
  if (!value.is_object()) return false;
  const Value prototype = TRY(get(vm, constructor, vm.names().prototype));
  if (!prototype.is_object()) {
    return vm.throw_type_error("Function has non-object prototype '" + describe_for_error(vm, prototype) +
                               "' in instanceof check");
  }
  for (Object* above = value.as_object(); (above = TRY(above->get_prototype_of(vm))) != nullptr;) {
    if (above == prototype.as_object()) return true;
    TRY(vm.spend());
  }
  return false;
}

Completion<bool> instance_of(Vm& vm, Value value, Value target) {
  if (target.is_unknown()) return to_boolean(vm, TRY(unknown_binary(vm, Opcode::kInstanceof, value, target)));
  if (!target.is_object()) return vm.throw_type_error("Right-hand side of 'instanceof' is not an object");
  // That of Function.prototype cannot be replaced, and is the ordinary test.
  const Object* holder = find_property(vm, *target.as_object(), vm.symbol(WellKnown::kHasInstance)).holder;
  if (holder == vm.intrinsic(Intrinsic::kFunctionPrototype)) return ordinary_has_instance(vm, target, value);
  const Value test = TRY(get_method(vm, target, WellKnown::kHasInstance));
  if (!test.is_undefined() && !value.is_unknown()) return to_boolean(vm, TRY(call(vm, test, target, {value})));
  if (!target.is_callable()) return vm.throw_type_error("Right-hand side of 'instanceof' is not callable");
  return ordinary_has_instance(vm, target, value);
}

Completion<Value> apply_binary(Vm& vm, Opcode op, Value left, Value right) {
  switch (op) {
    case Opcode::kEqual:
    case Opcode::kStrictEqual:
      if (left.is_unknown() || right.is_unknown()) return unknown_equality(vm, op == Opcode::kStrictEqual, left, right);
      if (op == Opcode::kStrictEqual) return Value::boolean(is_strictly_equal(vm, left, right));
      return Value::boolean(TRY(is_loosely_equal(vm, left, right)));
    case Opcode::kLess:
    case Opcode::kLessEqual:
    case Opcode::kGreater:
    case Opcode::kGreaterEqual: return apply_comparison(vm, op, left, right);
    case Opcode::kIn: return apply_in(vm, left, right);
    case Opcode::kInstanceof: return Value::boolean(TRY(instance_of(vm, left, right)));
    default: return apply_arithmetic(vm, op, left, right);
  }
}

Completion<Value> apply_unary(Vm& vm, Opcode op, Value operand) {
  if (op != Opcode::kNot && op != Opcode::kTypeof) {
    operand = TRY(to_primitive(vm, operand, op == Opcode::kToString ? PreferredType::kString : PreferredType::kNumber));
  }
  if (operand.is_unknown()) return unknown_unary(vm, op, *operand.as_unknown());
  switch (op) {
    case Opcode::kNot: return Value::boolean(!to_boolean(vm, operand));
    case Opcode::kTypeof: return vm.key(type_of(operand)).as_name();
    case Opcode::kToString: return to_string(vm, operand);
    case Opcode::kToNumeric: return to_numeric(vm, operand);
    case Opcode::kToNumber: return Value::number(TRY(to_number(vm, operand)));
    default: break;
  }
  if (operand.is_bigint()) return bigint_unary(vm, op, *operand.as_bigint());
  const double number = TRY(to_number(vm, operand));
  switch (op) {
    case Opcode::kIncrement: return Value::number(number + 1);
    case Opcode::kDecrement: return Value::number(number - 1);
    case Opcode::kNegate: return Value::number(-number);
    default: return Value::integer(~number_to_int32(number));
  }
}

}  // namespace loopcast
