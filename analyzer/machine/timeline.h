#pragma once

#include <cmath>
#include <cstdint>

namespace loopcast {

struct Interval {
  double low = -INFINITY;
  double high = INFINITY;
};

// A reading of the clock. 0 is the start of the run.
using Instant = std::uint32_t;

// The host's symbolic clock, as the snippet's own readings of it see it. Times are in milliseconds.
class Timeline {
 public:
  virtual Instant now() = 0;
  // What `to - from` can be within the timing envelope, given the choices so far.
  virtual Interval elapsed(Instant from, Instant to) = 0;
  // Whether `to - from >= ms`. Where both can be, this is a choice, and later answers agree with it.
  virtual bool has_elapsed(Instant from, Instant to, double ms) = 0;
  // The snippet spins until a reading is `ms` after `from`.
  virtual void block_until(Instant from, double ms) = 0;
  // The snippet computes for a time that depends on the machine, usually `usual_ms`.
  virtual void block_for(double usual_ms, Interval possible_ms) = 0;

 protected:
  ~Timeline() = default;
};

}  // namespace loopcast
