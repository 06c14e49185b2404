#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "source/ascii.h"

namespace loopcast {

inline constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
inline constexpr int kMaxRadix = 36;

// What a digit or a letter of either case counts for. Anything else gives kMaxRadix, which is a digit in no radix.
constexpr int digit_value(char32_t unit) {
  if (is_ascii_digit(unit)) return static_cast<int>(unit - '0');
  return is_ascii_letter(unit) ? static_cast<int>((unit | 0x20U) - 'a' + 10) : kMaxRadix;
}

// The number that exactly `count` hexadecimal digits at `at` spell, or -1.
constexpr int read_hexadecimal(std::u16string_view text, std::size_t at, std::size_t count) {
  if (at + count > text.size()) return -1;
  int number = 0;
  for (const char16_t unit : text.substr(at, count)) {
    if (digit_value(unit) >= 16) return -1;
    number = number * 16 + digit_value(unit);
  }
  return number;
}

// With zeros in front, up to `width`.
inline std::string padded_digits(std::uint64_t number, std::size_t width, unsigned radix = 10) {
  std::string reversed;
  for (; number != 0 || reversed.size() < width; number /= radix) reversed += kDigits[number % radix];
  return {reversed.rbegin(), reversed.rend()};
}

}  // namespace loopcast
