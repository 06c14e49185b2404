#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace loopcast {

// The value of the text between a literal's quotes, or of a name.
struct Unescaped {
  enum class Flaw : std::uint8_t { kNone, kOctal, kBadHex, kBadUnicode };
  std::u16string value;
  Flaw flaw = Flaw::kNone;  // An octal escape still has a value.
  std::uint32_t flaw_at = 0;
};

// https://tc39.es/ecma262/#sec-static-semantics-sv
Unescaped unescape(std::string_view text);

}  // namespace loopcast
