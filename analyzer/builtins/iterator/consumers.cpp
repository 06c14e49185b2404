#include "builtins/arguments.h"
#include "builtins/iterator/helpers.h"

namespace loopcast::iterators {
namespace {

// The first value for which the callback answers `wanted`, or empty.
Completion<Value> search(Vm& vm, const NativeCall& call, std::optional<bool> wanted) {
  IteratorRecord record = TRY(receiver_with_callback(vm, call));
  for (std::uint64_t index = 0;; ++index) {
    const RootScope round(vm);
    const Value value = TRY(iterator_step_value(vm, record));
    if (value.is_empty()) return value;
    const Completion<Value> answer = loopcast::call(vm, call.argument(0), {}, {value, Value::number(index)});
    if (answer.is_abrupt()) return iterator_close_abruptly(vm, record);
    if (!wanted || to_boolean(vm, answer.value()) != *wanted) continue;
    TRY(iterator_close(vm, record));
    return value;
  }
}

}  // namespace

Completion<IteratorRecord> receiver_with_callback(Vm& vm, const NativeCall& call) {
  TRY(require_object(vm, call, call.this_value, "Iterator.prototype"));
  if (require_callable(vm, call.argument(0)).is_abrupt()) return iterator_close_abruptly(vm, {call.this_value});
  return get_iterator_direct(vm, call.this_value);
}

Completion<Value> for_each(Vm& vm, const NativeCall& call) {
  TRY(search(vm, call, std::nullopt));
  return Value::undefined();
}

Completion<Value> some(Vm& vm, const NativeCall& call) {
  return Value::boolean(!TRY(search(vm, call, true)).is_empty());
}

Completion<Value> every(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(search(vm, call, false)).is_empty());
}

Completion<Value> find(Vm& vm, const NativeCall& call) {
  const Value found = TRY(search(vm, call, true));
  return found.is_empty() ? Value::undefined() : found;
}

Completion<Value> reduce(Vm& vm, const NativeCall& call) {
  const IteratorRecord record = TRY(receiver_with_callback(vm, call));
  Value& total = rooted_variable(vm, call.arguments.size() > 1 ? call.argument(1) : Value::empty());
  std::uint64_t count = 0;
  TRY(for_each_value(vm, record, [&](Value value) -> Completion<void> {
    const Value index = Value::number(count++);
    total = total.is_empty() ? value : TRY(loopcast::call(vm, call.argument(0), {}, {total, value, index}));
    return {};
  }));
  if (total.is_empty()) return vm.throw_type_error("Reduce of a done iterator with no initial value");
  return total;
}

Completion<Value> to_array(Vm& vm, const NativeCall& call) {
  TRY(require_object(vm, call, call.this_value, "Iterator.prototype"));
  return iterator_to_array(vm, TRY(get_iterator_direct(vm, call.this_value)));
}

Completion<Array*> iterator_to_array(Vm& vm, const IteratorRecord& record) {
  Array* array = vm.new_array();
  TRY(for_each_value(vm, record, [&](Value value) -> Completion<void> {
    array->push(value);
    return {};
  }));
  return array;
}

}  // namespace loopcast::iterators
