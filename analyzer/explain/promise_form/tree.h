#pragma once

// Ways around a syntax tree.

#include <functional>
#include <unordered_map>
#include <vector>

#include "syntax/parse.h"
#include "syntax/scopes.h"

namespace loopcast::promise_form {

using ast::Kind;
using ast::Node;
using NodeList = std::vector<const Node*>;

template <typename T>
const T* node_as(const Node* node) {
  return node != nullptr && node->is<T>() ? &node->as<T>() : nullptr;
}

inline bool is_within(Span inner, Span outer) { return inner.begin >= outer.begin && inner.end <= outer.end; }
inline bool is_statement(const Node& node) { return node.kind >= Kind::kExpressionStatement; }
inline bool is_loop(const Node& node) { return node.kind >= Kind::kWhile && node.kind <= Kind::kForEach; }

enum class Reach : std::uint8_t {
  kOwnCode,   // Stops at every function.
  kSameThis,  // Enters arrow functions.
  kEverything,
};

// In the order of the source.
NodeList children_of(const Node& node, Reach reach = Reach::kEverything);
// `roots` and what is under them, children first.
NodeList nodes_in(const NodeList& roots, Reach reach);
bool has_kind(const NodeList& nodes, Kind kind);

bool is_for_await(const Node& node);
// Whether it holds an await of the function that it is in.
bool awaits(const Node& node);
// "console.log" for that member of a global, and "setTimeout" for that global. Otherwise empty.
std::string global_path(const Node& node);
// Of `x.name`. Otherwise empty.
std::string member_name(const Node& node);
// What a declaration declares.
std::vector<const ast::Identifier*> names_declared_by(const Node& node);

// The links that the tree itself lacks.
class TreeIndex {
 public:
  TreeIndex(const SyntaxTree& tree, const ScopeTree& scopes);

  [[nodiscard]] const NodeList& nodes() const { return nodes_; }  // Children first.
  [[nodiscard]] const Node* parent(const Node& node) const;       // Null at the top.
  // Every mention, declarations included.
  [[nodiscard]] const NodeList& mentions(const ast::Binding* binding) const;
  [[nodiscard]] std::size_t declaration_count(const ast::Binding* binding) const;
  // Besides those in declarations.
  [[nodiscard]] std::size_t assignment_count(const ast::Binding* binding) const;
  // What the name always holds once it can be read, or null.
  [[nodiscard]] const Node* fixed_value(const Node& name) const;
  // The loop, switch or label that a break or continue leaves or repeats. Null for a return.
  [[nodiscard]] const Node* target_of(const Node& jump) const;

 private:
  struct Uses {
    NodeList mentions;
    std::size_t declarations = 0;
    std::size_t assignments = 0;
    const Node* value = nullptr;
  };
  void note_declaration(const Node& node);
  void note_assignment(const Node& node);

  NodeList nodes_;
  std::unordered_map<const Node*, const Node*> parents_;
  std::unordered_map<const ast::Binding*, Uses> uses_;
};

}  // namespace loopcast::promise_form
