// https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop

#include "hosts/node/loop/node_loop.h"

#include <algorithm>

#include "source/messages/loop.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::loop;

// Unknown code is taken to call back as a nearby server would answer.
constexpr Cost kUnknownCodeLatency{20'000, 20'000, 20'000};
// Bun's collector has a timer of its own.
constexpr double kShareOfEarlyWakeUps = 0.8;

class EntryJob final : public Job {
 public:
  EntryJob(Vm& vm, std::shared_ptr<const Program> program) : Job(vm, jobs::kScript), program_(std::move(program)) {}

  Completion<void> run(Vm& vm) override {
    NodeLoop& loop = NodeLoop::of(vm);
    TRY(loop.check_syntax(*program_));
    const Value evaluation = TRY(loop.run_entry(program_));
    if (program_->goal == Goal::kModule) loop.life().watch_module(evaluation);
    return {};
  }

 private:
  std::shared_ptr<const Program> program_;
};

void list_jobs(const JobQueue& queue, std::vector<const Job*>& jobs) {
  for (const Job* job = queue.front(); job != nullptr; job = JobQueue::after(*job)) jobs.push_back(job);
}

}  // namespace

NodeLoop::NodeLoop(const RunSetup& setup, const ObjectSpec& global)
    : WebHost(setup, global), timers_(*this), immediates_(*this), poll_(*this), life_(*this), rejections_(*this) {}

Completion<void> NodeLoop::run_loop() {
  const std::shared_ptr<const Program>& program = subject().compiled(Goal::kCommonJs).program;
  TRY(start(program));
  clock().spend(profile().costs.enter_loop);
  TRY(turn_while_alive(program->goal == Goal::kModule ? quirks().module_starts_at_check
                                                      : quirks().script_starts_at_check));
  for (TRY(life_.before_exit()); is_alive(); TRY(life_.before_exit())) TRY(turn_while_alive(false));
  return life_.exit_naturally();
}

Completion<void> NodeLoop::start(const std::shared_ptr<const Program>& program) {
  const RootScope scope(vm());
  enter_phase(Queue::kScript);
  const bool is_module = program->goal == Goal::kModule;
  life_.set_in_entry(true);
  const bool returned = TRY(run_job(vm().make<EntryJob>(vm(), program)));
  life_.set_in_entry(false);
  TRY(life_.finish_entry_throw());
  if (is_module && !(quirks().first_tick_interrupts_microtasks && has_ticks())) {
    if (has_ticks() && !vm().microtasks().empty()) remark(words::kModuleIsMicrotask);
    TRY(run_all_microtasks());
  }
  const bool drains_again = quirks().drains_before_immediates != CheckDrain::kNever;
  const bool leaves_rejections = is_module && quirks().rejection_check == RejectionCheck::kAfterMostDrains;
  if (leaves_rejections) return drain_before_turn();
  if (returned || drains_again) TRY(drain());
  // The scope around the entry drains once more, which takes up where a throwing tick has left off.
  if (drains_again) TRY(drain());
  return report_rejections_of_entry();
}

// Bun also looks for them once the entry file is done, which a top-level await puts off.
Completion<void> NodeLoop::report_rejections_of_entry() {
  if (quirks().rejection_check != RejectionCheck::kEachTurn || life_.module_is_unsettled()) return {};
  if (!std::exchange(has_entry_ended_, true)) TRY(rejections_.report());
  return {};
}

bool NodeLoop::first_turn_can_show() const {
  return is_first_turn_ && quirks().drains_before_immediates == CheckDrain::kInFirstTurn &&
         subject().text().find("uncaughtException") != std::string_view::npos;
}

bool NodeLoop::is_alive() const {
  if (life_.has_failed()) return immediates_.holds_loop();
  if (quirks().rejection_check == RejectionCheck::kAfterMostDrains && rejections_.wait_for_turn()) return true;
  return immediates_.holds_loop() || timers_.holds_loop() || !poll_.empty() || !pending_.empty() || !closes_.empty() ||
         !holds_.empty();
}

Completion<void> NodeLoop::turn_while_alive(bool starts_at_check) {
  if (!is_alive()) return {};
  if (!starts_at_check) TRY(timers_.run_phase());
  while (true) {
    TRY(report_rejections_of_turn());
    if (!std::exchange(starts_at_check, false)) TRY(run_poll_phase());
    TRY(run_check_and_close());
    clock().spend(profile().costs.turn);
    if (!quirks().timers_end_the_turn && !is_alive()) return {};
    TRY(timers_.run_phase());
    if (quirks().timers_end_the_turn && !is_alive()) return {};
  }
}

// What the listeners queue waits for the next callback's drain, unless the loop would sleep first.
Completion<void> NodeLoop::report_rejections_of_turn() {
  const RejectionCheck rule = quirks().rejection_check;
  if (rule == RejectionCheck::kAfterDrain) return {};
  TRY(report_rejections_of_entry());
  TRY(drain_before_turn());
  if (!rejections_.wait_for_turn()) return {};
  TRY(rejections_.report());
  if (rule == RejectionCheck::kAfterMostDrains) TRY(run_all_microtasks());
  if (immediates_.holds_loop() || !has_work_to_drain() || life_.has_failed()) return {};
  const Question question{messages::timing::kWakesEarly, messages::timing::kSleepsUntilTimer};
  const bool wakes = rule == RejectionCheck::kAfterMostDrains || clock().happens(kShareOfEarlyWakeUps, question);
  return wakes ? drain() : Completion<void>();
}

