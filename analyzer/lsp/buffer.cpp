#include "lsp/buffer.h"

#include <algorithm>

namespace loopcast::lsp {
namespace {

constexpr std::size_t kBlockBytes = 64;

// A code point's UTF-16 units all count at its first byte.
std::uint32_t units_at(unsigned char byte) { return byte >= 0xF0 ? 2 : (byte & 0xC0) == 0x80 ? 0 : 1; }

}  // namespace

Buffer::Buffer(std::string text) : text_(std::move(text)) { index(); }

void Buffer::index() {
  line_starts_.assign(1, 0);
  units_before_block_.clear();
  const char* const bytes = text_.c_str();
  for (std::uint32_t at = 0, units = 0, size = text_.size(); at <= size; units += units_at(bytes[at++])) {
    if (at % kBlockBytes == 0) units_before_block_.push_back(units);
    if (bytes[at] == '\n' || (bytes[at] == '\r' && bytes[at + 1] != '\n')) line_starts_.push_back(at + 1);
  }
}

std::uint32_t Buffer::units_before(std::size_t byte) const {
  std::uint32_t units = units_before_block_[byte / kBlockBytes];
  for (std::size_t at = byte - byte % kBlockBytes; at < byte; ++at) units += units_at(text_[at]);
  return units;
}

Offset Buffer::offset_of(Position position) const {
  if (position.line >= line_starts_.size()) return span().end;
  std::uint32_t at = line_starts_[position.line];
  for (std::uint32_t units = 0; at < text_.size() && text_[at] != '\n' && text_[at] != '\r'; ++at) {
    units += units_at(text_[at]);
    if (units > position.character) break;
  }
  return kBase + at;
}

Span Buffer::span_of(Range range) const {
  const Offset start = offset_of(range.start);
  const Offset end = offset_of(range.end);
  return {std::min(start, end), std::max(start, end)};
}

Position Buffer::position_of(Offset offset) const {
  const std::uint32_t byte = std::clamp(offset, kBase, span().end) - kBase;
  const auto line = std::upper_bound(line_starts_.begin(), line_starts_.end(), byte) - 1;
  return {static_cast<std::uint32_t>(line - line_starts_.begin()), units_before(byte) - units_before(*line)};
}

Splice Buffer::replace(Span span, std::string_view text) {
  // Some editors send whole lines, or the whole text, for one key.
  std::string_view old = std::string_view(text_).substr(span.begin - kBase, span.end - span.begin);
  const std::size_t same_start = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
  old.remove_prefix(same_start);
  text.remove_prefix(same_start);
  const std::size_t same_end = std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin();
  text.remove_suffix(same_end);

  const Span removed{static_cast<Offset>(span.begin + same_start), static_cast<Offset>(span.end - same_end)};
  text_.replace(removed.begin - kBase, removed.end - removed.begin, text);
  index();
  return {removed, static_cast<std::uint32_t>(text.size())};
}

}  // namespace loopcast::lsp
