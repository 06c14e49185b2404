#include "hosts/node/loop/pool_call.h"

#include "machine/operations.h"

namespace loopcast {
namespace {

// A blocking call skips the hand-over to the pool.
constexpr Cost kBlockingRequest{5, 30, 200};

// `receiver` is the callback or the promise.
class PoolCall final : public Job {
 public:
  PoolCall(Vm& vm, const JobKind& kind, const PoolFunction& function, Values arguments, Value receiver)
      : Job(vm, kind), function_(function), arguments_(arguments.begin(), arguments.end()), receiver_(receiver) {}

  Completion<void> run(Vm& vm) override {
    const Completion<Value> acted = function_.act(vm, {.arguments = arguments_});
    const Value result = vm.keep(acted.is_abrupt() ? TRY(vm.catch_exception()) : acted.value());
    if (auto* const promise = receiver_.as<Promise>()) {
      if (acted.is_abrupt()) {
        promise->reject(vm, result);
      } else {
        promise->fulfill(vm, result);
      }
      return {};
    }
    const Value both[] = {acted.is_abrupt() ? result : Value::null(), result};
    TRY(call(vm, receiver_, {}, Values(both).first(acted.is_abrupt() || result.is_undefined() ? 1 : 2)));
    return {};
  }
  [[nodiscard]] Value callback() const override { return receiver_.is_callable() ? receiver_ : Value(); }
  void trace(Tracer& tracer) const override {
    Job::trace(tracer);
    tracer.visit_all(arguments_);
    tracer.visit(receiver_);
  }

 private:
  const PoolFunction& function_;
  std::vector<Value> arguments_;
  Value receiver_;
};

}  // namespace

Completion<void> require_io(Vm& vm, const JobKind& kind) {
  const Profile& profile = NodeLoop::of(vm).profile();
  if (profile.loop.has_io) return {};
  return vm.unsupported(std::string(kind.api) + " on " + std::string(profile.name));
}

Completion<Value> call_with_callback(Vm& vm, const NativeCall& call, const PoolFunction& function) {
  TRY(require_io(vm, function.with_callback));
  const Value callback = call.arguments.empty() ? Value() : call.arguments.back();
  // Where the error has no code, most of these functions only warn and go on.
  if (!callback.is_callable() && NodeLoop::of(vm).quirks().callback_error == CallbackError::kPlain)
    return vm.unsupported(std::string(function.with_callback.api) + " without a callback");
  TRY(validate_callback(vm, callback));
  const Values arguments = call.arguments.first(call.arguments.size() - 1);
  const PoolWork work = TRY(function.plan(vm, {.arguments = arguments}, false));
  NodeLoop::of(vm).submit(vm.make<PoolCall>(vm, function.with_callback, function, arguments, callback), work);
  return Value();
}

Completion<Value> call_with_promise(Vm& vm, const NativeCall& call, const PoolFunction& function) {
  TRY(require_io(vm, function.with_promise));
  Promise* const promise = Promise::make(vm);
  const Completion<PoolWork> work = function.plan(vm, call, true);
  if (work.is_abrupt()) {
    promise->reject(vm, TRY(vm.catch_exception()));
    return promise;
  }
  NodeLoop::of(vm).submit(vm.make<PoolCall>(vm, function.with_promise, function, call.arguments, promise),
                          work.value());
  return promise;
}

Completion<Value> call_blocking(Vm& vm, const NativeCall& call, const PoolFunction& function) {
  TRY(require_io(vm, function.with_callback));
  const PoolWork work = TRY(function.plan(vm, call, false));
  NodeLoop::of(vm).clock().spend(work.cost.value_or(kBlockingRequest));
  return function.act(vm, call);
}

}  // namespace loopcast
