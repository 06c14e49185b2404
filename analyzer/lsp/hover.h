#pragma once

// What a console call prints, and why then.

#include <optional>
#include <string>

#include "lsp/review.h"

namespace loopcast::lsp {

struct Hover {
  Span span;
  std::string markdown;
};

std::optional<Hover> hover_at(Review& review, Offset offset);

}  // namespace loopcast::lsp
