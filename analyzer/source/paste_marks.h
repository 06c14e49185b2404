#pragma once

// Names what copying from a page, a document or a terminal has left in the code. The first byte of `text` is at `base`.

#include <optional>
#include <string_view>

#include "source/diagnostic.h"

namespace loopcast {

// The cause of a syntax error at `error`, if it is such a mark.
std::optional<Diagnostic> find_paste_mark(std::string_view text, Offset base, Offset error);

// A label is often a valid name, so it has to be looked for even in a text that parses.
std::optional<Diagnostic> find_copy_label(std::string_view text, Offset base);

}  // namespace loopcast
