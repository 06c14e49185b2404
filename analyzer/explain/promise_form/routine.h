#pragma once

// What the two rewrites work on, and what they give back.

#include <optional>
#include <set>

#include "explain/promise_form/driver.h"
#include "explain/promise_form/facts.h"
#include "source/text.h"

namespace loopcast::promise_form {

// One script, while it is rewritten.
struct Script {
  Editor& editor;
  const TreeIndex& index;
  const Facts& facts;
  Driver& driver;
  const EngineQuirks& quirks;

  // As an argument of a call.
  [[nodiscard]] std::string argument(const Node& expression) const;
  // What follows the keyword of an await, yield, return or throw, with its comments, as an argument.
  [[nodiscard]] std::string operand_of(const Node& node) const;
  // Whether a statement or class member, if it began with a bracket, would continue the one before it.
  [[nodiscard]] bool needs_semicolon_before(const Node& node) const;
};

// Statements, with the comments around them. An arrow function's expression counts as one that returns.
struct Stretch {
  NodeList statements;
  Span span;

  static Stretch of(const Node& statement);
  [[nodiscard]] Stretch before(std::size_t index) const;
  [[nodiscard]] Stretch after(std::size_t index) const;
  [[nodiscard]] Stretch from(std::size_t index) const;
};

// An async function, or a module that awaits.
struct Routine {
  Routine(const ast::Function* function, Stretch body);

  // A name that hides nothing here, and is not given out twice.
  std::string new_name(std::string_view wanted);
  // Whether it mentions the `arguments`, `this`, `super` or `new.target` that it shares with its arrow functions.
  [[nodiscard]] bool uses(Kind kind) const { return has_kind(shared_code, kind); }
  [[nodiscard]] NodeList mentions_of_arguments() const;

  const ast::Function* function;  // Null for a module.
  Stretch body;
  NodeList own_code;
  NodeList shared_code;
  std::set<std::string, std::less<>> taken_names;
};

// A new body: statements, and then an expression to return.
struct NewBody {
  std::string statements;
  std::string result;
  bool is_chain = false;
  std::optional<std::string> parameters;  // If they change, with their parentheses.
  Text obstacle;                          // If there is one, the rest means nothing.
};

// With `.then` and plain functions.
NewBody rewrite_with_callbacks(const Script& script, Routine routine);
// With a generator for the driver. `parameters` is the span of the function's own, if it is one.
NewBody rewrite_with_generator(const Script& script, Routine routine, Span parameters);

}  // namespace loopcast::promise_form
