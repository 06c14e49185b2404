#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace loopcast {

// Lines and columns count from 1; a column counts code points. Line 0 is nowhere.
struct Location {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  bool operator==(const Location&) const = default;
};

class SourceFile {
 public:
  SourceFile(std::string name, std::string text, Offset base);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Span span() const { return {base_, base_ + static_cast<Offset>(text_.size())}; }
  [[nodiscard]] std::string_view text(Span span) const {
    return text().substr(span.begin - base_, span.end - span.begin);
  }
  [[nodiscard]] Location locate(Offset offset) const;
  // Without its line ending.
  [[nodiscard]] Span line_span(std::uint32_t line) const;

 private:
  [[nodiscard]] std::uint32_t code_points_before(Offset offset) const;

  std::string name_;
  std::string text_;
  Offset base_;
  std::vector<Offset> line_starts_;
  // Running counts, so that a column of a minified file is found without reading its whole line.
  std::vector<std::uint32_t> code_points_before_block_;
};

// The files of one analysis: the snippet first, then what it imports.
class SourceMap {
 public:
  const SourceFile& add(std::string name, std::string text);
  [[nodiscard]] const SourceFile* file_at(Offset offset) const;
  [[nodiscard]] Location locate(Offset offset) const;
  [[nodiscard]] std::string_view text(Span span) const;

 private:
  std::vector<std::unique_ptr<SourceFile>> files_;
};

}  // namespace loopcast
