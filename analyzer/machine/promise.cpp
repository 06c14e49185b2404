#include "machine/promise.h"

#include "machine/listener.h"
#include "machine/operations.h"
#include "machine/unknown/operations.h"

namespace loopcast {
namespace {

// https://tc39.es/ecma262/#sec-newpromisereactionjob
template <typename Derived>  // A PromiseCapability, or in less room the Promise* of one that has no functions.
class ThenReaction final : public Reaction {
 public:
  using NeedsNoDestructor = ThenReaction;
  ThenReaction(Vm& vm, const JobKind& kind, Value on_fulfilled, Value on_rejected, const Derived& derived)
      : Reaction(vm, kind),
        on_fulfilled_(handler(on_fulfilled)),
        on_rejected_(handler(on_rejected)),
        derived_(derived) {}

  Completion<void> run(Vm& vm) override {
    if (callback().is_undefined())
      return is_rejection() ? derived().reject(vm, result()) : derived().resolve(vm, result());
    const Completion<Value> handled = call(vm, callback(), {}, {result()});
    if (!handled.is_abrupt()) return derived().resolve(vm, handled.value());
    // With no promise to reject, the reaction is a host's own, and the exception is uncaught.
    if (derived().promise().is_undefined()) return Abrupt{};
    return derived().reject(vm, TRY(vm.catch_exception()));
  }
  [[nodiscard]] Value callback() const override { return is_rejection() ? on_rejected_ : on_fulfilled_; }
  void trace(Tracer& tracer) const override {
    Reaction::trace(tracer);
    tracer.visit(on_fulfilled_);
    tracer.visit(on_rejected_);
    derived().trace(tracer);
  }

 private:
  static Value handler(Value value) {
    return value.is_callable() || (value.is_unknown() && may_be_function(*value.as_unknown())) ? value : Value();
  }
  [[nodiscard]] PromiseCapability derived() const { return PromiseCapability(derived_); }

  Value on_fulfilled_;
  Value on_rejected_;
  Derived derived_;
};

// https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob. An empty `then` stands for the original.
class ThenableJob final : public Job {
 public:
  using NeedsNoDestructor = ThenableJob;
  ThenableJob(Vm& vm, const JobKind& kind, Promise* promise, Value thenable, Value then)
      : Job(vm, kind), promise_(promise), thenable_(thenable), then_(then) {}

  Completion<void> run(Vm& vm) override {
    if (Promise* source = then_.is_empty() ? as_pristine_promise(vm, thenable_) : nullptr) {
      const bool is_await = &job_kind() == &jobs::kAwaitCallThenable;
      const JobKind& kind = is_await ? jobs::kAwaitAdoptResult : jobs::kAdoptResult;
      source->subscribe(vm, vm.make<ThenReaction<Promise*>>(vm, kind, Value(), Value(), promise_));
      return {};
    }
    PromiseCapability adopter(promise_);
    const Value then = then_.is_empty() ? vm.original_method(Intrinsic::kPromisePrototype, "then") : then_;
    if (!call(vm, then, thenable_, {adopter.resolve_function(vm), adopter.reject_function(vm)}).is_abrupt()) return {};
    return adopter.reject(vm, TRY(vm.catch_exception()));
  }
  [[nodiscard]] Value callback() const override { return then_.is_empty() ? Value() : then_; }
  void trace(Tracer& tracer) const override {
    Job::trace(tracer);
    tracer.visit(promise_);
    tracer.visit(thenable_);
    tracer.visit(then_);
  }

