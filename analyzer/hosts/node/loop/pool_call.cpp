#include "hosts/node/loop/pool_call.h"

#include "hosts/natives.h"
#include "hosts/node/loop/files.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

// A blocking call skips the hand-over to the pool.
constexpr Cost kBlockingRequest{5, 30, 200};

// `change` is 1 when the call starts, and -1 when it is done.
Completion<void> count_uses(Vm& vm, const PoolFunction& function, Values arguments, int change) {
  for (std::size_t at = 0; at < std::min(function.paths.size(), arguments.size()); ++at)
    Files::of(vm).count_use(vm, TRY(to_path(vm, arguments[at])), function.paths[at] == 'w', change);
  return {};
}

// `receiver` is the callback or the promise.
class PoolCall final : public Job {
 public:
  PoolCall(Vm& vm, const JobKind& kind, const PoolFunction& function, Values arguments, Value receiver)
      : Job(vm, kind), function_(function), arguments_(arguments.begin(), arguments.end()), receiver_(receiver) {}

  Completion<void> run(Vm& vm) override {
    TRY(count_uses(vm, function_, arguments_, -1));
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
    const bool passes_null = function_.passes_null == nullptr || library_quirks(vm).*function_.passes_null;
    const Value both[] = {acted.is_abrupt() ? result : passes_null ? Value::null() : Value(), result};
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

Completion<Value> submit(Vm& vm, const PoolFunction& function, Values arguments, Value receiver) {
  const bool is_promised = receiver.as<Promise>() != nullptr;
  const PoolWork work = TRY(function.plan(vm, {.arguments = arguments}, is_promised));
  TRY(count_uses(vm, function, arguments, 1));
  const JobKind& kind = is_promised ? function.with_promise : function.with_callback;
  NodeLoop::of(vm).submit(vm.make<PoolCall>(vm, kind, function, arguments, receiver), work);
  return is_promised ? receiver : Value();
}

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
  return submit(vm, function, call.arguments.first(call.arguments.size() - 1), callback);
}

Completion<Value> call_with_promise(Vm& vm, const NativeCall& call, const PoolFunction& function) {
  TRY(require_io(vm, function.with_promise));
  return reject_if_thrown(vm, submit(vm, function, call.arguments, Promise::make(vm)));
}

Completion<Value> call_blocking(Vm& vm, const NativeCall& call, const PoolFunction& function) {
  TRY(require_io(vm, function.with_callback));
  const PoolWork work = TRY(function.plan(vm, call, false));
  NodeLoop::of(vm).clock().spend(work.cost.value_or(kBlockingRequest));
  for (const int change : {1, -1}) TRY(count_uses(vm, function, call.arguments, change));
  return function.act(vm, call);
}

}  // namespace loopcast
