#include "builtins/string/letter_case.h"

#include <utf8proc.h>

#include <array>

#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr char32_t kCapitalIWithDot = 0x130;
constexpr char32_t kCapitalSigma = 0x3A3;

utf8proc_category_t category_of(char32_t code_point) { return utf8proc_category(static_cast<int>(code_point)); }
char32_t simple_upper(char32_t code_point) { return utf8proc_toupper(static_cast<int>(code_point)); }
char32_t simple_lower(char32_t code_point) { return utf8proc_tolower(static_cast<int>(code_point)); }

std::u32string full_fold(char32_t code_point) {
  std::array<utf8proc_int32_t, 4> folded{};
  const auto count =
      utf8proc_decompose_char(static_cast<int>(code_point), folded.data(), folded.size(), UTF8PROC_CASEFOLD, nullptr);
  return {folded.begin(), folded.begin() + count};
}

// utf8proc has no special casing, but a letter whose capital is several letters folds to the same several.
std::u32string full_upper(char32_t code_point) {
  std::u32string upper = full_fold(code_point);
  if (upper.size() == 1 || category_of(code_point) == UTF8PROC_CATEGORY_LU) upper = {code_point};
  for (char32_t& letter : upper) letter = simple_upper(letter);
  return upper;
}

bool is_cased(char32_t code_point) {
  const utf8proc_category_t category = category_of(code_point);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT) ||
         simple_upper(code_point) != simple_lower(code_point);
}

bool is_case_ignorable(char32_t code_point) {
  switch (category_of(code_point)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_SK: return true;
    default: return std::u32string_view(U"'.:·‘’․‧").find(code_point) != std::u32string_view::npos;
  }
}

bool starts_with_cased(std::u16string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (!is_case_ignorable(code_point)) return is_cased(code_point);
  }
  return false;
}

}  // namespace

std::u16string to_upper_case(std::u16string_view text) {
  std::u16string upper;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (code_point < 0x80) {
      upper += static_cast<char16_t>(code_point >= 'a' && code_point <= 'z' ? code_point - ('a' - 'A') : code_point);
    } else {
      for (const char32_t letter : full_upper(code_point)) append_code_point(upper, letter);
    }
  }
  return upper;
}

std::u16string to_lower_case(std::u16string_view text) {
  std::u16string lower;
  const bool has_sigma = text.find(kCapitalSigma) != std::u16string_view::npos;
  bool follows_cased = false;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (code_point < 0x80) {
      lower += static_cast<char16_t>(code_point >= 'A' && code_point <= 'Z' ? code_point + ('a' - 'A') : code_point);
    } else if (code_point == kCapitalIWithDot) {
      lower += u"i\u0307";
    } else if (code_point == kCapitalSigma && follows_cased && !starts_with_cased(text.substr(at))) {
      lower += u'ς';
    } else {
      append_code_point(lower, simple_lower(code_point));
    }
    if (has_sigma && !is_case_ignorable(code_point)) follows_cased = is_cased(code_point);
  }
  return lower;
}

char32_t canonicalize(char32_t code_point, bool is_unicode) {
  if (simple_upper(code_point) == simple_lower(code_point) || code_point == kCapitalIWithDot) return code_point;
  if (is_unicode) {
    const std::u32string folded = full_fold(code_point);
    return folded.size() == 1 ? folded[0] : simple_lower(code_point);
  }
  const std::u32string upper = full_upper(code_point);
  return upper.size() != 1 || (code_point >= 0x80 && upper[0] < 0x80) ? code_point : upper[0];
}

}  // namespace loopcast
