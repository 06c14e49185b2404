#pragma once

// Text for people goes through a Terminal, which shows control characters and never obeys them.

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "source/text.h"

namespace loopcast::cli {

enum class Style : std::uint8_t { kPlain, kBold, kDim, kRed, kGreen, kYellow, kBlue, kMagenta, kCyan };

struct StyledText {
  std::string text;
  Style style = Style::kPlain;
};

class Terminal {
 public:
  Terminal(std::FILE* stream, Language language);

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const std::string& in_language(const Text& text) const { return text.in(language_); }
  // Of the window, or 0 for a file or a pipe, where nothing is wrapped.
  [[nodiscard]] std::size_t width() const { return width_; }

  Terminal& print(std::string_view text, Style style = Style::kPlain);
  Terminal& print(const Text& text, Style style = Style::kPlain) { return print(in_language(text), style); }
  Terminal& spaces(std::size_t count) { return print(std::string(count, ' ')); }
  void end_line();
  // Ends the line with `text`, which wraps to the column where it starts.
  void paragraph(const Text& text, Style style = Style::kPlain);
  // A file or a pipe gets every byte, so that the code runs. A terminal is shown the control characters.
  void write_code(std::string_view code);
  // For output that a program reads.
  void write_raw(std::string_view bytes);

 private:
  std::FILE* stream_;
  Language language_;
  bool has_colour_ = false;
  std::size_t width_ = 0;
  std::size_t column_ = 0;
};

// Rows whose cells line up, also under CJK text.
class Table {
 public:
  enum class Align : std::uint8_t { kLeft, kRight };

  explicit Table(std::vector<Align> columns) : columns_(std::move(columns)) {}
  void add(std::vector<StyledText> row) { rows_.push_back(std::move(row)); }
  void print(Terminal& terminal, std::size_t indent = 2) const;

 private:
  std::vector<Align> columns_;
  std::vector<std::vector<StyledText>> rows_;
};

// Breaks at spaces and between wide characters. A word that is too long gets a line of its own.
std::vector<std::string_view> wrap(std::string_view text, std::size_t width);

}  // namespace loopcast::cli
