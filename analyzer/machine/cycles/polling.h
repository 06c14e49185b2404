#pragma once

// A loop of immediates that only waits for a timer, or one of microtasks that only waits for the clock. How often it
// goes round depends on the machine, so whatever it counts becomes unknown, and then the clock can move on.

#include <string>

#include "machine/cycles/dependence.h"

namespace loopcast {

// A counter may be anywhere between two jobs, so one more round runs, and each count is replaced where it is read.
class Polling {
 public:
  // At the start of a round of jobs in which no step depends on what changes. None if it does more than poll.
  static std::optional<Polling> of(const Recording& recording, const RoundComparison& comparison);

  enum class Progress : std::uint8_t { kGoesOn, kInterrupted, kDone };
  // Before each step of that round.
  Progress forget_counts(Vm& vm, const Recording& recording);

 private:
  struct Count {
    std::size_t step = 0;
    std::size_t input = 0;
    std::string name;
    bool goes_up = false;
  };
  std::vector<Count> counts_;
  std::size_t period_ = 0;
  std::size_t step_ = 0;
};

}  // namespace loopcast
