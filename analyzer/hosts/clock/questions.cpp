// What can be asked about the clock. Where the samples disagree, each answer keeps those that give it. Where they all
// agree, the other answer is still offered if a stall within the envelope leads to it.

#include <algorithm>
#include <bit>

#include "hosts/clock/clock.h"
#include "machine/choice.h"
#include "machine/vm.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

// How often a busy machine stalls for a millisecond at one given moment. Longer stalls are rarer in proportion.
constexpr float kShareOfStall = 0.01F;
constexpr float kShareOfLongerStall = 0.25F;

// No search gets through the forks of a run that has this many.
constexpr std::uint32_t kMostForksOnDelays = 1000;

Gap due(Deadline deadline, Instant now) { return {deadline.from, now, deadline.ms}; }
Gap before(Deadline first, Deadline second) { return {first.from, second.from, first.ms - second.ms + 1}; }

std::int64_t rounded_up_ms(std::int64_t microseconds) {
  return (microseconds + kMicrosecondsPerMs - 1) / kMicrosecondsPerMs;
}

}  // namespace

// A yes or a no.
class Clock::Fork final : public Choice {
 public:
  Fork(const Clock& clock, const Question& question, bool usual, Departure other, float usual_share,
       bool is_haste = false)
      : clock_(clock),
        question_(question),
        usual_(usual),
        other_(other),
        usual_share_(usual_share),
        is_haste_(is_haste) {}

  [[nodiscard]] bool answer() const { return (clock_.vm_.chooser().choose(*this) == 0) == usual_; }

  [[nodiscard]] std::size_t alternatives() const override { return 2; }
  [[nodiscard]] Departure departure(std::size_t alternative) const override {
    return alternative == 0 ? Departure{.share = usual_share_} : other_;
  }
  [[nodiscard]] Text condition(std::size_t alternative) const override {
    const std::uint32_t first = clock_.sources_.locate(question_.first).line;
    const std::uint32_t second = clock_.sources_.locate(question_.second).line;
    const Question& wording = first == second && question_.on_one_line != nullptr ? *question_.on_one_line : question_;
    Text text = say((alternative == 0) == usual_ ? wording.yes : wording.no, first, second, question_.numbers[0],
                    question_.numbers[1]);
    if (alternative == 0 || other_.microseconds <= kMicrosecondsPerMs) return text;
    return say(is_haste_ ? messages::timing::kAfterHaste : messages::timing::kAfterStall, text,
               rounded_up_ms(other_.microseconds));
  }

 private:
  const Clock& clock_;
  const Question& question_;
  bool usual_;
  Departure other_;
  float usual_share_;
  bool is_haste_;
};

bool Clock::is_due(Deadline deadline, Instant now, const Question& question) {
  return decide(due(deadline, now), question);
}
bool Clock::is_before(Deadline first, Deadline second, const Question& question) {
  return decide(before(first, second), question);
}
bool Clock::may_be_due(Deadline deadline, Instant now) { return may_meet(due(deadline, now)); }
bool Clock::may_be_before(Deadline first, Deadline second) { return may_meet(before(first, second)); }

bool Clock::is_usually_due(Deadline deadline, Instant now) const {
  return is_majority(samples_meeting(due(deadline, now)));
}

bool Clock::has_elapsed_whole(const Gap& gap) {
  const Question question{messages::timing::kClockHasPassed, messages::timing::kClockHasNotPassed,
                          vm_.current_site().focus};
  latest_test_ = question.first;
  heed_races(false);
  return decide(gap, question);
}

SampleSet Clock::samples_meeting(const Gap& gap) const {
  const std::int64_t* const earlier = readings_.values(gap.earlier);
  const std::int64_t* const later = readings_.values(gap.later);
  SampleSet meeting = 0;
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    meeting |= static_cast<SampleSet>(later[sample] - earlier[sample] >= gap.ms) << sample;
  }
  return meeting;
}

Clock::NearMiss Clock::nearest_to(const Gap& gap) const {
  NearMiss nearest{0, INT64_MAX};
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    const std::int64_t microseconds = readings_.shortfall(gap, sample) * kMicrosecondsPerMs;
    if (microseconds < nearest.microseconds) nearest = {sample, microseconds};
  }
  nearest.spans_first_use = notes_[gap.later].first_uses > notes_[gap.earlier].first_uses;
  nearest.needs_haste = gap.later < gap.earlier;
  return nearest;
}

