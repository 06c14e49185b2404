#pragma once

// A text with replacements, made from the inside out. A fragment is text whose lines are indented relative to its
// first.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"
#include "source/tokens.h"

namespace loopcast::promise_form {

class Editor {
 public:
  static constexpr Offset kBase = 1;

  // `text` has LF line ends, and outlives this.
  explicit Editor(std::string_view text);

  [[nodiscard]] Span whole() const { return {kBase, kBase + static_cast<Offset>(text_.size())}; }
  [[nodiscard]] std::string_view original(Span span) const;
  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
  [[nodiscard]] std::size_t token_at(Offset offset) const { return token_index_at(tokens_, offset - kBase); }
  [[nodiscard]] Span token_span(std::size_t index) const;
  // Each line of each comment.
  [[nodiscard]] std::vector<std::string_view> comments(Span span) const;

  // A fragment without white space at its ends.
  [[nodiscard]] std::string code(Span span) const;
  // Replaces what is in `span`, earlier replacements included.
  void replace(Span span, std::string_view fragment);
  [[nodiscard]] std::size_t edit_count() const { return history_.size(); }
  void undo_to(std::size_t count);
  [[nodiscard]] std::string result() const;

  [[nodiscard]] const std::string& indent_unit() const { return unit_; }
  // The fragment one level deeper, in braces.
  [[nodiscard]] std::string block(std::string_view fragment, std::string_view opening_comment = "") const;

 private:
  struct OuterFirst {
    bool operator()(Span a, Span b) const { return a.begin != b.begin ? a.begin < b.begin : a.end > b.end; }
  };
  [[nodiscard]] std::string_view indentation_at(Offset offset) const;
  [[nodiscard]] std::string edited(Span span) const;

  std::string text_;  // A line break inside a literal is CR here, so that nothing is indented after it.
  std::vector<Token> tokens_;
  std::vector<std::uint32_t> line_starts_;
  std::string unit_ = "  ";
  std::map<Span, std::vector<std::string>, OuterFirst> edits_;  // The last of each counts.
  std::vector<Span> history_;
};

// One below the other, without the empty ones.
std::string lines(std::initializer_list<std::string_view> fragments);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace loopcast::promise_form
