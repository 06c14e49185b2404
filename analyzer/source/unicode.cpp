#include "source/unicode.h"

#include <utf8proc.h>

#include <array>

namespace loopcast {

bool is_space_or_line_end(char32_t code_point) {
  if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
  return code_point == 0xFEFF || code_point == 0x2028 || code_point == 0x2029 ||
         utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) == UTF8PROC_CATEGORY_ZS;
}

char32_t next_code_point(std::string_view text, std::size_t& at) {
  utf8proc_int32_t code_point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                                       static_cast<utf8proc_ssize_t>(text.size() - at), &code_point);
  at += length > 0 ? length : 1;
  return length > 0 ? static_cast<char32_t>(code_point) : kReplacementCharacter;
}

char32_t next_code_point(std::u16string_view text, std::size_t& at) {
  const char32_t first = text[at++];
  if (!is_lead_surrogate(first) || at == text.size() || !is_trail_surrogate(text[at])) return first;
  return 0x10000 + ((first - 0xD800) << 10) + (text[at++] - 0xDC00);
}

void append_code_point(std::string& text, char32_t code_point) {
  if (is_lead_surrogate(code_point) || is_trail_surrogate(code_point)) code_point = kReplacementCharacter;
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

void append_code_point(std::u16string& text, char32_t code_point) {
  if (code_point < 0x10000) {
    text += static_cast<char16_t>(code_point);
    return;
  }
  text += static_cast<char16_t>(0xD800 + ((code_point - 0x10000) >> 10));
  text += static_cast<char16_t>(0xDC00 + (code_point & 0x3FF));
}

std::u16string to_utf16(std::string_view text) {
  std::u16string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) append_code_point(result, next_code_point(text, at));
  return result;
}

std::string to_utf8(std::u16string_view text) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) append_code_point(result, next_code_point(text, at));
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] >= ' ' && text[at] <= '~') {
      ++width;
      ++at;
      continue;
    }
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(next_code_point(text, at)));
  }
  return width;
}

}  // namespace loopcast
