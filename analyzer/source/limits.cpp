#include "source/limits.h"

#include <algorithm>

#include "source/ascii.h"
#include "source/messages/limits.h"

namespace loopcast {
namespace {

using namespace messages::limits;

constexpr std::size_t kMemoryPerSourceByte = 64;
constexpr std::size_t kSourceBytesPerToken = 8;
constexpr std::size_t kLargestSource = std::size_t{1} << 30;  // Offsets have 32 bits.

// At least as many as any grammar finds tokens, whatever the text is written in.
std::size_t count_words_and_signs(std::string_view text) {
  std::size_t count = 0;
  bool is_in_word = false;
  for (const char byte : text) {
    const bool is_of_word = is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '_' || byte == '"' ||
                            byte == '\'' || (byte & 0x80) != 0;
    if (is_of_word ? !is_in_word : byte > ' ') ++count;
    is_in_word = is_of_word;
  }
  return count;
}

}  // namespace

std::size_t max_source_bytes(std::size_t memory) {
  return memory == 0 ? kLargestSource : std::min(std::max(memory, kUsualMemory) / kMemoryPerSourceByte, kLargestSource);
}

std::optional<Diagnostic> refuse_large_source(std::string_view text, Offset base, std::size_t memory) {
  const std::size_t bytes = max_source_bytes(memory);
  const std::size_t tokens = bytes / kSourceBytesPerToken;
  if (text.size() <= tokens || (text.size() <= bytes && count_words_and_signs(text) <= tokens)) return std::nullopt;
  return Diagnostic{.code = "limit",
                    .message = text.size() > bytes ? say(kSourceTooLong, bytes >> 20) : say(kTooManyTokens, tokens),
                    .span = {base, base},
                    .help = bytes == kLargestSource ? say(kFixed) : lifted_by("--max-memory")};
}

Text lifted_by(std::string_view flag) { return say(kLiftedBy, flag); }

}  // namespace loopcast
