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
Completion<Value> pass_on(Vm& vm, Value result) {
  if (kIsRejection) return vm.rethrow(result);
  return result;
}

template <bool kIsRejection>
Completion<Value> pass_on_captured(Vm& vm, const NativeCall& call) {
  return pass_on<kIsRejection>(vm, call.capture(0));
}

// Captures the user's handler and the constructor.
template <bool kIsRejection>
Completion<Value> run_finally(Vm& vm, const NativeCall& call) {
  const Value returned = TRY(loopcast::call(vm, call.capture(0), {}));
  if (vm.quirks().finally_skips_wrapping && !returned.is_object()) return pass_on<kIsRejection>(vm, call.argument(0));
  const Value promise = TRY(promise_resolve(vm, call.capture(1), returned));
  const Value restore = vm.new_function("", 0, pass_on_captured<kIsRejection>, {call.argument(0)});
  if (Promise* pristine = as_pristine_promise(vm, promise))
    return promise_then(vm, *pristine, restore, {}, jobs::kFinallyPassOn);
  return invoke(vm, promise, vm.names().then, {restore});
}

Completion<Value> prototype_finally(Vm& vm, const NativeCall& call) {
  Object* promise = TRY(require_object(vm, call, call.this_value, "Promise.prototype"));
  const Value constructor = TRY(species_constructor(vm, promise, vm.builtin(kPromiseConstructor)));
  const Value handler = call.argument(0);
  if (!handler.is_callable()) return invoke_then(vm, promise, handler, handler, jobs::kFinally);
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
