#pragma once

#include <cstdint>

namespace loopcast {

// A byte offset into a SourceMap, which lays all files end to end. Offset 0 belongs to no file.
using Offset = std::uint32_t;

struct Span {
  Offset begin = 0;
  Offset end = 0;

  [[nodiscard]] bool is_known() const { return begin != 0; }
  bool operator==(const Span&) const = default;
};

// Where something happens. For `p.then(f)` the span is the whole call and the focus is `then`.
struct Site {
  Span span;
  Offset focus = 0;
};

}  // namespace loopcast
