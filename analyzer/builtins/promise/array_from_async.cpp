// https://tc39.es/proposal-array-from-async/, as a state machine that each await re-enters.

#include "builtins/library.h"
#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

class ArrayFromAsync final : public Reaction {
 public:
  ArrayFromAsync(Vm& vm, const NativeCall& call)
      : Reaction(vm, jobs::kAsyncIteration),
        promise_(Promise::make(vm)),
        items_(call.argument(0)),
        mapper_(call.argument(1)),
        mapper_this_(call.argument(2)) {}

  Completion<Value> start(Vm& vm, Value constructor) {
    TRY(reject_if_abrupt(vm, begin(vm, constructor)));
    return promise_;
  }
  Completion<void> run(Vm& vm) override { return reject_if_abrupt(vm, resume(vm)); }
  [[nodiscard]] Value callback() const override { return mapper_; }
  void trace(Tracer& tracer) const override {
    Reaction::trace(tracer);
    tracer.visit(promise_);
    tracer.visit(array_);
    record_.trace(tracer);
    tracer.visit_all(std::array{items_, mapper_, mapper_this_, error_});
  }

 private:
  enum class Awaiting : std::uint8_t { kItem, kMapped, kClose };

  [[nodiscard]] bool iterates() const { return !record_.iterator.is_undefined(); }

  Completion<void> reject_if_abrupt(Vm& vm, Completion<void> step) {
    if (step.is_abrupt()) promise_->reject(vm, TRY(vm.catch_exception()));
    return {};
  }

  Completion<void> await(Vm& vm, Awaiting what, Value value) {
    awaiting_ = what;
    renew(vm, job_kind(), made_at());
    TRY(promise_of_awaited(vm, value))->subscribe(vm, this);
    return {};
  }

  Completion<void> begin(Vm& vm, Value constructor) {
    if (!mapper_.is_undefined()) TRY(require_callable(vm, mapper_));
    const Value async_method = TRY(get_method(vm, items_, WellKnown::kAsyncIterator));
    const Value method = async_method.is_undefined() ? TRY(get_method(vm, items_, WellKnown::kIterator)) : async_method;
    if (method.is_undefined()) {
      items_ = TRY(to_object(vm, items_));
      length_ = TRY(length_of_array_like(vm, items_.as_object()));
      array_ = TRY(construct(vm, constructor.is_constructor() ? constructor : vm.builtin(kArrayConstructor),
                             {Value::number(length_)}));
    } else {
      array_ = constructor.is_constructor() ? TRY(construct(vm, constructor)) : vm.new_array();
      record_ = TRY(get_iterator_from_method(vm, items_, method));
      if (async_method.is_undefined()) record_ = create_async_from_sync_iterator(vm, record_);
    }
    return await_item(vm);
  }

  Completion<void> await_item(Vm& vm) {
    if (iterates()) return await(vm, Awaiting::kItem, TRY(call(vm, record_.next, record_.iterator)));
    return index_ < length_ ? await(vm, Awaiting::kItem, TRY(get_index(vm, items_, index_))) : finish(vm);
  }

  Completion<void> finish(Vm& vm) {
    TRY(set(vm, array_, vm.names().length, Value::number(index_)));
    return promise_->resolve(vm, array_);
  }

  Completion<void> resume(Vm& vm) {
    if (awaiting_ == Awaiting::kClose) return vm.rethrow(error_);
    if (is_rejection()) {
      const Abrupt thrown = vm.rethrow(result());
      return awaiting_ == Awaiting::kMapped ? close(vm) : thrown;
    }
    Value value = result();
    if (awaiting_ == Awaiting::kItem && iterates()) {
      TRY(require_iterator_result(vm, value));
      if (to_boolean(vm, TRY(get(vm, value, vm.names().done)))) return finish(vm);
      value = TRY(get(vm, value, vm.names().value));
    }
    if (awaiting_ == Awaiting::kItem && !mapper_.is_undefined()) {
      const Completion<Value> mapped = call(vm, mapper_, mapper_this_, {value, Value::number(index_)});
      return mapped.is_abrupt() ? close(vm) : await(vm, Awaiting::kMapped, mapped.value());
    }
    if (create_data_property_or_throw(vm, array_, vm.key_for_index(index_++), value).is_abrupt()) return close(vm);
    return await_item(vm);
  }

  // With a throw pending, which wins over whatever closing does.
  Completion<void> close(Vm& vm) {
    error_ = TRY(vm.catch_exception());
    const auto await_return = [&]() -> Completion<bool> {
      const Value method = iterates() ? TRY(get_method(vm, record_.iterator, vm.names().return_)) : Value();
      if (!method.is_undefined()) TRY(await(vm, Awaiting::kClose, TRY(call(vm, method, record_.iterator))));
      return !method.is_undefined();
    }();
    if (!await_return.is_abrupt() && await_return.value()) return {};
    return vm.rethrow(error_);
  }

  Awaiting awaiting_ = Awaiting::kItem;
  Promise* promise_;
  Object* array_ = nullptr;
  IteratorRecord record_;
  Value items_;
  Value mapper_;
  Value mapper_this_;
  Value error_;
  std::uint64_t index_ = 0;
  std::uint64_t length_ = 0;
};

}  // namespace

Completion<Value> array_from_async(Vm& vm, const NativeCall& call) {
  return vm.make<ArrayFromAsync>(vm, call)->start(vm, call.this_value);
}

}  // namespace loopcast
