#include "explain/answers/reading.h"

#include <algorithm>

#include "source/ascii.h"

namespace loopcast {
namespace {

using Gap = Glyph::Gap;

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view without_stack(std::string_view text) { return text.substr(0, text.find("\n    at ")); }

// Up to the name of an error that the engine words, or to an unknown.
std::optional<std::string_view> fixed_start(std::string_view text) {
  std::size_t end = text.find("⟨");
  for (const std::string_view name : {"TypeError", "ReferenceError", "SyntaxError", "RangeError", "AggregateError"}) {
    if (const std::size_t at = text.find(name); at != kNowhere) end = std::min(end, at + name.size());
  }
  return end != kNowhere ? std::optional(text.substr(0, end)) : std::nullopt;
}

// People leave out the caption of a value, the name of a class, and either half of "Error: message".
std::vector<Gist> short_spellings(std::string_view text, const Lexicon& literals) {
  std::vector<Gist> spellings;
  const std::size_t bracket = text.find_first_of("[{");
  for (const std::size_t colon : {text.substr(0, bracket).rfind(':'), text.rfind(':')}) {
    if (colon != kNowhere && text.find('}', colon) >= text.find('{', colon))
      spellings.push_back(gist_of(text.substr(colon + 1)));
  }
  if (bracket != kNowhere && bracket > 0) spellings.push_back(gist_of(text.substr(bracket)));
  if (const std::size_t error = text.find("Error: "); error != kNowhere) {
    spellings.push_back(gist_of(text.substr(0, error + 5)));
    spellings.push_back(gist_of(text.substr(error)));
    spellings.push_back(gist_of(text.substr(0, error)) + gist_of(text.substr(error + 6)));
  }
  const Glyphs glyphs = glyphs_of(std::vector<Row>{{std::string(text)}});
  if (const std::size_t caption = glyphs.empty() ? 0 : literals.longest_at(glyphs, 0).end) {
    if (Gist rest = gist_of(std::span(glyphs).subspan(caption)); is_value(rest)) spellings.push_back(std::move(rest));
  }
  return spellings;
}

bool is_connective(const Gist& word) {
  return word == U"then" || word == U"finally" || word == U"followed" || word == U"by";
}

class Reader {
 public:
  Reader(const StatedAnswer& answer, std::span<const Row> rows, const Output& output, const Lexicon& literals)
      : rows_(rows),
        output_(output),
        literals_(literals),
        glyphs_(glyphs_of(rows, answer.is_markdown)),
        is_typed_(answer.trust == StatedAnswer::Trust::kTyped) {
    const auto is_plain = [](const Glyph& glyph) { return glyph.aside == 0; };
    const auto first =
        static_cast<std::size_t>(std::find_if(glyphs_.begin(), glyphs_.end(), is_plain) - glyphs_.begin());
    has_cells_ = output.required().size() <= 1 || next_gap(glyphs_, first, Gap::kSeparator) < glyphs_.size();
    if (is_run_together(first)) {
      for (Glyph& glyph : std::span(glyphs_).subspan(first + 1, output.required().size() - 1)) glyph.gap = Gap::kSpace;
    }
  }

  Reading read() {
    for (std::size_t at = 0; at < glyphs_.size();) {
      const std::size_t before = found_.size();
      const Reading so_far = reading_;
      do at = read_cell(at);
      while (at < glyphs_.size() && glyphs_[at].gap != Gap::kRow);
      const std::size_t remarks = reading_.remarks - so_far.remarks;
      if (remarks == 0) continue;
      const auto known = static_cast<std::size_t>(std::count_if(found_.begin(), found_.begin() + before, is_printed));
      const bool is_explanation = known > 0 && known >= output_.required().size();
      if (is_explanation || found_.size() - before < remarks || (remarks > 1 && found_.size() - before == remarks)) {
        found_.resize(before);
        reading_ = so_far;
        if (is_explanation) break;
        ++reading_.remarks;
      }
    }
    for (const Found& found : found_) reading_.pieces.push_back(piece_of(found));
    reading_.known = std::count_if(found_.begin(), found_.end(), is_printed);
    return std::move(reading_);
  }

 private:
  struct Found {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t id = Piece::kNeverPrinted;
  };

  static bool is_printed(const Found& found) { return found.id != Piece::kNeverPrinted; }

  // "497", for three lines.
  [[nodiscard]] bool is_run_together(std::size_t first) const {
    const auto required = output_.required();
    return required.size() > 1 && first < glyphs_.size() &&
           next_gap(glyphs_, first, Gap::kSpace) == first + required.size() &&
           std::all_of(required.begin(), required.end(),
                       [](const auto& item) { return item.spellings[0].size() == 1; });
  }

