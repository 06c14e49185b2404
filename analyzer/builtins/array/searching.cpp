// The methods that look for an element.

#include <algorithm>
#include <cmath>

#include "builtins/array/methods.h"

namespace loopcast::arrays {
namespace {

// Where a forward search can start: past the stored elements that plainly differ from `wanted`.
Completion<std::uint64_t> skip_others(Vm& vm, Value wanted, const Elements& self, std::uint64_t begin) {
  const Array* array = self.dense();
  if (array == nullptr || wanted.is_bigint_or_unknown()) return begin;
  const Values rest = array->elements().subspan(begin);
  const auto skipped =
      std::find_if(rest.begin(), rest.end(),
                   [&](Value element) {
                     if (element.is_int() && wanted.is_int()) return element.is(wanted);
                     if (element.is_number() && std::isnan(element.as_number())) return true;
                     return element.is_empty() || element.is_bigint_or_unknown() || are_plainly_equal(element, wanted);
                   }) -
      rest.begin();
  TRY(vm.spend(skipped));
  return begin + skipped;
}

Completion<Value> position_of(Vm& vm, Value wanted, const Elements& self, Range range, Direction direction) {
  const Value found = TRY(search_indices(vm, range.begin, range.end, direction, [&](auto index) -> Completion<Value> {
    const Value element = TRY(self.find(index));
    return !element.is_empty() && is_strictly_equal(vm, wanted, element) ? Value::number(index) : Value::empty();
  }));
  return found.is_empty() ? Value::integer(-1) : found;
}

}  // namespace

Completion<double> to_absolute_index(Vm& vm, Value value, std::uint64_t length) {
  const double relative = TRY(to_integer_or_infinity(vm, value));
  return relative < 0 ? static_cast<double>(length) + relative : relative;
}

Completion<Value> at(Vm& vm, const NativeCall& call, const Elements& self) {
  const double index = TRY(to_absolute_index(vm, call.argument(0), self.length()));
  if (index < 0 || index >= static_cast<double>(self.length())) return Value::undefined();
  return self.get(static_cast<std::uint64_t>(index));
}

Completion<Value> includes(Vm& vm, const NativeCall& call, const Elements& self) {
  if (self.length() == 0) return Value::boolean(false);
  const std::uint64_t from = TRY(to_relative_index(vm, call.argument(1), self.length(), 0));
  const std::uint64_t begin = TRY(skip_others(vm, call.argument(0), self, from));
  const auto visit = [&](std::uint64_t index) -> Completion<Value> {
    return same_value_zero(vm, call.argument(0), TRY(self.get(index))) ? Value::boolean(true) : Value::empty();
  };
  return Value::boolean(TRY(search_indices(vm, begin, self.length(), Direction::kForward, visit)).is_true());
}

Completion<Value> index_of(Vm& vm, const NativeCall& call, const Elements& self) {
  if (self.length() == 0) return Value::integer(-1);
  const std::uint64_t from = TRY(to_relative_index(vm, call.argument(1), self.length(), 0));
  const std::uint64_t begin = TRY(skip_others(vm, call.argument(0), self, from));
  return position_of(vm, call.argument(0), self, {begin, self.length()}, Direction::kForward);
}

Completion<Value> last_index_of(Vm& vm, const NativeCall& call, const Elements& self) {
  if (self.length() == 0) return Value::integer(-1);
  std::uint64_t end = self.length();
  if (call.arguments.size() > 1) {
    const double last = TRY(to_absolute_index(vm, call.argument(1), end));
    end = static_cast<std::uint64_t>(std::clamp(last + 1, 0.0, static_cast<double>(end)));
  }
  return position_of(vm, call.argument(0), self, {0, end}, Direction::kBackward);
}

}  // namespace loopcast::arrays
