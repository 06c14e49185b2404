// The Markdown between a snippet and the next one.

#include <algorithm>

#include "explain/answers/finders.h"
#include "explain/answers/labels.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

using Trust = StatedAnswer::Trust;

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kFarthestAnswer = 16'000;  // In bytes.
constexpr std::size_t kMostWordGlyphs = 24;
constexpr std::size_t kLongestKeyLine = 80;
constexpr std::size_t kLongestLabelHeading = 32;

Row row_from(const Row& row, std::size_t at) {
  at = std::min(at, row.text.size());
  return trimmed_row(std::string_view(row.text).substr(at), row.begin + static_cast<Offset>(at));
}

std::string without_tags(std::string_view line) {
  std::string text;
  bool is_in_tag = false;
  for (const char byte : line) {
    is_in_tag = is_in_tag || byte == '<';
    if (!is_in_tag) text += byte;
    is_in_tag = is_in_tag && byte != '>';
  }
  return std::string(trim_ascii(text));
}

// It may be an item of a numbered list.
bool is_heading(const Row& row) {
  const std::size_t mark = row.text.find_first_not_of("0123456789. ");
  return mark != kNowhere && row.text[mark] == '#';
}

bool opens_fold(const Row& row) {
  return contains_any(row.text, {"<details", "<summary", "::: details", ":::details"});
}
bool is_markup(const Row& row) {
  return without_tags(row.text).empty() || row.text.starts_with(":::") || row.text.starts_with("![");
}

Row first_sentence(Row row) {
  const std::size_t last_span = std::min(row.text.find("`. "), row.text.find("\". "));
  row.text.resize(std::min({row.text.size(), row.text.find("。"), last_span == kNowhere ? kNowhere : last_span + 1}));
  return row;
}

// As opposed to a step of an explanation, which also names values.
bool is_only_a_list(const Row& row) {
  const Glyphs glyphs = glyphs_of(std::span(&row, 1), true);
  const auto words = static_cast<std::size_t>(
      std::count_if(glyphs.begin(), glyphs.end(), [](const Glyph& glyph) { return glyph.aside != 0; }));
  const std::size_t label = label_length(row.text);
  const bool is_step =
      label != 0 && (row.text.starts_with("- ") || is_ascii_digit(row.text[0]) || row.text.starts_with('|'));
  return words <= kMostWordGlyphs && !is_step && !casts_doubt(row.text.substr(0, label)) &&
         !contains_any(row.text, {"但", " but "});
}

// "- B: text", "B. text", "- 2: text". A numbered list is not one.
std::optional<std::pair<char, Row>> read_option(const Row& row) {
  const std::size_t at = row.text.find_first_not_of("-*+ (");
  if (at == kNowhere) return std::nullopt;
  const char name = row.text[at];
  const bool is_numbered = is_ascii_digit(name);
  if (!(is_numbered ? at > 0 : (name | 0x20) >= 'a' && (name | 0x20) <= 'f')) return std::nullopt;
  for (const std::string_view mark : {":", "：", ". ", ")", "、", "．"}) {
    if (row.text.compare(at + 1, mark.size(), mark) == 0) return std::pair(name, row_from(row, at + 1 + mark.size()));
  }
  return std::nullopt;
}

// Where "Answer: B" names its option. Any language will do, since the line's shape says enough.
std::optional<std::size_t> find_key(const Row& row, std::string_view names) {
  const std::string_view text = row.text;
  const std::size_t label = std::min(label_length(text), text.size());
  const std::size_t after_label = label != 0 ? text.find_first_not_of(" *`(", label) : kNowhere;
  if (after_label != kNowhere && is_ascii_letter(text[after_label]) && names.find(text[after_label]) != kNowhere) {
    const std::string_view rest = text.substr(after_label + 1);
    if (rest.empty() || (!is_ascii_letter(rest[0]) && rest[0] != ' ' && rest[0] != ',')) return after_label;
  }
  const std::size_t last = text.find_last_not_of(" *`.)");
  if (text.size() > kLongestKeyLine || last == kNowhere || names.find(text[last]) == kNowhere) return std::nullopt;
  const std::string_view lead = text.substr(0, text.substr(0, last).find_last_not_of(" *`(") + 1);
  return lead.ends_with(':') || lead.ends_with("：") || (label != 0 && after_label == last) ? std::optional(last)
                                                                                            : std::nullopt;
}

std::optional<StatedAnswer> read_choice(std::span<const Row> rows) {
  StatedAnswer answer{.form = StatedAnswer::Form::kChoice, .trust = Trust::kLabelled, .is_markdown = true};
  std::string& names = answer.option_names;
  for (const Row& row : rows) {
    auto option = read_option(row);
    if (option && (names.empty() ? is_one_of({&option->first, 1}, "A a 1") : option->first == names.back() + 1)) {
      names += option->first;
      answer.rows.push_back(std::move(option->second));
    } else if (names.size() < 2) {
      if (is_heading(row)) break;
    } else if (const std::optional<std::size_t> key = find_key(row, names)) {
      answer.chosen = names.find(row.text[*key]);
      answer.key = row.begin + static_cast<Offset>(*key);
      return answer;
    } else if (is_heading(row) && !announces_answer(row.text)) {
      break;
    }
  }
  return std::nullopt;
}

