#pragma once

// What the fuzzers call, and what the tests replay. Each takes any bytes, and aborts if a rule of its own is broken.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace loopcast::fuzz {

void pipeline(std::string_view input);
void answers(std::string_view input);
void regexp(std::string_view input);
void server(std::string_view input);

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
};
inline constexpr std::array<Target, 4> kTargets = {
    {{"pipeline", pipeline}, {"answers", answers}, {"regexp", regexp}, {"server", server}}};

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "broken rule: %s\n", rule);
  std::abort();
}

// Takes the first line off `text`, and gives it without its ending.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

}  // namespace loopcast::fuzz
