#include "machine/cycles/watch.h"

#include <algorithm>

#include "machine/cycles/polling.h"
#include "machine/cycles/summary.h"
#include "machine/interpreter.h"
#include "source/messages/cycles.h"

namespace loopcast {
namespace {

constexpr std::size_t kRoundsToCompare = 3;
constexpr std::size_t kLongestRecording = 8192;
constexpr std::size_t kMostBytesRecorded = std::size_t{16} << 20;
// So that recordings in vain take a few hundredths of the time.
constexpr std::uint64_t kStepsAfterLongest = 64 * kLongestRecording;
constexpr std::uint64_t kJobsAfterLongest = 8 * kLongestRecording;
// Beside an interval, polling may never end.
constexpr std::size_t kMostPollsSkipped = 1000;
constexpr std::uint64_t kJobsBetweenPolls = 16;

bool is_task(const RecordedStep& step) {
  return step.job != nullptr && step.job_kind->queue != Queue::kMicrotask && step.job_kind->queue != Queue::kNextTick;
}

bool waits(const RecordedStep& step) { return step.clock_wait.has_value(); }

std::uint64_t count_jobs(Round round) {
  return std::count_if(round.begin(), round.end(), [](const RecordedStep& step) { return step.job != nullptr; });
}

// Whether its only task is an immediate that the round before has set.
bool is_one_turn(Round round) {
  const auto task = std::find_if(round.begin(), round.end(), is_task);
  return task != round.end() && task->job_kind->queue == Queue::kImmediate &&
         std::none_of(task + 1, round.end(), is_task) && task->job_birth + count_jobs(round) >= task->job_number;
}

// If the round enters its outermost frame anew, a builtin such as forEach drives it, and may be coming to its end.
bool is_driven_by_builtin(Round round, std::size_t depth) {
  const RecordedStep* before = &round.back();
  for (const RecordedStep& step : round) {
    const bool is_jumped_to = before->pc != nullptr && before->pc->op == Opcode::kLoop && before->depth == depth;
    before = &step;
    if (step.pc == nullptr || step.depth != depth) continue;
    if (step.pc->op == Opcode::kYield || (step.pc == step.linked->code.instructions.data() && !is_jumped_to))
      return true;
  }
  return false;
}

Abrupt end_as_repeating(Vm& vm, Text why, Span place, bool loop_turns, std::uint64_t jobs) {
  const Diagnostic diagnostic{Severity::kWarning, loop_turns ? "endless" : "starved", std::move(why), place};
  return vm.abort({Abort::Reason::kRepeats, diagnostic, loop_turns, jobs});
}

}  // namespace

struct CycleWatch::Attempt {
  Recording recording;
  std::uint64_t first_job = 0;
  std::size_t tried_period = 0;
  std::size_t most_bytes = 0;  // Of the heap, since the recording keeps alive whatever it has seen.
  std::optional<std::vector<Cell*>> old_cells;
  std::optional<Polling> polling;
  std::optional<ClockWait> polled_wait;  // What the polling waits for, if not for a timer.
};

CycleWatch::CycleWatch(Vm& vm) : vm_(vm) {}
CycleWatch::~CycleWatch() = default;

void CycleWatch::start() {
  attempt_ = std::make_unique<Attempt>();
  attempt_->first_job = vm_.jobs_started();
  attempt_->most_bytes = vm_.heap().bytes_in_use() + kMostBytesRecorded;
  vm_.interpreter().set_watched(true);
}

// Attempts grow rarer, so that a long run that never repeats pays little for them.
void CycleWatch::stop() {
  attempt_.reset();
  vm_.interpreter().set_watched(false);
  next_job_ = std::max(next_job_, vm_.jobs_started() * 2);
  next_step_ = vm_.steps_spent() + vm_.steps_spent() / 2;
  next_clock_wait_ = clock_waits_ + clock_waits_ / 2;
}

void CycleWatch::time_passes() {
  if (!is_recording() && vm_.steps_spent() >= next_step_) start();
}

void CycleWatch::clock_is_not_there_yet(Instant from, Interval ms) {
  if (is_recording() && attempt_->recording.size() > 0) attempt_->recording.note_clock_wait({from, ms});
  if (++clock_waits_ >= next_clock_wait_ && !is_recording()) start();
}

Completion<void> CycleWatch::record_job(const Job& job) {
  if (!is_recording()) start();
  attempt_->recording.add_job(job, vm_.jobs_started());
  return look_for_cycle();
}

Completion<void> CycleWatch::instruction_starts() {
  attempt_->recording.add_instruction(vm_, vm_.interpreter().frames());
  return look_for_cycle();
}

Completion<void> CycleWatch::note_native_state(std::size_t digest) {
  if (!is_recording()) return {};
  attempt_->recording.add_native_state(digest, vm_.interpreter().frames().size());
  return look_for_cycle();
}

Completion<void> CycleWatch::look_for_cycle() {
  if (attempt_->polling) {
    go_on_polling();
    return {};
  }
  Recording& recording = attempt_->recording;
  if (recording.size() > longest_recording_ || vm_.heap().bytes_in_use() > attempt_->most_bytes) {
    const bool was_longest = longest_recording_ == kLongestRecording;
    longest_recording_ = std::min(kLongestRecording, longest_recording_ * 2);
    stop();
    if (was_longest) {
      next_step_ = std::max(next_step_, vm_.steps_spent() + kStepsAfterLongest);
      next_job_ = std::max(next_job_, vm_.jobs_started() + kJobsAfterLongest);
    }
    return {};
  }
  const RecordedStep& latest = recording.latest();
  const std::size_t period = recording.period();
  if (recording.size() <= (kRoundsToCompare + (attempt_->old_cells ? 1 : 0)) * period ||
      period == attempt_->tried_period)
    return {};
  const Round round = recording.round(0);
  const bool starts_round = latest.pc != nullptr ? latest.pc->op == Opcode::kLoop
                                                 : latest.job != nullptr || latest.native_state == kNativeLoop;
  if (!starts_round) return {};
  const bool has_jobs =
      std::any_of(round.begin(), round.end(), [](const RecordedStep& step) { return step.job != nullptr; });
  const bool is_outermost =
      std::all_of(round.begin(), round.end(), [&](const RecordedStep& step) { return step.depth >= latest.depth; });
  if (!is_outermost || has_jobs != (latest.job != nullptr)) return {};
  if (!has_jobs && is_driven_by_builtin(round, latest.depth)) return {};
  if (recording.lengthen_to_whole_turns()) return {};
  attempt_->tried_period = period;

  const RoundComparison comparison(recording.round(1), round, attempt_->old_cells);
  const auto wait = std::find_if(round.begin(), round.end(), waits);
  const bool is_independent = comparison.dependent_steps().empty();
  if (wait != round.end()) {
    const std::optional<ClockWait>& before = recording.round(1)[wait - round.begin()].clock_wait;
    const bool has_fixed_end =
        before && before->from == wait->clock_wait->from && before->ms.high == wait->clock_wait->ms.high;
    if (!is_independent || !has_fixed_end) return {};
    if (has_jobs) {
      // Microtasks let nothing else run, so they wait as a plain loop does. So do immediates that are alone.
      const bool is_alone = std::none_of(round.begin(), round.end(), is_task) ||
                            (is_one_turn(round) && !vm_.host().has_task_waiting_since(attempt_->first_job));
      if (!is_alone || std::any_of(wait + 1, round.end(), waits)) return {};
      attempt_->polling = Polling::of(recording, comparison);
      if (attempt_->polling) attempt_->polled_wait = wait->clock_wait;
      return {};
    }
    if (!skip_wait(vm_, recording, comparison, *wait->clock_wait))
      return vm_.unsupported(say(messages::kSpinHasEffects));
    clock_waits_ = 0;
  } else if (!is_independent) {
    if (has_jobs || !skip_count(vm_, recording, comparison)) return {};
  } else if (comparison.needs_old_cells()) {
    std::vector<Cell*> cells = vm_.heap().cells();
    std::sort(cells.begin(), cells.end());
    start();
    attempt_->old_cells = std::move(cells);
    return {};
  } else if (has_jobs) {
    return end_if_jobs_repeat(comparison);
  } else {
    if (latest.pc == nullptr)
      return end_as_repeating(vm_, say(messages::kStreamNeverEnds), vm_.current_site().span, false, 0);
    return end_as_repeating(vm_, say(messages::kLoopNeverEnds), latest.site().span, false, 0);
  }
  stop();
  next_step_ = 0;  // Where one loop could be skipped, the next may be too.
  return {};
}

Completion<void> CycleWatch::end_if_jobs_repeat(const RoundComparison& comparison) {
  const Round round = attempt_->recording.round(0);
  const auto task = std::find_if(round.begin(), round.end(), is_task);
  const bool loop_turns = task != round.end();
  if (loop_turns && vm_.host().has_task_waiting_since(attempt_->first_job)) {
    if (is_one_turn(round) && polls_skipped_ < kMostPollsSkipped && vm_.host().only_timers_wait())
      attempt_->polling = Polling::of(attempt_->recording, comparison);
    return {};
  }
  const RecordedStep& named = loop_turns ? *task : round.front();
  return end_as_repeating(vm_,
                          say(loop_turns ? messages::kTasksNeverEnd : messages::kJobsNeverYield, named.job_kind->api),
                          {named.job_made_at, named.job_made_at}, loop_turns, count_jobs(round));
}

void CycleWatch::go_on_polling() {
  const Polling::Progress progress = attempt_->polling->forget_counts(vm_, attempt_->recording);
  if (progress == Polling::Progress::kGoesOn) return;
  const std::optional<ClockWait> wait = attempt_->polled_wait;
  stop();
  if (progress == Polling::Progress::kInterrupted) return;
  if (wait) {
    wait_out(vm_, *wait);
    next_clock_wait_ = clock_waits_ = 0;
    return;
  }
  vm_.host().skip_to_timer();
  ++polls_skipped_;
  next_job_ = vm_.jobs_started() + kJobsBetweenPolls;  // It may wait for a later timer.
}

void CycleWatch::trace(Tracer& tracer) const {
  if (is_recording()) attempt_->recording.trace(tracer);
}

}  // namespace loopcast
