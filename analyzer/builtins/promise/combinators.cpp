// https://tc39.es/ecma262/#sec-promise.all, and allSettled, any and race.

#include "builtins/promise/combinators.h"

#include "builtins/library.h"
#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

enum class Combinator : std::uint8_t { kAll, kAllSettled, kAny, kRace };

// The state of one call.
class Combination final : public Cell {
 public:
  Combination(Vm& vm, Combinator combinator, const PromiseCapability& capability)
      : combinator_(combinator), capability_(capability), results_(vm.new_array()) {
    capability_.resolve_function(vm);
  }

  Completion<void> subscribe_to_all(Vm& vm, Value constructor, Value iterable) {
    const Value resolve = TRY(get(vm, constructor, "resolve"));
    if (!resolve.is_callable()) return vm.throw_type_error("Promise resolve or reject function is not callable");
    TRY(for_each_value(vm, TRY(get_iterator(vm, iterable)), [&](Value value) -> Completion<void> {
      return subscribe(vm, TRY(call(vm, resolve, constructor, {value})));
    }));
    if (combinator_ == Combinator::kRace || --remaining_ > 0) return {};
    if (combinator_ == Combinator::kAny) return vm.throw_value(aggregate_error(vm));
    return capability_.resolve(vm, results_);
  }

  // Whether the first result of this kind decides, rather than being collected.
  [[nodiscard]] bool is_decided_by(bool is_rejection) const {
    return combinator_ == Combinator::kRace || combinator_ == (is_rejection ? Combinator::kAll : Combinator::kAny);
  }

  Completion<void> take(Vm& vm, std::uint32_t index, bool is_rejection, Value result) {
    if (is_decided_by(is_rejection))
      return is_rejection ? capability_.reject(vm, result) : capability_.resolve(vm, result);
    if (has_result_[index]) return {};
    has_result_[index] = true;
    if (combinator_ == Combinator::kAllSettled) {
      Object* record = vm.new_object();
      put(vm, record, "status", vm.string(is_rejection ? "rejected" : "fulfilled"));
      put(vm, record, is_rejection ? "reason" : "value", result);
      result = record;
    }
    results_->elements()[index] = result;
    if (--remaining_ > 0) return {};
    return combinator_ == Combinator::kAny ? capability_.reject(vm, aggregate_error(vm))
                                           : capability_.resolve(vm, results_);
  }

  [[nodiscard]] const PromiseCapability& capability() const { return capability_; }
  void trace(Tracer& tracer) const override {
    capability_.trace(tracer);
    tracer.visit(results_);
  }

 private:
  Completion<void> subscribe(Vm& vm, Value promise);

  Value aggregate_error(Vm& vm) {
    ErrorObject* error = vm.new_error(ErrorType::kAggregate, "All promises were rejected");
    put(vm, error, "errors", results_, kHiddenProperty);
    // It is made in a microtask of its own, where there are no frames.
    if (vm.stack_is_empty())
      put(vm, error, "stack", vm.string("AggregateError: All promises were rejected"), kHiddenProperty);
    return error;
  }

  Combinator combinator_;
  std::uint32_t remaining_ = 1;  // One is for the iteration itself.
  PromiseCapability capability_;
  Array* results_;
  std::vector<bool> has_result_;
};

// For a pristine promise, where neither the element functions nor the result of `then` can be observed.
class ElementReaction final : public Reaction {
 public:
  using NeedsNoDestructor = ElementReaction;
  ElementReaction(Vm& vm, Combination* combination, std::uint32_t index)
      : Reaction(vm, jobs::kCombine), index_(index), combination_(combination) {}
  Completion<void> run(Vm& vm) override { return combination_->take(vm, index_, is_rejection(), result()); }
  void trace(Tracer& tracer) const override {
    Reaction::trace(tracer);
    tracer.visit(combination_);
  }

 private:
  std::uint32_t index_;
  Combination* combination_;
};

template <bool kIsRejection>
Completion<Value> take_element(Vm& vm, const NativeCall& call) {
  TRY(call.capture(0).as<Combination>()->take(vm, call.capture(1).as_int(), kIsRejection, call.argument(0)));
  return Value();
}

Completion<void> Combination::subscribe(Vm& vm, Value promise) {
  const std::uint32_t index = has_result_.size();
  has_result_.push_back(false);
  results_->push({});
  ++remaining_;
  Promise* pristine = as_pristine_promise(vm, promise);
  if (pristine != nullptr && as_pristine_promise(vm, capability_.promise()) != nullptr) {
    pristine->subscribe(vm, vm.make<ElementReaction>(vm, this, index));
    return {};
  }
  const auto element = [&](NativeBody body) -> Value {
    return vm.new_function("", 1, body, {Value::internal(this), Value::number(index)});
  };
  const Value on_fulfilled = is_decided_by(false) ? capability_.resolve_function(vm) : element(take_element<false>);
  const Value on_rejected = is_decided_by(true) ? capability_.reject_function(vm) : element(take_element<true>);
  TRY(invoke_then(vm, promise, on_fulfilled, on_rejected, jobs::kCombine));
  return {};
}

Completion<Value> combine(Vm& vm, const NativeCall& call, Combinator combinator) {
  if (!call.this_value.is_object()) {
    return vm.throw_type_error("Promise." + call.callee->original_name() + " called on non-object");
  }
  auto* combination = vm.make<Combination>(vm, combinator, TRY(PromiseCapability::make(vm, call.this_value)));
  if (combination->subscribe_to_all(vm, call.this_value, call.argument(0)).is_abrupt()) {
    TRY(combination->capability().reject(vm, TRY(vm.catch_exception())));
  }
  return combination->capability().promise();
}

}  // namespace

Completion<Value> promise_all(Vm& vm, const NativeCall& call) { return combine(vm, call, Combinator::kAll); }
Completion<Value> promise_all_settled(Vm& vm, const NativeCall& call) {
  return combine(vm, call, Combinator::kAllSettled);
}
Completion<Value> promise_any(Vm& vm, const NativeCall& call) { return combine(vm, call, Combinator::kAny); }
Completion<Value> promise_race(Vm& vm, const NativeCall& call) { return combine(vm, call, Combinator::kRace); }

}  // namespace loopcast
