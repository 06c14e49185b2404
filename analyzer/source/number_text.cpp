#include "source/number_text.h"

#include <double-conversion/double-conversion.h>

#include <array>
#include <cmath>

namespace loopcast {
namespace {

// The library reads hexadecimal with correct rounding, so binary and octal digits are regrouped as hexadecimal.
std::string as_hexadecimal(std::string_view digits, int bits_per_digit) {
  std::string reversed;
  unsigned pending = 0;
  int pending_bits = 0;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
    if (*digit < '0' || *digit >= '0' + (1 << bits_per_digit)) return "invalid";
    pending |= static_cast<unsigned>(*digit - '0') << pending_bits;
    for (pending_bits += bits_per_digit; pending_bits >= 4; pending_bits -= 4, pending >>= 4) {
      reversed += "0123456789abcdef"[pending & 0xF];
    }
  }
  reversed += "01234567"[pending];
  return "0x" + std::string(reversed.rbegin(), reversed.rend());
}

}  // namespace

std::string number_to_string(double number) {
  std::array<char, 32> buffer{};
  double_conversion::StringBuilder builder(buffer.data(), buffer.size());
  double_conversion::DoubleToStringConverter::EcmaScriptConverter().ToShortest(number, &builder);
  return builder.Finalize();
}

double string_to_number(std::string_view text) {
  if (text.size() > 2 && text[0] == '0') {
    if (text[1] == 'b' || text[1] == 'B') return string_to_number(as_hexadecimal(text.substr(2), 1));
    if (text[1] == 'o' || text[1] == 'O') return string_to_number(as_hexadecimal(text.substr(2), 3));
  }
  using double_conversion::StringToDoubleConverter;
  // Only a decimal number may have a sign.
  const int flags = text.starts_with('0') ? StringToDoubleConverter::ALLOW_HEX : StringToDoubleConverter::NO_FLAGS;
  int read = 0;
  return StringToDoubleConverter(flags, 0.0, NAN, "Infinity", nullptr)
      .StringToDouble(text.data(), static_cast<int>(text.size()), &read);
}

}  // namespace loopcast
