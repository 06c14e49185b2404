// A rejection is unhandled if its promise still has no handler when a drain ends.

#include "hosts/node/library/emitter.h"
#include "hosts/node/library/process.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/run_state.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kUnhandledRejection{Queue::kNextTick, "unhandledRejection"};
constexpr JobKind kRejectionHandled{Queue::kNextTick, "rejectionHandled"};
constexpr JobKind kWarning{Queue::kNextTick, "warning"};
constexpr std::string_view kHandledWarning = "PromiseRejectionHandledWarning";
constexpr std::string_view kReportedSlot = "reported as unhandled";

struct RejectionWarnings final : Cell {
  static constexpr std::string_view kSlot = "rejection warnings";
  bool has_announced_deprecation = false;
};

// For 'warning' listeners only: the log has the rejection itself.
Completion<void> warn_listeners(Vm& vm, std::string_view name) {
  Object* const process = reached_process(vm);
  if (process == nullptr || TRY(listener_count(vm, process, "warning")) == 0) return {};
  Object* const warning = vm.new_error(ErrorType::kError, "");
  put(vm, warning, "message", Unknown::make(vm, UnknownType::kString, "message"), kHiddenProperty);
  put(vm, warning, "name", vm.string(name));
  capture_stack(vm, warning);
  const NativeBody body = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    return Value::boolean(TRY(NodeLoop::of(vm).life().emit(kWarning.api, {call.argument(0)})));
  };
  NodeLoop::of(vm).next_tick(new_native_job(vm, kWarning, body, {warning}));
  return {};
}

// One warning shows the reason, and another says that nothing handled it.
Completion<void> warn_of_rejection(Vm& vm) {
  TRY(warn_listeners(vm, "UnhandledPromiseRejectionWarning"));
  TRY(warn_listeners(vm, "UnhandledPromiseRejectionWarning"));
  if (std::exchange(run_state<RejectionWarnings>(vm).has_announced_deprecation, true)) return {};
  return warn_listeners(vm, "DeprecationWarning");
}

// What Node throws for a reason that is no error.
Completion<Value> as_error(Vm& vm, Value reason) {
  if (reason.is_unknown() || (reason.is_object() && TRY(has_own_property(vm, reason.as_object(), "stack"))))
    return reason;
  Object* const error = vm.new_error(
      ErrorType::kError,
      "This error originated either by throwing inside of an async function without a catch block, or by rejecting a "
      "promise which was not handled with .catch(). The promise rejected with the reason \"" +
          describe_for_error(vm, reason) + "\".");
  put(vm, error, "code", vm.string("ERR_UNHANDLED_REJECTION"));
  put(vm, error, "name", vm.string("UnhandledPromiseRejection"));
  capture_stack(vm, error);
  return error;
}

}  // namespace

void ProcessLife::note_rejection(Promise& promise) {
  rejected_.push_back(&promise);
  if (loop_.quirks().rejection_queues_tick) queue_rejection_tick();
}

void ProcessLife::queue_rejection_tick() {
  if (std::exchange(has_rejection_tick_, true)) return;
  const NativeBody body = [](Vm& vm, const NativeCall& /*call*/) -> Completion<Value> {
    NodeLoop& loop = NodeLoop::of(vm);
    loop.life().has_rejection_tick_ = false;
    TRY(loop.run_all_microtasks());
    if (!loop.has_ticks()) TRY(loop.life().process_rejections());
    if (loop.has_ticks()) loop.life().queue_rejection_tick();
    return Value();
  };
  loop_.next_tick(new_native_job(loop_.vm(), kUnhandledRejection, body));
}

void ProcessLife::note_handler(Promise& promise) {
  Vm& vm = loop_.vm();
  if (!rejected_.empty() && rejected_.back() == &promise) rejected_.pop_back();
  if (promise.peek(vm, vm.hidden_slot(kReportedSlot)).is_empty()) return;
  if (!loop_.quirks().rejection_queues_tick) return handled_late_.push_back(&promise);
  const NativeBody body = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    if (!TRY(NodeLoop::of(vm).life().emit(kRejectionHandled.api, {call.argument(0)})))
      TRY(warn_listeners(vm, kHandledWarning));
    return Value();
  };
  loop_.next_tick(new_native_job(vm, kRejectionHandled, body, {&promise}));
}

Completion<void> ProcessLife::process_rejections() {
  if (!has_rejections()) return {};
  Vm& vm = loop_.vm();
  const RootScope scope(vm);
  const std::vector<Promise*> handled = std::exchange(handled_late_, {});
  std::vector<Promise*> rejected = std::exchange(rejected_, {});
  std::erase_if(rejected, [](const Promise* promise) { return promise->is_handled(); });
  for (Promise* promise : handled) vm.keep(promise);
  for (Promise* promise : rejected) vm.keep(promise);

  for (Promise* promise : handled) {
    if (!TRY(emit_as_job(kRejectionHandled, {promise}))) TRY(warn_listeners(vm, kHandledWarning));
  }
  for (Promise* promise : rejected) {
    if (!promise->is_handled()) TRY(report_rejection(*promise));
  }
  return {};
}

Completion<void> ProcessLife::report_rejection(Promise& promise) {
  Vm& vm = loop_.vm();
  const RootScope scope(vm);
  promise.put(vm, vm.hidden_slot(kReportedSlot), Value::boolean(true), kHiddenProperty);
  if (TRY(emit_as_job(kUnhandledRejection, {promise.result(), &promise}))) return {};
  const Site site = rejection_site(promise);
  const UnhandledRejection rule = loop_.quirks().unhandled_rejection;
  if (rule == UnhandledRejection::kWarns) {
    TRY(warn_of_rejection(vm));
    return report_error("UnhandledPromiseRejectionWarning: ", promise.result(), site);
  }
  if (rule == UnhandledRejection::kIsUncaught &&
      (TRY(has_listener("uncaughtException")) || TRY(has_listener("uncaughtExceptionMonitor")))) {
    return raise(TRY(as_error(vm, promise.result())), site, true, End::kUnhandledRejection);
  }
  TRY(report_error("Uncaught (in promise) ", promise.result(), site));
  return fail(End::kUnhandledRejection);
}

}  // namespace loopcast
