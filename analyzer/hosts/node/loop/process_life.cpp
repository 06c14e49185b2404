#include "hosts/node/loop/process_life.h"

#include "hosts/console/inspect.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/node_loop.h"

namespace loopcast {
namespace {

constexpr int kFailure = 1;
constexpr int kFailureInListener = 7;
constexpr int kUnsettledModule = 13;

constexpr JobKind kBeforeExit{Queue::kExit, "beforeExit"};
constexpr JobKind kExit{Queue::kExit, "exit"};
constexpr JobKind kModuleFailure{Queue::kMicrotask, "import"};

// The loader's own promises pass a module's error on, one in each microtask.
class ModuleFailure final : public Reaction {
 public:
  ModuleFailure(Vm& vm, Promise& evaluation)
      : Reaction(vm, kModuleFailure),
        evaluation_(evaluation),
        steps_left_(NodeLoop::of(vm).quirks().module_throw_steps) {}

  Completion<void> run(Vm& vm) override {
    if (!is_rejection()) return {};
    if (steps_left_-- > 1) {
      vm.enqueue_microtask(this);
      return {};
    }
    return NodeLoop::of(vm).life().raise(result(), rejection_site(evaluation_), true, End::kUncaught);
  }

 private:
  Promise& evaluation_;  // ProcessLife keeps it alive.
  int steps_left_;
};

}  // namespace

Completion<bool> ProcessLife::emit(std::string_view event, std::initializer_list<Value> arguments) {
  Object* const process = loop_.process();
  return process != nullptr ? loopcast::emit(loop_.vm(), process, event, arguments) : Completion<bool>(false);
}

Completion<bool> ProcessLife::has_listener(std::string_view event) {
  Object* const process = loop_.process();
  return process != nullptr && TRY(listener_count(loop_.vm(), process, event)) != 0;
}

Completion<Emission> ProcessLife::emit_as_job(const JobKind& kind, std::initializer_list<Value> arguments) {
  const RootScope scope(loop_.vm());
  if (!TRY(has_listener(kind.api))) {
    Object* const process = loop_.process();
    // A snippet that has replaced process.emit hears of every event.
    if (process == nullptr || process->peek(loop_.vm(), loop_.vm().key("emit")).is_empty()) return Emission::kUnheard;
    if (kind.queue != Queue::kExit) return loop_.vm().unsupported("a replaced process.emit");
  }
  const auto step = [](Vm& vm, Values values) -> Completion<void> {
    NodeLoop& loop = NodeLoop::of(vm);
    const JobKind& event = vm.current_job()->job_kind();
    const bool is_fatal = event.queue == Queue::kExit && !TRY(loop.life().has_listener("uncaughtException"));
    const Completion<bool> emitted = values.size() == 1 ? loop.life().emit(event.api, {values[0]})
                                                        : loop.life().emit(event.api, {values[0], values[1]});
    if (!emitted.is_abrupt()) return {};
    if (loop.quirks().models_listener_errors || is_fatal) return Abrupt{};
    TRY(vm.catch_exception());
    return loop.life().refuse_throw(event);
  };
  if (kind.queue == Queue::kExit) loop_.enter_phase(Queue::kExit);
  return TRY(loop_.run_job(new_step(loop_.vm(), kind, step, arguments))) ? Emission::kHeard : Emission::kThrew;
}

Abrupt ProcessLife::refuse_throw(const JobKind& kind) {
  return loop_.vm().unsupported("a throw from a listener of '" + std::string(kind.api) + "' on " +
                                std::string(loop_.profile().name));
}

void ProcessLife::watch_module(Value evaluation) {
  module_ = evaluation.as<Promise>();
  if (module_ == nullptr || loop_.quirks().module_throw_is_rejection) return;
  if (loop_.quirks().entry_throw == EntryThrow::kWaitsForDrain && module_->state() == Promise::State::kRejected) {
    module_->mark_handled();
    entry_error_ = module_->result();
    entry_error_site_ = rejection_site(*module_);
    return;
  }
  module_->subscribe(loop_.vm(), loop_.vm().make<ModuleFailure>(loop_.vm(), *module_));
}

Completion<void> ProcessLife::take_exception(Value exception, const Site& thrown_at) {
  const EntryThrow rule = is_in_entry_ ? loop_.quirks().entry_throw : EntryThrow::kIsReportedAtOnce;
  const bool waits = rule == EntryThrow::kWaitsForDrain ||
                     (rule == EntryThrow::kRunsMicrotasksFirst && !TRY(has_listener("uncaughtException")));
  if (waits) {
    entry_error_ = exception;
    entry_error_site_ = thrown_at;
    return {};
  }
  TRY(raise(exception, thrown_at, false, End::kUncaught));
  if (rule == EntryThrow::kRunsMicrotasksFirst) TRY(loop_.run_all_microtasks());
  return {};
}

Completion<void> ProcessLife::finish_entry_throw() {
  if (entry_error_.is_empty()) return {};
  if (loop_.quirks().entry_throw == EntryThrow::kRunsMicrotasksFirst) TRY(loop_.run_all_microtasks());
  TRY(loop_.drain());
  TRY(raise(entry_error_, entry_error_site_, module_ != nullptr, End::kUncaught));
  return has_failed() ? exit_naturally() : Completion<void>();
}

Completion<void> ProcessLife::raise(Value error, const Site& site, bool is_from_promise, End end) {
  Vm& vm = loop_.vm();
  const LoopQuirks& quirks = loop_.quirks();
  const Value origin = vm.string(is_from_promise ? "unhandledRejection" : "uncaughtException");
  const Completion<bool> taken = [&]() -> Completion<bool> {
    if (quirks.has_error_monitor) TRY(emit("uncaughtExceptionMonitor", {error, origin}));
    return quirks.passes_error_origin ? emit("uncaughtException", {error, origin}) : emit("uncaughtException", {error});
  }();
  if (taken.is_abrupt()) {
    const Value second = TRY(vm.catch_exception());
    TRY(report_error("Uncaught ", vm.keep(second), vm.thrown_at()));
    return loop_.end_run(End::kUncaught, kFailureInListener);
  }
  if (taken.value()) {
    if (!is_exiting_) loop_.immediates().add_empty();
    return {};
  }
  return fail(error, site, end);
}

Completion<void> ProcessLife::report_error(std::string_view prefix, Value error, const Site& site) {
  const Completion<std::string> shown = inspect(loop_.vm(), error);
  if (shown.is_abrupt()) TRY(loop_.vm().catch_exception());
  std::string text = shown.is_abrupt() ? describe_for_error(loop_.vm(), error) : shown.value();
  if (const std::size_t frames = text.find(kUnknownFrames); frames != std::string::npos) text.resize(frames);
  loop_.report(std::string(prefix) + text, site);
  return {};
}

Completion<void> ProcessLife::fail(Value error, const Site& site, End end) {
  TRY(report_error(end == End::kUncaught ? "Uncaught " : "Uncaught (in promise) ", error, site));
  const LoopQuirks& quirks = loop_.quirks();
  if (quirks.runs_immediates_after_fatal_error && !is_exiting_) {
    failure_ = failure_.value_or(end);
    if (end == End::kUncaught) exit_code_ = Value::integer(kFailure);
    return {};
  }
  if (!std::exchange(is_exiting_, true) && quirks.fatal_error_emits_exit) {
    if (quirks.fatal_error_sets_exit_code) exit_code_ = Value::integer(kFailure);
    // An error in one of these listeners is dropped.
    if (emit("exit", {Value::integer(kFailure)}).is_abrupt()) TRY(loop_.vm().catch_exception());
  }
  return loop_.end_run(end, exit_code_.is_number() && quirks.fatal_error_sets_exit_code ? status() : kFailure);
}

int ProcessLife::status() const { return exit_code_.is_number() ? number_to_int32(exit_code_.as_number()) : 0; }

bool ProcessLife::module_is_unsettled() const {
  return module_ != nullptr && module_->state() == Promise::State::kPending && !has_failed();
}

Completion<void> ProcessLife::before_exit() {
  const LoopQuirks& quirks = loop_.quirks();
  const bool never_gets_there = quirks.unsettled_module_is_error || quirks.unsettled_module_hangs;
  if (failure_ == End::kUncaught || (module_is_unsettled() && never_gets_there)) return {};
  const bool is_heard = TRY(emit_as_job(kBeforeExit, {Value::integer(status())})) == Emission::kHeard;
  if (is_heard && (quirks.drains_after_before_exit || loop_.has_ticks())) TRY(loop_.drain());
  if (loop_.rejections().wait_for_turn()) TRY(loop_.rejections().report());
  return {};
}

Completion<void> ProcessLife::exit_naturally() {
  const LoopQuirks& quirks = loop_.quirks();
  loop_.point_out_suspended_awaits();
  if (module_is_unsettled()) {
    if (quirks.unsettled_module_hangs) return loop_.vm().abort({.reason = Abort::Reason::kRepeats, .loop_turns = true});
    if (quirks.unsettled_module_is_error) {
      loop_.report("Uncaught Error: Top-level await promise never resolved", {});
      return loop_.end_run(End::kUncaught, kFailure);
    }
    if (exit_code_.is_undefined()) exit_code_ = Value::integer(kUnsettledModule);
  }
  is_exiting_ = true;
  if (TRY(emit_as_job(kExit, {Value::integer(status())})) == Emission::kHeard && quirks.runs_microtasks_after_exit)
    TRY(loop_.drain());
  return loop_.end_run(failure_.value_or(End::kExit), has_failed() ? kFailure : status());
}

Completion<void> ProcessLife::exit_now() {
  if (!std::exchange(is_exiting_, true)) TRY(emit("exit", {Value::integer(status())}));
  return loop_.end_run(failure_.value_or(End::kExit), status());
}

void ProcessLife::trace(Tracer& tracer) const {
  tracer.visit(module_);
  tracer.visit(exit_code_);
  tracer.visit(entry_error_);
}

}  // namespace loopcast
