// Uncaught errors and unhandled rejections. Neither stops a browser's loop.

#include "hosts/browser/loop/errors.h"

#include "hosts/browser/browser_host.h"
#include "machine/cycles/watch.h"
#include "machine/promise.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kUnhandled{Queue::kTask, "unhandledrejection"};
constexpr JobKind kHandled{Queue::kTask, "rejectionhandled"};
constexpr JobKind kWorkerError{Queue::kTask, "error"};
constexpr std::string_view kReportedSlot = "reported as unhandled";

// "TypeError: x is not a function". It runs no code of the snippet's, as a console would not.
Completion<std::string> describe(Vm& vm, Value thrown) {
  if (!thrown.is_object()) return thrown.is_symbol() ? describe_for_error(vm, thrown) : shown_text(vm, thrown);
  const auto part = [&](std::string_view name) -> Completion<std::string> {
    Value value = Value::empty();
    if (const auto* exception = thrown.as<PlatformObject>()) value = exception->field(name);
    for (Object* object = thrown.as_object(); object != nullptr && value.is_empty(); object = object->prototype()) {
      value = object->peek(vm, vm.key(name));
    }
    return value.is_string() || value.is_unknown() ? shown_text(vm, value) : std::string();
  };
  const std::string name = TRY(part("name"));
  const std::string message = TRY(part("message"));
  if (thrown.as<ErrorObject>() == nullptr && (name.empty() || thrown.as<PlatformObject>() == nullptr))
    return "⟨object⟩";
  return message.empty() ? name : name + ": " + message;
}

Event* new_error_event(Vm& vm, Value message, Value error, const Site& site) {
  const std::uint32_t line = RuntimeHost::of(vm).subject().sources().locate(site.focus).line;
  return new_event(vm, "error", {.is_cancelable = true}, kErrorEventPrototype,
                   {{"message", message},
                    {"filename", Unknown::make(vm, UnknownType::kString, "the script's URL")},
                    {"lineno", line != 0 ? Value::number(line) : Unknown::make(vm, UnknownType::kNumber, "lineno")},
                    {"colno", Unknown::make(vm, UnknownType::kNumber, "colno")},
                    {"error", error}});
}

// What a worker leaves uncaught goes to its Worker object, and from there to the scope that made it.
Completion<void> pass_on_from_worker(Vm& vm, Values values) {
  const Site site = vm.current_site();
  if (!TRY(values[0].as<EventTarget>()->dispatch(vm, *new_error_event(vm, values[1], Value::null(), {})))) return {};
  return BrowserHost::of(vm).report_error(values[1], Value::null(), site);
}

Event* new_rejection_event(Vm& vm, std::string_view type, Promise& promise) {
  return new_event(vm, type, {.is_cancelable = type == kUnhandled.api}, kPromiseRejectionEventPrototype,
                   {{"promise", &promise}, {"reason", promise.result()}});
}

// https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises
Completion<void> fire_unhandled(Vm& vm, Values values) {
  for (const Value value : values[0].as<Array>()->elements()) {
    Promise& promise = *value.as<Promise>();
    if (promise.is_handled()) continue;
    vm.cycle_watch().note_backlog(values[0].as<Array>()->length());
    if (TRY(GlobalScope::current(vm).dispatch(vm, *new_rejection_event(vm, kUnhandled.api, promise)))) {
      const Offset place = promise.settled_at();
      RuntimeHost::of(vm).report("Uncaught (in promise) " + TRY(describe(vm, promise.result())),
                                 {{place, place}, place});
    }
    if (!promise.is_handled()) put(vm, &promise, vm.hidden_slot(kReportedSlot), Value::boolean(true));
  }
  return {};
}

Completion<Value> construct_error_event(Vm& vm, const NativeCall& call) {
  const Value zero = Value::integer(0);
  return construct_event(
      vm, call, kErrorEventPrototype,
      {{"message", vm.string("")}, {"filename", vm.string("")}, {"lineno", zero}, {"colno", zero}, {"error", Value()}});
}

