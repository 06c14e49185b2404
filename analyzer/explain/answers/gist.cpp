#include "explain/answers/gist.h"

#include <algorithm>
#include <utility>

#include "explain/answers/labels.h"
#include "source/tokens.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using Gap = Glyph::Gap;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMostLiterals = 2000;

bool is_alphanumeric(char32_t code) { return is_ascii_letter(code) || is_ascii_digit(code); }

bool is_separator(char32_t code) {
  const bool is_arrow = (code >= U'←' && code <= U'⇿') || (code >= U'➔' && code <= U'➾') || code == U'⟶';
  return is_arrow || std::u32string_view(U",;|，；、。和").find(code) != kNowhere;
}

bool carries_meaning(char32_t code) {
  if (code < 0x80) return is_alphanumeric(code);
  const bool is_punctuation = (code >= 0x2000 && code <= 0x206F) || (code >= 0x2500 && code <= 0x257F) ||
                              (code >= 0x3000 && code <= 0x303F) || (code >= 0xFE00 && code <= 0xFF0F) ||
                              (code >= 0xFF1A && code <= 0xFF20);
  return !is_punctuation && !is_space_or_line_end(code) && std::u32string_view(U"✅✓✔⭐～·").find(code) == kNowhere;
}

std::size_t length_of_first(std::string_view text, std::initializer_list<std::string_view> starts) {
  for (const std::string_view start : starts) {
    if (text.starts_with(start)) return start.size();
  }
  return 0;
}

std::size_t leading_digits(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_ascii_digit) - text.begin();
}

// What one console shows and another does not.
std::size_t decoration_length(std::string_view rest) {
  if (const std::size_t length = length_of_first(rest, {"<resolved>", "<fulfilled>", "<resolved\\>", "<fulfilled\\>",
                                                        "Uncaught ", "(in promise)", "[Object: null prototype]"})) {
    return length;
  }
  const std::size_t name = length_of_first(rest, {"Array", "Object"});
  std::size_t length = name;
  if (rest.substr(name).starts_with('(')) {
    const std::size_t digits = leading_digits(rest.substr(name + 1));
    if (digits > 0 && rest.substr(name + 1 + digits).starts_with(')')) length += digits + 2;
  }
  return length_of_first(rest.substr(length), {" [", " {", "[", "{"}) != 0 ? length : 0;
}

// The "2." of a numbered list.
std::size_t ordinal_length(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \t"), text.size());
  const std::size_t end = start + leading_digits(text.substr(start));
  const std::size_t mark = end > start ? length_of_first(text.substr(end), {". ", ") ", ": ", "、", "）"}) : 0;
  const bool goes_on_as_list = text.find("、", end + mark) != kNowhere;
  return mark != 0 && !goes_on_as_list && !trim_ascii(text.substr(end + mark)).empty() ? end + mark : 0;
}

// What sets values apart from the words of a sentence.
struct SpanMarks {
  std::string_view opening;
  std::string_view closing;
};

SpanMarks span_marks_of(std::string_view text) {
  if (text.find("“") < text.find('`')) return {"“", "”"};
  return text.find('`') != text.rfind('`') ? SpanMarks{"`", "`"} : SpanMarks();
}

class Scanner {
 public:
  Scanner(bool is_markdown, bool has_several_rows) : is_markdown_(is_markdown), has_several_rows_(has_several_rows) {}

  void scan(std::string_view text, std::uint32_t row) {
    text_ = text;
    row_ = row;
    gap_ = Gap::kRow;
    aside_end_ = quote_end_ = depth_ = 0;
    span_marks_ = is_markdown_ ? span_marks_of(text) : SpanMarks();
    is_in_code_span_ = false;
    const std::size_t dash = text.find(" - ");
    has_dashed_list_ = dash != kNowhere && dash != text.rfind(" - ");
    const bool is_from_terminal = length_of_first(trim_ascii(text), {"at ", "$ ", "(node:", "Node.js v"}) != 0;
    open_aside(is_from_terminal ? text.size()
                                : std::max(label_length(text), has_several_rows_ ? ordinal_length(text) : 0));
    if (!span_marks_.opening.empty()) open_aside(text.find(span_marks_.opening));
    for (std::size_t at = 0; at < text.size();) at = step(at);
  }

  Glyphs take() { return std::move(glyphs_); }

