// The methods that change an array in place.

#include <algorithm>

#include "builtins/array/methods.h"

namespace loopcast::arrays {
namespace {

Completion<void> edit_storage(Vm& vm, Array& array, const Splice& splice, std::uint64_t new_length) {
  const std::uint64_t old_length = array.length();
  const std::uint64_t tail = splice.start + splice.removed;
  if (splice.start == 0 && splice.inserted.empty()) {
    array.drop_first(static_cast<std::uint32_t>(splice.removed));
    return {};
  }
  TRY(spend_in_bulk(vm, old_length - tail));

  if (new_length > old_length) array.resize(static_cast<std::uint32_t>(new_length));
  Value* elements = array.elements().data();
  if (new_length > old_length) std::copy_backward(elements + tail, elements + old_length, elements + new_length);
  Value* rest = std::copy(splice.inserted.begin(), splice.inserted.end(), elements + splice.start);
  if (new_length < old_length) {
    std::copy(elements + tail, elements + old_length, rest);
    array.resize(static_cast<std::uint32_t>(new_length));
  }
  return {};
}

// What shift, unshift and splice do to their receiver. Returns its new length.
Completion<std::uint64_t> edit(Vm& vm, const Elements& self, const Splice& splice) {
  const std::uint64_t length = TRY(splice.length_after(vm, self.length()));
  if (Array* array = self.dense()) {
    TRY(edit_storage(vm, *array, splice, length));
    return length;
  }
  if (length != self.length()) {
    const std::uint64_t tail = splice.start + splice.removed;
    TRY(self.move(tail, splice.start + splice.inserted.size(), self.length() - tail, length > self.length()));
  }
  TRY(for_each_index(vm, length, self.length(), Direction::kBackward,
                     [&](std::uint64_t index) { return self.set(index, Value::empty()); }));
  std::uint64_t index = splice.start;
  for (const Value value : splice.inserted) TRY(self.set(index++, value));
  TRY(self.set_length(length));
  return length;
}

Completion<Value> take_from_empty(const Elements& self) {
  TRY(self.set_length(0));
  return Value::undefined();
}

}  // namespace

Completion<Splice> Splice::from_arguments(Vm& vm, const NativeCall& call, std::uint64_t length) {
  const std::uint64_t start = TRY(to_relative_index(vm, call.argument(0), length, 0));
  std::uint64_t removed = call.arguments.empty() ? 0 : length - start;
  if (call.arguments.size() > 1) removed = std::min(removed, TRY(to_length(vm, call.argument(1))));
  return Splice{start, removed, call.arguments_from(2)};
}

Completion<std::uint64_t> Splice::length_after(Vm& vm, std::uint64_t length) const {
  length = length - removed + inserted.size();
  if (length > kMaxSafeInteger) return vm.throw_type_error("Invalid array length");
  return length;
}

Completion<Range> Range::from_arguments(Vm& vm, const NativeCall& call, std::size_t first, std::uint64_t length) {
  const std::uint64_t begin = TRY(to_relative_index(vm, call.argument(first), length, 0));
  const std::uint64_t end = TRY(to_relative_index(vm, call.argument(first + 1), length, length));
  return Range{begin, std::max(begin, end)};
}

Completion<Value> push(Vm& vm, const NativeCall& call, const Elements& self) {
  if (Array* array = self.dense()) {
    for (const Value value : call.arguments) array->push(value);
    return Value::number(array->length());
  }
  std::uint64_t length = self.length();
  if (length + call.arguments.size() > kMaxSafeInteger) {
    return vm.throw_type_error("Pushing " + std::to_string(call.arguments.size()) +
                               " elements on an array-like of length " + std::to_string(length) +
                               " is disallowed, as the total surpasses 2**53-1");
  }
  for (const Value value : call.arguments) TRY(self.set(length++, value));
  TRY(self.set_length(length));
  return Value::number(length);
}

Completion<Value> pop(Vm& vm, const NativeCall& /*call*/, const Elements& self) {
  if (self.length() == 0) return take_from_empty(self);
  const Value last = TRY(self.get(self.length() - 1));
  if (Array* array = self.dense()) {
    array->resize(array->length() - 1);
  } else {
    TRY(edit(vm, self, {.start = self.length() - 1, .removed = 1}));
  }
  return last;
}

Completion<Value> shift(Vm& vm, const NativeCall& /*call*/, const Elements& self) {
  if (self.length() == 0) return take_from_empty(self);
  const Value first = TRY(self.get(0));
  if (Array* array = self.dense()) {
    array->drop_first(1);
  } else {
    TRY(edit(vm, self, {.removed = 1}));
  }
  return first;
}

Completion<Value> unshift(Vm& vm, const NativeCall& call, const Elements& self) {
  return Value::number(TRY(edit(vm, self, {.inserted = call.arguments})));
}

Completion<Value> splice(Vm& vm, const NativeCall& call, const Elements& self) {
  const Splice change = TRY(Splice::from_arguments(vm, call, self.length()));
  TRY(change.length_after(vm, self.length()));
  const Value removed = TRY(copy_range(vm, self, {change.start, change.start + change.removed}));
  TRY(edit(vm, self, change));
  return removed;
}

Completion<Value> fill(Vm& vm, const NativeCall& call, const Elements& self) {
  const Value value = call.argument(0);
  const Range range = TRY(Range::from_arguments(vm, call, 1, self.length()));
  if (Array* array = self.dense()) {
    TRY(spend_in_bulk(vm, range.size()));
    std::fill_n(array->elements().data() + range.begin, range.size(), value);
    return array;
  }
  TRY(vm.check_allocation(static_cast<double>(range.size() * sizeof(Value))));
  TRY(for_each_index(vm, range.begin, range.end, [&](std::uint64_t index) { return self.set(index, value); }));
  return self.object();
}

Completion<Copy> Copy::from_arguments(Vm& vm, const NativeCall& call, std::uint64_t length) {
  const std::uint64_t to = TRY(to_relative_index(vm, call.argument(0), length, 0));
  const Range from = TRY(Range::from_arguments(vm, call, 1, length));
  return Copy{from.begin, to, std::min(from.size(), length - to)};
}

Completion<Value> copy_within(Vm& vm, const NativeCall& call, const Elements& self) {
  const auto [from, to, count] = TRY(Copy::from_arguments(vm, call, self.length()));
  TRY(self.move(from, to, count, from < to && to < from + count));
  return self.object();
}

Completion<Value> reverse(Vm& vm, const NativeCall& /*call*/, const Elements& self) {
  if (Array* array = self.dense()) {
    TRY(spend_in_bulk(vm, self.length()));
    std::reverse(array->elements().begin(), array->elements().end());
    return array;
  }
  TRY(for_each_index(vm, 0, self.length() / 2, [&](std::uint64_t lower) -> Completion<void> {
    const std::uint64_t upper = self.length() - 1 - lower;
    const Value lower_value = TRY(self.find(lower));
    const Value upper_value = TRY(self.find(upper));
    if (lower_value.is_empty() && upper_value.is_empty()) return {};
    TRY(self.set(lower, upper_value));
    return self.set(upper, lower_value);
  }));
  return self.object();
}

}  // namespace loopcast::arrays
