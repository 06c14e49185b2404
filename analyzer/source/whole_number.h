#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace loopcast {

// For text that is decimal digits and nothing else.
inline std::optional<std::uint64_t> to_whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace loopcast
