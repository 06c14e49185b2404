// https://nodejs.org/api/buffer.html#buffers-and-character-encodings

#include <algorithm>

#include "hosts/node/library/buffer.h"
#include "hosts/node/library/errors.h"
#include "hosts/web/base64.h"
#include "machine/operations.h"
#include "source/digits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

// Node takes both alphabets, and skips whatever is in neither.
std::string from_any_base64(std::u16string_view text) {
  std::string digits;
  for (const char16_t unit : text.substr(0, text.find(u'='))) {
    if (unit == u'+' || unit == u'-') digits += '+';
    if (unit == u'/' || unit == u'_') digits += '/';
    if (digit_value(unit) < kMaxRadix) digits += static_cast<char>(unit);
  }
  return decode_base64(digits);
}

std::string to_base64(std::span<const std::uint8_t> bytes, bool for_urls) {
  std::string text = encode_base64(std::string(bytes.begin(), bytes.end()));
  if (!for_urls) return text;
  std::erase(text, '=');
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return text;
}

}  // namespace

std::optional<Encoding> find_encoding(std::string_view name) {
  // In the order of Encoding.
  constexpr std::string_view kNames[] = {
      "utf8 utf-8", "utf16le utf-16le ucs2 ucs-2", "latin1 binary", "ascii", "hex", "base64", "base64url"};
  const auto* names =
      std::ranges::find_if(kNames, [&](std::string_view list) { return is_one_of(to_ascii_lower(name), list); });
  return names != std::end(kNames) ? std::optional(static_cast<Encoding>(names - kNames)) : std::nullopt;
}

Completion<Encoding> to_encoding(Vm& vm, Value name) {
  if (name.is_nullish()) return Encoding::kUtf8;
  const std::string text = TRY(to_utf8(vm, name));
  if (const std::optional<Encoding> encoding = find_encoding(text)) return *encoding;
  return throw_node_error(vm, ErrorType::kType, "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + text);
}

std::string encode_text(std::u16string_view text, Encoding encoding) {
  if (encoding == Encoding::kUtf8) return to_utf8(text);
  if (encoding >= Encoding::kBase64) return from_any_base64(text);
  std::string bytes;
  if (encoding == Encoding::kHex) {
    for (int byte = 0; (byte = read_hexadecimal(text, 2 * bytes.size(), 2)) >= 0;) bytes += static_cast<char>(byte);
    return bytes;
  }
  for (const char16_t unit : text) {
    bytes += static_cast<char>(unit);
    if (encoding == Encoding::kUtf16) bytes += static_cast<char>(unit >> 8U);
  }
  return bytes;
}

String* decode_bytes(Vm& vm, std::span<const std::uint8_t> bytes, Encoding encoding) {
  if (encoding == Encoding::kUtf8) return vm.string(std::string(bytes.begin(), bytes.end()));
  if (encoding >= Encoding::kBase64) return vm.string(to_base64(bytes, encoding == Encoding::kBase64Url));
  std::u16string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (encoding == Encoding::kHex) {
      text += to_utf16(padded_digits(bytes[at], 2, 16));
    } else if (encoding != Encoding::kUtf16) {
      text += static_cast<char16_t>(encoding == Encoding::kAscii ? bytes[at] & 0x7FU : bytes[at]);
    } else if (at % 2 == 1) {
      text += static_cast<char16_t>(bytes[at - 1] | bytes[at] << 8U);
    }
  }
  return vm.string(text);
}

}  // namespace loopcast
