#pragma once

// The symbolic clock. A loop never learns the time: it takes readings and asks questions about them. Where the answers
// so far leave a question open, it becomes a Choice. docs/timing.md describes the model.

#include <optional>
#include <vector>

#include "hosts/clock/readings.h"
#include "hosts/clock/schedule.h"
#include "machine/timeline.h"
#include "source/source_map.h"
#include "source/text.h"

namespace loopcast {

class Vm;

// How far a run may stray from the measured costs.
struct Envelope {
  std::uint32_t stalls = 2;
  std::uint32_t stall_ms = 6;
  std::uint32_t first_use_ms = 12;  // More, where a runtime first loads part of itself.
};

// A whole number of milliseconds after a reading.
struct Deadline {
  Instant from = 0;
  std::int64_t ms = 0;

  bool operator==(const Deadline&) const = default;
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
  const Question* on_one_line = nullptr;   // Other words, for when the lines would not tell the two apart.
  std::array<std::uint64_t, 2> numbers{};  // For `{2}` and `{3}`.
};

class Clock final : public Timeline {
 public:
  Clock(Vm& vm, const SourceMap& sources, Envelope envelope);

  // Time passes. The machine's steps are charged without this.
  void spend(const Cost& cost);
  void spend_on_first_use(const Cost& cost);
  // The loop's clock, in whole milliseconds.
  Instant read();
  // For a delay that the snippet does not determine. Questions about it fork instead of costing a stall.
  Deadline after_unknown_delay(Instant from, Interval ms);
  // Too many of those race in too many ways to try. From then on this gives a value to take for each.
  std::optional<double> draw_delay(Interval ms);

  // From now on the host does not expect any race to show, so each takes its usual answer and is no choice.
  void pass_over_races() { passes_over_races_ = true; }
  // Until now. If it was wrong, the search cannot be complete.
  void heed_races(bool was_right);

  // Ask only where the answer can show: each open question costs replays.
  bool is_due(Deadline deadline, Instant now, const Question& question);
  bool is_before(Deadline first, Deadline second, const Question& question);  // Strictly.
  // For what the values of unknown delays imply.
  void require_order(Deadline first, Deadline second, bool is_before);
  // These are no choices, and bind nothing. A `may` is false if the choices so far or the envelope rule it out.
  bool may_be_due(Deadline deadline, Instant now);
  bool may_be_before(Deadline first, Deadline second);
  [[nodiscard]] bool is_usually_due(Deadline deadline, Instant now) const;
  // Does nothing in runs where it has passed. A loop that works out how long to sleep from an old reading oversleeps.
  void sleep_until(Deadline deadline, const Cost& lateness, std::optional<Instant> old_reading = {});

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
  [[nodiscard]] std::int64_t estimate_now_ms() const { return time_now()[0] / kMicrosecondsPerMs; }
  [[nodiscard]] std::int64_t doubt_ms() const;
  [[nodiscard]] double usual_now_ms() const;

  [[nodiscard]] Instant latest_reading() const { return latest_; }  // Of the loop.
  [[nodiscard]] Schedule schedule() const;                          // Whole only in a run with a listener.

  [[nodiscard]] std::uint64_t work() const;  // On questions, in about the time of the machine's steps.

  // The snippet's own readings, which tick at other moments than the loop's.
  Instant now() override;
  Interval elapsed(Instant from, Instant to) override;
  bool has_elapsed(Instant from, Instant to, double ms) override;
  void block_until(Instant from, double ms) override;
  void block_for(double usual_ms, Interval possible_ms) override;

 private:
  class Fork;
  struct Note {
    std::int64_t estimate_ms = 0;
    std::uint32_t first_uses = 0;  // So far.
    bool is_of_loop = false;
  };
  // The sample that comes closest to the answer that none gives.
  struct NearMiss {
    std::size_t sample = 0;
    std::int64_t microseconds = 0;
    bool spans_first_use = false;
    bool needs_haste = false;   // Less time has to pass, not more.
    std::uint32_t arrival = 0;  // The one that the stall is about, if any.
  };
  // What it holds up, and by how much so far.
  struct Stall {
    Offset place = 0;
    std::uint32_t arrival = 0;
    std::int64_t microseconds = 0;
  };

  Instant add_reading(const PerSample& values, const Readings::Origin& origin, const Note& note);
  void charge_steps();
  void thin_out_samples();
  void keep_one_sample(std::size_t sample);
  void give_up_on_races();
  [[nodiscard]] bool tries_stalls() const { return !has_passed_over_race_ && !has_given_up_; }
  void keep(SampleSet kept);
  [[nodiscard]] bool is_majority(SampleSet samples) const;
  [[nodiscard]] std::int64_t longest_stall(const NearMiss& miss) const;  // In microseconds.
  [[nodiscard]] bool affords(const NearMiss& miss) const;
  [[nodiscard]] SampleSet samples_meeting(const Gap& gap) const;
  [[nodiscard]] NearMiss nearest_to(const Gap& gap) const;
  bool unknown_delays_allow(const Gap& gap);
  bool may_meet(const Gap& gap);
  bool decide(const Gap& gap, const Question& question);
  void move_unknown_delays(const Gap& gap);
  void note_open(const Question& question);
  bool decide_by_samples(SampleSet yes, const Question& question);
  bool chooses_stall(bool usual, const NearMiss& miss, const Question& question);
  bool is_no_later(Arrival first, const PerSample& second, Arrival moves_second, const Question& question);
  [[nodiscard]] PerSample time_now() const;
  [[nodiscard]] PerSample time_of(Arrival arrival) const;
  bool has_elapsed_whole(const Gap& gap);
  void advance_to(const PerSample& times);

  Vm& vm_;
  const SourceMap& sources_;
  Envelope envelope_;
  Sampler sampler_;
  Readings readings_;
  std::vector<Note> notes_;  // By reading.
  Instant latest_ = 0;       // Of the loop's readings.
  Instant latest_of_snippet_ = 0;
  SampleTable microseconds_;            // Past a reading: of now, of the snippet's clock, then of each arrival.
  std::vector<Instant> arrival_bases_;  // By row of microseconds_.
  std::optional<Deadline> awaited_;     // Since the latest reading.
  std::int64_t blocked_ms_ = 0;         // At least, since the latest reading.
  Schedule schedule_;
  Offset latest_test_ = 0;
  Stall latest_stall_;
  std::uint64_t steps_charged_ = 0;
  std::int64_t spread_ms_ = 0;
  std::uint32_t stalls_ = 0;
  std::uint32_t first_uses_ = 0;
  std::uint64_t questions_ = 0;
  std::uint32_t unknown_delays_since_sleep_ = 0;
  std::uint32_t forks_on_delays_ = 0;
  bool has_unknown_delays_ = false;
  bool passes_over_races_ = false;
  bool has_passed_over_race_ = false;
  bool has_given_up_ = false;
};

}  // namespace loopcast
