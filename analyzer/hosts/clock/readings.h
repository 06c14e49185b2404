#pragma once

// Readings of the clock as whole-number variables under difference constraints. Every sample is a solution, so whether
// another answer is possible comes down to moving one sample until it gives that answer.

#include <vector>

#include "hosts/clock/samples.h"
#include "machine/timeline.h"

namespace loopcast {

// `later - earlier >= ms`
struct Gap {
  Instant earlier = 0;
  Instant later = 0;
  std::int64_t ms = 0;

  [[nodiscard]] Gap negated() const { return {later, earlier, 1 - ms}; }
};

// What may change to widen a gap.
enum class Give : std::uint8_t {
  kStall,          // Anything may take longer.
  kUnknownDelays,  // Nothing takes longer than it did, except delays that the snippet does not determine.
};

class Readings {
 public:
  static constexpr Instant kNone = UINT32_MAX;

  // It comes a fixed time after `previous`, or after `awaited` in samples where it had to wait for that.
  struct Origin {
    Instant previous = kNone;
    Instant awaited = kNone;
    std::int64_t awaited_ms = 0;
  };

  Instant add(const PerSample& values, const Origin& origin);
  void require(const Gap& gap);  // Every sample must meet it already.
  void keep(SampleSet kept) { values_.keep(kept); }

  [[nodiscard]] std::size_t size() const { return variables_.size(); }
  [[nodiscard]] std::uint64_t moves_tried() const { return moves_tried_; }
  [[nodiscard]] const std::int64_t* values(Instant reading) const { return values_.row(reading); }
  // How much the gap lacks in this sample. It is met at 0 or less.
  [[nodiscard]] std::int64_t shortfall(const Gap& gap, std::size_t sample) const {
    return gap.ms - (values(gap.later)[sample] - values(gap.earlier)[sample]);
  }
  // By how much of `wanted` the gap can widen. A search that gets long is cut short, and then says all of it.
  std::int64_t room(const Gap& gap, std::size_t sample, std::int64_t wanted, Give give);
  // Moves the sample until it meets the gap. False, with nothing moved, if it cannot.
  bool widen(const Gap& gap, std::size_t sample, Give give);

 private:
  struct Variable {
    Origin origin;
    std::uint32_t first_edge = kNone;
    std::int64_t push = 0;  // During a search: how far it has to move.
  };
  struct Edge {
    Instant later;
    std::uint32_t next;
    std::int64_t ms;
  };

  // Moves `gap.later` and whatever must follow. Returns how far that drags `gap.earlier`.
  std::int64_t push(const Gap& gap, std::size_t sample, std::int64_t amount, Give give, std::size_t max_moved);
  [[nodiscard]] Instant cause_of(Instant reading, std::size_t sample) const;
  void forget_pushes();

  SampleTable values_;
  std::vector<Variable> variables_;
  std::vector<Edge> edges_;
  std::vector<Instant> pushed_;
  std::vector<std::pair<std::int64_t, Instant>> pending_;  // A heap, farthest push first.
  std::uint64_t moves_tried_ = 0;
};

}  // namespace loopcast
