// https://tc39.es/ecma262/#sec-bigint-objects

#include "machine/bigint.h"

#include <cmath>

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "builtins/wrappers.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

Completion<Value> bigint_constructor(Vm& vm, const NativeCall& call) {
  if (call.new_target != nullptr) return vm.throw_type_error("BigInt is not a constructor");
  const Value primitive = TRY(to_primitive(vm, call.argument(0), PreferredType::kNumber));
  if (!primitive.is_number()) return to_bigint(vm, primitive);
  const double number = primitive.as_number();
  if (std::isfinite(number) && std::trunc(number) == number) return BigInt::from_number(vm, number);
  return vm.throw_range_error("The number " + number_to_string(number) +
                              " cannot be converted to a BigInt because it is not an integer");
}

Completion<Value> truncate(Vm& vm, const NativeCall& call, bool is_signed) {
  const std::optional<std::uint64_t> index = TRY(to_index(vm, call.argument(0)));
  if (!index) return vm.throw_range_error("Invalid value: not (convertible to) a safe integer");
  const auto bits = static_cast<double>(*index);
  const Value number = TRY(to_bigint(vm, call.argument(1)));
  if (bits == 0) return BigInt::from_number(vm, 0);

  // Subtracting the part above the kept bits never builds a mask, which may be far larger than the number.
  const Value width = BigInt::from_number(vm, bits);
  Value excess =
      TRY(apply_binary(vm, Opcode::kShiftRight, number, is_signed ? BigInt::from_number(vm, bits - 1) : width));
  if (is_signed) {
    excess = TRY(apply_unary(vm, Opcode::kIncrement, excess));
    excess = TRY(apply_binary(vm, Opcode::kShiftRight, excess, BigInt::from_number(vm, 1)));
  }
  return apply_binary(vm, Opcode::kSubtract, number, TRY(apply_binary(vm, Opcode::kShiftLeft, excess, width)));
}

Completion<Value> bigint_as_int_n(Vm& vm, const NativeCall& call) { return truncate(vm, call, true); }
Completion<Value> bigint_as_uint_n(Vm& vm, const NativeCall& call) { return truncate(vm, call, false); }

Completion<Value> bigint_value_of(Vm& vm, const NativeCall& call) {
  return this_primitive(vm, call, &Value::is_bigint, "BigInt");
}

Completion<Value> bigint_to_string(Vm& vm, const NativeCall& call) {
  const BigInt* number = TRY(bigint_value_of(vm, call)).as_bigint();
  return number->to_string(vm, TRY(to_radix(vm, call.argument(0))));
}

Completion<Value> bigint_to_locale_string(Vm& vm, const NativeCall& call) {
  return number_in_locale(vm, call, TRY(to_utf8(vm, TRY(bigint_value_of(vm, call)))));
}

constexpr PropertySpec kStatics[] = {
    link("prototype", kBigIntPrototype).with(kFrozen),
    method("asUintN", 2, bigint_as_uint_n),
    method("asIntN", 2, bigint_as_int_n),
};

constexpr PropertySpec kMethods[] = {
    link("constructor", kBigIntConstructor),
    method("toLocaleString", 0, bigint_to_locale_string).with(OnUnknown::kGivesString),
    method("toString", 0, bigint_to_string).with(OnUnknown::kGivesString),
    method("valueOf", 0, bigint_value_of),
    text("@@toStringTag", "BigInt").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kBigIntConstructor{
    .name = "BigInt", .properties = kStatics, .body = bigint_constructor, .length = 1, .is_constructor = true};
constinit const ObjectSpec kBigIntPrototype{.name = "BigInt.prototype", .properties = kMethods};

}  // namespace loopcast
