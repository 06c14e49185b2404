// How time passes. questions.cpp has what can be asked about it.

#include "hosts/clock/clock.h"

#include <algorithm>
#include <cmath>

#include "machine/choice.h"
#include "machine/vm.h"

namespace loopcast {
namespace {

constexpr std::size_t kNowRow = 0;
constexpr std::size_t kPhaseRow = 1;

// Past this many readings one sample is enough: the run is long, and its races are many.
constexpr std::size_t kSampledReadings = 2048;
constexpr std::size_t kBytesPerReading = 160;

// Each may have to be weighed against all the others.
constexpr std::uint32_t kMostUnknownDelaysAtOnce = 128;

// From optimised code to code that runs for the first time.
constexpr std::uint64_t kStepsPerCharge = 1000;
constexpr Cost kCostOfSteps{1, 8, 40};

// Linux lets a wait end late by a microsecond for each of its milliseconds, up to this.
constexpr std::int64_t kMostSlackMicroseconds = 100'000;

constexpr double kLongestMs = 1e12;

std::int64_t whole_ms(double ms) {
  return static_cast<std::int64_t>(std::ceil(std::clamp(ms, -kLongestMs, kLongestMs)));
}
std::int64_t microseconds(double ms) { return static_cast<std::int64_t>(std::min(ms, kLongestMs / 1e3) * 1e3); }

}  // namespace

Clock::Clock(Vm& vm, const SourceMap& sources, Envelope envelope)
    : vm_(vm), sources_(sources), envelope_(envelope), arrival_bases_(2) {
  readings_.add({}, {});
  notes_.push_back({.is_of_loop = true});
  for (const std::size_t row : {kNowRow, kPhaseRow}) {
    microseconds_.add_row({});
    sampler_.add_uniform(0, kMicrosecondsPerMs - 1, microseconds_.row(row));
  }
}

void Clock::spend(const Cost& cost) { sampler_.add(cost, microseconds_.row(kNowRow)); }

void Clock::spend_on_first_use(const Cost& cost) {
  spend(cost);
  ++first_uses_;
}

void Clock::charge_steps() {
  const auto charges = static_cast<std::int64_t>((vm_.steps_spent() - steps_charged_) / kStepsPerCharge);
  steps_charged_ += charges * kStepsPerCharge;
  spend({kCostOfSteps.fast * charges, kCostOfSteps.usual * charges, kCostOfSteps.slow * charges});
}

Instant Clock::add_reading(const PerSample& values, const Readings::Origin& origin, const Note& note) {
  const auto [lowest, highest] = std::minmax_element(values.data(), values.data() + sampler_.count());
  spread_ms_ = std::max(spread_ms_, *highest - *lowest);
  notes_.push_back(note);
  notes_.back().estimate_ms = values[0];
  notes_.back().first_uses = first_uses_;
  vm_.heap().add_outside_bytes(kBytesPerReading);
  return readings_.add(values, origin);
}

void Clock::thin_out_samples() {
  if (readings_.size() + arrival_bases_.size() > kSampledReadings) keep_one_sample(0);
}

void Clock::keep_one_sample(std::size_t sample) {
  keep(only(sample));
  sampler_.stop_varying();
}

// The unknown delays keep the values that they have in the one sample.
void Clock::give_up_on_races() {
  keep_one_sample(0);
  for (Instant reading = 0; reading < readings_.size(); ++reading)
    spread_ms_ = std::max(spread_ms_, std::abs(readings_.values(reading)[0] - notes_[reading].estimate_ms));
  has_unknown_delays_ = false;
  has_given_up_ = true;
  vm_.chooser().note_untried_races();
}

void Clock::heed_races(bool was_right) {
  passes_over_races_ = false;
  if (std::exchange(has_passed_over_race_, false) && !was_right) vm_.chooser().note_untried_races();
}

Instant Clock::read() {
  thin_out_samples();
  charge_steps();
  PerSample values;
  const std::int64_t* const before = readings_.values(latest_);
  std::int64_t* const past = microseconds_.row(kNowRow);
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    values[sample] = before[sample] + past[sample] / kMicrosecondsPerMs;
    past[sample] %= kMicrosecondsPerMs;
  }
  Readings::Origin origin{.previous = latest_};
  if (awaited_) origin = {latest_, awaited_->from, awaited_->ms};
  const Instant reading = add_reading(values, origin, {.is_of_loop = true});
  readings_.require({latest_, reading, std::exchange(blocked_ms_, 0)});
  if (awaited_) readings_.require({awaited_->from, reading, awaited_->ms});
  awaited_.reset();
  return latest_ = reading;
}

std::optional<double> Clock::draw_delay(Interval ms) {
  if (!has_given_up_ && ++unknown_delays_since_sleep_ > kMostUnknownDelaysAtOnce) give_up_on_races();
  if (!has_given_up_) return std::nullopt;
  return static_cast<double>(sampler_.draw_uniform(-whole_ms(-ms.low), -whole_ms(-ms.high)));
}

Deadline Clock::after_unknown_delay(Instant from, Interval ms) {
  has_unknown_delays_ = true;
  const std::int64_t shortest = -whole_ms(-ms.low);
  const std::int64_t longest = -whole_ms(-ms.high);
  PerSample values;
  std::copy_n(readings_.values(from), sampler_.count(), values.begin());
  sampler_.add_uniform(shortest, longest, values.data());
  // While there are unknown delays, estimates say nothing anyway.
  const std::int64_t spread_ms = spread_ms_;
  const Instant end = add_reading(values, {}, {});
  spread_ms_ = spread_ms;
  readings_.require({from, end, shortest});
  readings_.require({end, from, -longest});
  return {end, 0};
}

