#pragma once

// https://drafts.csswg.org/selectors/, as far as snippets use them: tags, ids, classes, attributes, the four
// combinators, and the pseudo-classes that depend on the tree alone. Anything else is `unsupported`.

#include "hosts/browser/dom/node.h"

namespace loopcast {

struct SimpleSelector;

struct CompoundSelector {
  char combinator = ' ';  // Between it and the one before.
  std::vector<SimpleSelector> parts;
};
using ComplexSelector = std::vector<CompoundSelector>;
using SelectorList = std::vector<ComplexSelector>;

struct SimpleSelector {
  enum class Kind : std::uint8_t { kTag, kAttribute, kPseudoClass };
  Kind kind{};
  std::string name;
  char comparison = 0;  // For an attribute: none, `=`, or what stands before it. A class is `~`.
  std::string value;
  SelectorList inner;  // Of :not() and :is().
};

Completion<SelectorList> parse_selectors(Vm& vm, std::string_view text);
Completion<bool> matches(Vm& vm, const Node& element, const SelectorList& selectors);
// The descendants of `root` that match, in tree order.
Completion<Node::List> select_all(Vm& vm, const Node& root, std::string_view text, std::size_t most = SIZE_MAX);
// The words of a class attribute, each once.
std::vector<std::string> split_tokens(std::string_view text);

}  // namespace loopcast
