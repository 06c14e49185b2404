// https://tc39.es/ecma262/#sec-function-properties-of-the-global-object

#include <double-conversion/double-conversion.h>
#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "builtins/library.h"
#include "builtins/string/letter_case.h"
#include "builtins/string/strings.h"
#include "machine/unknown/kinds.h"
#include "source/digits.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

Completion<Value> global_is_finite(Vm& vm, const NativeCall& call) {
  return Value::boolean(std::isfinite(TRY(to_number(vm, call.argument(0)))));
}

Completion<Value> global_is_nan(Vm& vm, const NativeCall& call) {
  return Value::boolean(std::isnan(TRY(to_number(vm, call.argument(0)))));
}

Completion<Value> parse_float(Vm& vm, const NativeCall& call) {
  using double_conversion::StringToDoubleConverter;
  const std::u16string_view text = trim_space(TRY(text_to_scan(vm, call.argument(0))), true, false);
  int read = 0;
  return Value::number(
      StringToDoubleConverter(StringToDoubleConverter::ALLOW_TRAILING_JUNK, NAN, NAN, "Infinity", nullptr)
          .StringToDouble(reinterpret_cast<const std::uint16_t*>(text.data()), static_cast<int>(text.size()), &read));
}

// Rounds correctly in radix 10 and in powers of two. In the others the specification allows an approximation.
double value_of_digits(std::u16string_view digits, unsigned radix) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (digits.size() > std::numeric_limits<double>::max_exponent) return INFINITY;
  if (radix == 10) return string_to_number(to_utf8(digits));
  if (std::has_single_bit(radix)) {
    std::string binary = "0b";
    for (const char16_t digit : digits) binary += padded_digits(digit_value(digit), std::countr_zero(radix), 2);
    return string_to_number(binary);
  }
  double number = 0;
  for (const char16_t digit : digits) number = number * radix + digit_value(digit);
  return number;
}

// `parseInt(Math.random() * 6)` is a common way to truncate.
Completion<Value> parse_unknown_int(Vm& vm, Unknown& value, Value radix) {
  const bool is_decimal = radix.is_undefined() || radix.is(Value::integer(10));
  if (is_decimal && value.type() == UnknownType::kNumber) return round_unknown(vm, value, Rounding::kTowardsZero);
  return Unknown::make(vm, UnknownType::kNumber, "parseInt(" + expression_of(vm, &value) + ")");
}

Completion<Value> parse_int(Vm& vm, const NativeCall& call) {
  if (call.argument(0).is_unknown()) return parse_unknown_int(vm, *call.argument(0).as_unknown(), call.argument(1));
  std::u16string_view text = trim_space(TRY(text_to_scan(vm, call.argument(0))), true, false);
  int radix = TRY(to_int32(vm, call.argument(1)));
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if ((radix == 0 || radix == 16) && (text.starts_with(u"0x") || text.starts_with(u"0X"))) {
    text.remove_prefix(2);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  std::size_t count = 0;
  while (count < text.size() && digit_value(text[count]) < radix) ++count;
  if (count == 0 || radix < 2 || radix > kMaxRadix) return Value::number(NAN);
  return Value::number(sign * value_of_digits(text.substr(0, count), radix));
}

// https://tc39.es/ecma262/#sec-uri-handling-functions

constexpr std::u16string_view kUriMarks = u"-_.!~*'()";
constexpr std::u16string_view kUriSeparators = u";/?:@&=+$,#";

Abrupt throw_malformed(Vm& vm) { return vm.throw_error(ErrorType::kUri, "URI malformed"); }

// "%2F" or "%u4E2D"
Completion<void> append_escape(Vm& vm, std::u16string& text, char16_t unit) {
  TRY(vm.spend());
  TRY(append_checked(vm, text, unit > 0xFF ? u"%u" : u"%"));
  return append_checked(vm, text, to_upper_case(to_utf16(padded_digits(unit, unit > 0xFF ? 4 : 2, 16))));
}

template <bool KeepsSeparators>
Completion<Value> encode_uri(Vm& vm, const NativeCall& call) {
  const std::u16string_view text = TRY(text_to_scan(vm, call.argument(0)));
  if (!is_well_formed(text)) return throw_malformed(vm);
  std::u16string encoded;
  for (const unsigned char byte : to_utf8(text)) {
    if (digit_value(byte) < kMaxRadix || is_among(byte, kUriMarks) ||
        (KeepsSeparators && is_among(byte, kUriSeparators))) {
      encoded += byte;
    } else {
      TRY(append_escape(vm, encoded, byte));
    }
  }
  return checked_string(vm, encoded);
}

// The code point whose UTF-8 is escaped at `at`, or a negative number.
int read_escaped_code_point(std::u16string_view text, std::size_t& at) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  std::size_t count = 0;
  for (std::size_t next = at; count < bytes.size() && next < text.size() && text[next] == '%'; next += 3) {
    const int byte = read_hexadecimal(text, next + 1, 2);
    if (byte < 0) break;
    bytes[count++] = byte;
  }
  utf8proc_int32_t code_point = -1;
  const auto used = utf8proc_iterate(bytes.data(), static_cast<utf8proc_ssize_t>(count), &code_point);
  if (used > 0) at += 3 * used;
  return code_point;
}

