#pragma once

// Finds out whether the run repeats. Hashing states could not, since a promise loop grows the heap. Instead, now and
// then, this records a stretch of instructions. If that is the same round several times over, two rounds are compared:
// with no step that depends on what changes, the cycle never ends; with only a counter's test or the clock's, the
// remaining rounds are skipped. Otherwise the run just goes on, up to its budget.

#include <memory>

#include "machine/frame.h"
#include "machine/timeline.h"
#include "machine/vm.h"

namespace loopcast {

class RoundComparison;

class CycleWatch {
 public:
  explicit CycleWatch(Vm& vm);
  CycleWatch(const CycleWatch&) = delete;
  CycleWatch& operator=(const CycleWatch&) = delete;
  ~CycleWatch();

  [[nodiscard]] bool is_recording() const { return attempt_ != nullptr; }
  void time_passes();
  // Native code has counted down something that no instruction shows, so the rounds so far prove nothing.
  void note_hidden_progress() {
    if (is_recording()) stop();
  }
  // The same, for a list that it works through. One that is this short ends before any proof is complete.
  void note_backlog(std::size_t length) {
    if (length > 2) note_hidden_progress();
  }
  // Or it shows that state instead: `digest` covers all that its next steps depend on.
  Completion<void> note_native_state(std::size_t digest);
  static constexpr std::size_t kNativeLoop = 0;  // The digest at the top of a native loop that only such state ends.
  Completion<void> job_starts(const Job& job) {
    return is_recording() || vm_.jobs_started() >= next_job_ ? record_job(job) : Completion<void>();
  }
  Completion<void> instruction_starts();
  // The current instruction has found that `ms` have not passed since `from`.
  void clock_is_not_there_yet(Instant from, Interval ms);
  void trace(Tracer& tracer) const;

 private:
  struct Attempt;

  void start();
  void stop();
  Completion<void> record_job(const Job& job);
  Completion<void> look_for_cycle();
  Completion<void> end_if_jobs_repeat(const RoundComparison& comparison);
  void go_on_polling();

  Vm& vm_;
  std::unique_ptr<Attempt> attempt_;
  std::uint64_t next_job_ = 16;
  std::uint64_t next_step_ = 1024;
  std::uint64_t next_clock_wait_ = 0;
  std::uint64_t clock_waits_ = 0;
  std::size_t polls_skipped_ = 0;
  std::size_t longest_recording_ = 600;
};

}  // namespace loopcast