  [[nodiscard]] std::size_t end_of_stretch(std::size_t at, std::uint32_t Glyph::*kind) const {
    const std::uint32_t stretch = glyphs_[at].*kind;
    while (at < glyphs_.size() && glyphs_[at].*kind == stretch) ++at;
    return at;
  }

  [[nodiscard]] std::size_t end_of_free_text(std::size_t begin, std::size_t stem_end) const {
    const bool has_own_row = glyphs_[begin].gap == Gap::kRow && rows_.size() > 1;
    return next_gap(glyphs_, stem_end - 1, has_own_row ? Gap::kRow : Gap::kSeparator);
  }

  [[nodiscard]] std::size_t end_of_item(std::size_t at, const Output::Item& item) const {
    std::size_t end = 0;
    for (const Gist& spelling : item.spellings) end = std::max(end, match_at(glyphs_, at, spelling));
    return end;
  }

  // The longest line wins, unless the lines that are due cover as much: "promise" and "1" against "promise 1".
  [[nodiscard]] Found printed_line_at(std::size_t at) const {
    const Lexicon::Match longest = output_.lexicon().longest_at(glyphs_, at);
    const auto due = output_.required().subspan(std::min(found_.size(), output_.required().size()));
    std::size_t reach = at;
    for (const Output::Item& item : due) {
      reach = end_of_item(reach, item);
      if (reach == 0) break;
      if (reach >= longest.end) return {at, end_of_item(at, due[0]), due[0].id};
    }
    if (longest.end != 0 && output_.items()[longest.id].stem.empty()) return {at, longest.end, longest.id};
    Found open = with_free_text(at, due.first(std::min<std::size_t>(due.size(), 1)));
    if (open.end == 0) open = with_free_text(at, output_.items());
    return longest.end != 0 && longest.end >= open.end ? Found{at, longest.end, longest.id} : open;
  }

  [[nodiscard]] Found with_free_text(std::size_t at, std::span<const Output::Item> items) const {
    for (const Output::Item& item : items) {
      if (const std::size_t end = match_at(glyphs_, at, item.stem)) return {at, end_of_free_text(at, end), item.id};
    }
    return {};
  }

  // Where something ends that could have been printed, or 0.
  [[nodiscard]] std::size_t end_of_claim(std::size_t at) const {
    if (glyphs_[at].enclosure != 0) return end_of_stretch(at, &Glyph::enclosure);
    const std::size_t word_end = next_gap(glyphs_, at, Gap::kSpace);
    const Gist word = gist(at, word_end);
    if (is_value(word) && word.ends_with(U"error")) return end_of_free_text(at, word_end);
    return std::max(literals_.longest_at(glyphs_, at).end, is_value(word) || is_typed_ ? word_end : 0);
  }

  [[nodiscard]] Gist gist(std::size_t begin, std::size_t end) const {
    return gist_of(std::span(glyphs_).subspan(begin, end - begin));
  }

  // Where the aside at `at` ends, or 0 if it is rather the start of `line` or of a string in the code.
  [[nodiscard]] std::size_t end_of_aside(std::size_t at, const Found& line) const {
    if (glyphs_[at].aside == 0) return 0;
    const std::size_t end = end_of_stretch(at, &Glyph::aside);
    if (line.end > end) return 0;
    if (glyphs_[at].gap != Gap::kRow) return end;
    const bool is_whole_row = end == next_gap(glyphs_, at, Gap::kRow);
    const bool is_ordinal = is_ascii_digit(glyphs_[at].code);
    return (is_whole_row ? line.end == end : !is_ordinal && literals_.longest_at(glyphs_, at).end >= end) ? 0 : end;
  }

  std::size_t read_cell(std::size_t at) {
    const std::size_t first = found_.size();
    bool has_claim = false;
    do {
      const Found line = printed_line_at(at);
      const std::size_t word_end = next_gap(glyphs_, at, Gap::kSpace);
      if (const std::size_t aside_end = end_of_aside(at, line)) {
        at = aside_end;
      } else if (line.end != 0) {
        const bool is_report = line.id >= output_.required().size();
        if (is_report) ++reading_.reports;
        if (!is_report) found_.push_back(line);
        at = line.end;
      } else if (is_connective(gist(at, word_end)) && word_end < next_gap(glyphs_, at, Gap::kSeparator)) {
        at = word_end;
      } else if (const std::size_t end = end_of_claim(at)) {
        found_.push_back({at, end});
        has_claim = true;
        at = end;
      } else {
        return skip_prose(at, first, has_claim);
      }
    } while (at < glyphs_.size() && glyphs_[at].gap < Gap::kSeparator);
    if (has_claim && has_cells_) {
      found_[first] = {found_[first].begin, found_.back().end};
      found_.resize(first + 1);
    }
    return at;
  }

