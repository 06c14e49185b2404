#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace loopcast {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool is_lead_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
constexpr bool is_trail_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

// JavaScript's WhiteSpace and LineTerminator.
bool is_space_or_line_end(char32_t code_point);

// Each reads one code point and moves `at` past it. A stray byte reads as U+FFFD, a lone surrogate as itself.
char32_t next_code_point(std::string_view text, std::size_t& at);
char32_t next_code_point(std::u16string_view text, std::size_t& at);

void append_code_point(std::string& text, char32_t code_point);  // A surrogate becomes U+FFFD.
void append_code_point(std::u16string& text, char32_t code_point);

std::u16string to_utf16(std::string_view text);
std::string to_utf8(std::u16string_view text);

// Terminal columns: two for CJK and emoji, none for combining marks.
std::size_t display_width(std::string_view text);

}  // namespace loopcast