 private:
  void widen(Gap gap) { gap_ = std::max(gap_, gap); }
  [[nodiscard]] bool is_enclosed(std::size_t at) const { return depth_ > 0 || at < quote_end_; }

  void open_aside(std::size_t end) {
    aside_end_ = end;
    aside_ = ++stretches_;
  }

  void add(char32_t code, std::size_t begin, std::size_t end) {
    const std::uint32_t aside = begin < aside_end_ ? aside_ : 0;
    if (!glyphs_.empty() && glyphs_.back().aside != aside) widen(Gap::kSpace);
    glyphs_.push_back({code, std::exchange(gap_, Gap::kNone), row_, static_cast<std::uint32_t>(begin),
                       static_cast<std::uint32_t>(end), aside, is_enclosed(begin) ? enclosure_ : 0, enclosure_begin_});
  }

  std::size_t step(std::size_t at) {
    const std::string_view rest = text_.substr(at);
    const bool follows_word = at > 0 && is_alphanumeric(text_[at - 1]);
    if (is_alphanumeric(rest[0]) && (follows_word || rest[0] >= 'a' || is_ascii_digit(rest[0]))) {
      add(rest[0] | 0x20U, at, at + 1);
      return at + 1;
    }
    if (const std::size_t length = !follows_word || rest[0] == '(' ? decoration_length(rest) : 0) return at + length;
    if (const std::size_t length = rest[0] == ' ' && has_dashed_list_
                                       ? length_of_first(rest, {" - "})
                                       : length_of_first(rest, {"->", "=>", " and ", "然后", "最后"})) {
      widen(is_enclosed(at) ? Gap::kSpace : Gap::kSeparator);
      return at + length;
    }
    std::size_t end = at;
    const char32_t code = next_code_point(text_, end);
    const bool precedes_digit = end < text_.size() && is_ascii_digit(text_[end]);
    const bool is_sign = code == '-' && !follows_word && (precedes_digit || rest.starts_with("-Infinity"));
    const bool is_point = code == '.' && precedes_digit && at > 0 && is_ascii_digit(text_[at - 1]);
    if (is_sign || is_point || (carries_meaning(code) && !is_separator(code))) {
      add(is_ascii_letter(code) ? code | 0x20U : code, at, end);
    } else if (const std::size_t length = length_of_first(rest, {"[]", "{}", "[ ]", "{ }"})) {
      widen(Gap::kSpace);
      add(code, at, at + length);
      widen(Gap::kSpace);
      return at + length;
    } else {
      widen(is_separator(code) && !is_enclosed(at) ? Gap::kSeparator : Gap::kSpace);
      note_punctuation(code, at, follows_word);
    }
    return end;
  }

  void note_punctuation(char32_t code, std::size_t at, bool follows_word) {
    const std::string_view mark = is_in_code_span_ ? span_marks_.closing : span_marks_.opening;
    if (!mark.empty() && text_.substr(at).starts_with(mark)) {
      is_in_code_span_ = !is_in_code_span_;
      quote_end_ = depth_ = 0;
      widen(Gap::kSeparator);
      return open_aside(is_in_code_span_ ? 0 : text_.find(span_marks_.opening, at + 1));
    }
    if (!is_enclosed(at)) {
      enclosure_ = ++stretches_;
      enclosure_begin_ = static_cast<std::uint32_t>(at);
    } else if (!glyphs_.empty() && glyphs_.back().enclosure == enclosure_) {
      glyphs_.back().enclosure_end = static_cast<std::uint32_t>(at) + 1;
    }
    if (at < quote_end_ || at < aside_end_) return;
    if ((code == '"' || code == '\'') && !follows_word) {
      quote_end_ = text_.find(text_[at], at + 1) + 1;
    } else if (code == '[' || code == '{') {
      ++depth_;
    } else if (code == ']' || code == '}') {
      depth_ -= depth_ > 0 ? 1 : 0;
    } else if (depth_ == 0 && (code == '(' || code == U'（')) {
      open_aside(std::min(text_.find(')', at), text_.find("）", at)));
    } else if (depth_ == 0 && starts_remark(at)) {
      open_aside(text_.size());
    }
  }

