#include "source/text.h"

#include "source/ascii.h"

namespace loopcast {
namespace {

bool starts_with_han(std::string_view text) { return !text.empty() && text[0] >= '\xE4' && text[0] <= '\xE9'; }
bool is_latin(char byte) { return is_ascii_letter(byte) || is_ascii_digit(byte); }

// Chinese sets a Latin word off with spaces, and only here is it known whether an argument starts or ends with one.
void append_spaced(std::string& text, std::string_view more) {
  if (!text.empty() && !more.empty()) {
    const bool ends_with_han = text.size() >= 3 && starts_with_han(std::string_view(text).substr(text.size() - 3));
    if ((ends_with_han && is_latin(more[0])) || (is_latin(text.back()) && starts_with_han(more))) text += ' ';
  }
  text += more;
}

}  // namespace

Text& Text::operator+=(const Text& more) {
  en += more.en;
  zh += more.zh;
  return *this;
}

Text Phrase::fill(std::initializer_list<Text> arguments) const {
  const auto filled = [&](std::string_view pattern, Language language) {
    std::string text;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (!is_placeholder(pattern, at) || static_cast<std::size_t>(pattern[at + 1] - '0') >= arguments.size()) continue;
      append_spaced(text, pattern.substr(copied, at - copied));
      append_spaced(text, arguments.begin()[pattern[at + 1] - '0'].in(language));
      copied = at + 3;
    }
    append_spaced(text, pattern.substr(copied));
    return text;
  };
  return {filled(en_, Language::kEnglish), filled(zh_, Language::kChinese)};
}

Text verbatim(std::string_view text) { return {std::string(text), std::string(text)}; }

}  // namespace loopcast
