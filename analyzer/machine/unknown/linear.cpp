#include "machine/unknown/linear.h"

#include <algorithm>

namespace loopcast {
namespace {

Interval scaled(Interval range, double factor) {
  return {std::min(range.low * factor, range.high * factor), std::max(range.low * factor, range.high * factor)};
}

Interval range_of(const Variable& variable) {
  if (!variable.floor_of) return variable.bounds;
  const Interval inner = variable.floor_of->range();
  // The top of a continuous range is never reached, however the arithmetic rounded it.
  const double high = variable.floor_of->is_continuous() ? std::ceil(inner.high) - 1 : std::floor(inner.high);
  const double low = std::max(std::floor(inner.low), variable.bounds.low);
  return {low, std::max(low, std::min(high, variable.bounds.high))};
}

}  // namespace

Linear Linear::plus(const Linear& other, double factor) const {
  Linear sum{terms, constant + other.constant * factor};
  for (const Term& added : other.terms) {
    const auto same = std::find_if(sum.terms.begin(), sum.terms.end(),
                                   [&](const Term& term) { return term.variable == added.variable; });
    if (same == sum.terms.end()) {
      sum.terms.push_back({added.variable, added.factor * factor});
    } else {
      same->factor += added.factor * factor;
    }
  }
  std::erase_if(sum.terms, [](const Term& term) { return term.factor == 0; });
  return sum;
}

double Linear::factor_of(const Variable* variable) const {
  const auto found =
      std::find_if(terms.begin(), terms.end(), [&](const Term& term) { return term.variable == variable; });
  return found != terms.end() ? found->factor : 0;
}

Interval Linear::range() const {
  Interval total{constant, constant};
  const auto add = [&](Interval part) { total = {total.low + part.low, total.high + part.high}; };
  if (const std::optional<Duration> duration = as_duration(*this)) {
    total = duration->rest.range();
    Interval elapsed = duration->to->timeline->elapsed(duration->from->instant, duration->to->instant);
    // The timeline counts whole milliseconds.
    if (!duration->to->is_whole) elapsed = {std::max(0.0, elapsed.low - 1), elapsed.high + 1};
    add(scaled(elapsed, duration->factor));
    return total;
  }
  for (const Term& term : terms) add(scaled(range_of(*term.variable), term.factor));
  return total;
}

bool Linear::is_whole() const {
  const auto is_whole_term = [](const Term& term) {
    return term.variable->is_whole && term.factor == std::floor(term.factor);
  };
  return constant == std::floor(constant) && std::all_of(terms.begin(), terms.end(), is_whole_term);
}

bool Linear::is_continuous() const {
  return std::any_of(terms.begin(), terms.end(), [](const Term& term) { return term.variable->is_continuous; });
}

bool Linear::reads_clock() const {
  return std::any_of(terms.begin(), terms.end(), [](const Term& term) {
    return term.variable->timeline != nullptr || (term.variable->floor_of && term.variable->floor_of->reads_clock());
  });
}

void Linear::trace(Tracer& tracer) const {
  for (const Term& term : terms) tracer.visit(term.variable);
}

void Variable::trace(Tracer& tracer) const {
  if (floor_of) floor_of->trace(tracer);
  tracer.visit(second_of);
  tracer.visit(into_second);
  for (const Linear& relation : relations) relation.trace(tracer);
}

std::optional<Duration> as_duration(const Linear& sum) {
  std::vector<Linear::Term> readings;
  Linear rest{{}, sum.constant};
  for (const Linear::Term& term : sum.terms)
    (term.variable->timeline != nullptr ? readings : rest.terms).push_back(term);
  if (readings.size() != 2 || readings[0].factor != -readings[1].factor ||
      readings[0].variable->is_whole != readings[1].variable->is_whole) {
    return std::nullopt;
  }
  if (readings[0].variable->instant > readings[1].variable->instant) std::swap(readings[0], readings[1]);
  return Duration{readings[0].variable, readings[1].variable, readings[1].factor, rest};
}

}  // namespace loopcast