 private:
  Promise* promise_;
  Value thenable_;
  Value then_;
};

// The two resolving functions share one "already resolved": the resolve function lets go of its promise, and the
// reject function holds only the resolve function.
Promise* take_promise(NativeFunction& resolve) { return std::exchange(resolve.captures()[0], {}).as<Promise>(); }

Completion<Value> resolve_once(Vm& vm, const NativeCall& call) {
  if (Promise* promise = take_promise(*call.callee)) TRY(vm.keep(promise)->resolve(vm, call.argument(0)));
  return Value();
}

Completion<Value> reject_once(Vm& vm, const NativeCall& call) {
  if (Promise* promise = take_promise(*call.capture(0).as<NativeFunction>())) promise->reject(vm, call.argument(0));
  return Value();
}

Completion<Value> capture_resolving_functions(Vm& vm, const NativeCall& call) {
  if (!call.capture(0).is_undefined() || !call.capture(1).is_undefined()) {
    return vm.throw_type_error("Promise executor has already been invoked with non-undefined arguments");
  }
  call.capture(0) = call.argument(0);
  call.capture(1) = call.argument(1);
  return Value();
}

inline bool has_original_then(Vm& vm, const Promise& promise) {
  return promise.shape() == vm.plain_shape(Intrinsic::kPromisePrototype) &&
         vm.is_pristine(Intrinsic::kPromisePrototype);
}

// Node 8's shortcut.
bool copy_if_settled(Vm& vm, Promise& promise, Value resolution) {
  auto* source = resolution.as<Promise>();
  if (source == nullptr || !has_original_then(vm, *source) || source->state() == Promise::State::kPending) return false;
  const bool was_handled = source->is_handled();
  source->mark_handled();
  if (source->state() == Promise::State::kFulfilled) {
    promise.fulfill(vm, source->result());
    return true;
  }
  if (!was_handled) vm.host().handled_after_rejection(*source);
  promise.reject(vm, source->result());
  return true;
}

bool is_promise_constructor(Vm& vm, Value value) { return value.is(vm.intrinsic(Intrinsic::kPromiseConstructor)); }

}  // namespace

void Reaction::trace(Tracer& tracer) const {
  Job::trace(tracer);
  tracer.visit(result_);
}

Promise* Promise::make(Vm& vm, Object* prototype) {
  Shape* shape = prototype != nullptr ? vm.shape_for(prototype) : vm.plain_shape(Intrinsic::kPromisePrototype);
  auto* promise = vm.make<Promise>(shape);
  if (vm.listener() != nullptr) vm.listener()->promise_made(*promise);
  return promise;
}

// https://tc39.es/ecma262/#sec-promise-resolve-functions
Completion<void> Promise::resolve(Vm& vm, Value resolution, const JobKind& thenable_job) {
  if (!resolution.is_object()) {
    if (resolution.is_unknown()) return resolve_with_unknown(vm, *this, *resolution.as_unknown());
    fulfill(vm, resolution);
    return {};
  }
  if (resolution.is(this)) {
    static_cast<void>(vm.throw_type_error("Chaining cycle detected for promise #<Promise>"));
    reject(vm, TRY(vm.catch_exception()));
    return {};
  }
  if (vm.quirks().resolve_copies_settled_promise && copy_if_settled(vm, *this, resolution)) return {};
  const Completion<Value> then =
      as_pristine_promise(vm, resolution) != nullptr ? Value::empty() : loopcast::get(vm, resolution, vm.names().then);
  if (then.is_abrupt()) {
    reject(vm, TRY(vm.catch_exception()));
  } else if (then.value().is_empty() || then.value().is_callable()) {
    vm.enqueue_microtask(vm.make<ThenableJob>(vm, thenable_job, this, resolution, then.value()));
  } else {
    fulfill(vm, resolution);
  }
  return {};
}

void Promise::fulfill(Vm& vm, Value value) { settle(vm, State::kFulfilled, value); }

void Promise::reject(Vm& vm, Value reason) {
  settled_at_ = vm.was_last_thrown(reason) ? vm.thrown_at().span.begin : vm.current_site().span.begin;
  settle(vm, State::kRejected, reason);
  if (!is_handled_) vm.host().rejected_without_handler(*this);
}

void Promise::settle(Vm& vm, State state, Value result) {
  state_ = state;
  result_ = result;
  if (vm.listener() != nullptr) {
    if (state == State::kFulfilled) settled_at_ = vm.current_site().span.begin;
    vm.listener()->promise_settled(*this);
  }
  while (!reactions_.empty()) enqueue(vm, static_cast<Reaction*>(reactions_.pop()));
}

void Promise::enqueue(Vm& vm, Reaction* reaction) {
  reaction->result_ = result_;
  reaction->is_rejection_ = state_ == State::kRejected;
  vm.microtasks().push(reaction);
  if (vm.listener() != nullptr) vm.listener()->job_queued(*reaction, this);
}

void Promise::subscribe(Vm& vm, Reaction* reaction) {
  if (state_ == State::kPending) {
    reactions_.push(reaction);
    if (vm.listener() != nullptr) vm.listener()->job_waits(*reaction, *this);
  } else {
    if (state_ == State::kRejected && !is_handled_) vm.host().handled_after_rejection(*this);
    enqueue(vm, reaction);
  }
  is_handled_ = true;
}

void Promise::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(result_);
  reactions_.trace(tracer);
}

// https://tc39.es/ecma262/#sec-newpromisecapability
Completion<PromiseCapability> PromiseCapability::make(Vm& vm, Value constructor) {
  if (is_promise_constructor(vm, constructor)) return PromiseCapability(Promise::make(vm));
  NativeFunction* executor = vm.new_function("", 2, capture_resolving_functions, {Value(), Value()});
  PromiseCapability capability;
  capability.promise_ = TRY(construct(vm, constructor, {executor}));
  const std::span<Value> functions = executor->captures();
  if (!functions[0].is_callable() || !functions[1].is_callable()) {
    return vm.throw_type_error("Promise resolve or reject function is not callable");
  }
  capability.resolve_ = functions[0].as_object();
  capability.reject_ = functions[1].as_object();
  return capability;
}