  std::size_t skip_prose(std::size_t at, std::size_t first_of_cell, bool has_claim) {
    ++reading_.remarks;
    while (has_claim && found_.size() > first_of_cell && found_.back().id == Piece::kNeverPrinted) found_.pop_back();
    if (found_.size() == first_of_cell + 1) ++reading_.loose;
    return next_gap(glyphs_, at, Gap::kSeparator);
  }

  // With the quotes, brackets and punctuation that belong to it.
  [[nodiscard]] Piece piece_of(const Found& found) const {
    const Glyph& first = glyphs_[found.begin];
    const Glyph& last = glyphs_[found.end - 1];
    const std::string_view opening_row = rows_[first.row].text;
    const std::string_view closing_row = rows_[last.row].text;
    const auto is_edge = [&](const Glyph& glyph, std::size_t neighbour) {
      return glyph.enclosure != 0 && (neighbour >= glyphs_.size() || glyphs_[neighbour].enclosure != glyph.enclosure);
    };
    const bool opens = is_edge(first, found.begin - 1);
    const bool closes = is_edge(last, found.end);
    const bool is_whole = (opens || first.enclosure == 0) && (closes || last.enclosure == 0);
    const std::size_t begin = opens && is_whole ? first.enclosure_begin : first.begin;
    std::size_t end = closes && is_whole ? std::max(last.enclosure_end, last.end) : last.end;
    while (end < closing_row.size() && belongs_to_line(closing_row[end], found)) ++end;
    const std::size_t text_end = first.row == last.row ? end : opening_row.size();
    return {found.id,
            gist(found.begin, found.end),
            std::string(opening_row.substr(begin, text_end - begin)),
            {rows_[first.row].begin + static_cast<Offset>(begin), rows_[last.row].begin + static_cast<Offset>(end)},
            first.row,
            last.row};
  }

  // The "!" of "done!", as opposed to the full stop of the author's sentence.
  [[nodiscard]] bool belongs_to_line(char mark, const Found& found) const {
    if (std::string_view("!?.:)>%").find(mark) == kNowhere) return false;
    if (found.id == Piece::kNeverPrinted) return mark == '!';
    const std::string& printed = output_.items()[found.id].line->text;
    return printed.find(mark, printed.find_last_not_of("!?.:)>%]} ") + 1) != kNowhere;
  }

  std::span<const Row> rows_;
  const Output& output_;
  const Lexicon& literals_;
  Glyphs glyphs_;
  bool is_typed_;
  bool has_cells_ = false;  // Or else only spaces part the lines.
  std::vector<Found> found_;
  Reading reading_;
};

}  // namespace

Output::Output(std::span<const Line* const> lines, const Lexicon& literals) {
  for (const bool is_report : {false, true}) {
    required_ = items_.size();
    for (const Line* line : lines) {
      if ((line->stream == Stream::kRuntime) != is_report) continue;
      const std::string_view text = without_stack(line->text);
      Gist gist = gist_of(text);
      if (gist.empty()) continue;
      const std::size_t id = lexicon_.add(gist, items_.size());
      items_.push_back({line, id, {std::move(gist)}, gist_of(fixed_start(text).value_or(""))});
    }
  }
  for (Item& item : items_) {
    for (Gist& spelling : short_spellings(without_stack(item.line->text), literals)) {
      const std::size_t owner = lexicon_.add(spelling, item.id);
      if (items_[owner].spellings[0] != spelling) item.spellings.push_back(std::move(spelling));
    }
  }
}

Reading read_answer(const StatedAnswer& answer, std::span<const Row> rows, const Output& output,
                    const Lexicon& literals) {
  return Reader(answer, rows, output, literals).read();
}

bool has_one_spelling(const Line& line) {
  const std::string& text = line.text;
  if (contains_any(
          text, {"⟨",         "[Function", "Function:",  "[class ",  "[Object",  "[Array",    "[Getter", "[Setter",
                 "[Circular", "[Symbol",   "[Arguments", "[String:", "[Number:", "[Boolean:", "Error",   "empty item",
                 "more item", "ƒ",         "function",   "=>",       "\\",       "\x1b",      "┌",       "00Z"})) {
    return false;
  }
  // A class's name, as in `Cup { size: 1 }` and `Map(1) {`.
  for (std::size_t at = text.find(" {"); at != kNowhere; at = text.find(" {", at + 1)) {
    if (at > 0 && (is_ascii_letter(text[at - 1]) || text[at - 1] == ')' || text[at - 1] == ']')) return false;
  }
  return true;
}

}  // namespace loopcast
