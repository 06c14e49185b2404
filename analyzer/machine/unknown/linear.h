#pragma once

// Sums of unknown numbers, and what the forks so far have established about them.

#include <optional>
#include <vector>

#include "machine/unknown.h"

namespace loopcast {

struct Variable;

struct Linear {
  struct Term {
    Variable* variable;
    double factor;
  };
  std::vector<Term> terms;
  double constant = 0;

  [[nodiscard]] Linear plus(const Linear& other, double factor = 1) const;  // this + other * factor
  [[nodiscard]] Linear plus(double number) const { return {terms, constant + number}; }
  [[nodiscard]] Linear times(double factor) const { return Linear().plus(*this, factor); }
  [[nodiscard]] double factor_of(const Variable* variable) const;
  [[nodiscard]] Interval range() const;
  [[nodiscard]] bool is_whole() const;
  [[nodiscard]] bool is_continuous() const;  // No single value has a chance, as with Math.random().
  [[nodiscard]] bool reads_clock() const;
  void trace(Tracer& tracer) const;
};

struct Variable final : Cell {
  Variable(Interval range, bool whole) : bounds(range), is_whole(whole) {}
  void trace(Tracer& tracer) const override;

  Interval bounds;
  bool is_whole;
  bool is_continuous = false;
  bool stands_for_rounds = false;  // What skipped rounds of a loop made. The last rounds do not change its name.
  Timeline* timeline = nullptr;    // For a reading of the clock.
  Instant instant = 0;
  std::optional<Linear> floor_of;
  // For `date.getSeconds()`: the reading of the clock, and how far that is into its second.
  Variable* second_of = nullptr;
  Variable* into_second = nullptr;
  std::vector<Linear> relations;  // Sums with other variables that are known to be positive.
};

// `to - from` times a factor, plus the rest.
struct Duration {
  const Variable* from;
  const Variable* to;
  double factor;
  Linear rest;
};
std::optional<Duration> as_duration(const Linear& sum);

// Whether `sum > 0`, or `>= 0` if `or_zero`. Forks where both can be, with the two conditions that `say` words.
struct Wording {
  std::string holds;
  std::string fails;
};
bool is_positive(Vm& vm, const Linear& sum, bool or_zero, const Wording& wording);
bool is_zero(Vm& vm, const Linear& sum, const std::string& left, const std::string& right);
// Records that the sum, which is whole, has this value.
void settle_at(const Linear& sum, double value);

}  // namespace loopcast
