// https://tc39.es/ecma262/#sec-iterator-helper-objects

#include <cmath>

#include "builtins/arguments.h"
#include "builtins/iterator/helpers.h"
#include "builtins/iterator/iteration_kind.h"
#include "builtins/library.h"

namespace loopcast::iterators {
namespace {

class IteratorHelper final : public Object {
 public:
  // Gives the next value, or empty at the end.
  using Advance = Completion<Value> (IteratorHelper::*)(Vm&);

  IteratorHelper(Shape* shape, Advance advance, const IteratorRecord& source, Value argument)
      : Object(shape), advance_(advance), source_(source), argument_(argument) {}

  Completion<Value> next(Vm& vm) {
    if (!TRY(enter(vm))) return Value::empty();
    const Completion<Value> value = (this->*advance_)(vm);
    state_ = value.is_abrupt() || value.value().is_empty() ? State::kDone : State::kSuspended;
    return value;
  }

  Completion<void> close(Vm& vm) {
    const bool is_fresh = state_ == State::kFresh;
    if (!TRY(enter(vm))) return {};
    if (is_fresh) state_ = State::kDone;
    const bool failed = !inner_.done && iterator_close(vm, inner_).is_abrupt();
    const Completion<void> closed = failed ? iterator_close_abruptly(vm, source_) : iterator_close(vm, source_);
    state_ = State::kDone;
    return closed;
  }

  Completion<Value> map(Vm& vm) {
    const Value value = TRY(iterator_step_value(vm, source_));
    return value.is_empty() ? value : call_back(vm, value);
  }

  Completion<Value> filter(Vm& vm) {
    while (true) {
      const RootScope round(vm);
      const Value value = TRY(iterator_step_value(vm, source_));
      if (value.is_empty() || to_boolean(vm, TRY(call_back(vm, value)))) return value;
    }
  }

  Completion<Value> take(Vm& vm) {
    if (count_++ < argument_.as_number()) return iterator_step_value(vm, source_);
    TRY(iterator_close(vm, source_));
    return Value::empty();
  }

  Completion<Value> drop(Vm& vm) {
    for (; count_ < argument_.as_number(); ++count_) {
      const RootScope round(vm);
      TRY(vm.spend());
      // The value of a dropped result is not read.
      const Value result = TRY(loopcast::call(vm, source_.next, source_.iterator));
      TRY(require_iterator_result(vm, result));
      if (to_boolean(vm, TRY(loopcast::get(vm, result, vm.names().done)))) return Value::empty();
    }
    return iterator_step_value(vm, source_);
  }

  Completion<Value> flat_map(Vm& vm) {
    while (true) {
      const RootScope round(vm);
      if (!inner_.done) {
        const Value value = TRY(closing_on_throw(vm, iterator_step_value(vm, inner_)));
        if (!value.is_empty()) return value;
      }
      const Value mapped = TRY(map(vm));
      if (mapped.is_empty()) return mapped;
      inner_ = TRY(
          closing_on_throw(vm, get_iterator_flattenable(vm, mapped, Strings::kReject, "Iterator.prototype.flatMap")));
    }
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    source_.trace(tracer);
    inner_.trace(tracer);
    tracer.visit(argument_);
  }

 private:
  enum class State : std::uint8_t { kFresh, kSuspended, kRunning, kDone };

  // False if it is done.
  Completion<bool> enter(Vm& vm) {
    if (state_ == State::kRunning) return vm.throw_type_error("Generator is already running");
    if (state_ == State::kDone) return false;
    state_ = State::kRunning;
    return true;
  }

  template <typename T>
  Completion<T> closing_on_throw(Vm& vm, Completion<T> result) const {
    if (result.is_abrupt()) return iterator_close_abruptly(vm, source_);
    return result;
  }

  Completion<Value> call_back(Vm& vm, Value value) {
    return closing_on_throw(vm, loopcast::call(vm, argument_, Value::undefined(), {value, Value::number(count_++)}));
  }

  State state_ = State::kFresh;
  Advance advance_;
  IteratorRecord source_;
  IteratorRecord inner_{.done = true};  // Of flatMap.
  Value argument_;                      // The callback, or the limit.
  double count_ = 0;
};

constexpr std::string_view kHelperOwner = "Iterator Helper.prototype";

Completion<Value> helper_next(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<IteratorHelper>(vm, call, kHelperOwner));
  return iterator_result_of(vm, TRY(self->next(vm)));
}

Completion<Value> helper_return(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<IteratorHelper>(vm, call, kHelperOwner));
  TRY(self->close(vm));
  return iterator_result_of(vm, Value::empty());
}

constexpr PropertySpec kHelperProperties[] = {
    method("next", 0, helper_next),
    method("return", 0, helper_return),
    text("@@toStringTag", "Iterator Helper").with(kConfigurable),
};
constexpr ObjectSpec kHelperPrototype{
    .name = "Iterator Helper.prototype", .properties = kHelperProperties, .prototype = &kIteratorPrototype};

Completion<Value> with_callback(Vm& vm, const NativeCall& call, IteratorHelper::Advance advance) {
  const IteratorRecord source = TRY(receiver_with_callback(vm, call));
  return vm.make<IteratorHelper>(vm.shape_for(kHelperPrototype), advance, source, call.argument(0));
}

Completion<Value> to_limit(Vm& vm, Value value) {
  const double limit = std::trunc(TRY(to_number(vm, value)));
  if (limit >= 0) return Value::number(limit);
  return vm.throw_range_error(describe_for_error(vm, value) + " must be positive");
}

Completion<Value> with_limit(Vm& vm, const NativeCall& call, IteratorHelper::Advance advance) {
  TRY(require_object(vm, call, call.this_value, "Iterator.prototype"));
  const Completion<Value> limit = to_limit(vm, call.argument(0));
  if (limit.is_abrupt()) return iterator_close_abruptly(vm, {call.this_value});
  const IteratorRecord source = TRY(get_iterator_direct(vm, call.this_value));
  return vm.make<IteratorHelper>(vm.shape_for(kHelperPrototype), advance, source, limit.value());
}

}  // namespace

Completion<Value> map(Vm& vm, const NativeCall& call) { return with_callback(vm, call, &IteratorHelper::map); }
Completion<Value> filter(Vm& vm, const NativeCall& call) { return with_callback(vm, call, &IteratorHelper::filter); }
Completion<Value> flat_map(Vm& vm, const NativeCall& call) {
  return with_callback(vm, call, &IteratorHelper::flat_map);
}
Completion<Value> take(Vm& vm, const NativeCall& call) { return with_limit(vm, call, &IteratorHelper::take); }
Completion<Value> drop(Vm& vm, const NativeCall& call) { return with_limit(vm, call, &IteratorHelper::drop); }

}  // namespace loopcast::iterators
