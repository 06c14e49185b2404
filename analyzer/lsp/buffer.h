#pragma once

// The text of an open document, and the editor's way of naming places in it.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace loopcast::lsp {

// Both count from 0, and `character` counts UTF-16 units.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t character = 0;
};

struct Range {
  Position start;
  Position end;
};

// The part of a text that an edit really changed, and how many bytes took its place.
struct Splice {
  Span removed;
  std::uint32_t inserted = 0;
};

// Offsets are those that the text has as the first file of a SourceMap.
class Buffer {
 public:
  // `text` is valid UTF-8.
  explicit Buffer(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] Span span() const { return {kBase, static_cast<Offset>(kBase + text_.size())}; }

  // A position past the end of a line, or of the text, means that end.
  [[nodiscard]] Offset offset_of(Position position) const;
  [[nodiscard]] Span span_of(Range range) const;
  [[nodiscard]] Position position_of(Offset offset) const;
  [[nodiscard]] Range range_of(Span span) const { return {position_of(span.begin), position_of(span.end)}; }

  Splice replace(Span span, std::string_view text);

 private:
  static constexpr Offset kBase = 1;

  void index();
  [[nodiscard]] std::uint32_t units_before(std::size_t byte) const;

  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  std::vector<std::uint32_t> units_before_block_;  // So that a long line is not counted anew for each hint.
};

}  // namespace loopcast::lsp
