#pragma once

// A tree-sitter tree copied into one array, parents before children. Nothing else calls tree-sitter's runtime.
// The ids of symbols and fields are in <tree_sitter/GRAMMAR_symbols.h>. Offsets count from the start of the text.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

struct TSLanguage;

namespace loopcast {

struct ConcreteNode {
  std::uint16_t symbol = 0;
  std::uint8_t field = 0;  // Its role in its parent, or 0.
  bool is_named = false;   // Not a keyword or punctuation.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t size = 1;  // Itself and its descendants.

  struct Iterator {
    const ConcreteNode* node;
    const ConcreteNode& operator*() const { return *node; }
    void operator++() { node += node->size; }
    bool operator==(const Iterator&) const = default;
  };
  struct Children {
    const ConcreteNode* parent;
    [[nodiscard]] Iterator begin() const { return {parent + 1}; }
    [[nodiscard]] Iterator end() const { return {parent + parent->size}; }
  };
  [[nodiscard]] Children children() const { return {this}; }
  [[nodiscard]] const ConcreteNode& first_child() const { return this[1]; }
  [[nodiscard]] const ConcreteNode& last_child() const;

  // Each gives the first such child, or null.
  [[nodiscard]] const ConcreteNode* child(int wanted_field) const;
  [[nodiscard]] const ConcreteNode* find(int wanted_symbol) const;
  [[nodiscard]] const ConcreteNode* first_named() const;
};

// The root comes first.
using ConcreteTree = std::vector<ConcreteNode>;

enum class OnError : std::uint8_t { kGiveUp, kRecover };

// Empty after giving up, which also happens when the work is out of all proportion to the text.
ConcreteTree parse_concrete(const TSLanguage* grammar, std::string_view text, OnError on_error);

// Where the longest prefix that the grammar can continue ends, for a text with an error.
// Gives nothing if that is too much work to find out.
std::optional<std::uint32_t> find_first_error(const TSLanguage* grammar, std::string_view text);

}  // namespace loopcast
