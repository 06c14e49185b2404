#pragma once

// The symbolic clock. A loop never learns the time: it takes readings and asks questions about them. Where the answers
// so far leave a question open, it becomes a Choice. docs/timing.md describes the model.

#include <memory>
#include <vector>

#include "hosts/clock/cost.h"
#include "machine/timeline.h"
#include "source/source_map.h"
#include "source/text.h"

namespace loopcast {

class Vm;

// How far a run may stray from the measured costs.
struct Envelope {
  std::uint32_t stalls = 2;
  std::uint32_t stall_ms = 4;
};

// A whole number of milliseconds after a reading.
struct Deadline {
  Instant from = 0;
  std::int64_t ms = 0;
};

// When work outside the loop is done, to the microsecond.
struct Arrival {
  std::uint32_t index = 0;
};

// How to word each answer as a condition. `{0}` and `{1}` are the lines of the two places.
struct Question {
  const Phrase& yes;
  const Phrase& no;
  Offset first = 0;
  Offset second = 0;
};

// One reading in a concrete schedule that gives a run's order.
struct ScheduledReading {
  Offset place = 0;       // The call that read the clock, or 0 for the loop's own reading.
  std::uint64_t job = 0;  // How many jobs had started.
  std::int64_t at_ms = 0;
  std::int64_t stall_ms = 0;  // What the run needs just before this reading, beyond the measured costs.
};

class Clock final : public Timeline {
 public:
  Clock(Vm& vm, const SourceMap& sources, Envelope envelope);
  Clock(const Clock&) = delete;
  Clock& operator=(const Clock&) = delete;
  ~Clock();

  // Time passes. The machine's steps are charged without this.
  void spend(const Cost& cost);
  // The loop's clock, in whole milliseconds. `place` is the call that reads it, if it is the snippet's.
  Instant read(Offset place = 0);
  // For a delay that the snippet does not determine. Questions about it fork instead of costing a stall.
  Deadline after_unknown_delay(Instant from, Interval ms);

  // Ask only where the answer can show: each open question costs replays.
  bool is_due(Deadline deadline, Instant now, const Question& question);
  bool is_before(Deadline first, Deadline second, const Question& question);  // Strictly.
  // False if the choices so far rule it out. It is no choice, and binds nothing.
  bool may_be_due(Deadline deadline, Instant now);
  // Does nothing in runs where it has passed.
  void sleep_until(Deadline deadline, const Cost& lateness);

  Arrival expect(const Cost& latency);                       // From now.
  Arrival expect_after(Arrival start, const Cost& latency);  // From now or from `start`, whichever is later.
  bool has_arrived(Arrival arrival, const Question& question);
  bool arrives_before(Arrival first, Arrival second, const Question& question);
  bool arrives_before(Arrival arrival, Deadline deadline, const Question& question);
  void sleep_until(Arrival arrival);

  // A race that is not about this clock. `share` of the real runs say yes; at 0 or 1 the other answer costs a stall.
  bool happens(double share, const Question& question);

  // For sorting and for display, never for deciding: two deadlines whose estimates differ by more than doubt_ms()
  // are in that order in every run. The estimate of a deadline never changes.
  [[nodiscard]] std::int64_t estimate_ms(Deadline deadline) const;
  [[nodiscard]] std::int64_t doubt_ms() const;
  [[nodiscard]] double usual_now_ms() const;

  [[nodiscard]] std::vector<ScheduledReading> schedule() const;

  // The snippet's own readings, which tick at other moments than the loop's.
  Instant now() override;
  Interval elapsed(Instant from, Instant to) override;
  bool has_elapsed(Instant from, Instant to, double ms) override;
  void block_until(Instant from, double ms) override;
  void block_for(double usual_ms, Interval possible_ms) override;

 private:
  class Model;
  std::unique_ptr<Model> model_;
};

}  // namespace loopcast