  [[nodiscard]] bool starts_remark(std::size_t at) const {
    const std::string_view rest = text_.substr(at);
    if (length_of_first(rest, {"//", "/*", "# ", "<-", "←", "—"}) != 0) return true;
    return gap_ != Gap::kRow && length_of_first(rest, {" - ", " -- ", " – "}) != 0;
  }

  bool is_markdown_;
  bool has_several_rows_;
  Glyphs glyphs_;
  std::uint32_t stretches_ = 0;

  std::string_view text_;
  std::uint32_t row_ = 0;
  Gap gap_ = Gap::kRow;
  std::uint32_t aside_ = 0;
  std::uint32_t enclosure_ = 0;
  std::uint32_t enclosure_begin_ = 0;
  std::size_t aside_end_ = 0;
  std::size_t quote_end_ = 0;
  std::size_t depth_ = 0;
  SpanMarks span_marks_;
  bool is_in_code_span_ = false;
  bool has_dashed_list_ = false;
};

bool parts_digits(const Glyph& before, const Glyph& glyph) {
  return glyph.gap != Gap::kNone && is_ascii_digit(before.code) && is_ascii_digit(glyph.code);
}

}  // namespace

Glyphs glyphs_of(std::span<const Row> rows, bool is_markdown) {
  Scanner scanner(is_markdown, rows.size() > 1);
  for (std::uint32_t row = 0; row < rows.size(); ++row) scanner.scan(rows[row].text, row);
  return scanner.take();
}

Gist gist_of(std::span<const Glyph> glyphs) {
  Gist gist;
  for (std::size_t at = 0; at < glyphs.size(); ++at) {
    if (at > 0 && parts_digits(glyphs[at - 1], glyphs[at])) gist += U' ';
    gist += glyphs[at].code;
  }
  return gist;
}

Gist gist_of(std::string_view text) {
  Scanner scanner(false, false);
  scanner.scan(text, 0);
  return gist_of(scanner.take());
}

std::size_t next_gap(const Glyphs& glyphs, std::size_t at, Gap gap) {
  for (++at; at < glyphs.size() && glyphs[at].gap < gap;) ++at;
  return at;
}

std::size_t match_at(const Glyphs& glyphs, std::size_t at, const Gist& gist) {
  for (std::size_t next = 0; next < gist.size(); ++at) {
    if (at >= glyphs.size()) return 0;
    if (next > 0 && parts_digits(glyphs[at - 1], glyphs[at]) && gist[next++] != U' ') return 0;
    if (glyphs[at].code != gist[next++]) return 0;
  }
  return !gist.empty() && (at == glyphs.size() || glyphs[at].gap != Gap::kNone) ? at : 0;
}

bool is_number(const Gist& word) { return !word.empty() && word.find_first_not_of(U"0123456789.-") == kNowhere; }

bool is_value(const Gist& word) {
  return is_number(word) || is_one_of(to_utf8(std::u16string(word.begin(), word.end())),
                                      "undefined null true false nan infinity -infinity [ { "
                                      "typeerror referenceerror syntaxerror rangeerror");
}

std::size_t Lexicon::add(Gist gist, std::size_t id) {
  return gist.empty() ? id : ids_.try_emplace(std::move(gist), id).first->second;
}

Lexicon::Match Lexicon::longest_at(const Glyphs& glyphs, std::size_t at) const {
  Match longest;
  Gist words;
  for (std::size_t end = at; end < glyphs.size();) {
    if (end > at && parts_digits(glyphs[end - 1], glyphs[end])) words += U' ';
    for (const std::size_t word_end = next_gap(glyphs, end, Gap::kSpace); end < word_end;) words += glyphs[end++].code;
    const auto entry = ids_.lower_bound(words);
    if (entry == ids_.end() || !entry->first.starts_with(words)) break;
    if (entry->first.size() == words.size()) longest = {end, entry->second};
  }
  return longest;
}

Lexicon literals_of(std::string_view code) {
  Lexicon literals;
  std::size_t count = 0;
  for (const Token& token : tokenize(code)) {
    if (token.kind != Token::Kind::kString && token.kind != Token::Kind::kTemplate) continue;
    std::string text(token.text.substr(1));
    for (std::size_t at = text.find("\\n"); at != kNowhere; at = text.find("\\n", at)) text[at + 1] = ' ';
    literals.add(gist_of(text), 0);
    if (++count == kMostLiterals) break;
  }
  return literals;
}

}  // namespace loopcast
