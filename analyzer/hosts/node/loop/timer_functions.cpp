// https://nodejs.org/api/timers.html#scheduling-timers

#include "hosts/console/inspect.h"
#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/timer_objects.h"

namespace loopcast {
namespace {

constexpr JobKind kSetTimeout{Queue::kTimer, "setTimeout"};
constexpr JobKind kSetInterval{Queue::kTimer, "setInterval"};
constexpr JobKind kSetImmediate{Queue::kImmediate, "setImmediate"};
constexpr JobKind kQueueMicrotask{Queue::kMicrotask, "queueMicrotask"};

template <bool kRepeats>
Completion<Value> schedule_timer(Vm& vm, const NativeCall& call) {
  TRY(validate_callback(vm, call.argument(0)));
  return set_timer(vm, kRepeats ? kSetInterval : kSetTimeout, call.argument(0), call.argument(1),
                   call.arguments_from(2), kRepeats);
}

Completion<Value> schedule_immediate(Vm& vm, const NativeCall& call) {
  TRY(validate_callback(vm, call.argument(0)));
  return set_immediate(vm, kSetImmediate, call.argument(0), call.arguments_from(1));
}

template <bool kIsClearInterval>
Completion<Value> clear_timer(Vm& vm, const NativeCall& call) {
  NodeLoop& loop = NodeLoop::of(vm);
  const Value handle = call.argument(0);
  Timer* const timer = timer_of(vm, handle);
  // A number may happen to be the id of a timer only if the snippet has asked for that id, which makes it unknown.
  if (timer == nullptr)
    return handle.is_unknown() ? vm.unsupported("clearing a timer that is an unknown value")
                               : Completion<Value>(Value());
  if (!kIsClearInterval || timer->delay().repeats || loop.quirks().clear_interval_clears_timeouts)
    loop.timers().clear(*timer);
  return Value();
}

Completion<Value> clear_immediate(Vm& vm, const NativeCall& call) {
  const Value handle = call.argument(0);
  if (Immediate* const immediate = immediate_of(handle)) {
    NodeLoop::of(vm).immediates().clear(*immediate);
  } else if (!library_quirks(vm).clear_immediate_checks_kind && to_boolean(vm, handle)) {
    const Timer* const timer = timer_of(vm, handle);
    if (timer == nullptr || !timer->is_destroyed())
      return vm.unsupported("clearImmediate of anything but an immediate");
  }
  return Value();
}

Completion<Value> queue_microtask(Vm& vm, const NativeCall& call) {
  TRY(validate_function(vm, call.argument(0), "callback"));
  vm.enqueue_microtask(vm.make<CallbackJob>(vm, kQueueMicrotask, call.argument(0)));
  return Value();
}

constexpr std::string_view kPromisified = "@@for:nodejs.util.promisify.custom";
constexpr PropertySpec kSetTimeoutProperties[] = {alias(kPromisified, kTimersPromisesModule, "setTimeout")};
constexpr PropertySpec kSetImmediateProperties[] = {alias(kPromisified, kTimersPromisesModule, "setImmediate")};

constexpr ObjectSpec scheduler(std::string_view name, std::uint8_t length, NativeBody body,
                               std::span<const PropertySpec> properties = {}) {
  return {.name = name, .properties = properties, .body = body, .length = length, .on_unknown = OnUnknown::kAccept};
}
constexpr ObjectSpec kSetTimeoutFunction = scheduler("setTimeout", 2, schedule_timer<false>, kSetTimeoutProperties);
constexpr ObjectSpec kSetIntervalFunction = scheduler("setInterval", 2, schedule_timer<true>);
constexpr ObjectSpec kSetImmediateFunction = scheduler("setImmediate", 1, schedule_immediate, kSetImmediateProperties);

constexpr PropertySpec kSharedProperties[] = {
    link("setTimeout", kSetTimeoutFunction),     open_method("clearTimeout", 1, clear_timer<false>),
    link("setImmediate", kSetImmediateFunction), method("clearImmediate", 1, clear_immediate),
    link("setInterval", kSetIntervalFunction),   open_method("clearInterval", 1, clear_timer<true>),
};
constexpr ObjectSpec kShared{.name = "timers", .properties = kSharedProperties, .is_enumerable = true};
constexpr const ObjectSpec* kSharedParts[] = {&kShared};

constexpr PropertySpec kGlobalProperties[] = {open_method("queueMicrotask", 1, queue_microtask)};
constexpr PropertySpec kModuleProperties[] = {link("promises", kTimersPromisesModule)};

}  // namespace

constinit const ObjectSpec kTimerGlobals{
    .name = "globalThis", .properties = kGlobalProperties, .includes = kSharedParts, .is_enumerable = true};
constinit const ObjectSpec kTimersModule{
    .name = "timers", .properties = kModuleProperties, .includes = kSharedParts, .is_enumerable = true};

Completion<void> validate_callback(Vm& vm, Value callback) {
  if (callback.is_callable() || callback.is_unknown()) return {};
  switch (NodeLoop::of(vm).quirks().callback_error) {
    case CallbackError::kPlain: return vm.throw_type_error("\"callback\" argument must be a function");
    case CallbackError::kInvalidCallback:
      return throw_node_error(vm, ErrorType::kType, "ERR_INVALID_CALLBACK", "Callback must be a function");
    case CallbackError::kNamesValue:
      return throw_node_error(vm, ErrorType::kType, "ERR_INVALID_CALLBACK",
                              "Callback must be a function. Received " + TRY(inspect(vm, callback)));
    case CallbackError::kInvalidArgumentType: break;
  }
  return validate_function(vm, callback, "callback");
}

}  // namespace loopcast