void Clock::sleep_until(Deadline deadline, const Cost& lateness, std::optional<Instant> old_reading) {
  if (awaited_) read();
  charge_steps();
  PerSample late{};
  sampler_.add(lateness, late.data());
  if (lateness.slow != 0) {
    const std::int64_t slack =
        std::clamp<std::int64_t>(estimate_ms(deadline) - estimate_now_ms(), 0, kMostSlackMicroseconds);
    sampler_.add({slack / 4, slack, slack}, late.data());
  }
  const PerSample now = time_now();
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    const std::int64_t believed =
        old_reading ? readings_.values(*old_reading)[sample] : now[sample] / kMicrosecondsPerMs;
    const std::int64_t timeout = readings_.values(deadline.from)[sample] + deadline.ms - believed;
    if (timeout > 0) microseconds_.row(kNowRow)[sample] += timeout * kMicrosecondsPerMs + late[sample];
  }
  awaited_ = deadline;
  unknown_delays_since_sleep_ = 0;
}

PerSample Clock::time_of(Arrival arrival) const {
  PerSample times;
  const std::int64_t* const base = readings_.values(arrival.index == kNowRow ? latest_ : arrival_bases_[arrival.index]);
  const std::int64_t* const past = microseconds_.row(arrival.index);
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    times[sample] = base[sample] * kMicrosecondsPerMs + past[sample];
  }
  return times;
}

PerSample Clock::time_now() const { return time_of({kNowRow}); }

void Clock::advance_to(const PerSample& times) {
  const PerSample now = time_now();
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    microseconds_.row(kNowRow)[sample] += std::max<std::int64_t>(times[sample] - now[sample], 0);
  }
}

Arrival Clock::expect(const Cost& latency) { return expect_after({kNowRow}, latency); }

Arrival Clock::expect_after(Arrival start, const Cost& latency) {
  thin_out_samples();
  charge_steps();
  PerSample past = time_of(start);
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    past[sample] = std::max(past[sample] - readings_.values(latest_)[sample] * kMicrosecondsPerMs,
                            microseconds_.row(kNowRow)[sample]);
  }
  sampler_.add_independent(latency, past.data());
  microseconds_.add_row(past);
  arrival_bases_.push_back(latest_);
  return {static_cast<std::uint32_t>(arrival_bases_.size() - 1)};
}

void Clock::sleep_until(Arrival arrival) { advance_to(time_of(arrival)); }

void Clock::keep(SampleSet kept) {
  if (kept == sampler_.all()) return;
  sampler_.keep(kept);
  readings_.keep(kept);
  microseconds_.keep(kept);
}

std::int64_t Clock::estimate_ms(Deadline deadline) const { return notes_[deadline.from].estimate_ms + deadline.ms; }

std::int64_t Clock::doubt_ms() const {
  const std::int64_t longest_stall = envelope_.stall_ms + envelope_.first_use_ms;
  return has_unknown_delays_ ? whole_ms(kLongestMs)
                             : 2 * spread_ms_ + stalls_ * longest_stall + (tries_stalls() ? longest_stall : 1);
}

double Clock::usual_now_ms() const {
  PerSample now = time_now();
  std::int64_t* const median = now.data() + sampler_.count() / 2;
  std::nth_element(now.data(), median, now.data() + sampler_.count());
  const std::int64_t whole_ms = *median / kMicrosecondsPerMs;
  return static_cast<double>(whole_ms - readings_.values(0)[0]);
}

std::uint64_t Clock::work() const { return 4 * questions_ + readings_.moves_tried() / 2; }

Schedule Clock::schedule() const {
  Schedule schedule = schedule_;
  for (Instant reading = 0; reading < readings_.size(); ++reading)
    schedule.at_ms.push_back(readings_.values(reading)[0]);
  return schedule;
}

Instant Clock::now() {
  const Instant of_loop = read();
  PerSample values;
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    const std::int64_t past = microseconds_.row(kNowRow)[sample] + microseconds_.row(kPhaseRow)[sample];
    values[sample] = std::max(readings_.values(of_loop)[sample] + past / kMicrosecondsPerMs,
                              readings_.values(latest_of_snippet_)[sample]);
  }
  const Instant reading = add_reading(values, {.previous = of_loop}, {});
  if (vm_.listener() != nullptr) schedule_.reads.push_back({vm_.current_site().focus, reading});
  readings_.require({of_loop, reading, 0});
  readings_.require({reading, of_loop, -1});
  readings_.require({latest_of_snippet_, reading, 0});
  return latest_of_snippet_ = reading;
}

bool Clock::has_elapsed(Instant from, Instant to, double ms) { return has_elapsed_whole({from, to, whole_ms(ms)}); }

void Clock::block_until(Instant from, double ms) {
  if (awaited_) read();
  schedule_.has_spun = true;
  std::erase(schedule_.open_tests, latest_test_);
  const std::int64_t wait = whole_ms(ms);
  PerSample end;
  for (std::size_t sample = 0; sample < sampler_.count(); ++sample) {
    end[sample] = (readings_.values(from)[sample] + wait) * kMicrosecondsPerMs - microseconds_.row(kPhaseRow)[sample];
  }
  advance_to(end);
  awaited_ = {from, wait - 1};
  readings_.require({from, now(), wait});
}

void Clock::block_for(double usual_ms, Interval possible_ms) {
  spend({microseconds(possible_ms.low), microseconds(usual_ms), microseconds(possible_ms.high)});
  blocked_ms_ += microseconds(possible_ms.low) / kMicrosecondsPerMs;
}

}  // namespace loopcast
