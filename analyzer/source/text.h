#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace loopcast {

enum class Language : std::uint8_t { kEnglish, kChinese };

// Prose for people, in every language that we speak.
struct Text {
  std::string en;
  std::string zh;

  [[nodiscard]] const std::string& in(Language language) const { return language == Language::kChinese ? zh : en; }
  [[nodiscard]] bool empty() const { return en.empty(); }
  Text& operator+=(const Text& more);
  bool operator==(const Text&) const = default;
};

// A row of the message table in source/messages/. `{0}` to `{9}` stand for arguments.
class Phrase {
 public:
  consteval Phrase(std::string_view en, std::string_view zh) : en_(en), zh_(zh) {
    if (arguments_used(en) != arguments_used(zh)) translations_use_different_arguments();
  }
  [[nodiscard]] Text fill(std::initializer_list<Text> arguments) const;

 private:
  static consteval unsigned arguments_used(std::string_view pattern) {
    unsigned used = 0;
    for (std::size_t at = 0; at + 2 < pattern.size(); ++at) {
      if (is_placeholder(pattern, at)) used |= 1U << (pattern[at + 1] - '0');
    }
    return used;
  }
  static constexpr bool is_placeholder(std::string_view pattern, std::size_t at) {
    return at + 2 < pattern.size() && pattern[at] == '{' && pattern[at + 1] >= '0' && pattern[at + 1] <= '9' &&
           pattern[at + 2] == '}';
  }
  static void translations_use_different_arguments();  // Never defined: naming it is the compile error.

  std::string_view en_;
  std::string_view zh_;
};

// Text that reads the same in every language: code, names, numbers and an engine's own messages.
Text verbatim(std::string_view text);
inline Text verbatim(Text text) { return text; }
Text verbatim(std::integral auto number) { return verbatim(std::to_string(number)); }

template <typename... Arguments>
Text say(const Phrase& phrase, const Arguments&... arguments) {
  return phrase.fill({verbatim(arguments)...});
}

}  // namespace loopcast
