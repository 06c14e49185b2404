#include "hosts/web/base64.h"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>

#include "hosts/web/dom_exception.h"
#include "source/digits.h"

namespace loopcast {
namespace {

namespace base64 = boost::beast::detail::base64;

constexpr char16_t kLastByte = 0xFF;

// https://html.spec.whatwg.org/multipage/webappapis.html#atob
Completion<Value> ascii_to_binary(Vm& vm, const NativeCall& call) {
  const std::optional<std::string> bytes = decode_forgiving_base64(TRY(to_utf8(vm, call.argument(0))));
  if (!bytes) return throw_dom_exception(vm, "InvalidCharacterError", "the text is not base64");
  std::u16string text;
  for (const char byte : *bytes) text += static_cast<unsigned char>(byte);
  return vm.string(text);
}

Completion<Value> binary_to_ascii(Vm& vm, const NativeCall& call) {
  const std::u16string_view text = TRY(to_string(vm, call.argument(0)))->view();
  TRY(vm.check_string_length(static_cast<double>(text.size()) * 4 / 3));
  TRY(vm.spend(std::ssize(text)));
  if (std::ranges::any_of(text, [](char16_t unit) { return unit > kLastByte; })) {
    return throw_dom_exception(vm, "InvalidCharacterError", "the text is not Latin-1");
  }
  return vm.string(encode_base64(std::string(text.begin(), text.end())));
}

constexpr PropertySpec kRows[] = {method("atob", 1, ascii_to_binary).with(OnUnknown::kGivesString),
                                  method("btoa", 1, binary_to_ascii).with(OnUnknown::kGivesString)};

}  // namespace

constinit const ObjectSpec kBase64Globals{.properties = kRows};

std::optional<std::string> decode_forgiving_base64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char unit) { return std::string_view("\t\n\f\r ").find(unit) != std::string_view::npos; });
  const std::size_t shortest = digits.size() % 4 == 0 && !digits.empty() ? digits.size() - 2 : digits.size();
  while (digits.size() > shortest && digits.back() == '=') digits.pop_back();
  const auto is_digit = [](char unit) { return digit_value(unit) < kMaxRadix || unit == '+' || unit == '/'; };
  if (digits.size() % 4 == 1 || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  return decode_base64(digits);
}

std::string decode_base64(std::string_view digits) {
  std::string bytes(digits.size(), '\0');
  bytes.resize(base64::decode(bytes.data(), digits.data(), digits.size()).first);
  return bytes;
}

std::string encode_base64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

}  // namespace loopcast
