#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "source/diagnostic.h"

namespace loopcast {

struct ErasedTypes {
  std::string text;  // With spaces for the types, so that every offset stays.
  Span first_type;
  // "unsupported", for TypeScript that has an effect when it runs, such as an enum.
  std::optional<Diagnostic> error;
};

// Gives nothing for a text without types. In one that does not parse, the types before the error are erased,
// so that the error which remains is the real one; `only_if_valid` gives nothing instead.
std::optional<ErasedTypes> erase_types(std::string_view text, Offset base, bool only_if_valid);

}  // namespace loopcast
