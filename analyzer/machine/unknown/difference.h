#pragma once

#include <optional>

#include "machine/value.h"

namespace loopcast {

// Whether `left - right` is below `bound`, for a host that makes the choice itself. Each side is a number or an unknown
// number.
struct Difference {
  Value left;
  Value right;
  double bound = 0;

  [[nodiscard]] std::optional<bool> is_known_below() const;  // None if the forks so far allow both.
  void establish(bool is_below) const;                       // Does nothing if they contradict it.
};

}  // namespace loopcast
