#include "machine/iteration.h"

#include "machine/error_text.h"
#include "machine/unknown/operations.h"

namespace loopcast {

Completion<IteratorRecord> get_iterator_direct(Vm& vm, Value iterator) {
  return IteratorRecord{iterator, TRY(get(vm, iterator, vm.names().next))};
}

Completion<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method) {
  const Value iterator = TRY(call(vm, method, iterable));
  if (!iterator.is_object()) return vm.throw_type_error("Result of the Symbol.iterator method is not an object");
  return get_iterator_direct(vm, iterator);
}

Completion<IteratorRecord> get_iterator(Vm& vm, Value iterable, std::string_view text) {
  if (iterable.is_unknown()) iterable = TRY(pin_down(vm, *iterable.as_unknown()));
  const Value method = iterable.is_nullish() ? Value() : TRY(get(vm, iterable, WellKnown::kIterator));
  if (method.is_callable()) return get_iterator_from_method(vm, iterable, method);
  if (!text.empty()) return vm.throw_type_error(std::string(text) + " is not iterable");
  if (vm.quirks().error_wording < ErrorWording::kNode12) {
    if (iterable.is_nullish()) return throw_read_of_nothing(vm, iterable, "Symbol(Symbol.iterator)");
    return vm.throw_type_error(describe_for_error(vm, iterable) + " is not iterable");
  }
  return vm.throw_type_error(describe_with_type(vm, iterable) +
                             " is not iterable (cannot read property Symbol(Symbol.iterator))");
}

Completion<IteratorRecord> get_async_iterator(Vm& vm, Value iterable, std::string_view text) {
  if (iterable.is_unknown()) iterable = TRY(pin_down(vm, *iterable.as_unknown()));
  if (const Value method = TRY(get_method(vm, iterable, WellKnown::kAsyncIterator)); !method.is_undefined()) {
    const Value iterator = TRY(call(vm, method, iterable));
    if (!iterator.is_object()) return vm.throw_type_error("Result of the Symbol.asyncIterator method is not an object");
    return get_iterator_direct(vm, iterator);
  }
  const Value method = TRY(get(vm, iterable, WellKnown::kIterator));
  if (!method.is_callable()) {
    return vm.throw_type_error((text.empty() ? describe_with_type(vm, iterable) : std::string(text)) +
                               " is not async iterable");
  }
  return create_async_from_sync_iterator(vm, TRY(get_iterator_from_method(vm, iterable, method)));
}

Completion<void> require_iterator_result(Vm& vm, Value result) {
  if (result.is_object() || result.is_unknown()) return {};
  return vm.throw_type_error("Iterator result " + describe_for_error(vm, result) + " is not an object");
}

Completion<Value> value_of_iterator_result(Vm& vm, Value result) {
  if (result.is_object() && result.as_object()->shape() == vm.iterator_result_shape()) {
    return to_boolean(vm, result.as_object()->slot(1)) ? Value::empty() : vm.keep(result.as_object()->slot(0));
  }
  TRY(require_iterator_result(vm, result));
  return to_boolean(vm, TRY(get(vm, result, vm.names().done))) ? Value::empty() : get(vm, result, vm.names().value);
}

Completion<Value> iterator_step_value(Vm& vm, IteratorRecord& record) {
  record.done = true;
  TRY(vm.spend());
  auto* native = record.iterator.as<NativeIterator>();
  const Value value = TRY(native != nullptr && native->has_as_next(record.next)
                              ? native->step(vm)
                              : value_of_iterator_result(vm, TRY(call(vm, record.next, record.iterator))));
  record.done = value.is_empty();
  return value;
}

Completion<void> iterator_close(Vm& vm, const IteratorRecord& record) {
  const Value method = TRY(get_method(vm, record.iterator, vm.names().return_));
  if (method.is_undefined()) return {};
  return require_iterator_result(vm, TRY(call(vm, method, record.iterator)));
}

Abrupt iterator_close_abruptly(Vm& vm, const IteratorRecord& record) {
  const Value exception = TRY(vm.catch_exception());
  if (iterator_close(vm, record).is_abrupt()) TRY(vm.catch_exception());
  return vm.rethrow(exception);
}

Object* create_iterator_result(Vm& vm, Value value, bool done) {
  Shape*& shape = vm.iterator_result_shape();
  if (shape == nullptr) {
    Object* first = vm.new_object();
    first->add_new(vm, vm.names().value, value, Object::KeyOrigin::kSource);
    first->add_new(vm, vm.names().done, Value::boolean(done), Object::KeyOrigin::kSource);
    if (first->shape()->is_shared()) shape = first->shape();
    return first;
  }
  Object* result = vm.keep(Object::make_plain_unrooted(vm.heap(), shape, 2));
  result->slot(0) = value;
  result->slot(1) = Value::boolean(done);
  return result;
}

Object* iterator_result_of(Vm& vm, Value step) {
  return create_iterator_result(vm, step.is_empty() ? Value() : step, step.is_empty());
}

Array* as_plainly_iterable(Vm& vm, Value value) {
  auto* array = value.as<Array>();
  if (array == nullptr || array->shape() != vm.plain_shape(Intrinsic::kArrayPrototype)) return nullptr;
  // The last two could give the iterator a `return`.
  for (const Intrinsic part : {Intrinsic::kArrayPrototype, Intrinsic::kArrayIteratorPrototype,
                               Intrinsic::kIteratorPrototype, Intrinsic::kObjectPrototype}) {
    if (!vm.is_pristine(part)) return nullptr;
  }
  return array;
}

Completion<void> append_all(Vm& vm, Array& target, Value iterable, std::string_view text) {
  if (const Array* array = as_plainly_iterable(vm, iterable); array != nullptr && array->is_simple()) {
    TRY(vm.spend(array->length()));
    for (const Value element : array->elements()) target.push(element.is_empty() ? Value() : element);
    return {};
  }
  return for_each_value(vm, TRY(get_iterator(vm, iterable, text)), [&](Value value) -> Completion<void> {
    target.push(value);
    return {};
  });
}

}  // namespace loopcast
