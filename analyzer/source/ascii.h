#pragma once

// Small operations on text that ignore the locale.

#include <initializer_list>
#include <string>
#include <string_view>

namespace loopcast {

constexpr bool is_ascii_digit(char32_t character) { return character >= '0' && character <= '9'; }
constexpr bool is_ascii_letter(char32_t character) { return (character | 0x20U) >= 'a' && (character | 0x20U) <= 'z'; }

std::string to_ascii_lower(std::string_view text);
std::string to_ascii_upper(std::string_view text);
std::string_view trim_ascii(std::string_view text);

// With LF for each CRLF and CR.
std::string with_plain_line_ends(std::string_view text);

// Whether `word` is in `words`, which are separated by spaces.
bool is_one_of(std::string_view word, std::string_view words);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace loopcast
