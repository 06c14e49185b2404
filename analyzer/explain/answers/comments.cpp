#include <algorithm>

#include "explain/answers/finders.h"
#include "explain/answers/labels.h"
#include "source/ascii.h"
#include "source/page.h"
#include "source/tokens.h"

namespace loopcast {
namespace {

using Trust = StatedAnswer::Trust;

constexpr std::size_t kNowhere = std::string_view::npos;

// "Output:" is followed by its lines, and "Explanation:" ends them.
bool is_heading(const Row& row) { return row.text.ends_with(':') || row.text.ends_with("："); }

// Reads the comments between the tokens of each script.
class CommentReader {
 public:
  explicit CommentReader(Plausibility& plausibility) : plausibility_(plausibility) {}

  void read_script(std::string_view code, Offset base, bool is_last_script) {
    code_ = code;
    base_ = base;
    if (section_start_ == 0) section_start_ = base;
    std::size_t gap_begin = 0;
    for (const Token& token : tokenize(code)) {
      const std::string_view gap = code.substr(gap_begin, token.begin - gap_begin);
      if (gap.find('/') != kNowhere) read_gap(gap_begin, token, is_last_script && token.kind == Token::Kind::kEnd);
      gap_begin = token.end();
    }
  }

  std::vector<StatedAnswer> take() {
    // Listings that follow different code are about different examples.
    const bool has_examples = !answers_.empty() && answers_.front().section != answers_.back().section;
    for (StatedAnswer& answer : answers_) answer.may_be_partial = answer.may_be_partial || has_examples;
    if (!annotations_.rows.empty()) answers_.insert(answers_.begin(), std::move(annotations_));
    return std::move(answers_);
  }

 private:
  // A row for each line of comment. An empty one stands for a blank line or for the end of a block.
  [[nodiscard]] std::vector<Row> comment_rows(std::size_t at, std::size_t end) const {
    const std::string_view text = code_.substr(0, end);
    std::vector<Row> rows;
    while (rows.size() < kMostRows) {
      const std::size_t start = std::min(text.find("//", at), text.find("/*", at));
      if (start == kNowhere) break;
      if (!rows.empty() && std::count(text.begin() + at, text.begin() + start, '\n') > 1) rows.emplace_back();
      const bool is_block = text[start + 1] == '*';
      at = std::min(is_block ? text.find("*/", start + 2) : text.find_first_of("\r\n", start), end);
      for (const Row& row : rows_of(text.substr(start + 2, at - start - 2), base_ + static_cast<Offset>(start) + 2)) {
        const std::size_t margin = std::min(row.text.find_first_not_of(is_block ? "*" : "/"), row.text.size());
        rows.push_back(trimmed_row(std::string_view(row.text).substr(margin), row.begin + static_cast<Offset>(margin)));
      }
      if (is_block) at = std::min(at + 2, end);
    }
    return rows;
  }

  void read_gap(std::size_t begin, const Token& next, bool is_last) {
    std::vector<Row> rows = comment_rows(begin, next.begin);
    if (rows.empty()) return;
    section_ = {section_start_, base_ + static_cast<Offset>(begin)};
    is_last_ = is_last;
    has_sample_input_ = false;
    const std::size_t line_start = begin == 0 ? 0 : code_.find_last_of("\r\n", begin - 1) + 1;
    const std::string_view line = trim_ascii(code_.substr(line_start, begin - line_start));
    const std::size_t line_end = code_.find_first_of("\r\n", begin);
    const bool follows_statement = line.ends_with(')') || line.ends_with(';') || line.ends_with('}');
    const std::size_t count = answers_.size();
    if (begin > 0 && rows[0].begin - base_ <= line_end) {
      rows[0].code = {base_ + static_cast<Offset>(line_start), section_.end};
      if (read_trailing(rows, line, next.depth == 0)) rows.erase(rows.begin());
    }
    if (follows_statement || begin == 0)
      read_block(rows, begin > 0 && (next.depth == 0 || contains_any(line, {"console."})));
    if (answers_.size() > count) section_start_ = section_.end;
  }

