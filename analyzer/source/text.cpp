#include "source/text.h"

namespace loopcast {

Text& Text::operator+=(const Text& more) {
  en += more.en;
  zh += more.zh;
  return *this;
}

Text Phrase::fill(std::initializer_list<Text> arguments) const {
  const auto filled = [&](std::string_view pattern, Language language) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (is_placeholder(pattern, at) && static_cast<std::size_t>(pattern[at + 1] - '0') < arguments.size()) {
        text += arguments.begin()[pattern[at + 1] - '0'].in(language);
        at += 2;
      } else {
        text += pattern[at];
      }
    }
    return text;
  };
  return {filled(en_, Language::kEnglish), filled(zh_, Language::kChinese)};
}

Text verbatim(std::string_view text) { return {std::string(text), std::string(text)}; }

}  // namespace loopcast
