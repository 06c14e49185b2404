#include "explain/answers/stated.h"

#include <algorithm>

#include "explain/answers/finders.h"
#include "explain/answers/labels.h"
#include "explain/wording.h"
#include "source/ascii.h"

namespace loopcast {

const Lexicon& Plausibility::literals() {
  if (!literals_) literals_ = literals_of(code_);
  return *literals_;
}

bool Plausibility::may_be_output(const Row& row, bool is_markdown) {
  if (row.text.size() > kLongestRow) return false;
  const Glyphs glyphs = glyphs_of(std::span(&row, 1), is_markdown);
  std::size_t at = 0;
  while (at < glyphs.size() && glyphs[at].aside != 0) ++at;
  if (!glyphs.empty() && at > 0 && literals().longest_at(glyphs, 0).end >= at) return true;
  if (at == glyphs.size()) return false;
  if (literals().longest_at(glyphs, at).end != 0) return true;
  const std::size_t end = next_gap(glyphs, at, Glyph::Gap::kSpace);
  const Gist word = gist_of(std::span(glyphs).subspan(at, end - at));
  const bool is_numbered_heading = row.text.compare(glyphs[end - 1].end, 2, ". ") == 0 && is_number(word);
  const std::size_t next = is_numbered_heading && end < glyphs.size() ? end : at;
  if (next == at && (is_value(word) || word.ends_with(U"error"))) return true;
  return glyphs[next].enclosure != 0 || is_ascii_digit(glyphs[next].code) ||
         literals().longest_at(glyphs, next).end != 0 || contains_any(row.text, {"{ ", "{<"});
}

bool Plausibility::has_label(const Row& row) {
  const std::size_t length = label_length(row.text);
  if (length == 0) return false;
  const Glyphs glyphs = glyphs_of(std::span(&row, 1));
  const std::size_t printed = glyphs.empty() ? 0 : literals().longest_at(glyphs, 0).end;
  return printed == 0 || (printed < glyphs.size() && glyphs[printed].end <= length);
}

Row trimmed_row(std::string_view text, Offset begin) {
  const std::string_view trimmed = trim_ascii(text);
  return {std::string(trimmed), trimmed.empty() ? begin : begin + static_cast<Offset>(trimmed.data() - text.data())};
}

std::vector<Row> rows_of(std::string_view text, Offset begin) {
  std::vector<Row> rows;
  for (std::size_t at = 0; at <= text.size() && rows.size() < kMostRows;) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    rows.push_back(trimmed_row(text.substr(at, std::min(end - at, kLongestRow)), begin + static_cast<Offset>(at)));
    at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
  return rows;
}

bool looks_like_code(std::string_view line) {
  line = trim_ascii(line.substr(0, line.find("//")));
  if (line.starts_with("at ")) return false;
  const std::size_t call = line.find('(');
  const bool has_call = call != std::string_view::npos && call > 0 && is_ascii_letter(line[call - 1]);
  const bool starts_with_name = has_call && line.find(' ') > call && is_ascii_letter(line[0]) && line[0] >= 'a';
  return contains_any(line, {"console.log(", "=> {", ") {"}) || line.starts_with("const ") ||
         line.starts_with("let ") || line.starts_with("var ") ||
         (starts_with_name && (line.ends_with(')') || line.ends_with(");")));
}

std::vector<StatedAnswer> find_stated_answers(const SourceFile& file, const Snippet& snippet,
                                              const std::vector<Fence>& fences) {
  if (!contains_any(snippet.text, {"console", "stdout"})) return {};
  Plausibility plausibility(snippet.text);
  std::vector<StatedAnswer> answers = answers_in_comments(snippet, plausibility);
  const auto own = std::partition_point(fences.begin(), fences.end(),
                                        [&](const Fence& fence) { return fence.content.begin < snippet.span.begin; });
  if (own != fences.end() && own->content == snippet.span) {
    for (StatedAnswer& answer : answers_in_markdown(file, own->span.end, {own + 1, fences.end()}, plausibility)) {
      answers.push_back(std::move(answer));
    }
  }
  return answers;
}

StatedAnswer typed_answer(std::string_view text) {
  StatedAnswer answer{.trust = StatedAnswer::Trust::kTyped};
  for (const std::string_view line : split(text, '\n')) answer.rows.push_back({std::string(line)});
  if (answer.rows.back().text.empty()) answer.rows.pop_back();
  return answer;
}

}  // namespace loopcast
