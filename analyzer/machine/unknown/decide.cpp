// Tests on unknown numbers. A way that contradicts earlier forks is not offered.

#include <algorithm>

#include "machine/cycles/watch.h"
#include "machine/unknown/difference.h"
#include "machine/unknown/fork.h"
#include "machine/unknown/kinds.h"
#include "machine/unknown/linear.h"
#include "source/messages/unknown.h"

namespace loopcast {
namespace {

constexpr double kSlack = 1e-9;
constexpr std::size_t kMostVariables = 12;
constexpr std::size_t kMostSums = 200;

// `sum > 0`, or `>= 0`.
struct Claim {
  Linear sum;
  bool or_zero = false;

  [[nodiscard]] Claim negated() const { return {sum.times(-1), !or_zero}; }
  // The same claim as a plain `> 0`, with room between it and its negation.
  [[nodiscard]] Linear strict() const {
    if (sum.is_whole()) return sum.plus(or_zero ? 0.5 : -0.5);
    return sum.is_continuous() ? sum : sum.plus(or_zero ? 2 * kSlack : -2 * kSlack);
  }
};

// A claim about `floor(x)` alone is one about x, which keeps both consistent.
Claim without_floor(const Claim& claim) {
  if (claim.sum.terms.size() != 1 || !claim.sum.terms[0].variable->floor_of) return claim;
  const auto& [variable, factor] = claim.sum.terms[0];
  if (factor < 0) return without_floor(claim.negated()).negated();
  const double threshold = -claim.sum.constant / factor;
  return without_floor(
      {variable->floor_of->plus(claim.or_zero ? -std::ceil(threshold) : -std::floor(threshold) - 1), true});
}

// The variables of `sum`, and those that they are related to.
std::vector<Variable*> related_variables(const Linear& sum) {
  std::vector<Variable*> all;
  const auto add = [&](const Linear& more) {
    for (const Linear::Term& term : more.terms) {
      if (std::find(all.begin(), all.end(), term.variable) == all.end()) all.push_back(term.variable);
    }
  };
  add(sum);
  std::size_t next = 0;
  while (next < all.size() && all.size() <= kMostVariables) {
    for (const Linear& relation : all[next++]->relations) add(relation);
  }
  return all;
}

// Fourier-Motzkin elimination. None if it grows too large.
std::optional<bool> can_be_positive(const Linear& sum) {
  if (sum.range().high <= kSlack) return false;
  const std::vector<Variable*> variables = related_variables(sum);
  std::vector<Linear> sums{sum};
  for (Variable* variable : variables) {
    for (const Linear& relation : variable->relations) {
      if (relation.terms[0].variable == variable) sums.push_back(relation);
    }
  }
  if (sums.size() == 1) return true;
  if (variables.size() > kMostVariables || sums.size() > kMostSums) return std::nullopt;
  for (Variable* variable : variables) {
    const Linear alone{{{variable, 1}}};
    const Interval range = alone.range();
    if (std::isfinite(range.low)) sums.push_back(alone.plus(-range.low + (variable->is_continuous ? 0 : 2 * kSlack)));
    if (std::isfinite(range.high))
      sums.push_back(alone.times(-1).plus(range.high + (variable->is_continuous ? 0 : 2 * kSlack)));
    std::vector<Linear> others;
    for (const Linear& lower : sums) {
      const double factor = lower.factor_of(variable);
      if (factor == 0) others.push_back(lower);
      for (std::size_t at = 0; factor > 0 && at < sums.size(); ++at) {
        if (const double opposite = sums[at].factor_of(variable); opposite < 0) {
          others.push_back(lower.times(-opposite).plus(sums[at], factor));
        }
      }
      if (others.size() > kMostSums) return std::nullopt;
    }
    sums = std::move(others);
  }
  return std::all_of(sums.begin(), sums.end(), [](const Linear& rest) { return rest.constant > kSlack / 2; });
}

bool is_possible(Vm& vm, const Claim& claim) {
  constexpr std::int64_t kStepsPerTerm = 50;
  vm.charge(kStepsPerTerm * static_cast<std::int64_t>(related_variables(claim.sum).size()));
  const std::optional<bool> possible = can_be_positive(claim.strict());
  if (!possible) assume(vm, say(messages::kAssumesIndependent));
  return possible.value_or(true);
}

void establish(const Claim& claim) {
  if (claim.sum.terms.size() > 1) {
    for (const Linear::Term& term : claim.sum.terms) term.variable->relations.push_back(claim.strict());
    return;
  }
  for (const auto& [variable, factor] : claim.sum.terms) {
    const double direction = factor > 0 ? 1 : -1;
    double edge = -claim.sum.constant / std::abs(factor);  // Of direction * variable.
    if (variable->is_whole) {
      edge = claim.or_zero ? std::ceil(edge) : std::floor(edge) + 1;
    } else if (!claim.or_zero && !variable->is_continuous) {
      edge += 4 * kSlack;
    }
    double& bound = factor > 0 ? variable->bounds.low : variable->bounds.high;
    bound = direction * std::max(direction * bound, edge);
  }
}

bool fork_on(Vm& vm, const Claim& claim, const Wording& wording) {
  if (!is_possible(vm, claim)) return false;
  if (!is_possible(vm, claim.negated())) return true;
  const Interval range = claim.sum.range();
  const bool is_usual = range.high >= -range.low - kSlack;
  const auto holds_in = [&](std::size_t way) { return (way == 0) == is_usual; };
  const bool holds = holds_in(fork(vm, 2, [&](std::size_t way) {
    return say(messages::kUnknownHolds, holds_in(way) ? wording.holds : wording.fails);
  }));
  establish(holds ? claim : claim.negated());
  return holds;
}

// With a positive factor, so that the claim is that enough time has passed.
bool has_elapsed(Vm& vm, const Claim& claim, const Duration& duration, const Wording& wording) {
  const Interval rest = duration.rest.range();
  const auto needed = [&](double head_start) {
    const double ms = -head_start / duration.factor;
    return claim.or_zero || !duration.to->is_whole ? std::ceil(ms) : std::floor(ms) + 1;
  };
  const Interval ms{needed(rest.high), needed(rest.low)};
  Timeline& timeline = *duration.to->timeline;
  const auto has_passed = [&](double wanted) {
    return wanted <= 0 ||
           (std::isfinite(wanted) && timeline.has_elapsed(duration.from->instant, duration.to->instant, wanted));
  };
  // While the snippet waits for a random time, leaving early is one of the lengths that the wait stands for.
  const bool is_waiting = vm.cycle_watch().is_recording() || ms.low == ms.high;
  if (has_passed(ms.high) || (!is_waiting && has_passed(ms.low) && fork_on(vm, claim, wording))) return true;
  vm.cycle_watch().clock_is_not_there_yet(duration.from->instant, ms);
  return false;
}

// The difference of two `getSeconds()` is how many seconds have begun in between, unless a minute has too.
Linear with_seconds_on_clock(Vm& vm, const Linear& sum) {
  if (sum.terms.size() != 2 || sum.terms[0].factor != -sum.terms[1].factor) return sum;
  auto [earlier, later] = std::pair(sum.terms[0], sum.terms[1]);
  if (earlier.variable->second_of == nullptr || later.variable->second_of == nullptr) return sum;
  if (earlier.variable->second_of->instant > later.variable->second_of->instant) std::swap(earlier, later);
  assume(vm, say(messages::kAssumesSameMinute));
  Variable*& into_second = earlier.variable->into_second;
  if (into_second == nullptr) into_second = vm.make<Variable>(Interval{0, 999}, true);
  const Linear ms =
      Linear{{{later.variable->second_of, 1}, {into_second, 1}}}.plus({{{earlier.variable->second_of, 1}}}, -1);
  auto* begun = vm.make<Variable>(Interval(), true);
  begun->floor_of = ms.times(1.0 / 1000);
  return {{{begun, later.factor}}, sum.constant};
}

Claim claim_of(const Difference& difference) {
  return without_floor({sum_of(difference.right).plus(sum_of(difference.left), -1).plus(difference.bound)});
}

}  // namespace

std::optional<bool> Difference::is_known_below() const {
  const Claim claim = claim_of(*this);
  if (!can_be_positive(claim.strict()).value_or(true)) return false;
  if (!can_be_positive(claim.negated().strict()).value_or(true)) return true;
  return std::nullopt;
}

void Difference::establish(bool is_below) const {
  if (!is_known_below()) loopcast::establish(is_below ? claim_of(*this) : claim_of(*this).negated());
}

bool is_positive(Vm& vm, const Linear& sum, bool or_zero, const Wording& wording) {
  if (sum.terms.empty() || !std::isfinite(sum.constant)) return or_zero ? sum.constant >= 0 : sum.constant > 0;
  const Claim claim = without_floor({with_seconds_on_clock(vm, sum), or_zero});
  const std::optional<Duration> duration = as_duration(claim.sum);
  if (!duration) return fork_on(vm, claim, wording);
  if (duration->factor > 0) return has_elapsed(vm, claim, *duration, wording);
  return !has_elapsed(vm, claim.negated(), *as_duration(claim.negated().sum), {wording.fails, wording.holds});
}

bool is_zero(Vm& vm, const Linear& sum, const std::string& left, const std::string& right) {
  if (sum.is_continuous() || std::isnan(sum.constant)) return false;
  if (sum.plus(-sum.constant).is_whole() && !sum.is_whole()) return false;
  const auto wording = [&](const char* holds, const char* fails) {
    return Wording{left + holds + right, left + fails + right};
  };
  const bool can_be_less = sum.range().low < 0;
  if (!is_positive(vm, sum, true, wording(sum.range().high > 0 ? " >= " : " === ", " < "))) return false;
  return is_positive(vm, sum.times(-1), true, wording(" === ", can_be_less ? " > " : " !== "));
}

void settle_at(const Linear& sum, double value) {
  for (const Claim& claim : {Claim{sum.plus(-value), true}, Claim{sum.times(-1).plus(value), true}}) {
    establish(without_floor(claim));
  }
}

}  // namespace loopcast
