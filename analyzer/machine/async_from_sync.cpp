// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects

#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

// JavaScript never sees this object.
struct AsyncFromSync final : Object {
  AsyncFromSync(Shape* shape, const IteratorRecord& wrapped) : Object(shape), record(wrapped) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    record.trace(tracer);
  }
  IteratorRecord record;
};

// Turns the settled value into the next result.
class Unwrap final : public Reaction {
 public:
  using NeedsNoDestructor = Unwrap;
  Unwrap(Vm& vm, Promise* promise, bool is_done, AsyncFromSync* to_close)
      : Reaction(vm, jobs::kAsyncIteration), is_done_(is_done), promise_(promise), to_close_(to_close) {}

  Completion<void> run(Vm& vm) override {
    if (!is_rejection()) return promise_->resolve(vm, create_iterator_result(vm, result(), is_done_));
    if (to_close_ != nullptr && iterator_close(vm, to_close_->record).is_abrupt()) TRY(vm.catch_exception());
    promise_->reject(vm, result());
    return {};
  }
  void trace(Tracer& tracer) const override {
    Reaction::trace(tracer);
    tracer.visit(promise_);
    tracer.visit(to_close_);
  }

 private:
  bool is_done_;
  Promise* promise_;
  AsyncFromSync* to_close_;
};

Completion<void> forward(Vm& vm, const NativeCall& call, ResumeMode mode, Promise& promise) {
  auto& self = static_cast<AsyncFromSync&>(*call.this_value.as_object());
  const IteratorRecord& record = self.record;
  const bool closes = vm.quirks().for_await_closes_sync_iterator;
  Value method = record.next;
  if (mode != ResumeMode::kNext) {
    method = TRY(get_method(vm, record.iterator, mode == ResumeMode::kThrow ? "throw" : "return"));
    if (method.is_undefined()) {
      if (mode == ResumeMode::kReturn) return promise.resolve(vm, create_iterator_result(vm, call.argument(0), true));
      if (!closes) return vm.throw_value(call.argument(0));
      TRY(iterator_close(vm, record));
      return vm.throw_type_error("The iterator does not provide a 'throw' method");
    }
  }
  const Value result = TRY(loopcast::call(vm, method, record.iterator, call.arguments));
  TRY(require_iterator_result(vm, result));
  const bool is_done = to_boolean(vm, TRY(get(vm, result, vm.names().done)));
  const bool closes_on_rejection = closes && !is_done && mode != ResumeMode::kReturn;
  const Completion<Promise*> awaited = promise_of_awaited(vm, TRY(get(vm, result, vm.names().value)));
  if (awaited.is_abrupt()) return closes_on_rejection ? iterator_close_abruptly(vm, record) : Abrupt{};
  awaited.value()->subscribe(vm, vm.make<Unwrap>(vm, &promise, is_done, closes_on_rejection ? &self : nullptr));
  return {};
}

template <ResumeMode kMode>
Completion<Value> forward_with_promise(Vm& vm, const NativeCall& call) {
  Promise* promise = Promise::make(vm);
  if (forward(vm, call, kMode, *promise).is_abrupt()) promise->reject(vm, TRY(vm.catch_exception()));
  return promise;
}

constexpr PropertySpec kForwarders[] = {
    method("next", 1, forward_with_promise<ResumeMode::kNext>).with(OnUnknown::kAccept),
    method("return", 1, forward_with_promise<ResumeMode::kReturn>).with(OnUnknown::kAccept),
    method("throw", 1, forward_with_promise<ResumeMode::kThrow>).with(OnUnknown::kAccept),
};
constexpr ObjectSpec kAsyncFromSyncPrototype{
    .name = "AsyncFromSyncIterator.prototype", .properties = kForwarders, .has_null_prototype = true};

}  // namespace

IteratorRecord create_async_from_sync_iterator(Vm& vm, const IteratorRecord& record) {
  return {vm.make<AsyncFromSync>(vm.shape_for(kAsyncFromSyncPrototype), record),
          vm.original_method(kAsyncFromSyncPrototype, "next")};
}

}  // namespace loopcast
