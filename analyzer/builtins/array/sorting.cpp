#include "builtins/array/sorting.h"

#include <algorithm>
#include <cmath>

#include "builtins/array/timsort.h"
#include "machine/bigint.h"

namespace loopcast::arrays {
namespace {

Completion<bool> comparator_says_less(Vm& vm, Value comparator, Value left, Value right) {
  const Value order = TRY(call(vm, comparator, Value::undefined(), {left, right}));
  if (order.is_number()) return order.as_number() < 0;
  const Value number = TRY(apply_unary(vm, Opcode::kToNumber, order));
  return to_boolean(vm, TRY(apply_binary(vm, Opcode::kLess, number, Value::integer(0))));
}

Completion<bool> is_less_as_text(Vm& vm, Value left, Value right) {
  const String* left_text = TRY(to_string(vm, left));
  const String* right_text = TRY(to_string(vm, right));
  return left_text->view() < right_text->view();
}

// NaN goes last, and -0 before 0.
bool is_less_as_number(Value left, Value right) {
  if (left.is_bigint()) return left.as_bigint()->compare(*right.as_bigint()) < 0;
  const double x = left.as_number();
  const double y = right.as_number();
  if (std::isnan(x) || std::isnan(y)) return !std::isnan(x);
  return x == y ? std::signbit(x) && !std::signbit(y) : x < y;
}

}  // namespace

Completion<void> require_comparator(Vm& vm, Value comparator) {
  if (comparator.is_undefined() || comparator.is_callable()) return {};
  return vm.throw_type_error("The comparison function must be either a function or undefined");
}

Completion<Array*> sorted_elements(Vm& vm, const Elements& self, Value comparator, Holes holes) {
  Array* list = vm.new_array();
  std::size_t undefined_count = 0;
  TRY(for_each_index(vm, 0, self.length(), [&](std::uint64_t index) -> Completion<void> {
    const Value element = TRY(holes == Holes::kSkip ? self.find(index) : self.get(index));
    if (element.is_undefined()) {
      ++undefined_count;
    } else if (!element.is_empty()) {
      // It may be undefined, which no comparator sees.
      if (element.is_unknown()) TRY(with_known_type(vm, element));
      list->push(element);
    }
    return {};
  }));

  std::vector<Value> items(list->elements().begin(), list->elements().end());
  TRY(timsort(items, [&](Value left, Value right) -> Completion<bool> {
    TRY(vm.spend());
    const RootScope round(vm);
    if (!comparator.is_undefined()) return comparator_says_less(vm, comparator, left, right);
    if (self.is_typed()) return is_less_as_number(left, right);
    return is_less_as_text(vm, left, right);
  }));
  TRY(vm.check_allocation(static_cast<double>(undefined_count * sizeof(Value))));
  items.resize(items.size() + undefined_count);
  return vm.new_array(items);
}

Completion<void> write_all(Vm& vm, const Elements& source, const Elements& target, std::uint64_t at) {
  return for_each_index(vm, 0, source.length(), [&](std::uint64_t index) -> Completion<void> {
    return target.set(at + index, TRY(source.get(index)));
  });
}

Completion<Value> sort(Vm& vm, const NativeCall& call) {
  TRY(require_comparator(vm, call.argument(0)));
  const Elements self = TRY(Elements::of_receiver(vm, call));
  Array* sorted = TRY(sorted_elements(vm, self, call.argument(0), Holes::kSkip));
  TRY(write_all(vm, Elements(vm, sorted, sorted->length()), self));
  TRY(for_each_index(vm, sorted->length(), self.length(),
                     [&](std::uint64_t index) { return self.set(index, Value::empty()); }));
  return self.object();
}

Completion<Value> to_sorted(Vm& vm, const NativeCall& call) {
  TRY(require_comparator(vm, call.argument(0)));
  const Elements self = TRY(Elements::of_receiver(vm, call));
  if (self.length() > UINT32_MAX) return vm.throw_range_error("Invalid array length");
  return sorted_elements(vm, self, call.argument(0), Holes::kVisit);
}

}  // namespace loopcast::arrays