class PostReader {
 public:
  explicit PostReader(Plausibility& plausibility) : plausibility_(plausibility) {}

  // False where the text moves on to something else.
  bool read_prose(std::span<const Row> rows) {
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const Row& row = rows[at];
      const std::string text = without_tags(row.text);
      const bool is_label = announces_answer(text);
      follows_block_ = follows_block_ && text.empty();
      if (is_heading(row) && (!is_label || text.size() > kLongestLabelHeading)) return false;
      if (row.text == "---" || row.text.starts_with("</details")) return false;
      if (opens_fold(row)) {
        lead_ = Trust::kLabelled;
        expects_list_ = true;
      } else if (row.text.starts_with("![")) {
        lead_ = Trust::kUnlabelled;
      } else if (!is_markup(row)) {
        if (const std::size_t taken = read_list(rows.subspan(at))) {
          at += taken - 1;
          lead_ = Trust::kDoubtful;
          continue;
        }
        lead_ = casts_doubt(text) ? Trust::kDoubtful : is_label ? Trust::kLabelled : Trust::kUnlabelled;
        expects_list_ =
            is_heading(row) || (plausibility_.has_label(row) && gist_of(text.substr(label_length(text))).empty());
        ++paragraphs_;
      }
    }
    return true;
  }

  // False for a block of code, which has its own answer.
  bool read_fence(const Fence& fence) {
    std::vector<Row> rows = rows_of(fence.text, fence.content.begin);
    const auto is_comment = [](const Row& row) { return row.text.empty() || row.text.starts_with("//"); };
    if (std::all_of(rows.begin(), rows.end(), is_comment)) {
      for (Row& row : rows) row = row_from(row, 2);
    }
    if (std::any_of(rows.begin(), rows.end(), [](const Row& row) { return looks_like_code(row.text); })) return false;
    const bool is_plausible =
        std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return plausibility_.may_be_output(row); });
    if (lead_ == Trust::kUnlabelled && plausibility_.has_label(rows[0])) lead_ = Trust::kLabelled;
    // Several labels sort the lines by topic rather than by time.
    if (std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return plausibility_.has_label(row); }) > 1)
      lead_ = Trust::kDoubtful;
    // Blocks in a row answer snippets in a row.
    if (follows_block_) answers_.back().trust = Trust::kDoubtful;
    follows_block_ = is_plausible;
    if (is_plausible || (lead_ == Trust::kLabelled && paragraphs_ <= 1)) add(std::move(rows), lead_, false);
    lead_ = Trust::kUnlabelled;
    return true;
  }

  std::vector<StatedAnswer> take() { return std::move(answers_); }

 private:
  // An answer in a sentence, or in the plain lines below a label. Returns how many rows it takes.
  std::size_t read_list(std::span<const Row> rows) {
    const Row sentence = first_sentence(rows[0]);
    if (contains_any(sentence.text, {"]("}) || is_heading(sentence)) return 0;
    const bool has_label = plausibility_.has_label(sentence);
    const bool has_spans = contains_any(sentence.text, {"`", "“"});
    const bool mentions_output = has_spans && announces_answer(sentence.text.substr(
                                                  0, std::min(sentence.text.find('`'), sentence.text.find("“"))));
    if ((has_label || mentions_output) && plausibility_.may_be_output(sentence, true)) {
      add({sentence}, has_label && is_only_a_list(sentence) ? Trust::kUnlabelled : Trust::kDoubtful, true);
      return 1;
    }
    if (lead_ != Trust::kLabelled || !expects_list_ || !is_only_a_list(rows[0]) ||
        !plausibility_.may_be_output(rows[0], true))
      return 0;
    const auto end = std::find_if(rows.begin(), rows.end(), is_markup);
    add({rows.begin(), end}, Trust::kUnlabelled, true);
    return end - rows.begin();
  }

  // What comes after a block of output tends to be a step of the explanation, or the output of a variant.
  void add(std::vector<Row> rows, Trust trust, bool is_markdown) {
    answers_.push_back(
        {.trust = has_block_ ? Trust::kDoubtful : trust, .rows = std::move(rows), .is_markdown = is_markdown});
    has_block_ = has_block_ || !is_markdown;
  }

  Plausibility& plausibility_;
  std::vector<StatedAnswer> answers_;
  Trust lead_ = Trust::kUnlabelled;  // What the last line makes of the next.
  std::size_t paragraphs_ = 0;
  bool has_block_ = false;
  bool follows_block_ = false;
  bool expects_list_ = false;  // The last line was a label and no more.
};

}  // namespace

std::vector<StatedAnswer> answers_in_markdown(const SourceFile& file, Offset start, std::span<const Fence> below,
                                              Plausibility& plausibility) {
  const Offset limit = std::min<Offset>(file.span().end, start + kFarthestAnswer);
  PostReader reader(plausibility);
  for (std::size_t next = 0; start < limit; ++next) {
    const Offset end = next < below.size() ? std::clamp(below[next].span.begin, start, limit) : limit;
    const std::vector<Row> rows = rows_of(file.text({start, end}), start);
    if (std::optional<StatedAnswer> choice = next == 0 ? read_choice(rows) : std::nullopt) return {std::move(*choice)};
    if (!reader.read_prose(rows) || end == limit || !reader.read_fence(below[next])) break;
    start = below[next].span.end;
  }
  return reader.take();
}

}  // namespace loopcast
