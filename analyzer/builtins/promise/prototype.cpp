// https://tc39.es/ecma262/#sec-properties-of-the-promise-prototype-object

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

Completion<Value> prototype_then(Vm& vm, const NativeCall& call) {
  Promise* promise = TRY(this_as<Promise>(vm, call, "Promise.prototype"));
  return promise_then(vm, *promise, call.argument(0), call.argument(1), jobs::kThen);
}

Completion<Value> prototype_catch(Vm& vm, const NativeCall& call) {
  return invoke_then(vm, call.this_value, {}, call.argument(0), jobs::kCatch);
}

template <bool kIsRejection>
Completion<Value> pass_on_captured(Vm& vm, const NativeCall& call) {
  if (kIsRejection) return vm.rethrow(call.capture(0));
  return call.capture(0);
}

// Captures the user's handler and the constructor.
template <bool kIsRejection>
Completion<Value> run_finally(Vm& vm, const NativeCall& call) {
  const Value returned = TRY(loopcast::call(vm, call.capture(0), {}));
  const Value promise = TRY(promise_resolve(vm, call.capture(1), returned));
  const Value restore = vm.new_function("", 0, pass_on_captured<kIsRejection>, {call.argument(0)});
  if (Promise* pristine = as_pristine_promise(vm, promise))
    return promise_then(vm, *pristine, restore, {}, jobs::kFinallyPassOn);
  return invoke(vm, promise, vm.names().then, {restore});
}

// Captures the promise, and its result unless that is the argument.
template <bool kIsRejection>
Completion<Value> settle_captured(Vm& vm, const NativeCall& call) {
  auto* promise = call.capture(0).as<Promise>();
  const PromiseCapability result(promise->state() == Promise::State::kPending ? promise : nullptr);
  const Value value = call.capture(1).is_empty() ? call.argument(0) : call.capture(1);
  TRY(kIsRejection ? result.reject(vm, value) : result.resolve(vm, value));
  return Value();
}

// Bun settles the promise of `finally` itself, with no promise in between. Captures the handler and that promise.
template <bool kIsRejection>
Completion<Value> run_finally_directly(Vm& vm, const NativeCall& call) {
  const Value restore = vm.new_function("", 0, settle_captured<kIsRejection>, {call.capture(1), call.argument(0)});
  const Value reject = vm.new_function("", 1, settle_captured<true>, {call.capture(1), Value::empty()});
  const Completion<Value> returned = loopcast::call(vm, call.capture(0), {});
  if (returned.is_abrupt()) return loopcast::call(vm, reject, {}, {TRY(vm.catch_exception())});
  const Value awaited = returned.value();
  if (as_pristine_promise(vm, awaited) != nullptr)
    return invoke_then(vm, awaited, restore, reject, jobs::kFinallyPassOn);
  const Value then = awaited.is_object() ? TRY(get(vm, awaited, vm.names().then)) : Value();
  if (!then.is_callable()) return loopcast::call(vm, restore, {});
  vm.enqueue_microtask(vm.make<CallbackJob>(vm, jobs::kCallThenable, then, std::array{restore, reject}, awaited));
  return Value();
}

Completion<Value> prototype_finally(Vm& vm, const NativeCall& call) {
  Object* promise = TRY(require_object(vm, call, call.this_value, "Promise.prototype"));
  const Value constructor = TRY(species_constructor(vm, promise, vm.builtin(kPromiseConstructor)));
  const Value handler = call.argument(0);
  if (!handler.is_callable()) return invoke_then(vm, promise, handler, handler, jobs::kFinally);
  if (Promise* pristine = vm.quirks().finally_skips_wrapping ? as_pristine_promise(vm, promise) : nullptr) {
    Promise* result = Promise::make(vm);
    perform_promise_then(vm, *pristine, vm.new_function("", 1, run_finally_directly<false>, {handler, result}),
                         vm.new_function("", 1, run_finally_directly<true>, {handler, result}), {}, jobs::kFinally);
    return result;
  }
  return invoke_then(vm, promise, vm.new_function("", 1, run_finally<false>, {handler, constructor}),
                     vm.new_function("", 1, run_finally<true>, {handler, constructor}), jobs::kFinally);
}

constexpr PropertySpec kPromiseMethods[] = {
    link("constructor", kPromiseConstructor),
    method("then", 2, prototype_then).with(OnUnknown::kAccept),
    method("catch", 1, prototype_catch).with(OnUnknown::kAccept),
    method("finally", 1, prototype_finally),
    text("@@toStringTag", "Promise").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kPromisePrototype{.name = "Promise.prototype", .properties = kPromiseMethods};

}  // namespace loopcast