std::int64_t Clock::longest_stall(const NearMiss& miss) const {
  return (envelope_.stall_ms + (miss.spans_first_use ? envelope_.first_use_ms : 0)) * kMicrosecondsPerMs;
}

bool Clock::affords(const NearMiss& miss) const {
  return tries_stalls() && stalls_ < envelope_.stalls && miss.microseconds <= longest_stall(miss);
}

// Whether other values of the unknown delays alone make a sample meet the gap that does not now.
bool Clock::unknown_delays_allow(const Gap& gap) {
  if (!has_unknown_delays_) return false;
  const SampleSet meeting = samples_meeting(gap);
  if (meeting == sampler_.all()) return false;
  const std::size_t sample = meeting == 0 ? nearest_to(gap).sample : std::countr_one(meeting);
  const std::int64_t wanted = readings_.shortfall(gap, sample);
  return readings_.room(gap, sample, wanted, Give::kUnknownDelays) == wanted;
}

bool Clock::may_meet(const Gap& gap) {
  if (samples_meeting(gap) != 0 || unknown_delays_allow(gap)) return true;
  const bool runs_backwards = gap.ms > 0 && gap.later <= gap.earlier;
  if (runs_backwards && notes_[gap.earlier].is_of_loop && notes_[gap.later].is_of_loop) return false;
  const NearMiss miss = nearest_to(gap);
  const std::int64_t wanted = miss.microseconds / kMicrosecondsPerMs;
  return affords(miss) && readings_.room(gap, miss.sample, wanted, Give::kStall) == wanted;
}

bool Clock::decide(const Gap& gap, const Question& question) {
  ++questions_;
  if (forks_on_delays_ == kMostForksOnDelays && !has_given_up_) give_up_on_races();
  const SampleSet yes = samples_meeting(gap);
  const bool usual = is_majority(yes);
  const Gap other = usual ? gap.negated() : gap;
  bool answer = usual;
  if (unknown_delays_allow(other)) {
    ++forks_on_delays_;
    answer = Fork(*this, question, usual, {}, 1).answer();
    move_unknown_delays(answer ? gap : gap.negated());
    note_open(question);
  } else if (passes_over_races_ && may_meet(other)) {
    has_passed_over_race_ = true;
    keep_one_sample(std::countr_zero(usual ? yes : ~yes));
  } else if (may_meet(other)) {
    if (yes != 0 && yes != sampler_.all()) {
      answer = decide_by_samples(yes, question);
    } else if (chooses_stall(usual, nearest_to(other), question) && readings_.widen(other, 0, Give::kStall)) {
      answer = !usual;
    }
    note_open(question);
  }
  readings_.require(answer ? gap : gap.negated());
  return answer;
}

void Clock::note_open(const Question& question) {
  if (&question.yes != &messages::timing::kClockHasPassed) {
    schedule_.has_timer_race = true;
  } else if (vm_.listener() != nullptr) {
    schedule_.open_tests.push_back(question.first);
  }
}

bool Clock::is_majority(SampleSet samples) const {
  return 2 * static_cast<std::size_t>(std::popcount(samples)) >= sampler_.count();
}

void Clock::require_order(Deadline first, Deadline second, bool is_before) {
  const Gap gap = is_before ? before(first, second) : before(first, second).negated();
  if (samples_meeting(gap) == 0 && !unknown_delays_allow(gap)) return;
  move_unknown_delays(gap);
  readings_.require(gap);
}

// Until every sample meets the gap. Those that cannot are dropped.
void Clock::move_unknown_delays(const Gap& gap) {
  SampleSet meeting = samples_meeting(gap);
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    if (!contains(meeting, sample) && readings_.widen(gap, sample, Give::kUnknownDelays)) meeting |= only(sample);
  }
  keep(meeting);
}

bool Clock::decide_by_samples(SampleSet yes, const Question& question) {
  const float share_of_yes = static_cast<float>(std::popcount(yes)) / static_cast<float>(sampler_.count());
  const float usual_share = std::max(share_of_yes, 1 - share_of_yes);
  const bool answer = Fork(*this, question, is_majority(yes), {.share = 1 - usual_share}, usual_share).answer();
  keep(answer ? yes : sampler_.all() & ~yes);
  return answer;
}

