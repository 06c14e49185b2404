#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "source/diagnostic.h"
#include "source/tokens.h"

namespace loopcast {

// A word that is never a name.
bool is_keyword(std::string_view word);

Diagnostic syntax_error(Text message, Span span);

// The error for a token that cannot continue the program, whose first byte is at `base`.
Diagnostic unexpected_token(const std::vector<Token>& tokens, std::size_t index, Offset base);

}  // namespace loopcast
