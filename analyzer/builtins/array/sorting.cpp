#include "builtins/array/sorting.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "builtins/array/timsort.h"
#include "machine/bigint.h"
#include "machine/bulk_work.h"
#include "source/messages/library.h"

namespace loopcast::arrays {
namespace {

std::size_t longest_insertion_sort(SortMethod method) {
  if (method == SortMethod::kQuicksort) return 10;
  return method == SortMethod::kMergeSort ? 23 : 1;
}

// Forks on an unknown `order`.
Completion<bool> has_sign(Vm& vm, Value order, Opcode against_zero) {
  if (order.is_number()) return against_zero == Opcode::kLess ? order.as_number() < 0 : order.as_number() > 0;
  const Value number = TRY(apply_unary(vm, Opcode::kToNumber, order));
  return to_boolean(vm, TRY(apply_binary(vm, against_zero, number, Value::integer(0))));
}

Completion<void> insertion_sort(Vm& vm, std::span<Value> items, Value comparator) {
  for (std::size_t sorted = 1; sorted < items.size(); ++sorted) {
    for (std::size_t at = sorted; at > 0; --at) {
      const Value order = TRY(call(vm, comparator, Value::undefined(), {items[at - 1], items[at]}));
      if (!TRY(has_sign(vm, order, Opcode::kGreater))) break;
      std::swap(items[at - 1], items[at]);
    }
  }
  return {};
}

// Where the engine's algorithm is not modelled, any other gives the same result as long as the comparator behaves.
Completion<void> sort_with_comparator(Vm& vm, std::span<Value> items, Value comparator) {
  const SortMethod method = vm.quirks().sort_method;
  if (items.size() <= longest_insertion_sort(method)) return insertion_sort(vm, items, comparator);
  const std::size_t output_size = vm.host().output_size();
  return timsort(items, [&](Value left, Value right) -> Completion<bool> {
    TRY(vm.spend());
    const RootScope round(vm);
    const Value order = TRY(call(vm, comparator, Value::undefined(), {left, right}));
    if (method != SortMethod::kTimsort) {
      const bool is_unstable_tie =
          method == SortMethod::kQuicksort && order.is(Value::integer(0)) && !same_value(left, right);
      if (order.is_boolean() || is_unstable_tie || vm.host().output_size() != output_size) {
        return vm.unsupported(say(messages::library::kSortMethod));
      }
    }
    return has_sign(vm, order, Opcode::kLess);
  });
}

Completion<void> sort_as_text(Vm& vm, std::span<Value> items) {
  return timsort(items, [&](Value left, Value right) -> Completion<bool> {
    TRY(vm.spend());
    const RootScope round(vm);
    const String* left_text = TRY(to_string(vm, left));
    return left_text->view() < TRY(to_string(vm, right))->view();
  });
}

// NaN goes last, and -0 before 0.
bool is_less_as_number(Value left, Value right) {
  if (left.is_bigint()) return left.as_bigint()->compare(*right.as_bigint()) < 0;
  const double x = left.as_number();
  const double y = right.as_number();
  if (x < y || y < x) return x < y;
  return x == y ? std::signbit(x) && !std::signbit(y) : !std::isnan(x);
}

// No snippet sees these comparisons, and equal numbers cannot be told apart.
Completion<void> sort_as_numbers(Vm& vm, std::span<Value> items) {
  TRY(vm.spend(static_cast<std::int64_t>(items.size() * std::bit_width(items.size()))));
  std::sort(items.begin(), items.end(), [](Value left, Value right) { return is_less_as_number(left, right); });
  return {};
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
  if (!comparator.is_undefined()) {
    TRY(sort_with_comparator(vm, items, comparator));
  } else {
    TRY(self.is_typed() ? sort_as_numbers(vm, items) : sort_as_text(vm, items));
  }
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