Completion<void> NodeLoop::run_poll_phase() {
  TRY(run_batch(pending_, Queue::kPoll));
  const bool may_block =
      is_alive() && pending_.empty() && !immediates_.holds_loop() && closes_.empty() && !first_turn_can_show();
  if (may_block && poll_.empty() && timers_.empty()) {
    const Diagnostic why{Severity::kWarning, "endless", say(words::kWaitsForEver), {holds_.front(), holds_.front()}};
    return vm().abort({.reason = Abort::Reason::kRepeats, .diagnostic = why, .loop_turns = true});
  }
  TRY(poll_.run_phase(may_block));
  while (profile().network.shutdown_is_pending && !pending_.empty()) TRY(run_batch(pending_, Queue::kPoll));
  return {};
}

Completion<void> NodeLoop::run_check_and_close() {
  const CheckDrain rule = quirks().drains_before_immediates;
  const bool is_first = std::exchange(is_first_turn_, false);
  const bool has_drained = quirks().rejection_check != RejectionCheck::kAfterDrain;  // As the turn started.
  if (!has_drained && (rule == CheckDrain::kAlways || (rule == CheckDrain::kInFirstTurn && is_first))) TRY(drain());
  TRY(immediates_.run_phase());
  return run_batch(closes_, Queue::kClose);
}

// What these callbacks add to the queue waits for the next batch.
Completion<void> NodeLoop::run_batch(JobQueue& queue, Queue phase) {
  if (queue.empty()) return {};
  enter_phase(phase);
  const RootScope scope(vm());
  JobQueue batch = std::exchange(queue, {});
  while (!batch.empty()) {
    Job* const job = batch.pop();
    if (!batch.empty()) vm().keep(batch.front());
    TRY(run_and_drain(job));
  }
  return {};
}

Completion<void> NodeLoop::run_and_drain(Job* job) {
  if (TRY(run_job(job))) return drain();
  if (has_work_to_drain()) remark(words::kDrainLost, profile().name);
  return {};
}

void NodeLoop::next_tick(Job* job) {
  if (life_.is_exiting()) return;
  // Until its first tick Bun looks for one after each microtask, and the entry file is one.
  if (!std::exchange(has_queued_tick_, true) && quirks().first_tick_interrupts_microtasks)
    tick_interrupts_ = vm().current_job() != nullptr && vm().current_job()->job_kind().queue != Queue::kScript;
  vm().enqueue(ticks_, job);
}

Completion<void> NodeLoop::library_tick(Job* job) {
  TRY(require_own_next_tick());
  next_tick(job);
  return {};
}

Completion<void> NodeLoop::run_all_microtasks() {
  if (!quirks().first_tick_interrupts_microtasks) return run_microtasks();
  while (!vm().microtasks().empty()) {
    TRY(run_job(vm().microtasks().pop()));
    if (std::exchange(tick_interrupts_, false)) break;
  }
  return {};
}

Completion<void> NodeLoop::drain(bool is_between_callbacks) {
  if (!has_work_to_drain()) return {};
  if (has_ticks()) rejections_.note_ticks();
  bool is_native = !is_between_callbacks && !has_ticks() && !rejections_.wait_for_drain();
  do {
    if (has_ticks() && !vm().microtasks().empty()) remark(words::kTicksFirst, profile().name);
    while (has_ticks()) {
      if (!TRY(run_job(ticks_.pop())) && !quirks().resumes_drain_after_throw) return {};
    }
    const std::uint64_t started = vm().jobs_started();
    drains_natively_ = std::exchange(is_native, false);
    TRY(run_all_microtasks());
    drains_natively_ = false;
    const bool has_waited = has_ticks() && ticks_.front()->birth() < vm().jobs_started();
    if (has_waited && vm().jobs_started() > started) remark(words::kTicksWait);
    const bool reports = rejections_.wait_for_drain() && (!has_ticks() || quirks().rejection_queues_tick);
    if (reports && !TRY(rejections_.report(true))) return {};
  } while (has_work_to_drain());
  return {};
}

Completion<void> NodeLoop::drain_before_turn() {
  if (quirks().rejection_check != RejectionCheck::kAfterMostDrains) return drain();
  if (!has_ticks()) TRY(run_all_microtasks());
  return has_ticks() ? drain() : Completion<void>();
}

bool NodeLoop::run_eventually(Job* job) {
  post_poll_after(job, kUnknownCodeLatency);
  return true;
}

void NodeLoop::release(Offset place) {
  if (const auto hold = std::ranges::find(holds_, place); hold != holds_.end()) holds_.erase(hold);
}

Completion<void> NodeLoop::report_exception(Value exception, const Site& thrown_at) {
  return life_.take_exception(exception, thrown_at);
}

std::vector<const Job*> NodeLoop::waiting_jobs() const {
  std::vector<const Job*> jobs;
  list_jobs(ticks_, jobs);
  timers_.list_jobs(jobs);
  list_jobs(pending_, jobs);
  poll_.list_jobs(jobs);
  immediates_.list_jobs(jobs);
  list_jobs(closes_, jobs);
  return jobs;
}

void NodeLoop::trace(Tracer& tracer) const {
  timers_.trace(tracer);
  immediates_.trace(tracer);
  poll_.trace(tracer);
  life_.trace(tracer);
  rejections_.trace(tracer);
  ticks_.trace(tracer);
  pending_.trace(tracer);
  closes_.trace(tracer);
}

}  // namespace loopcast
