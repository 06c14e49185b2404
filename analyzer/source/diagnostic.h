#pragma once

#include <cstdint>
#include <string_view>

#include "source/span.h"
#include "source/text.h"

namespace loopcast {

enum class Severity : std::uint8_t { kError, kWarning, kNote };

// One value feeds the terminal, JSON and editors.
struct Diagnostic {
  Severity severity = Severity::kError;
  std::string_view code;  // Stable, such as "syntax-error". Always a literal.
  Text message;
  Span span;  // The smallest responsible span, or none.
  Text help;  // Something to type, or empty.

  bool operator==(const Diagnostic&) const = default;
};

}  // namespace loopcast
