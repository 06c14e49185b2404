#pragma once

// What authors write that may state a snippet's output. Only the judge, which knows the output, can tell for sure.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/markdown.h"
#include "source/snippets.h"

namespace loopcast {

// One line of an answer, without the marks of the comment around it.
struct Row {
  std::string text;
  Offset begin = 0;
  Span code;  // For an annotation: the line of code before it.
};

struct StatedAnswer {
  enum class Form : std::uint8_t {
    kListing,      // The printed lines, in order.
    kAnnotations,  // A value or an order number for each of some calls.
    kChoice,       // A row for each option.
  };
  // How much it takes to call it wrong.
  enum class Trust : std::uint8_t {
    kDoubtful,  // It may be about other code, or a guess that the author goes on to correct.
    kUnlabelled,
    kLabelled,
    kTyped,  // The user gave it as the answer, so nothing in it is a remark.
  };
  Form form = Form::kListing;
  Trust trust = Trust::kUnlabelled;
  std::vector<Row> rows;
  bool is_markdown = false;     // Prose, in which code spans hold the values.
  Span section;                 // For a listing in a comment: the code between the answer before it and itself.
  bool may_be_partial = false;  // The snippet holds other examples, or disabled code.
  // For a choice: each option's letter or digit, the chosen option, and where the key names it.
  std::string option_names;
  std::size_t chosen = 0;
  Offset key = 0;
};

// In the snippet's comments, and in the Markdown below it. `fences` are all those of the file.
std::vector<StatedAnswer> find_stated_answers(const SourceFile& file, const Snippet& snippet,
                                              const std::vector<Fence>& fences);

// A list, or a line for each printed line.
StatedAnswer typed_answer(std::string_view text);

}  // namespace loopcast
