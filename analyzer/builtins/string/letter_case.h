#pragma once

#include <string>
#include <string_view>

namespace loopcast {

// Unicode's full mappings, under which "ß" becomes "SS".
std::u16string to_upper_case(std::u16string_view text);
std::u16string to_lower_case(std::u16string_view text);

// https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch, for a pattern that ignores case.
char32_t canonicalize(char32_t code_point, bool is_unicode);

}  // namespace loopcast