  // False if the comment opens a longer answer.
  bool read_trailing(const std::vector<Row>& rows, std::string_view line, bool is_top_level) {
    const Row& row = rows[0];
    if (row.text.empty() || (plausibility_.has_label(row) && is_heading(row))) return false;
    const bool is_plausible = plausibility_.may_be_output(row);
    if (contains_any(line, {"console.", "stdout."})) {
      const bool is_one_word = row.text.find(' ') == kNowhere && is_ascii_letter(row.text[0]);
      const bool may_be_rank =
          row.text.starts_with("第") || row.text.starts_with("\xE2\x91") || row.text.starts_with('(');
      if (is_plausible || is_one_word || may_be_rank) annotations_.rows.push_back(row);
    } else if (is_plausible && is_top_level && (line.ends_with(')') || line.ends_with(");")) &&
               !contains_any(line, {" = "}) && (is_ascii_letter(line[0]) || is_last_ || plausibility_.has_label(row))) {
      if (is_last_ && rows.size() > 1) return false;
      add_listing({row});
    }
    return true;
  }

  // Parts the rows at labels and at blank lines.
  void read_block(const std::vector<Row>& rows, bool allows_unlabelled) {
    std::vector<Row> listing;
    bool is_first = true;
    has_sample_input_ = std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
      return (row.text.starts_with("输入") || to_ascii_lower(row.text).starts_with("input")) &&
             !plausibility_.may_be_output(row);
    });
    const auto finish = [&] {
      if (listing.empty()) return;
      if (plausibility_.has_label(listing[0]) || (allows_unlabelled && (is_first || is_last_)))
        add_listing(std::move(listing));
      listing.clear();
      is_first = false;
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const Row& row = rows[at];
      if (looks_like_code(row.text)) {
        finish();
        has_disabled_code_ = true;
        allows_unlabelled = false;
      } else if (row.text.empty()) {
        const bool goes_on =
            at + 1 < rows.size() && (rows[at + 1].text.empty() || plausibility_.may_be_output(rows[at + 1]));
        if (!listing.empty() && !is_heading(listing.back()) && !(goes_on && plausibility_.has_label(listing[0])))
          finish();
      } else {
        if (plausibility_.has_label(row) ||
            (is_heading(row) && !plausibility_.may_be_output(row) && listing.size() > 1))
          finish();
        listing.push_back(row);
      }
    }
    finish();
  }

  void add_listing(std::vector<Row> rows) {
    const auto plausible = static_cast<std::size_t>(
        std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return plausibility_.may_be_output(row); }));
    const bool has_label = plausibility_.has_label(rows[0]);
    const bool is_announced = has_label && is_last_ && contains_any(rows[0].text, {":", "："});
    if (!is_announced &&
        (plausible == 0 || (!has_label && !plausibility_.may_be_output(rows[0]) && plausible * 2 < rows.size())))
      return;
    const std::string_view label = std::string_view(rows[0].text).substr(0, label_length(rows[0].text));
    const Trust trust = casts_doubt(label) || has_sample_input_ ? Trust::kDoubtful
                        : has_label                             ? Trust::kLabelled
                                                                : Trust::kUnlabelled;
    const bool is_on_top = section_.begin == section_.end;
    const bool has_sibling = !answers_.empty() && answers_.back().section == section_ && trust == Trust::kUnlabelled;
    answers_.push_back({.trust = has_sibling ? Trust::kDoubtful : trust,
                        .rows = std::move(rows),
                        .section = section_,
                        .may_be_partial = has_disabled_code_ || !(is_last_ || is_on_top)});
  }

  Plausibility& plausibility_;
  StatedAnswer annotations_{.form = StatedAnswer::Form::kAnnotations};
  std::vector<StatedAnswer> answers_;
  Offset section_start_ = 0;
  bool has_disabled_code_ = false;

  std::string_view code_;
  Offset base_ = 0;
  Span section_;
  bool is_last_ = false;           // No code follows these comments.
  bool has_sample_input_ = false;  // They set an exercise, so their output is that of other input.
};

}  // namespace

std::vector<StatedAnswer> answers_in_comments(const Snippet& snippet, Plausibility& plausibility) {
  if (!contains_any(snippet.text, {"//", "/*"})) return {};
  CommentReader reader(plausibility);
  if (snippet.form != Snippet::Form::kPage) {
    reader.read_script(snippet.text, snippet.span.begin, true);
  } else if (const std::optional<PageNode> page = read_page(snippet.text, snippet.span.begin)) {
    const std::vector<const PageNode*> scripts = scripts_of(*page);
    for (const PageNode* script : scripts) {
      if (!script->code.is_known()) continue;
      const std::string_view text = snippet.text;
      reader.read_script(text.substr(script->code.begin - snippet.span.begin, script->code.end - script->code.begin),
                         script->code.begin, script == scripts.back());
    }
  }
  return reader.take();
}

}  // namespace loopcast
