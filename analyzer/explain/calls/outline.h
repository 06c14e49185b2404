#pragma once

// What a snippet's words show, whether or not they ever run.

#include <vector>

#include "source/snippets.h"

namespace loopcast {

struct Outline {
  std::vector<Span> console_calls;  // Of the methods that always print.
  bool exports = false;
  bool listens = false;  // For what a user or another process may do.
  bool makes_requests = false;
};

Outline outline_of(const Snippet& snippet);

}  // namespace loopcast
