#pragma once

// The parser behind parse_regexp: groups are in syntax.cpp, characters and classes in classes.cpp.

#include <unordered_set>

#include "source/regexp/syntax.h"

namespace loopcast {

class RegExpParser {
 public:
  // What `\2` and `\k` mean depends on the groups of the whole pattern. `first_reading` has them, or is null.
  RegExpParser(std::u16string_view pattern, const RegExpFlags& flags, const RegExpSyntax* first_reading);
  RegExpSyntax parse();

 private:
  using Node = RegExpNode;
  using Kind = RegExpNode::Kind;
  static constexpr char32_t kEndOfPattern = 0x110000;

  [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : kEndOfPattern;
  }
  [[nodiscard]] bool sees(std::u16string_view token) const { return text_.substr(at_).starts_with(token); }
  [[nodiscard]] bool sees_any(std::u16string_view units) const {
    return at_ < text_.size() && units.find(text_[at_]) != std::u16string_view::npos;
  }
  bool take(std::u16string_view token);
  [[nodiscard]] bool is_unicode() const { return flags_.reads_code_points(); }
  [[nodiscard]] Node make(Kind kind, bool is_negated = false) const {
    return {.kind = kind, .flags = flags_, .is_negated = is_negated};
  }
  [[nodiscard]] Node character(char32_t code_point) const {
    return {.kind = Kind::kRange, .flags = flags_, .low = code_point, .high = code_point};
  }
  // Keeps the first problem and skips to the end, where every loop stops.
  Node fail(std::string_view problem);
  void enter_brackets();

  Node disjunction();
  Node term();
  Node atom();
  Node atom_escape();
  Node quantified(Node atom, bool may_repeat);
  bool take_bounds(Node& repeat);
  std::optional<std::uint32_t> decimal();
  Node group();
  Node group_header();
  void modifiers();
  std::u16string group_name();

  char32_t source_character();
  std::optional<Node> class_escape(bool is_in_class);
  Node property(bool is_negated, bool is_in_class);
  char32_t character_escape(bool is_in_class);
  char32_t octal_escape();
  std::optional<char32_t> unicode_escape(bool is_unicode);
  Node character_class();
  void class_item(Node& set);
  Node class_atom();
  void set_expression(Node& set);
  Node set_operand();
  Node set_strings();
  char32_t set_character();

  std::u16string_view text_;
  std::size_t at_ = 0;
  RegExpFlags flags_;
  const RegExpSyntax* first_reading_;
  bool has_named_groups_ = false;
  std::uint32_t depth_ = 0;
  std::unordered_set<std::u16string> names_in_reach_;  // Of the groups that can match along with this place.
  RegExpSyntax result_;
};

}  // namespace loopcast
