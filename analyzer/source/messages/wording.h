#pragma once

// Punctuation, which differs between languages as words do.

#include "source/text.h"

namespace loopcast::messages::wording {

inline constexpr Phrase kQuoted{"\"{0}\"", "“{0}”"};
inline constexpr Phrase kComma{", ", "、"};
inline constexpr Phrase kAnd{" and ", " 和 "};
inline constexpr Phrase kSemicolon{"; ", "；"};
inline constexpr Phrase kSentence{"{0}.", "{0}。"};

}  // namespace loopcast::messages::wording