// If it does, the sample that missed is the only one left. A stall is as short as gives the other answer, so the same
// question often comes back a turn later. To give that answer again only makes the stall longer.
bool Clock::chooses_stall(bool usual, const NearMiss& miss, const Question& question) {
  const std::int64_t longer = latest_stall_.microseconds + miss.microseconds;
  const bool is_same_wait =
      latest_stall_.arrival == miss.arrival && (miss.arrival != 0 || latest_stall_.place == question.first);
  const bool goes_on = stalls_ != 0 && is_same_wait && longer <= longest_stall(miss);
  const auto microseconds = static_cast<std::uint32_t>(goes_on ? longer : miss.microseconds);
  const float share = goes_on
                          ? kShareOfLongerStall
                          : kShareOfStall / static_cast<float>(std::max<std::int64_t>(rounded_up_ms(microseconds), 1));
  if (Fork(*this, question, usual, {goes_on ? 0U : 1U, microseconds, share}, 1, miss.needs_haste).answer() == usual)
    return false;
  stalls_ += goes_on ? 0 : 1;
  latest_stall_ = {question.first, miss.arrival, microseconds};
  keep_one_sample(miss.sample);
  return true;
}

// Whether `first` is no later than `second`. A stall delays whichever of the two has to come later.
bool Clock::is_no_later(Arrival first, const PerSample& second, Arrival moves_second, const Question& question) {
  ++questions_;
  const PerSample times = time_of(first);
  SampleSet yes = 0;
  NearMiss miss{0, INT64_MAX};
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    const std::int64_t lead = second[sample] - times[sample];
    yes |= static_cast<SampleSet>(lead >= 0) << sample;
    if (std::abs(lead) < miss.microseconds) miss = {sample, std::abs(lead) + 1};
  }
  const bool usual = is_majority(yes);
  const bool is_split = yes != 0 && yes != sampler_.all();
  if (!is_split && !affords(miss)) return usual;
  miss.arrival = (usual || moves_second.index == 0 ? first : moves_second).index;
  const bool answer = is_split ? decide_by_samples(yes, question) : usual != chooses_stall(usual, miss, question);
  if (!is_split && answer != usual) microseconds_.row((usual ? first : moves_second).index)[0] += miss.microseconds;
  if (!schedule_.outside_race) schedule_.outside_race = question.first;
  return answer;
}

bool Clock::has_arrived(Arrival arrival, const Question& question) {
  charge_steps();
  return is_no_later(arrival, time_now(), {}, question);
}

bool Clock::arrives_before(Arrival first, Arrival second, const Question& question) {
  return is_no_later(first, time_of(second), second, question);
}

bool Clock::arrives_before(Arrival arrival, Deadline deadline, const Question& question) {
  charge_steps();
  PerSample times = has_unknown_delays_ ? time_of(arrival) : time_now();
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    const std::int64_t end = readings_.values(deadline.from)[sample] + deadline.ms;
    const std::int64_t ms = times[sample] / kMicrosecondsPerMs;
    times[sample] = has_unknown_delays_ ? ms : times[sample] + std::max<std::int64_t>(end - ms, 0) * kMicrosecondsPerMs;
  }
  if (!has_unknown_delays_) return is_no_later(arrival, times, {}, question);
  // Only a reading can be weighed against an unknown delay.
  const Instant rounded = add_reading(times, {.previous = arrival_bases_[arrival.index]}, {});
  return decide({rounded, deadline.from, -deadline.ms}, question);
}

bool Clock::happens(double share, const Question& question) {
  if (!schedule_.outside_race) schedule_.outside_race = question.first;
  const bool usual = share >= 0.5;
  const auto other_share = static_cast<float>(usual ? 1 - share : share);
  if (other_share > 0) return Fork(*this, question, usual, {.share = other_share}, 1 - other_share).answer();
  const NearMiss miss{0, kMicrosecondsPerMs};
  return usual != (affords(miss) && chooses_stall(usual, miss, question));
}

Interval Clock::elapsed(Instant from, Instant to) {
  // How far `later - earlier` can reach, from the sample in which it is greatest.
  const auto greatest = [&](Instant earlier, Instant later) {
    const Gap gap{earlier, later, 0};
    const std::size_t sample = nearest_to(gap).sample;
    std::int64_t room = readings_.room(gap, sample, envelope_.stall_ms, Give::kStall);
    if (has_unknown_delays_) room += readings_.room(gap, sample, INT32_MAX, Give::kUnknownDelays);
    return static_cast<double>(room - readings_.shortfall(gap, sample));
  };
  return {0 - greatest(to, from), greatest(from, to)};
}

}  // namespace loopcast
