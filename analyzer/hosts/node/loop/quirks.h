#pragma once

#include <cstdint>

namespace loopcast {

// Where the loops of Node, Deno and Bun differ. The defaults are the newest Node's.
struct LoopQuirks {
  bool drains_between_timers = true;
  bool drains_between_immediates = true;
  bool has_io = true;  // Whether I/O is modelled.

  bool operator==(const LoopQuirks&) const = default;
};

}  // namespace loopcast
