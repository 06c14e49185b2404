#pragma once

// The two places where answers are stated. Both err towards finding too much, but pass over what cannot be an answer,
// since each find costs a prediction.

#include <span>

#include "explain/answers/gist.h"

namespace loopcast {

// Longer text is no one's answer.
inline constexpr std::size_t kMostRows = 400;
inline constexpr std::size_t kLongestRow = 4000;

// Tells text that the snippet might print from plain prose.
class Plausibility {
 public:
  explicit Plausibility(std::string_view code) : code_(code) {}

  // Whether, past any label, it starts with a value or with a string of the code, and does not go on as a sentence.
  bool may_be_output(const Row& row, bool is_markdown = false);
  // Whether it starts with a label that the code does not itself print.
  bool has_label(const Row& row);

 private:
  const Lexicon& literals();

  std::string_view code_;
  std::optional<Lexicon> literals_;
};

// Without the white space around it.
Row trimmed_row(std::string_view text, Offset begin);
// `begin` is the offset of the text's first byte.
std::vector<Row> rows_of(std::string_view text, Offset begin);
bool looks_like_code(std::string_view line);

std::vector<StatedAnswer> answers_in_comments(const Snippet& snippet, Plausibility& plausibility);
// `below` are the fences after the snippet's own, which ends at `start`.
std::vector<StatedAnswer> answers_in_markdown(const SourceFile& file, Offset start, std::span<const Fence> below,
                                              Plausibility& plausibility);

}  // namespace loopcast
