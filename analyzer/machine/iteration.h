#pragma once

// https://tc39.es/ecma262/#sec-operations-on-iterator-objects

#include "machine/operations.h"

namespace loopcast {

struct IteratorRecord {
  Value iterator;
  Value next;
  bool done = false;

  void trace(Tracer& tracer) const {
    tracer.visit(iterator);
    tracer.visit(next);
  }
};

// A builtin iterator. A loop that finds its original `next` steps it directly, and no result object is made.
class NativeIterator : public Object {
 public:
  using OwnsKind = NativeIterator;
  static constexpr CellKind kKind = CellKind::kIterator;

  virtual Completion<Value> step(Vm& vm) = 0;  // Empty at the end.
  [[nodiscard]] bool has_as_next(Value method) const {
    const auto* function = method.as<NativeFunction>();
    return function != nullptr && function->body() == next_;
  }

 protected:
  NativeIterator(Shape* shape, NativeBody next) : Object(shape, kKind), next_(next) {}

 private:
  NativeBody next_;
};

// `text` is how the source writes the iterable, for the error.
Completion<IteratorRecord> get_iterator(Vm& vm, Value iterable, std::string_view text = {});
Completion<IteratorRecord> get_async_iterator(Vm& vm, Value iterable, std::string_view text = {});
Completion<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method);
Completion<IteratorRecord> get_iterator_direct(Vm& vm, Value iterator);
IteratorRecord create_async_from_sync_iterator(Vm& vm, const IteratorRecord& record);
// The next value, or empty at the end. The record is done after the end or a throw.
Completion<Value> iterator_step_value(Vm& vm, IteratorRecord& record);
Completion<void> iterator_close(Vm& vm, const IteratorRecord& record);
// Closes it on the way out with the pending throw, which wins over any new one.
Abrupt iterator_close_abruptly(Vm& vm, const IteratorRecord& record);
Completion<void> require_iterator_result(Vm& vm, Value result);
Completion<Value> value_of_iterator_result(Vm& vm, Value result);  // Empty if it says that it is done.
Object* create_iterator_result(Vm& vm, Value value, bool done);
Object* iterator_result_of(Vm& vm, Value step);  // Which is empty at the end.
// An array that can be walked by index, because no part of its iteration protocol was changed. Else null.
Array* as_plainly_iterable(Vm& vm, Value value);

// Calls `visit`, which returns Completion<void>, with each value. Each round has its own RootScope, so `visit` stores
// what it wants to keep in a cell.
template <typename Visit>
Completion<void> for_each_value(Vm& vm, IteratorRecord record, Visit visit) {
  while (true) {
    const RootScope round(vm);
    const Value value = TRY(iterator_step_value(vm, record));
    if (value.is_empty()) return {};
    if (visit(value).is_abrupt()) return iterator_close_abruptly(vm, record);
  }
}

Completion<void> append_all(Vm& vm, Array& target, Value iterable, std::string_view text = {});

}  // namespace loopcast
