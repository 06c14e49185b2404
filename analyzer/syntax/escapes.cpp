#include "syntax/escapes.h"

#include <charconv>
#include <optional>

#include "source/unicode.h"

namespace loopcast {
namespace {

using Flaw = Unescaped::Flaw;

std::optional<char32_t> read_hex(std::string_view text, std::size_t& at, std::size_t length) {
  if (length > text.size() - at) return std::nullopt;
  std::uint32_t value = 0;
  const char* const end = text.data() + at + length;
  const auto result = std::from_chars(text.data() + at, end, value, 16);
  if (result.ec != std::errc() || result.ptr != end || value > 0x10FFFF) return std::nullopt;
  at += length;
  return value;
}

std::optional<char32_t> read_unicode(std::string_view text, std::size_t& at) {
  if (!text.substr(at).starts_with('{')) return read_hex(text, at, 4);
  ++at;
  const std::size_t close = text.find_first_not_of("0123456789abcdefABCDEF", at);
  if (close == std::string_view::npos || text[close] != '}') return std::nullopt;
  const std::optional<char32_t> value = read_hex(text, at, close - at);
  ++at;
  return value;
}

// Reads what follows a backslash.
Flaw append_escaped(std::u16string& value, std::string_view text, std::size_t& at) {
  const auto sees_digit_up_to = [&](char last) { return at < text.size() && text[at] >= '0' && text[at] <= last; };
  const char32_t first = next_code_point(text, at);
  if (first == '\r' && text.substr(at).starts_with('\n')) ++at;
  if (first == '\r' || first == '\n' || first == 0x2028 || first == 0x2029) return Flaw::kNone;
  if (first == 'x' || first == 'u') {
    const std::optional<char32_t> code_point = first == 'x' ? read_hex(text, at, 2) : read_unicode(text, at);
    if (!code_point) return first == 'x' ? Flaw::kBadHex : Flaw::kBadUnicode;
    append_code_point(value, *code_point);
    return Flaw::kNone;
  }
  if (first >= '0' && first <= '7') {
    const bool is_null = first == '0' && !sees_digit_up_to('9');
    unsigned unit = first - '0';
    for (int more = first <= '3' ? 2 : 1; more > 0 && sees_digit_up_to('7'); --more)
      unit = unit * 8 + (text[at++] - '0');
    value += static_cast<char16_t>(unit);
    return is_null ? Flaw::kNone : Flaw::kOctal;
  }
  const std::size_t control = std::u32string_view(U"btnvfr").find(first);  // U+0008 to U+000D.
  append_code_point(value, control == std::u32string_view::npos ? first : static_cast<char32_t>('\b' + control));
  return first == '8' || first == '9' ? Flaw::kOctal : Flaw::kNone;
}

}  // namespace

Unescaped unescape(std::string_view text) {
  Unescaped result;
  result.value.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto begin = static_cast<std::uint32_t>(at);
    const char32_t code_point = next_code_point(text, at);
    if (code_point != '\\' || at == text.size()) {
      append_code_point(result.value, code_point);
    } else if (const Flaw flaw = append_escaped(result.value, text, at); flaw > result.flaw) {
      result.flaw = flaw;
      result.flaw_at = begin;
    }
  }
  return result;
}

}  // namespace loopcast
