#pragma once

// How entries that are already text are arranged into lines.

#include <string>
#include <vector>

#include "hosts/console/inspect.h"
#include "hosts/console/quirks.h"

namespace loopcast {

using Entries = std::vector<std::u16string>;

// `base {`, as in `[Function: f] { a: 1 }` and `Map(1) { 1 => 2 }`.
struct Brackets {
  std::u16string base;
  std::u16string open = u"{";
  std::u16string close = u"}";
};

struct Layout {
  const InspectOptions& options;
  const ConsoleQuirks& quirks;
  std::size_t indentation = 0;

  [[nodiscard]] std::u16string new_line(std::size_t extra = 0) const;
  [[nodiscard]] double length_of(std::u16string_view text) const;
  // Joins the entries of a long list into rows, if they are short and alike.
  [[nodiscard]] Entries in_columns(const Entries& entries, bool aligns_right) const;
  [[nodiscard]] bool fits_one_line(const Entries& entries, const Brackets& brackets) const;
  [[nodiscard]] std::u16string enclose(const Entries& entries, const Brackets& brackets, bool on_one_line) const;
};

std::u16string decimal(std::uint64_t number);
std::u16string counted(std::uint64_t count, std::u16string_view noun);  // "1 more item", "2 more items"
std::u16string join(const Entries& entries, std::u16string_view separator);
std::u16string replace_newlines(std::u16string_view text, std::u16string_view replacement);
std::u16string without_colors(std::u16string_view text);

std::u16string escape_text(std::u16string_view text, char16_t quote, const ConsoleQuirks& quirks);
std::u16string quote_text(std::u16string_view text, const ConsoleQuirks& quirks);

}  // namespace loopcast
