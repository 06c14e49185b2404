// https://tc39.es/ecma262/#sec-promise-constructor

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "builtins/promise/combinators.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

Completion<Value> construct_promise(Vm& vm, const NativeCall& call) {
  if (call.new_target == nullptr) {
    return vm.throw_type_error(vm.quirks().error_wording >= ErrorWording::kNode18
                                   ? "Promise constructor cannot be invoked without 'new'"
                                   : "undefined is not a promise");
  }
  const Value executor = call.argument(0);
  if (!executor.is_callable() && !executor.is_unknown()) {
    return vm.throw_type_error("Promise resolver " + describe_for_error(vm, executor) + " is not a function");
  }
  Object* prototype = nullptr;
  if (call.new_target != call.callee)
    prototype = TRY(shape_from_constructor(vm, call.new_target, kPromisePrototype))->prototype();
  PromiseCapability capability(Promise::make(vm, prototype));
  if (loopcast::call(vm, executor, {}, {capability.resolve_function(vm), capability.reject_function(vm)}).is_abrupt()) {
    TRY(capability.reject(vm, TRY(vm.catch_exception())));
  }
  return capability.promise();
}

Completion<PromiseCapability> capability_of_this(Vm& vm, const NativeCall& call) {
  return PromiseCapability::make(vm, TRY(require_object(vm, call, call.this_value, "Promise")));
}

Completion<Value> resolved_promise(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_object()) return vm.throw_type_error("PromiseResolve called on non-object");
  return promise_resolve(vm, call.this_value, call.argument(0));
}

Completion<Value> rejected_promise(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_object()) return vm.throw_type_error("PromiseReject called on non-object");
  const PromiseCapability capability = TRY(capability_of_this(vm, call));
  TRY(capability.reject(vm, call.argument(0)));
  return capability.promise();
}

Completion<Value> promise_try(Vm& vm, const NativeCall& call) {
  const PromiseCapability capability = TRY(capability_of_this(vm, call));
  const Completion<Value> outcome = loopcast::call(vm, call.argument(0), {}, call.arguments_from(1));
  TRY(outcome.is_abrupt() ? capability.reject(vm, TRY(vm.catch_exception())) : capability.resolve(vm, outcome.value()));
  return capability.promise();
}

Completion<Value> promise_with_resolvers(Vm& vm, const NativeCall& call) {
  PromiseCapability capability = TRY(capability_of_this(vm, call));
  Object* result = vm.new_object();
  put(vm, result, "promise", capability.promise());
  put(vm, result, "resolve", capability.resolve_function(vm));
  put(vm, result, "reject", capability.reject_function(vm));
  return result;
}

constexpr PropertySpec kPromiseFunctions[] = {
    link("prototype", kPromisePrototype).with(kFrozen),
    method("all", 1, promise_all),
    method("allSettled", 1, promise_all_settled),
    method("any", 1, promise_any),
    method("resolve", 1, resolved_promise).with(OnUnknown::kAccept),
    method("withResolvers", 0, promise_with_resolvers),
    method("race", 1, promise_race),
    method("reject", 1, rejected_promise).with(OnUnknown::kAccept),
    method("try", 1, promise_try).with(OnUnknown::kAccept),
    getter("@@species", return_this),
};

}  // namespace

constinit const ObjectSpec kPromiseConstructor{.name = "Promise",
                                               .properties = kPromiseFunctions,
                                               .body = construct_promise,
                                               .length = 1,
                                               .is_constructor = true,
                                               .on_unknown = OnUnknown::kAccept};

}  // namespace loopcast
