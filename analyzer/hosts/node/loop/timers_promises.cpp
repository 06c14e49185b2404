// https://nodejs.org/api/timers.html#timers-promises-api

#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/timer_objects.h"
#include "lowering/compile.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

constexpr JobKind kPromisedTimeout{Queue::kTimer, "timers.setTimeout"};
constexpr JobKind kPromisedInterval{Queue::kTimer, "timers.setInterval"};
constexpr JobKind kPromisedImmediate{Queue::kImmediate, "timers.setImmediate"};

Completion<Value> apply_ref_option(Vm& vm, Object* handle, Value options) {
  return TRY(option(vm, options, "ref")).is_false() ? invoke(vm, handle, "unref") : Completion<Value>(handle);
}

// Captures the handle, the reject function and the signal.
Completion<Value> cancel(Vm& vm, const NativeCall& call) {
  NodeLoop& loop = NodeLoop::of(vm);
  if (Timer* const timer = timer_of(vm, call.capture(0))) loop.timers().clear(*timer);
  if (Immediate* const immediate = immediate_of(call.capture(0))) loop.immediates().clear(*immediate);
  return loopcast::call(vm, call.capture(1), {}, {TRY(new_abort_error(vm, call.capture(2)))});
}

Completion<Value> stop_listening(Vm& vm, const NativeCall& call) {
  return invoke(vm, call.capture(0), "removeEventListener", {vm.string("abort"), call.capture(1)});
}

Completion<void> validate_arguments(Vm& vm, Value delay, Value options) {
  const bool is_number = delay.is_number() || delay.is_unknown() || delay.is_undefined() || delay.is_empty();
  if (!is_number && library_quirks(vm).validates_promised_delay)
    return throw_invalid_argument_type(vm, "delay", "of type number", delay);
  if (!options.is_undefined() && !options.is_unknown() && (!options.is_object() || options.is_callable()))
    return throw_invalid_argument_type(vm, "options", "of type object", options);
  const Value signal = TRY(option(vm, options, "signal"));
  if (!signal.is_undefined() && !signal.is_unknown() &&
      (!signal.is_object() || !TRY(has_property(vm, signal.as_object(), "aborted"))))
    return throw_invalid_argument_type(vm, "options.signal", "an instance of AbortSignal", signal);
  return {};
}

// `delay` is empty for an immediate.
Completion<Value> promise_later(Vm& vm, Value delay, Value value, Value options) {
  if (validate_arguments(vm, delay, options).is_abrupt()) return rejected_promise(vm, TRY(vm.catch_exception()));
  const Value signal = TRY(option(vm, options, "signal"));
  if (!signal.is_undefined() && to_boolean(vm, TRY(get(vm, signal, "aborted"))))
    return rejected_promise(vm, TRY(new_abort_error(vm, signal)));
  Promise* const promise = Promise::make(vm);
  PromiseCapability capability(promise);
  const Value resolve = capability.resolve_function(vm);
  const Values arguments(&value, 1);
  Object* const handle = delay.is_empty() ? set_immediate(vm, kPromisedImmediate, resolve, arguments)
                                          : TRY(set_timer(vm, kPromisedTimeout, resolve, delay, arguments, false));
  TRY(apply_ref_option(vm, handle, options));
  if (signal.is_undefined()) return promise;

  const Value on_abort = vm.new_function("", 0, cancel, {handle, capability.reject_function(vm), signal});
  TRY(invoke(vm, signal, "addEventListener", {vm.string("abort"), on_abort}));
  // Node's own `finally` wraps the promise before and after.
  const Value wrapped = TRY(promise_then(vm, *promise, {}, {}, jobs::kFinallyPassOn));
  const Value cleaned =
      TRY(invoke(vm, wrapped, "finally", {vm.new_function("", 0, stop_listening, {signal, on_abort})}));
  return invoke_then(vm, cleaned, {}, {}, jobs::kFinallyPassOn);
}

Completion<Value> promised_timeout(Vm& vm, const NativeCall& call) {
  return promise_later(vm, call.argument(0), call.argument(1), call.argument(2));
}
Completion<Value> promised_immediate(Vm& vm, const NativeCall& call) {
  return promise_later(vm, Value::empty(), call.argument(0), call.argument(1));
}
Completion<Value> scheduler_wait(Vm& vm, const NativeCall& call) {
  return promise_later(vm, call.argument(0), {}, call.argument(1));
}
Completion<Value> scheduler_yield(Vm& vm, const NativeCall& /*call*/) {
  return promise_later(vm, Value::empty(), {}, {});
}

// It is an async generator in Node too, so its microtasks follow the profile's await.
constexpr std::string_view kIntervalParameters = "start, abortError, delay, value, options";
constexpr std::string_view kIntervalBody = R"(
  const signal = options && options.signal;
  const isAborted = () => signal && signal.aborted;
  if (isAborted()) throw abortError(signal);
  let owed = 0, wake;
  const wakeWith = (result) => { if (wake) wake(result()); wake = undefined; };
  const timer = start(() => { owed++; wakeWith(() => {}); }, delay, options);
  const onAbort = () => { timer.close(); wakeWith(() => Promise.reject(abortError(signal))); };
  if (signal) signal.addEventListener("abort", onAbort);
  try {
    while (!isAborted()) {
      if (owed === 0) await new Promise((resolve) => { wake = resolve; });
      for (; owed > 0; owed--) yield value;
    }
    throw abortError(signal);
  } finally {
    timer.close();
    if (signal) signal.removeEventListener("abort", onAbort);
  })";

Completion<Value> start_interval(Vm& vm, const NativeCall& call) {
  return apply_ref_option(vm, TRY(set_timer(vm, kPromisedInterval, call.argument(0), call.argument(1), {}, true)),
                          call.argument(2));
}

Completion<Value> promised_interval(Vm& vm, const NativeCall& call) {
  const NativeBody abort_error = [](Vm& vm, const NativeCall& call) { return new_abort_error(vm, call.argument(0)); };
  const Value generator = TRY(run_compiled(
      vm, compile_dynamic_function("async function*", kIntervalParameters, kIntervalBody, vm.current_site())));
  return loopcast::call(vm, generator, {},
                        {vm.new_function("", 3, start_interval), vm.new_function("", 1, abort_error), call.argument(0),
                         call.argument(1), call.argument(2)});
}

constexpr PropertySpec kSchedulerProperties[] = {
    method("yield", 0, scheduler_yield),
    open_method("wait", 2, scheduler_wait),
};
constexpr ObjectSpec kScheduler{.name = "timers/promises.scheduler", .properties = kSchedulerProperties};

constexpr PropertySpec kProperties[] = {
    open_method("setTimeout", 2, promised_timeout),
    open_method("setImmediate", 1, promised_immediate),
    open_method("setInterval", 2, promised_interval),
    link("scheduler", kScheduler),
};

}  // namespace

constinit const ObjectSpec kTimersPromisesModule{
    .name = "timers/promises", .properties = kProperties, .is_enumerable = true};

}  // namespace loopcast
