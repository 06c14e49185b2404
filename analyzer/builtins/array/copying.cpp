// The methods that build a new array.

#include <algorithm>

#include "builtins/array/methods.h"
#include "source/number_text.h"

namespace loopcast::arrays {
namespace {

// Copies a range into `target` from `at` on, leaving out holes.
Completion<void> copy_into(Vm& vm, const Elements& source, Range range, const Elements& target, std::uint64_t at) {
  const Array* from = source.dense();
  Array* to = target.plain();
  if (from == nullptr || to == nullptr || from == to || to->length() != at) {
    return for_each_index(vm, range.begin, range.end, [&](std::uint64_t index) -> Completion<void> {
      return target.define(at + index - range.begin, TRY(source.find(index)));
    });
  }
  TRY(vm.check_allocation(static_cast<double>(range.size() * sizeof(Value))));
  TRY(spend_in_bulk(vm, range.size()));
  for (const Value value : from->elements().subspan(range.begin, range.size())) to->push(value);
  return {};
}

Completion<bool> is_concat_spreadable(Vm& vm, Value value) {
  if (!TRY(with_known_type(vm, value)).is_object()) return false;
  const Value spreadable = TRY(get(vm, value, WellKnown::kIsConcatSpreadable));
  if (spreadable.is_undefined()) return is_array(vm, value);
  return to_boolean(vm, spreadable);
}

// https://tc39.es/ecma262/#sec-flattenintoarray
class Flattener {
 public:
  Flattener(Vm& vm, const Elements& target) : vm_(vm), target_(target) {}

  Completion<void> add(Value element, double depth) {
    if (depth <= 0 || !TRY(is_array(vm_, TRY(with_known_type(vm_, element))))) return target_.define(count_++, element);
    TRY(vm_.check_native_stack());
    return add_all(TRY(Elements::of(vm_, element)), depth - 1);
  }

  Completion<void> add_all(const Elements& source, double depth) {
    return for_each_index(vm_, 0, source.length(), [&](std::uint64_t index) -> Completion<void> {
      const Value element = TRY(source.find(index));
      if (element.is_empty()) return {};
      return add(element, depth);
    });
  }

 private:
  Vm& vm_;
  const Elements& target_;
  std::uint64_t count_ = 0;
};

// A plain array of `element_at` each index.
template <typename ElementAt>
Completion<Value> build_array(Vm& vm, std::uint64_t length, ElementAt element_at) {
  const Elements result(vm, TRY(array_create(vm, length)), length);
  TRY(for_each_index(vm, 0, length, [&](std::uint64_t index) -> Completion<void> {
    return result.define(index, TRY(element_at(index)));
  }));
  return result.object();
}

}  // namespace

Completion<Value> copy_range(Vm& vm, const Elements& self, Range range) {
  const Elements result = TRY(array_species_create(vm, self.object(), range.size()));
  const Array* from = self.dense();
  Array* to = result.dense();
  const auto is_hole = [](Value value) { return value.is_empty(); };
  if (from != nullptr && to != nullptr && std::all_of(to->elements().begin(), to->elements().end(), is_hole)) {
    std::copy_n(from->elements().data() + range.begin, range.size(), to->elements().data());
    return to;
  }
  TRY(copy_into(vm, self, range, result, 0));
  TRY(result.set_length(range.size()));
  return result.object();
}

Completion<Value> slice(Vm& vm, const NativeCall& call, const Elements& self) {
  return copy_range(vm, self, TRY(Range::from_arguments(vm, call, 0, self.length())));
}

Completion<Value> concat(Vm& vm, const NativeCall& call) {
  TRY(require_this(vm, call, "Array.prototype"));
  Object* receiver = TRY(to_object(vm, call.this_value));
  const Elements result = TRY(array_species_create(vm, receiver, 0));
  std::uint64_t length = 0;
  const auto append = [&](Value item) -> Completion<void> {
    if (!TRY(is_concat_spreadable(vm, item))) return result.define(length++, item);
    const Elements source = TRY(Elements::of(vm, item));
    if (length + source.length() > kMaxSafeInteger) return vm.throw_type_error("Invalid array length");
    TRY(copy_into(vm, source, {0, source.length()}, result, length));
    length += source.length();
    return {};
  };
  TRY(append(receiver));
  for (const Value item : call.arguments) TRY(append(item));
  TRY(result.set_length(length));
  return result.object();
}

Completion<Value> flat(Vm& vm, const NativeCall& call, const Elements& self) {
  const double depth = call.argument(0).is_undefined() ? 1 : TRY(to_integer_or_infinity(vm, call.argument(0)));
  const Elements result = TRY(array_species_create(vm, self.object(), 0));
  TRY(Flattener(vm, result).add_all(self, depth));
  return result.object();
}

Completion<Value> flat_map(Vm& vm, const NativeCall& call, const Elements& self) {
  if (!call.argument(0).is_callable()) return vm.throw_type_error("flatMap mapper function is not callable");
  const Elements result = TRY(array_species_create(vm, self.object(), 0));
  Flattener flattener(vm, result);
  TRY(call_on_each(vm, call, self, [&](const Round& round) -> Completion<Value> {
    TRY(flattener.add(round.result, 1));
    return Value::empty();
  }));
  return result.object();
}

Completion<Value> to_reversed(Vm& vm, const NativeCall& /*call*/, const Elements& self) {
  return build_array(vm, self.length(), [&](std::uint64_t index) { return self.get(self.length() - 1 - index); });
}

Completion<Value> to_spliced(Vm& vm, const NativeCall& call, const Elements& self) {
  const Splice change = TRY(Splice::from_arguments(vm, call, self.length()));
  return build_array(vm, TRY(change.length_after(vm, self.length())), [&](std::uint64_t index) -> Completion<Value> {
    if (index < change.start) return self.get(index);
    if (index < change.start + change.inserted.size()) return change.inserted[index - change.start];
    return self.get(index - change.inserted.size() + change.removed);
  });
}

Completion<Value> with(Vm& vm, const NativeCall& call, const Elements& self) {
  const double changed = TRY(to_absolute_index(vm, call.argument(0), self.length()));
  const auto length = static_cast<double>(self.length());
  if (changed < 0 || changed >= length) {
    return vm.throw_range_error("Invalid index : " + number_to_string(changed < 0 ? changed - length : changed));
  }
  return build_array(vm, self.length(), [&](std::uint64_t index) -> Completion<Value> {
    return index == static_cast<std::uint64_t>(changed) ? call.argument(1) : self.get(index);
  });
}

}  // namespace loopcast::arrays