Completion<void> PromiseCapability::resolve(Vm& vm, Value value) const {
  if (resolve_ != nullptr) {
    TRY(call(vm, resolve_, {}, {value}));
  } else if (promise_ != nullptr) {
    return static_cast<Promise*>(promise_)->resolve(vm, value);
  }
  return {};
}

Completion<void> PromiseCapability::reject(Vm& vm, Value reason) const {
  if (reject_ != nullptr) {
    TRY(call(vm, reject_, {}, {reason}));
  } else if (promise_ != nullptr) {
    static_cast<Promise*>(promise_)->reject(vm, reason);
  }
  return {};
}

Value PromiseCapability::resolve_function(Vm& vm) {
  if (resolve_ == nullptr) {
    resolve_ = vm.new_function("", 1, resolve_once, {promise_});
    reject_ = vm.new_function("", 1, reject_once, {resolve_});
  }
  return resolve_;
}

Value PromiseCapability::reject_function(Vm& vm) {
  resolve_function(vm);
  return reject_;
}

void PromiseCapability::trace(Tracer& tracer) const {
  tracer.visit(promise_);
  tracer.visit(resolve_);
  tracer.visit(reject_);
}

Promise* as_pristine_promise(Vm& vm, Value value) {
  auto* promise = value.as<Promise>();
  const bool is_pristine =
      promise != nullptr && has_original_then(vm, *promise) && vm.is_pristine(Intrinsic::kPromiseConstructor);
  return is_pristine ? promise : nullptr;
}

void perform_promise_then(Vm& vm, Promise& promise, Value on_fulfilled, Value on_rejected,
                          const PromiseCapability& result, const JobKind& kind) {
  promise.subscribe(vm, vm.make<ThenReaction<PromiseCapability>>(vm, kind, on_fulfilled, on_rejected, result));
}

Completion<Value> promise_then(Vm& vm, Promise& promise, Value on_fulfilled, Value on_rejected, const JobKind& kind) {
  if (as_pristine_promise(vm, &promise) != nullptr) {
    Promise* derived = Promise::make(vm);
    promise.subscribe(vm, vm.make<ThenReaction<Promise*>>(vm, kind, on_fulfilled, on_rejected, derived));
    return derived;
  }
  const Value species = TRY(species_constructor(vm, &promise, vm.intrinsic(Intrinsic::kPromiseConstructor)));
  const PromiseCapability derived = TRY(PromiseCapability::make(vm, species));
  perform_promise_then(vm, promise, on_fulfilled, on_rejected, derived, kind);
  return derived.promise();
}

Completion<Value> invoke_then(Vm& vm, Value value, Value on_fulfilled, Value on_rejected, const JobKind& kind) {
  auto* promise = value.as<Promise>();
  if (as_pristine_promise(vm, value) == nullptr) {
    const Value then = TRY(get(vm, value, vm.names().then));
    if (promise == nullptr || !then.is(vm.original_method(Intrinsic::kPromisePrototype, "then"))) {
      return call(vm, then, value, {on_fulfilled, on_rejected});
    }
  }
  return promise_then(vm, *promise, on_fulfilled, on_rejected, kind);
}

Completion<Value> promise_resolve(Vm& vm, Value constructor, Value value) {
  if (value.as<Promise>() != nullptr) {
    const bool is_own = as_pristine_promise(vm, value) != nullptr
                            ? is_promise_constructor(vm, constructor)
                            : TRY(get(vm, value, vm.names().constructor)).is(constructor);
    if (is_own) return value;
  }
  const auto resolved = [&](const PromiseCapability& capability) -> Completion<Value> {
    TRY(capability.resolve(vm, value));
    return capability.promise();
  };
  if (is_promise_constructor(vm, constructor)) return resolved(PromiseCapability(Promise::make(vm)));
  return resolved(TRY(PromiseCapability::make(vm, constructor)));
}

Completion<Promise*> promise_of_awaited(Vm& vm, Value value) {
  const AwaitMode mode = vm.quirks().await_mode;
  if (mode == AwaitMode::kModern && value.as<Promise>() != nullptr) {
    if (Promise* pristine = as_pristine_promise(vm, value)) return pristine;
    return TRY(promise_resolve(vm, vm.intrinsic(Intrinsic::kPromiseConstructor), value)).as<Promise>();
  }
  Promise* wrapper = Promise::make(vm);
  if (mode == AwaitMode::kNode8 && copy_if_settled(vm, *wrapper, value)) return wrapper;
  TRY(wrapper->resolve(vm, value, mode == AwaitMode::kModern ? jobs::kCallThenable : jobs::kAwaitCallThenable));
  return wrapper;
}

}  // namespace loopcast
