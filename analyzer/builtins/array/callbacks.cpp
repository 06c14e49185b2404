// The methods that call a function on each element.

#include "builtins/array/methods.h"

namespace loopcast::arrays {
namespace {

// Whether the callback ever answers `wanted`.
Completion<bool> any_answers(Vm& vm, const NativeCall& call, const Elements& self, bool wanted) {
  const auto visit = [&](const Round& round) {
    return to_boolean(vm, round.result) == wanted ? round.element : Value::empty();
  };
  return !TRY(call_on_each(vm, call, self, visit)).is_empty();
}

enum class Wanted : std::uint8_t { kElement, kIndex };

// https://tc39.es/ecma262/#sec-findviapredicate
Completion<Value> find_match(Vm& vm, const NativeCall& call, const Elements& self, Direction direction, Wanted wanted) {
  const auto visit = [&](const Round& round) {
    if (!to_boolean(vm, round.result)) return Value::empty();
    return wanted == Wanted::kElement ? round.element : Value::number(round.index);
  };
  const Value found = TRY(call_on_each(vm, call, self, visit, Holes::kVisit, direction));
  if (!found.is_empty()) return found;
  return wanted == Wanted::kElement ? Value::undefined() : Value::integer(-1);
}

// https://tc39.es/ecma262/#sec-array.prototype.reduce
Completion<Value> fold(Vm& vm, const NativeCall& call, const Elements& self, Direction direction) {
  const Value callback = call.argument(0);
  TRY(require_callable(vm, callback));
  Value& total = rooted_variable(vm, call.arguments.size() > 1 ? call.argument(1) : Value::empty());
  TRY(for_each_index(vm, 0, self.length(), direction, [&](std::uint64_t index) -> Completion<void> {
    const Value element = TRY(self.is_typed() ? self.get(index) : self.find(index));
    if (element.is_empty()) return {};
    total = total.is_empty() ? element
                             : TRY(loopcast::call(vm, callback, Value::undefined(),
                                                  {total, element, Value::number(index), self.object()}));
    return {};
  }));
  if (total.is_empty()) return vm.throw_type_error("Reduce of empty array with no initial value");
  return total;
}

}  // namespace

Completion<Value> every(Vm& vm, const NativeCall& call, const Elements& self) {
  return Value::boolean(!TRY(any_answers(vm, call, self, false)));
}

Completion<Value> some(Vm& vm, const NativeCall& call, const Elements& self) {
  return Value::boolean(TRY(any_answers(vm, call, self, true)));
}

Completion<Value> for_each(Vm& vm, const NativeCall& call, const Elements& self) {
  TRY(call_on_each(vm, call, self, [](const Round& /*round*/) { return Value::empty(); }));
  return Value::undefined();
}

Completion<void> map_into(Vm& vm, const NativeCall& call, const Elements& self, const Elements& result) {
  TRY(call_on_each(vm, call, self, [&](const Round& round) -> Completion<Value> {
    TRY(result.is_typed() ? result.set(round.index, round.result) : result.define(round.index, round.result));
    return Value::empty();
  }));
  return {};
}

Completion<Value> map(Vm& vm, const NativeCall& call, const Elements& self) {
  TRY(require_callable(vm, call.argument(0)));
  const Elements result = TRY(array_species_create(vm, self.object(), self.length()));
  TRY(map_into(vm, call, self, result));
  return result.object();
}

Completion<void> filter_into(Vm& vm, const NativeCall& call, const Elements& self, const Elements& result) {
  std::uint64_t count = 0;
  TRY(call_on_each(vm, call, self, [&](const Round& round) -> Completion<Value> {
    if (to_boolean(vm, round.result)) TRY(result.define(count++, round.element));
    return Value::empty();
  }));
  return {};
}

Completion<Value> filter(Vm& vm, const NativeCall& call, const Elements& self) {
  TRY(require_callable(vm, call.argument(0)));
  const Elements result = TRY(array_species_create(vm, self.object(), 0));
  TRY(filter_into(vm, call, self, result));
  return result.object();
}

Completion<Value> find(Vm& vm, const NativeCall& call, const Elements& self) {
  return find_match(vm, call, self, Direction::kForward, Wanted::kElement);
}

Completion<Value> find_index(Vm& vm, const NativeCall& call, const Elements& self) {
  return find_match(vm, call, self, Direction::kForward, Wanted::kIndex);
}

Completion<Value> find_last(Vm& vm, const NativeCall& call, const Elements& self) {
  return find_match(vm, call, self, Direction::kBackward, Wanted::kElement);
}

Completion<Value> find_last_index(Vm& vm, const NativeCall& call, const Elements& self) {
  return find_match(vm, call, self, Direction::kBackward, Wanted::kIndex);
}

Completion<Value> reduce(Vm& vm, const NativeCall& call, const Elements& self) {
  return fold(vm, call, self, Direction::kForward);
}

Completion<Value> reduce_right(Vm& vm, const NativeCall& call, const Elements& self) {
  return fold(vm, call, self, Direction::kBackward);
}

}  // namespace loopcast::arrays
