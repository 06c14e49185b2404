#pragma once

// Where a real run has to wait so that its clock reads as it does in one replay.

#include <cstdint>
#include <map>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

// A moment is a point that a script can get hold of: before and after each call of setTimeout or setInterval, and
// after each callback of those and of setImmediate. They count from 0. Times are milliseconds of the schedule.
struct Pacing {
  std::map<std::size_t, std::int64_t> stalls;  // By moment: until when.
  // Those that wait for the check phase. A stall among the timers would make the loop oversleep.
  std::map<std::size_t, std::int64_t> deferred_stalls;
  Offset hidden_timer = 0;  // One that no moment gives hold of.
  Schedule schedule;
};

Pacing pace_order(Analysis& analysis, const Answer& answer, const Order& order);

}  // namespace loopcast
