#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "machine/timeline.h"
#include "source/span.h"

namespace loopcast {

// Concrete times that give a run's order, and what else could have gone another way.
struct Schedule {
  // The snippet reads a clock.
  struct Read {
    Offset place = 0;
    Instant reading = 0;
  };
  std::vector<std::int64_t> at_ms;  // By reading.
  std::vector<Read> reads;
  std::vector<Offset> open_tests;  // The snippet's tests of the clock that had two answers, apart from spins.
  bool has_spun = false;
  bool has_timer_race = false;
  std::optional<Offset> outside_race;  // The first that no reading decides, such as one with I/O.
};

}  // namespace loopcast