Completion<Value> construct_rejection_event(Vm& vm, const NativeCall& call) {
  return construct_event(vm, call, kPromiseRejectionEventPrototype, {{"promise", Value()}, {"reason", Value()}});
}

constexpr PropertySpec kErrorMembers[] = {field("message"), field("filename"), field("lineno"), field("colno"),
                                          field("error")};
constexpr PropertySpec kRejectionMembers[] = {field("promise"), field("reason")};

}  // namespace

LOOPCAST_INTERFACE(ErrorEvent, .construct = construct_error_event, .parent = &kEventPrototype,
                   .members = kErrorMembers);
LOOPCAST_INTERFACE(PromiseRejectionEvent, .construct = construct_rejection_event, .parent = &kEventPrototype,
                   .members = kRejectionMembers);

Completion<Value> report_error_global(Vm& vm, const NativeCall& call) {
  TRY(BrowserHost::of(vm).report_exception(call.argument(0), vm.current_site()));
  return Value();
}

Completion<void> BrowserHost::report_exception(Value exception, const Site& thrown_at) {
  const Site site = thrown_at;  // The microtasks may throw too.
  if (quirks().drains_before_error_handlers) TRY(clean_up_after_callback());
  std::string message = TRY(describe(vm(), exception));
  if (quirks().error_event_wording == EventWording::kUncaught) message.insert(0, "Uncaught ");
  if (quirks().error_event_wording == EventWording::kUncaughtIfNoError && exception.as<ErrorObject>() == nullptr) {
    message.insert(0, "uncaught exception: ");
  }
  const bool held = std::exchange(holds_microtasks_, holds_microtasks_ || !quirks().drains_before_error_handlers);
  TRY(report_error(text_value(vm(), message), exception, site));
  holds_microtasks_ = held;
  return {};
}

Completion<void> BrowserHost::report_error(Value message, Value error, const Site& site) {
  GlobalScope& scope = GlobalScope::current(vm());
  if (!scope.is_reporting_error && scope.has_listener("error")) {
    scope.is_reporting_error = true;
    const bool goes_on = TRY(scope.dispatch(vm(), *new_error_event(vm(), message, error, site)));
    scope.is_reporting_error = false;
    if (!goes_on) return {};
  }
  if (scope.worker != nullptr) {
    Job* job = new_step(vm(), kWorkerError, pass_on_from_worker, {scope.worker, message});
    job->renew(vm(), kWorkerError, site.focus);
    return post(TaskSource::kOther, job, scope.worker->field("owner").as_object());
  }
  report(error.is_null() ? TRY(shown_text(vm(), message)) : "Uncaught " + TRY(describe(vm(), error)), site);
  return {};
}

void BrowserHost::rejected_without_handler(Promise& promise) { rejected_.push_back(&promise); }

void BrowserHost::handled_after_rejection(Promise& promise) {
  if (promise.peek(vm(), vm().hidden_slot(kReportedSlot)).is_empty()) return;
  Job* job = new_firing(vm(), kHandled, &GlobalScope::current(vm()), new_rejection_event(vm(), kHandled.api, promise));
  tasks_.post(new_task(job), route_of(TaskSource::kRejection));
}

Completion<void> BrowserHost::notify_about_rejections() {
  std::erase_if(rejected_, [](const Promise* promise) { return promise->is_handled(); });
  if (rejected_.empty()) return {};
  Array* promises = vm().new_array();
  for (Promise* promise : rejected_) promises->push(promise);
  Job* job = new_step(vm(), kUnhandled, fire_unhandled, {promises});
  job->renew(vm(), kUnhandled, rejected_.front()->settled_at());
  rejected_.clear();
  return post(TaskSource::kRejection, job);
}

}  // namespace loopcast