template <bool KeepsSeparators>
Completion<Value> decode_uri(Vm& vm, const NativeCall& call) {
  const std::u16string_view text = TRY(text_to_scan(vm, call.argument(0)));
  std::u16string decoded;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] != '%') {
      decoded += text[at++];
      continue;
    }
    const std::size_t start = at;
    const int code_point = read_escaped_code_point(text, at);
    if (code_point < 0) return throw_malformed(vm);
    if (KeepsSeparators && is_among(code_point, kUriSeparators)) {
      decoded += text.substr(start, at - start);
    } else {
      append_code_point(decoded, code_point);
    }
  }
  return checked_string(vm, decoded);
}

Completion<Value> escape(Vm& vm, const NativeCall& call) {
  std::u16string escaped;
  for (const char16_t unit : TRY(text_to_scan(vm, call.argument(0)))) {
    if (digit_value(unit) < kMaxRadix || is_among(unit, u"@*_+-./")) {
      escaped += unit;
    } else {
      TRY(append_escape(vm, escaped, unit));
    }
  }
  return checked_string(vm, escaped);
}

Completion<Value> unescape(Vm& vm, const NativeCall& call) {
  const std::u16string_view text = TRY(text_to_scan(vm, call.argument(0)));
  std::u16string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_wide = text.substr(at).starts_with(u"%u");
    const int unit = text[at] == '%' ? read_hexadecimal(text, at + (is_wide ? 2 : 1), is_wide ? 4 : 2) : -1;
    plain += unit < 0 ? text[at] : static_cast<char16_t>(unit);
    if (unit >= 0) at += is_wide ? 5 : 2;
  }
  return checked_string(vm, plain);
}

constexpr PropertySpec kFunctions[] = {
    method("parseFloat", 1, parse_float).with(OnUnknown::kGivesNumber),
    method("parseInt", 2, parse_int).with(OnUnknown::kAccept),
    method("decodeURI", 1, decode_uri<true>).with(OnUnknown::kGivesString),
    method("decodeURIComponent", 1, decode_uri<false>).with(OnUnknown::kGivesString),
    method("encodeURI", 1, encode_uri<true>).with(OnUnknown::kGivesString),
    method("encodeURIComponent", 1, encode_uri<false>).with(OnUnknown::kGivesString),
    method("escape", 1, escape).with(OnUnknown::kGivesString),
    method("unescape", 1, unescape).with(OnUnknown::kGivesString),
    method("isFinite", 1, global_is_finite).with(OnUnknown::kGivesBoolean),
    method("isNaN", 1, global_is_nan).with(OnUnknown::kGivesBoolean),
};

}  // namespace

constinit const ObjectSpec kGlobalFunctions{.name = "globalThis", .properties = kFunctions};

}  // namespace loopcast
