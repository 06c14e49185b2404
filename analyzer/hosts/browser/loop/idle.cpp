// https://w3c.github.io/requestidlecallback/

#include "hosts/browser/browser_host.h"
#include "hosts/browser/loop/scheduling.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(IdleDeadline);

namespace {

constexpr JobKind kIdleCallback{Queue::kIdle, "requestIdleCallback"};
constexpr double kLongestIdlePeriodMs = 50;

// Each callback waits for an idle period and, if it has a timeout, for that too.
struct IdleCallbacks final : Cell {
  static constexpr std::string_view kSlot = "idle callbacks";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : tasks) tracer.visit(entry.second);
  }
  void cancel(Vm& vm, std::int32_t id) {
    while (const auto entry = tasks.extract(id)) BrowserHost::of(vm).tasks().cancel(entry.mapped());
  }
  std::multimap<std::int32_t, Task*> tasks;
  std::int32_t last_id = 0;
};

Completion<Value> time_remaining(Vm& vm, const NativeCall& call) {
  PlatformObject* deadline = TRY(receiver<PlatformObject>(vm, call));
  if (deadline->field("didTimeout").is_true()) return Value::integer(0);
  const Value spent =
      TRY(apply_binary(vm, Opcode::kSubtract, read_clock(vm, ClockFace::kMonotonic), deadline->field("start")));
  if (to_boolean(vm, TRY(apply_binary(vm, Opcode::kGreaterEqual, spent, Value::number(kLongestIdlePeriodMs))))) {
    return Value::integer(0);
  }
  return Unknown::make_number(vm, "deadline.timeRemaining()", {0, kLongestIdlePeriodMs});
}

Completion<void> run_idle_callback(Vm& vm, Values values) {
  run_state<IdleCallbacks>(vm).cancel(vm, values[0].as_int());
  const Fields fields = {{"didTimeout", values[2]}, {"start", read_clock(vm, ClockFace::kMonotonic)}};
  TRY(call(vm, values[1], {}, {new_platform_object(vm, kIdleDeadlinePrototype, fields)}));
  return {};
}

Completion<Value> request_idle_callback(Vm& vm, const NativeCall& call) {
  const Value callback = TRY(callback_argument(vm, call.argument(0)));
  const std::uint32_t timeout = TRY(to_uint32(vm, TRY(option(vm, call.argument(1), "timeout"))));
  BrowserHost& host = BrowserHost::of(vm);
  IdleCallbacks& waiting = run_state<IdleCallbacks>(vm);
  const Value id = Value::integer(++waiting.last_id);
  const auto add_task = [&](Priority priority) {
    Job* job =
        new_step(vm, kIdleCallback, run_idle_callback, {id, callback, Value::boolean(priority != Priority::kIdle)});
    return waiting.tasks.emplace(id.as_int(), host.new_task(job, priority))->second;
  };
  host.tasks().post(add_task(Priority::kIdle),
                    host.tasks().after(host.frames().time_until_idle(), {TaskStream::Kind::kIdle}));
  if (timeout > 0) host.post_delayed(add_task(Priority::kNormal), timeout);
  return id;
}

Completion<Value> cancel_idle_callback(Vm& vm, const NativeCall& call) {
  run_state<IdleCallbacks>(vm).cancel(vm, TRY(to_int32(vm, call.argument(0))));
  return Value();
}

constexpr PropertySpec kDeadlineMembers[] = {field("didTimeout"), method("timeRemaining", 0, time_remaining)};
constexpr PropertySpec kRows[] = {method("requestIdleCallback", 1, request_idle_callback),
                                  method("cancelIdleCallback", 1, cancel_idle_callback),
                                  link("IdleDeadline", kIdleDeadlineConstructor)};

}  // namespace

LOOPCAST_INTERFACE(IdleDeadline, .members = kDeadlineMembers);
constinit const ObjectSpec kIdleGlobals{.properties = kRows, .is_enumerable = true};

}  // namespace loopcast
