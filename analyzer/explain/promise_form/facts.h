#pragma once

// What can be told about code without running it. Each answer errs on the side of the longer rewrite.

#include <map>
#include <set>

#include "explain/promise_form/tree.h"

namespace loopcast::promise_form {

class Facts {
 public:
  Facts(const TreeIndex& index, bool is_node);

  // Whether it changes what `Promise.resolve(x).then(f)` does, which an await would not notice.
  [[nodiscard]] bool tampers_with_promises() const { return tampers_with_promises_; }
  [[nodiscard]] bool hides_promise() const { return hides_promise_; }
  [[nodiscard]] bool replaces_iterators() const { return replaces_iterators_; }

  // An await counts as done.
  [[nodiscard]] bool may_throw(const Node& node, int depth = 0) const;
  [[nodiscard]] bool may_throw_on_entry(const ast::Function& function, int depth = 0) const;
  [[nodiscard]] bool is_primitive(const Node& node) const;
  // Whether evaluating it later gives the same value, and nothing else happens either way.
  [[nodiscard]] bool is_stable(const Node& node) const;
  // The `i` of `for (let i = 0; ...; i++)` or `i--`, if nothing else assigns it.
  [[nodiscard]] const ast::Identifier* counter_of(const ast::For& loop) const;

 private:
  void note_assignment(const Node& target);
  [[nodiscard]] bool is_known_global(const Node& node, std::string_view paths) const;
  [[nodiscard]] const Node& value_of(const Node& node) const;
  [[nodiscard]] bool is_text_or_number(const Node& node) const;
  [[nodiscard]] bool is_promise(const Node& node) const;
  [[nodiscard]] bool any_may_throw(const NodeList& nodes, int depth) const;
  [[nodiscard]] bool call_may_throw(const Node& callee, ast::Nodes arguments, bool is_new, int depth) const;
  [[nodiscard]] bool operator_may_throw(const Node& node, int depth) const;

  const TreeIndex& index_;
  bool is_node_;
  bool tampers_with_promises_ = false;
  bool hides_promise_ = false;
  bool replaces_iterators_ = false;
  bool changes_globals_ = false;
  std::set<const ast::Binding*> counters_;
  mutable std::map<std::pair<const Node*, int>, bool> throwing_calls_;  // By function and depth.
};

// False if control never gets past the statement.
bool may_complete(const Node& statement);

}  // namespace loopcast::promise_form
