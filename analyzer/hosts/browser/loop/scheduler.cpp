// https://wicg.github.io/scheduling-apis/

#include "hosts/browser/browser_host.h"
#include "hosts/browser/loop/scheduling.h"
#include "hosts/web/abort_signal.h"
#include "hosts/web/dom_exception.h"
#include "machine/promise.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Scheduler);
LOOPCAST_DECLARE_INTERFACE(TaskController);
LOOPCAST_DECLARE_INTERFACE(TaskSignal);
LOOPCAST_DECLARE_INTERFACE(TaskPriorityChangeEvent);

namespace {

constexpr JobKind kPostTask{Queue::kTask, "scheduler.postTask"};
constexpr JobKind kYield{Queue::kTask, "scheduler.yield"};

struct Level {
  std::string_view name;
  Priority of_task;
  Priority of_continuation;
};
constexpr Level kLevels[] = {{"user-visible", Priority::kNormal, Priority::kContinuation},
                             {"user-blocking", Priority::kUserBlocking, Priority::kBlockingContinuation},
                             {"background", Priority::kBackground, Priority::kBackgroundContinuation}};

Completion<const Level*> read_level(Vm& vm, Value name) {
  const std::string text = name.is_undefined() ? std::string(kLevels[0].name) : TRY(to_utf8(vm, name));
  for (const Level& level : kLevels) {
    if (level.name == text) return &level;
  }
  return throw_web_type_error(vm, "there is no such priority");
}

// A task's options, as one object that its continuations inherit: "priority" if it is fixed, and "signal".
Value priority_of(const PlatformObject& state) {
  const AbortSignal* signal = AbortSignal::of(state.field("signal"));
  return state.field("priority").is_undefined() && signal != nullptr ? signal->field("priority")
                                                                     : state.field("priority");
}

Completion<Priority> effective_priority(Vm& vm, const Task& task) {
  const Level* level = TRY(read_level(vm, priority_of(*task.scheduling.as<PlatformObject>())));
  return &task.job->job_kind() == &kYield ? level->of_continuation : level->of_task;
}

Completion<void> run_posted(Vm& vm, Values values) {
  const Completion<Value> result = values[1].is_undefined() ? Value() : call(vm, values[1], {});
  const Value outcome = result.is_abrupt() ? TRY(vm.catch_exception()) : result.value();
  auto* promise = values[0].as<Promise>();
  if (promise->state() != Promise::State::kPending) return {};
  put(vm, promise, vm.hidden_slot("has run"), Value::boolean(true));
  if (!result.is_abrupt()) return promise->resolve(vm, outcome);
  promise->reject(vm, outcome);
  return {};
}

Completion<Value> abort_posted(Vm& vm, const NativeCall& call) {
  auto* promise = call.capture(0).as<Promise>();
  if (!promise->peek(vm, vm.hidden_slot("has run")).is_empty()) return Value();
  BrowserHost::of(vm).tasks().cancel(call.capture(1).as<Task>());
  promise->reject(vm, AbortSignal::of(call.capture(2))->reason());
  return Value();
}

Completion<Value> schedule(Vm& vm, Value callback, PlatformObject* state, double delay_ms) {
  AbortSignal* signal = AbortSignal::of(state->field("signal"));
  if (signal != nullptr && signal->is_aborted()) return rejected_promise(vm, signal->reason());
  Promise* promise = Promise::make(vm);
  BrowserHost& host = BrowserHost::of(vm);
  Task* task =
      host.new_task(new_step(vm, callback.is_undefined() ? kYield : kPostTask, run_posted, {promise, callback}));
  task->scheduling = state;
  task->priority = TRY(effective_priority(vm, *task));
  if (signal != nullptr)
    TRY(signal->on_abort(vm, vm.new_function("", 0, abort_posted, {promise, Value::internal(task), signal})));
  host.post_delayed(task, delay_ms);
  return promise;
}

Completion<Value> schedule_posted(Vm& vm, const NativeCall& call) {
  const Value callback = TRY(callback_argument(vm, call.argument(0)));
  const Value options = call.argument(1);
  const double delay = TRY(to_integer_or_infinity(vm, TRY(option(vm, options, "delay"))));
  if (delay < 0 || std::isinf(delay)) return throw_web_type_error(vm, "the delay is out of range");
  PlatformObject* state =
      new_platform_object(vm, kSchedulerPrototype, {{"priority", TRY(option(vm, options, "priority"))}});
  state->set_field("signal", Value::object_or_null(TRY(signal_option(vm, options))));
  return schedule(vm, callback, state, delay);
}

Completion<Value> post_task(Vm& vm, const NativeCall& call) { return reject_if_thrown(vm, schedule_posted(vm, call)); }

Completion<Value> yield(Vm& vm, const NativeCall& /*call*/) {
  const Task& current = BrowserHost::of(vm).current_task();
  auto* state = current.scheduling.as<PlatformObject>();
  if (state == nullptr) state = new_platform_object(vm, kSchedulerPrototype);
  if (current.job->job_kind().queue == Queue::kIdle) state->set_field("priority", vm.string("background"));
  return schedule(vm, {}, state, 0);
}

Completion<Value> construct_controller(Vm& vm, const NativeCall& call) {
  PlatformObject* controller = TRY(construct_instance(vm, call, kTaskControllerPrototype));
  const Level* level = TRY(read_level(vm, TRY(option(vm, call.argument(0), "priority"))));
  controller->set_field(
      "signal", new_platform_object<AbortSignal>(vm, kTaskSignalPrototype, {{"priority", vm.string(level->name)}}));
  return controller;
}

Completion<Value> set_priority(Vm& vm, const NativeCall& call) {
  AbortSignal* signal = TRY(argument_as<AbortSignal>(vm, TRY(receiver<PlatformObject>(vm, call))->field("signal")));
  const Value name = vm.string(TRY(read_level(vm, call.argument(0)))->name);
  const Value previous = vm.keep(signal->field("priority"));
  if (signal->field("is changing").is_true())
    return throw_dom_exception(vm, "NotAllowedError", "the priority is changing");
  if (same_value(name, previous)) return Value();
  signal->set_field("priority", name);
  TaskQueue& tasks = BrowserHost::of(vm).tasks();
  for (Task* task : tasks.all()) {
    TRY(vm.spend());
    if (task->scheduling.is_object()) tasks.change_priority(task, TRY(effective_priority(vm, *task)));
  }
  signal->set_field("is changing", Value::boolean(true));
  TRY(signal->fire(
      vm, new_event(vm, "prioritychange", {}, kTaskPriorityChangeEventPrototype, {{"previousPriority", previous}})));
  signal->set_field("is changing", Value::boolean(false));
  return Value();
}

constexpr PropertySpec kSchedulerMembers[] = {method("postTask", 1, post_task), method("yield", 0, yield)};
constexpr PropertySpec kControllerMembers[] = {method("setPriority", 1, set_priority)};
constexpr PropertySpec kSignalMembers[] = {field("priority"), handler("onprioritychange")};
constexpr PropertySpec kChangeMembers[] = {field("previousPriority")};
constexpr PropertySpec kRows[] = {
    computed("scheduler", [](Vm& vm) { return Value(new_platform_object(vm, kSchedulerPrototype)); }),
    link("Scheduler", kSchedulerConstructor),
    link("TaskController", kTaskControllerConstructor),
    link("TaskSignal", kTaskSignalConstructor),
};

}  // namespace

LOOPCAST_INTERFACE(Scheduler, .members = kSchedulerMembers);
LOOPCAST_INTERFACE(TaskController, .construct = construct_controller, .parent = &kAbortControllerPrototype,
                   .members = kControllerMembers);
LOOPCAST_INTERFACE(TaskSignal, .parent = &kAbortSignalPrototype, .members = kSignalMembers);
LOOPCAST_INTERFACE(TaskPriorityChangeEvent, .parent = &kEventPrototype, .members = kChangeMembers);
constinit const ObjectSpec kSchedulerGlobals{.properties = kRows};

}  // namespace loopcast
