#include "source/source_map.h"

#include <algorithm>

#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::size_t kBlockBytes = 32;

std::uint32_t count_code_points(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text, Offset base)
    : name_(std::move(name)), text_(std::move(text)), base_(base) {
  line_starts_.push_back(base_ + (text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) line_starts_.push_back(base_ + at + 1);
  }
  for (std::uint32_t at = 0, count = 0; at <= text_.size(); at += kBlockBytes) {
    code_points_before_block_.push_back(count);
    count += count_code_points(std::string_view(text_).substr(at, kBlockBytes));
  }
}

std::uint32_t SourceFile::code_points_before(Offset offset) const {
  const std::size_t block = (offset - base_) / kBlockBytes;
  const auto block_start = static_cast<Offset>(base_ + block * kBlockBytes);
  return code_points_before_block_[block] + count_code_points(text({block_start, offset}));
}

Location SourceFile::locate(Offset offset) const {
  offset = std::max(offset, line_starts_.front());
  const auto next_line = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  const std::uint32_t column = code_points_before(offset) - code_points_before(*(next_line - 1)) + 1;
  return {static_cast<std::uint32_t>(next_line - line_starts_.begin()), column};
}

Span SourceFile::line_span(std::uint32_t line) const {
  Span result{line_starts_[line - 1], line < line_starts_.size() ? line_starts_[line] : span().end};
  while (text(result).ends_with('\n') || text(result).ends_with('\r')) --result.end;
  return result;
}

const SourceFile& SourceMap::add(std::string name, std::string text) {
  // The gap gives the end of each file an offset of its own.
  const Offset base = (files_.empty() ? 0 : files_.back()->span().end) + 1;
  return *files_.emplace_back(std::make_unique<SourceFile>(std::move(name), std::move(text), base));
}

const SourceFile* SourceMap::file_at(Offset offset) const {
  for (const auto& file : files_) {
    if (file->span().begin <= offset && offset <= file->span().end) return file.get();
  }
  return nullptr;
}

Location SourceMap::locate(Offset offset) const {
  const SourceFile* file = file_at(offset);
  return file != nullptr ? file->locate(offset) : Location{};
}

std::string_view SourceMap::text(Span span) const {
  const SourceFile* file = file_at(span.begin);
  return file != nullptr ? file->text(span) : std::string_view{};
}

}  // namespace loopcast
