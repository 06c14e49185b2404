#include "hosts/node/loop/rejections.h"

#include "hosts/node/loop/node_loop.h"
#include "machine/cycles/watch.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kUnhandledRejection{Queue::kNextTick, "unhandledRejection"};
constexpr JobKind kRejectionHandled{Queue::kNextTick, "rejectionHandled"};
constexpr JobKind kWarning{Queue::kNextTick, "warning"};
constexpr std::string_view kHandledWarning = "PromiseRejectionHandledWarning";
constexpr std::string_view kReportedSlot = "reported as unhandled";

// For 'warning' listeners only: the log has the rejection itself.
Completion<void> warn_listeners(Vm& vm, std::string_view name) {
  if (!TRY(NodeLoop::of(vm).life().has_listener(kWarning.api))) return {};
  Object* const warning = vm.new_error(ErrorType::kError, "");
  put(vm, warning, "message", Unknown::make(vm, UnknownType::kString, "message"), kHiddenProperty);
  put(vm, warning, "name", vm.string(name));
  capture_stack(vm, warning);
  const auto deliver = [](Vm& vm, Values values) -> Completion<void> {
    TRY(NodeLoop::of(vm).life().emit(kWarning.api, {values[0]}));
    return {};
  };
  return NodeLoop::of(vm).library_tick(new_step(vm, kWarning, deliver, {warning}));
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

void Rejections::note_rejection(Promise& promise) {
  rejected_.push_back(&promise);
  if (loop_.quirks().rejection_queues_tick) queue_tick();
}

void Rejections::queue_tick() {
  if (std::exchange(has_tick_, true)) return;
  const auto step = [](Vm& vm, Values /*values*/) -> Completion<void> {
    NodeLoop& loop = NodeLoop::of(vm);
    loop.rejections().has_tick_ = false;
    TRY(loop.run_all_microtasks());
    if (!loop.has_ticks() && !TRY(loop.rejections().report())) return loop.life().refuse_throw(kUnhandledRejection);
    if (loop.has_ticks()) loop.rejections().queue_tick();
    return {};
  };
  loop_.next_tick(new_step(loop_.vm(), kUnhandledRejection, step));
}

void Rejections::note_handler(Promise& promise) {
  Vm& vm = loop_.vm();
  if (!rejected_.empty() && rejected_.back() == &promise) rejected_.pop_back();
  if (promise.peek(vm, vm.hidden_slot(kReportedSlot)).is_empty()) return;
  has_tangled_handler_ |= vm.current_job() != nullptr && &vm.current_job()->job_kind() == &kUnhandledRejection;
  if (!loop_.quirks().rejection_queues_tick) return handled_late_.push_back(&promise);
  const auto step = [](Vm& vm, Values values) -> Completion<void> {
    const bool is_heard = TRY(NodeLoop::of(vm).life().emit(kRejectionHandled.api, {values[0]}));
    return is_heard ? Completion<void>() : warn_listeners(vm, kHandledWarning);
  };
  loop_.next_tick(new_step(vm, kRejectionHandled, step, {&promise}));
}

bool Rejections::is_for_drain() const {
  const RejectionCheck rule = loop_.quirks().rejection_check;
  return rule == RejectionCheck::kAfterDrain || (rule == RejectionCheck::kAfterMostDrains && !rejected_.empty());
}

bool Rejections::is_for_turn() const { return loop_.quirks().rejection_check != RejectionCheck::kAfterDrain; }

Completion<bool> Rejections::report(bool is_in_drain) {
  do {
    if (!(is_in_drain && is_for_turn()) && !TRY(report_handlers())) return false;
    if (!TRY(report_batch())) return false;
  } while (loop_.quirks().rejection_batch == RejectionBatch::kUntilEmpty && (wait_for_drain() || wait_for_turn()));
  return true;
}

Completion<bool> Rejections::report_handlers() {
  // Deno tells of them outside its drains, by rules of its own, and passes the reason.
  const bool is_apart = loop_.quirks().rejection_check == RejectionCheck::kAfterMostDrains;
  if (std::exchange(has_tangled_handler_, false) && is_apart && TRY(loop_.life().has_listener(kRejectionHandled.api)))
    return loop_.vm().unsupported("this 'rejectionHandled' event on " + std::string(loop_.profile().name));
  while (!handled_late_.empty()) {
    const RootScope round(loop_.vm());
    Promise* const promise = loop_.vm().keep(handled_late_.front());
    loop_.vm().cycle_watch().note_backlog(handled_late_.size());
    handled_late_.pop_front();
    const Emission emission =
        TRY(loop_.life().emit_as_job(kRejectionHandled, {is_apart ? promise->result() : promise}));
    if (emission == Emission::kThrew) return false;
    if (emission == Emission::kUnheard) TRY(warn_listeners(loop_.vm(), kHandledWarning));
  }
  return true;
}

Completion<bool> Rejections::report_batch() {
  const RootScope scope(loop_.vm());
  const bool is_detached = loop_.quirks().rejection_batch == RejectionBatch::kDetached;
  std::deque<Promise*> batch = std::exchange(rejected_, {});
  std::erase_if(batch, [](const Promise* promise) { return promise->is_handled(); });
  for (Promise* promise : batch) loop_.vm().keep(promise);
  for (auto at = batch.begin(); at != batch.end(); ++at) {
    loop_.vm().cycle_watch().note_backlog(batch.size());
    if (((*at)->is_handled() && !is_detached) || TRY(report_rejection(**at))) continue;
    if (!is_detached) rejected_.insert(rejected_.begin(), at + 1, batch.end());
    return false;
  }
  return true;
}

Completion<bool> Rejections::report_rejection(Promise& promise) {
  Vm& vm = loop_.vm();
  ProcessLife& life = loop_.life();
  const RootScope scope(vm);
  promise.put(vm, vm.hidden_slot(kReportedSlot), Value::boolean(true), kHiddenProperty);
  const Emission emission = TRY(life.emit_as_job(kUnhandledRejection, {promise.result(), &promise}));
  if (emission != Emission::kUnheard) return emission == Emission::kHeard;
  const UnhandledRejection rule = loop_.quirks().unhandled_rejection;
  if (rule == UnhandledRejection::kWarns) {
    TRY(warn_of(promise));
  } else if (rule == UnhandledRejection::kIsUncaught &&
             (TRY(life.has_listener("uncaughtException")) || TRY(life.has_listener("uncaughtExceptionMonitor")))) {
    TRY(life.raise(TRY(as_error(vm, promise.result())), rejection_site(promise), true, End::kUnhandledRejection));
  } else {
    TRY(life.fail(promise.result(), rejection_site(promise), End::kUnhandledRejection));
  }
  return true;
}

// One warning shows the reason, and another says that nothing handled it.
Completion<void> Rejections::warn_of(Promise& promise) {
  Vm& vm = loop_.vm();
  TRY(warn_listeners(vm, "UnhandledPromiseRejectionWarning"));
  TRY(warn_listeners(vm, "UnhandledPromiseRejectionWarning"));
  if (!std::exchange(has_announced_deprecation_, true)) TRY(warn_listeners(vm, "DeprecationWarning"));
  return loop_.life().report_error("UnhandledPromiseRejectionWarning: ", promise.result(), rejection_site(promise));
}

void Rejections::trace(Tracer& tracer) const {
  tracer.visit_all(rejected_);
  tracer.visit_all(handled_late_);
}

}  // namespace loopcast
