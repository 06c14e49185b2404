#pragma once

// Cutting a stream of bytes into messages. These are pure functions.
// https://microsoft.github.io/language-server-protocol/specifications/lsp/3.17/specification/#baseProtocol

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace loopcast::lsp {

inline constexpr std::size_t kLargestHeader = 4096;
inline constexpr std::size_t kLargestBody = std::size_t{64} << 20;

struct Frame {
  enum class Kind : std::uint8_t {
    kIncomplete,
    kMessage,
    kBadHeader,
    kStrayBytes,  // Such as the body of a bad header.
  };
  Kind kind = Kind::kIncomplete;
  std::size_t size = 0;  // The bytes to drop. It is 0 only for kIncomplete.
  std::string_view body;
};

Frame first_frame(std::string_view bytes);

std::string framed(std::string_view body);

}  // namespace loopcast::lsp
