#include "builtins/wrappers.h"

#include <algorithm>

#include "machine/unknown.h"
#include "source/digits.h"

namespace loopcast {

Completion<Value> this_primitive(Vm& vm, const NativeCall& call, bool (Value::*has_type)() const,
                                 std::string_view type_name) {
  if ((call.this_value.*has_type)()) return call.this_value;
  const auto* wrapper = call.this_value.as<PrimitiveWrapper>();
  if (wrapper != nullptr && (wrapper->primitive().*has_type)()) return wrapper->primitive();
  const std::string type(type_name);
  return vm.throw_type_error(type + ".prototype." + call.callee->original_name() + " requires that 'this' be a " +
                             type);
}

Completion<Value> wrap_if_constructing(Vm& vm, const NativeCall& call, Value primitive, const ObjectSpec& prototype) {
  if (call.new_target == nullptr) return primitive;
  if (primitive.is_unknown()) {
    return vm.unsupported("new " + call.callee->original_name() + "(" + primitive.as_unknown()->shown() + ")");
  }
  return vm.make<PrimitiveWrapper>(TRY(shape_from_constructor(vm, call.new_target, prototype)), primitive);
}

Interval range_of(Value number) {
  return number.is_unknown() ? number.as_unknown()->range() : Interval{number.as_number(), number.as_number()};
}

Completion<int> to_radix(Vm& vm, Value value) {
  if (value.is_undefined()) return 10;
  const double radix = TRY(to_integer_or_infinity(vm, value));
  if (radix < 2 || radix > kMaxRadix) return vm.throw_range_error("toString() radix argument must be between 2 and 36");
  return static_cast<int>(radix);
}

Value number_in_locale(Vm& vm, const NativeCall& call, const std::string& digits) {
  const bool is_plain = digits.size() <= 3 && std::all_of(digits.begin(), digits.end(), is_ascii_digit);
  if (is_plain && call.argument(0).is_undefined() && call.argument(1).is_undefined()) return vm.string(digits);
  return Unknown::make(vm, UnknownType::kString, "(" + digits + ").toLocaleString()");
}

}  // namespace loopcast
