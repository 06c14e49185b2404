#include "hosts/clock/readings.h"

#include <algorithm>
#include <utility>

namespace loopcast {
namespace {

constexpr std::size_t kLongSearch = 200;

}  // namespace

Instant Readings::add(const PerSample& values, const Origin& origin) {
  values_.add_row(values);
  variables_.push_back({.origin = origin});
  return static_cast<Instant>(variables_.size() - 1);
}

void Readings::require(const Gap& gap) {
  const auto edge = static_cast<std::uint32_t>(edges_.size());
  edges_.push_back({gap.later, std::exchange(variables_[gap.earlier].first_edge, edge), gap.ms});
}

std::int64_t Readings::room(const Gap& gap, std::size_t sample, std::int64_t wanted, Give give) {
  const std::int64_t dragged = push(gap, sample, wanted, give, give == Give::kStall ? kLongSearch : SIZE_MAX);
  forget_pushes();
  return wanted - dragged;
}

bool Readings::widen(const Gap& gap, std::size_t sample, Give give) {
  const bool is_possible = push(gap, sample, shortfall(gap, sample), give, SIZE_MAX) == 0;
  if (is_possible) {
    for (const Instant reading : pushed_) values_.row(reading)[sample] += variables_[reading].push;
  }
  forget_pushes();
  return is_possible;
}

// No constraint is broken to begin with, so a push only shrinks as it spreads, and Dijkstra's order applies.
std::int64_t Readings::push(const Gap& gap, std::size_t sample, std::int64_t amount, Give give, std::size_t max_moved) {
  const auto move = [&](Instant reading, std::int64_t by) {
    ++moves_tried_;
    std::int64_t& so_far = variables_[reading].push;
    if (by <= so_far) return;
    if (std::exchange(so_far, by) == 0) pushed_.push_back(reading);
    pending_.emplace_back(by, reading);
    std::push_heap(pending_.begin(), pending_.end());
  };
  move(gap.later, amount);
  while (!pending_.empty() && pushed_.size() <= max_moved) {
    std::pop_heap(pending_.begin(), pending_.end());
    const auto [by, reading] = pending_.back();
    pending_.pop_back();
    if (by <= variables_[gap.earlier].push) break;
    if (by < variables_[reading].push) continue;
    for (std::uint32_t at = variables_[reading].first_edge; at != kNone; at = edges_[at].next) {
      move(edges_[at].later, by + shortfall({reading, edges_[at].later, edges_[at].ms}, sample));
    }
    if (const Instant cause = cause_of(reading, sample); give == Give::kUnknownDelays && cause != kNone)
      move(cause, by);
  }
  return variables_[gap.earlier].push;
}

Instant Readings::cause_of(Instant reading, std::size_t sample) const {
  const Origin& origin = variables_[reading].origin;
  const bool waited =
      origin.awaited != kNone && values(origin.awaited)[sample] + origin.awaited_ms >= values(origin.previous)[sample];
  return waited ? origin.awaited : origin.previous;
}

void Readings::forget_pushes() {
  for (const Instant reading : pushed_) variables_[reading].push = 0;
  pushed_.clear();
  pending_.clear();
}

}  // namespace loopcast
