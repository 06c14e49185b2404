#pragma once

// The text that tree-sitter is given. Its grammar is made for editors: it misreads some programs and rejects others.
// A draft steers it to the right tree, while names and values are always read from the source. All offsets here are
// the source's, so what a draft inserts shows in the tree as a node of no width.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/concrete_tree.h"
#include "source/tokens.h"

namespace loopcast {

struct Repair {
  enum class Form : std::uint8_t { kOverwrite, kInsert, kJoinLines };
  Form form = Form::kOverwrite;
  std::uint32_t at = 0;
  std::string_view text;

  static Repair insert(std::uint32_t at, std::string_view text) { return {Form::kInsert, at, text}; }
  static Repair semicolon(std::uint32_t at) { return insert(at, ";"); }
  static Repair join_lines(const Token& second) { return {Form::kJoinLines, second.begin - 1}; }
  static Repair keyword_as_name(std::uint32_t at) { return {Form::kOverwrite, at, "_"}; }
  // `void` has the precedence of `await`, and cannot be taken for a name.
  static Repair await_as_operator(std::uint32_t at) { return {Form::kOverwrite, at, "void "}; }
};

class Draft {
 public:
  Draft(std::string_view source, const std::vector<Token>& tokens);

  // Returns whether that changed anything.
  bool apply(const Repair& repair);

  // Holds a tree, or the index of the token that no repair gets the grammar past.
  struct Reading {
    ConcreteTree tree;
    std::size_t stuck_at = 0;
    bool is_out_of_budget = false;
  };
  Reading read();

 private:
  void steer_word(std::size_t index);
  void name_default_export(std::size_t index);
  void hide_import_attributes(std::size_t index);
  [[nodiscard]] std::vector<Repair> repairs_to_try(std::size_t index) const;
  Reading read_once();

  std::string_view source_;
  const std::vector<Token>* tokens_;
  std::string text_;  // As wide as the source.
  std::map<std::uint32_t, std::string_view> insertions_;
  std::size_t bytes_read_ = 0;
};

}  // namespace loopcast
