#pragma once

// Each console call's place in the order.

#include <string>
#include <vector>

#include "lsp/buffer.h"
#include "lsp/review.h"

namespace loopcast::lsp {

struct Hint {
  Offset at = 0;  // The end of the call.
  std::string label;
  bool is_stale = false;  // It is from before the latest edit.
};

struct Hints {
  std::vector<Hint> all;         // In file order.
  std::vector<Span> half_typed;  // The snippets that have none of their own for now.

  // Moves them along, and drops those whose call has lost its end.
  void follow(const Splice& splice);
  // Takes over the older hints in half-typed snippets.
  void fill_in_from(const Hints& older);
};

Hints hints_of(Review& review);

}  // namespace loopcast::lsp
