#pragma once

// The one source of nondeterminism. Whatever the program does not determine is a Choice; explore/ answers it, and
// replays the run from the start to try the other answers.

#include <cstddef>
#include <cstdint>

#include "source/span.h"
#include "source/text.h"

namespace loopcast {

// How far an alternative departs from the usual run. A fork on an unknown value departs by nothing. A share of 0
// marks the refusal of a host's shortcut, which the search takes only if the shortcut leaves races untried.
struct Departure {
  std::uint32_t count = 0;  // Of stalls that no measured cost accounts for.
  std::uint32_t microseconds = 0;
  float share = 1;  // Of the real runs that get to this choice, those that go this way.
};

// Alternative 0 is the usual one.
class Choice {
 public:
  [[nodiscard]] virtual std::size_t alternatives() const = 0;
  [[nodiscard]] virtual Departure departure(std::size_t /*alternative*/) const { return {}; }
  // "1 ms has passed when the loop starts".
  [[nodiscard]] virtual Text condition(std::size_t alternative) const = 0;
  // Where the snippet tests something, if the condition does not say.
  [[nodiscard]] virtual Offset place() const { return 0; }

 protected:
  ~Choice() = default;
};

class Chooser {
 public:
  virtual std::size_t choose(const Choice& choice) = 0;
  // The run has taken the usual alternative of races that it has not offered, and which could show.
  virtual void note_untried_races() {}

 protected:
  ~Chooser() = default;
};

}  // namespace loopcast
