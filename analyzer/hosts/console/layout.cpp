#include "hosts/console/layout.h"

#include <algorithm>
#include <numeric>

#include "source/digits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr double kSeparatorWidth = 2;

bool contains(std::u16string_view text, std::u16string_view part) { return text.find(part) != std::u16string::npos; }

bool is_lone_surrogate(std::u16string_view text, std::size_t at) {
  if (is_lead_surrogate(text[at])) return at + 1 == text.size() || !is_trail_surrogate(text[at + 1]);
  return is_trail_surrogate(text[at]) && (at == 0 || !is_lead_surrogate(text[at - 1]));
}

}  // namespace

std::u16string decimal(std::uint64_t number) { return to_utf16(std::to_string(number)); }

std::u16string counted(std::uint64_t count, std::u16string_view noun) {
  return decimal(count) + u' ' + std::u16string(noun) + (count == 1 ? u"" : u"s");
}

std::u16string join(const Entries& entries, std::u16string_view separator) {
  std::u16string text;
  for (const std::u16string& entry : entries) {
    if (&entry != entries.data()) text += separator;
    text += entry;
  }
  return text;
}

std::u16string replace_newlines(std::u16string_view text, std::u16string_view replacement) {
  std::u16string replaced;
  for (const char16_t unit : text) replaced += unit == u'\n' ? replacement : std::u16string_view(&unit, 1);
  return replaced;
}

std::u16string without_colors(std::u16string_view text) {
  std::u16string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text.substr(at).starts_with(u"\x1b[") ? text.find_first_not_of(u"0123456789;", at + 2) : at;
    if (end != at && end < text.size() && text[end] == u'm') {
      at = end;
    } else {
      plain += text[at];
    }
  }
  return plain;
}

std::u16string escape_text(std::u16string_view text, char16_t quote, const ConsoleQuirks& quirks) {
  constexpr std::u16string_view kNamed = u"\b\t\n\f\r\\";
  constexpr std::u16string_view kLetters = u"btnfr\\";
  std::u16string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char16_t unit = text[at];
    const auto code = static_cast<unsigned>(unit);
    if (const std::size_t named = kNamed.find(unit); named != std::u16string::npos) {
      escaped += {u'\\', kLetters[named]};
    } else if (unit == quote) {
      escaped += {u'\\', unit};
    } else if (quirks.escapes_in_hex && (unit < u' ' || (unit >= 0x7F && unit <= 0x9F))) {
      escaped += to_utf16("\\x" + to_ascii_upper(padded_digits(code, 2, 16)));
    } else if (unit < u' ' || (quirks.escapes_lone_surrogates && is_lone_surrogate(text, at))) {
      escaped += to_utf16("\\u" + padded_digits(code, 4, 16));
    } else {
      escaped += unit;
    }
  }
  return escaped;
}

std::u16string quote_text(std::u16string_view text, const ConsoleQuirks& quirks) {
  char16_t quote = u'\'';
  if (quirks.varies_quotes && contains(text, u"'")) {
    if (!contains(text, u"\"")) {
      quote = u'"';
    } else if (!contains(text, u"`") && !contains(text, u"${")) {
      quote = u'`';
    }
  }
  return quote + escape_text(text, quote, quirks) + quote;
}

std::u16string Layout::new_line(std::size_t extra) const { return u'\n' + std::u16string(indentation + extra, u' '); }

double Layout::length_of(std::u16string_view text) const {
  // The real frames of a stack are wider than any line.
  constexpr double kStackLength = 200;
  const std::size_t units = options.colors ? without_colors(text).size() : text.size();
  return static_cast<double>(units) + (contains(text, u"⟨stack⟩") ? kStackLength : 0);
}

Entries Layout::in_columns(const Entries& entries, bool aligns_right) const {
  // The note that more items follow stays out of the columns.
  const bool has_note = options.max_array_length < static_cast<double>(entries.size());
  const std::size_t count = entries.size() - (has_note ? 1 : 0);
  std::vector<double> widths;
  for (std::size_t index = 0; index < count; ++index) {
    const std::u16string& entry = entries[index];
    const bool measures = quirks.measures_display_width && !contains(entry, u"⟨");
    widths.push_back(measures ? static_cast<double>(display_width(to_utf8(without_colors(entry)))) : length_of(entry));
  }
  const auto items = static_cast<double>(count);
  const double total = std::accumulate(widths.begin(), widths.end(), items * kSeparatorWidth);
  const double widest = *std::max_element(widths.begin(), widths.end());
  const double cell = widest + kSeparatorWidth;
  const double room = options.break_length - static_cast<double>(indentation);
  if (cell * 3 >= room || (total / cell <= 5 && widest > 6)) return entries;

  // The block should look square, and a character is this many times as high as it is wide.
  constexpr double kCharacterAspect = 2.5;
  const double biased = std::max(cell - 3 - std::sqrt(cell - total / static_cast<double>(entries.size())), 1.0);
  const double square = std::round(std::sqrt(kCharacterAspect * biased * items) / biased);
  const auto columns = static_cast<std::size_t>(std::min({square, std::floor(room / cell), options.compact * 4, 15.0}));
  if (columns <= 1) return entries;

  std::vector<double> column_widths(columns);
  for (std::size_t index = 0; index < count; ++index) {
    column_widths[index % columns] = std::max(column_widths[index % columns], widths[index]);
  }
  Entries rows((count + columns - 1) / columns);
  for (std::size_t index = 0; index < count; ++index) {
    const std::u16string padding(static_cast<std::size_t>(column_widths[index % columns] - widths[index]), u' ');
    std::u16string& row = rows[index / columns];
    row += aligns_right ? padding + entries[index] : entries[index];
    if ((index + 1) % columns != 0 && index + 1 != count) row += aligns_right ? u", " : u", " + padding;
  }
  if (has_note) rows.push_back(entries.back());
  return rows;
}

bool Layout::fits_one_line(const Entries& entries, const Brackets& brackets) const {
  const bool is_compact = options.compact == InspectOptions::kSameLine;
  const auto count = static_cast<double>(entries.size());
  double total = count;
  if (!is_compact) total += count + static_cast<double>(indentation + brackets.open.size() + brackets.base.size() + 10);
  if (total + count > options.break_length) return false;
  for (const std::u16string& entry : entries) {
    total += length_of(entry);
    if (!is_compact && quirks.breaks_around_multiline_entry && contains(entry, u"\n")) return false;
  }
  return total <= options.break_length && !(quirks.one_entry_per_line && contains(brackets.base, u"\n"));
}

std::u16string Layout::enclose(const Entries& entries, const Brackets& brackets, bool on_one_line) const {
  const std::u16string body = join(entries, on_one_line ? u", " : u',' + new_line(2));
  const auto& [base, open, close] = brackets;
  if (options.compact == InspectOptions::kSameLine) {
    const std::u16string head = base.empty() ? open : open + u' ' + base;
    return head + (on_one_line || head.size() == 1 ? u" " : new_line(2)) + body + u' ' + close;
  }
  const std::u16string head = base.empty() ? open : base + u' ' + open;
  return on_one_line ? head + u' ' + body + u' ' + close : head + new_line(2) + body + new_line() + close;
}

}  // namespace loopcast
