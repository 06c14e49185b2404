#include "cli/terminal.h"

#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "explain/wording.h"
#include "source/ascii.h"
#include "source/unicode.h"

namespace loopcast::cli {
namespace {

constexpr std::size_t kWidestProse = 110;
constexpr std::size_t kNarrowestProse = 30;
// One long cell should not push every other row apart.
constexpr std::size_t kWidestColumn = 60;
constexpr std::size_t kColumnGap = 2;

constexpr std::array<std::string_view, 9> kStyleCodes = {"",         "\x1b[1m",  "\x1b[2m",  "\x1b[31m", "\x1b[32m",
                                                         "\x1b[33m", "\x1b[34m", "\x1b[35m", "\x1b[36m"};

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool may_start_line(char32_t code_point) {
  return std::u32string_view(U"，。；：、）”！？").find(code_point) == std::u32string_view::npos;
}

std::size_t width_of(const StyledText& cell) { return display_width(visible(cell.text)); }

}  // namespace

Terminal::Terminal(std::FILE* stream, Language language) : stream_(stream), language_(language) {
  winsize window{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &window) != 0) return;
  has_colour_ = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  width_ = window.ws_col;
}

Terminal& Terminal::print(std::string_view text, Style style) {
  const std::string shown = visible(text);
  const bool is_styled = has_colour_ && style != Style::kPlain && !shown.empty();
  if (is_styled) write_raw(kStyleCodes[static_cast<std::size_t>(style)]);
  write_raw(shown);
  if (is_styled) write_raw("\x1b[0m");
  if (width_ != 0) column_ += display_width(shown);
  return *this;
}

void Terminal::end_line() {
  write_raw("\n");
  column_ = 0;
}

void Terminal::paragraph(const Text& text, Style style) {
  const std::size_t indent = column_;
  const std::size_t right_edge = std::min(width_, kWidestProse);
  const std::string shown = visible(in_language(text));
  if (right_edge < indent + kNarrowestProse) return print(shown, style).end_line();
  for (const std::string_view line : wrap(shown, right_edge - indent)) {
    spaces(indent - column_).print(line, style).end_line();
  }
}

void Terminal::write_code(std::string_view code) {
  if (code.ends_with('\n')) code.remove_suffix(1);
  if (width_ == 0) {
    write_raw(code);
    return end_line();
  }
  const std::string plain = with_plain_line_ends(code);
  for (const std::string_view line : split(plain, '\n')) {
    const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
    write_raw(line.substr(0, tabs));
    print(line.substr(tabs)).end_line();
  }
}

void Terminal::write_raw(std::string_view bytes) {
  // Where both streams go to one place, a message stays next to the output that it is about.
  if (stream_ == stderr) std::fflush(stdout);
  std::fwrite(bytes.data(), 1, bytes.size(), stream_);
}

void Table::print(Terminal& terminal, std::size_t indent) const {
  std::vector<std::size_t> widths(columns_.size());
  for (const auto& row : rows_) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t width = width_of(row[column]);
      if (width <= kWidestColumn) widths[column] = std::max(widths[column], width);
    }
  }
  for (const auto& row : rows_) {
    std::size_t gap = indent;  // Written only before text, so that no line ends in spaces.
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::size_t slack = widths[column] - std::min(widths[column], width_of(row[column]));
      const bool is_right_aligned = columns_[column] == Align::kRight;
      if (is_right_aligned) gap += slack;
      if (!row[column].text.empty()) terminal.spaces(std::exchange(gap, 0)).print(row[column].text, row[column].style);
      if (widths[column] != 0 || !row[column].text.empty()) gap += kColumnGap + (is_right_aligned ? 0 : slack);
    }
    terminal.end_line();
  }
}

std::vector<std::string_view> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  std::size_t line_start = 0;
  std::size_t last_break = 0;
  std::size_t used = 0;
  bool may_break = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t code_point = next_code_point(text, at);
    const std::size_t columns = display_width(text.substr(start, at - start));
    if (code_point != ' ' && (may_break || columns == 2) && may_start_line(code_point)) last_break = start;
    may_break = code_point == ' ' || columns == 2;
    used += columns;
    if (used > width && code_point != ' ' && last_break > line_start) {
      const std::string_view line = text.substr(line_start, last_break - line_start);
      lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
      line_start = last_break;
      used = display_width(text.substr(line_start, at - line_start));
    }
  }
  lines.push_back(text.substr(line_start));
  return lines;
}

}  // namespace loopcast::cli
