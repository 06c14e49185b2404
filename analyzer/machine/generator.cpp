#include "machine/generator.h"

#include "machine/interpreter.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

using State = Coroutine::State;

// return() on an async generator that is not running awaits its argument.
class AwaitReturn final : public Reaction {
 public:
  AwaitReturn(Vm& vm, AsyncGenerator* generator) : Reaction(vm, jobs::kAsyncIteration), generator_(generator) {}
  Completion<void> run(Vm& vm) override {
    return generator_->continue_after(vm, is_rejection() ? Completion<Value>(vm.rethrow(result())) : result());
  }
  void trace(Tracer& tracer) const override {
    Reaction::trace(tracer);
    tracer.visit(generator_);
  }

 private:
  AsyncGenerator* generator_;
};

}  // namespace

Completion<void> Coroutine::run(Vm& vm) {
  const Completion<Value> outcome =
      vm.interpreter().resume(*this, result(), is_rejection() ? ResumeMode::kThrow : ResumeMode::kNext);
  if (generator_ != nullptr && state_ != State::kAwaiting) return generator_->continue_after(vm, outcome);
  TRY(outcome);
  return {};
}

void Coroutine::trace(Tracer& tracer) const {
  Reaction::trace(tracer);
  tracer.visit(linked_);
  tracer.visit(generator_);
  tracer.visit_all(registers());
}

Completion<Value> make_generator(Vm& vm, Value function, Coroutine& coroutine) {
  const bool is_async = function.as<Closure>()->code().is_async;
  const Value prototype = TRY(get(vm, function, vm.names().prototype));
  Shape* shape = prototype.is_object()
                     ? vm.shape_for(prototype.as_object())
                     : vm.plain_shape(is_async ? Intrinsic::kAsyncGeneratorPrototype : Intrinsic::kGeneratorPrototype);
  if (!is_async) return vm.make<Generator>(shape, &coroutine);
  auto* generator = vm.make<AsyncGenerator>(shape, &coroutine);
  coroutine.belong_to(generator);
  return generator;
}

// What the body yields or returns.
Completion<Value> Generator::run(Vm& vm, ResumeMode mode, Value value) {
  if (coroutine_->state() == State::kRunning) return vm.throw_type_error("Generator is already running");
  if (mode != ResumeMode::kNext && !coroutine_->has_started()) coroutine_->finish();
  if (coroutine_->state() != State::kFinished) return vm.interpreter().resume(*coroutine_, value, mode);
  if (mode == ResumeMode::kThrow) return vm.throw_value(value);
  return mode == ResumeMode::kReturn ? value : Value();
}

Completion<Value> Generator::resume(Vm& vm, ResumeMode mode, Value value) {
  const Value outcome = TRY(run(vm, mode, value));
  const bool is_done = coroutine_->state() == State::kFinished;
  return !is_done && coroutine_->yielded_as_is() ? outcome : create_iterator_result(vm, outcome, is_done);
}

Completion<Value> Generator::step(Vm& vm) {
  const Value outcome = TRY(run(vm, ResumeMode::kNext, {}));
  if (coroutine_->state() == State::kFinished) return Value::empty();
  return coroutine_->yielded_as_is() ? value_of_iterator_result(vm, outcome) : outcome;
}

void Generator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(coroutine_);
}

Completion<Value> AsyncGenerator::request(Vm& vm, ResumeMode mode, Value value) {
  Promise* promise = Promise::make(vm);
  requests_.push_back({mode, value, promise});
  if (!is_serving_) TRY(serve(vm));
  return promise;
}

// A body that returns the empty value has not answered, and its request is served again.
Completion<void> AsyncGenerator::continue_after(Vm& vm, Completion<Value> outcome) {
  if (outcome.is_abrupt() || !outcome.value().is_empty()) TRY(answer(vm, outcome));
  return serve(vm);
}

Completion<void> AsyncGenerator::serve(Vm& vm) {
  is_serving_ = true;
  while (served_ < requests_.size()) {
    const Completion<Value> outcome = start(vm, Request(requests_[served_]));
    if (!outcome.is_abrupt() && outcome.value().is_empty()) return {};
    TRY(answer(vm, outcome));
  }
  requests_.clear();
  served_ = 0;
  is_serving_ = false;
  return {};
}

// Empty if the outcome comes later, through continue_after().
Completion<Value> AsyncGenerator::start(Vm& vm, const Request& request) {
  if (request.mode != ResumeMode::kNext && !coroutine_->has_started()) coroutine_->finish();
  if (coroutine_->state() != State::kFinished) {
    const Value outcome = TRY(vm.interpreter().resume(*coroutine_, request.value, request.mode));
    if (coroutine_->state() == State::kAwaiting) return Value::empty();
    if (!outcome.is_empty()) return outcome;
  }
  if (request.mode == ResumeMode::kNext) return Value();
  if (request.mode == ResumeMode::kThrow) return vm.throw_value(request.value);
  TRY(promise_of_awaited(vm, request.value))->subscribe(vm, vm.make<AwaitReturn>(vm, this));
  return Value::empty();
}

// https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep
Completion<void> AsyncGenerator::answer(Vm& vm, Completion<Value> outcome) {
  Promise* promise = vm.keep(requests_[served_++].promise);
  if (!outcome.is_abrupt()) {
    return promise->resolve(vm, create_iterator_result(vm, outcome.value(), coroutine_->state() == State::kFinished));
  }
  promise->reject(vm, TRY(vm.catch_exception()));
  return {};
}

void AsyncGenerator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(coroutine_);
  for (const Request& request : std::span(requests_).subspan(served_)) {
    tracer.visit(request.value);
    tracer.visit(request.promise);
  }
}

}  // namespace loopcast
