#include "explain/promise_form/routine.h"

namespace loopcast::promise_form {

using namespace ast;

std::string Script::argument(const Node& expression) const {
  const std::string text = editor.code(expression.span);
  return expression.is<Sequence>() ? "(" + text + ")" : text;
}

std::string Script::operand_of(const Node& node) const {
  const NodeList operands = children_of(node);
  if (operands.empty()) return "";
  if (editor.comments(node.span).size() == editor.comments(operands[0]->span).size()) return argument(*operands[0]);
  const Offset end = node.span.end - (editor.original(node.span).ends_with(';') ? 1 : 0);
  return "(" + editor.code({editor.token_span(editor.token_at(node.span.begin)).end, end}) + "\n)";
}

bool Script::needs_semicolon_before(const Node& node) const {
  const Node* list = index.parent(node);
  const std::size_t token = editor.token_at(node.span.begin);
  return (list == nullptr || list->is<Block>() || list->is<Switch>() || list->is<Class>()) && token > 0 &&
         !is_one_of(editor.tokens()[token - 1].text, "; { : static");
}

Stretch Stretch::of(const Node& statement) {
  if (!statement.is<Block>()) return {{&statement}, statement.span};
  const Nodes statements = statement.as<Block>().statements;
  // The block around a function in `if (x) function f() {}` has no braces.
  const Offset brace = !statements.empty() && statements[0]->span == statement.span ? 0 : 1;
  return {{statements.begin(), statements.end()}, {statement.span.begin + brace, statement.span.end - brace}};
}

Stretch Stretch::before(std::size_t index) const {
  return {{statements.begin(), statements.begin() + static_cast<std::ptrdiff_t>(index)},
          {span.begin, statements[index]->span.begin}};
}

Stretch Stretch::from(std::size_t index) const {
  return {{statements.begin() + static_cast<std::ptrdiff_t>(index), statements.end()},
          {statements[index]->span.begin, span.end}};
}

Stretch Stretch::after(std::size_t index) const {
  return {{statements.begin() + static_cast<std::ptrdiff_t>(index) + 1, statements.end()},
          {statements[index]->span.end, span.end}};
}

Routine::Routine(const Function* function, Stretch body) : function(function), body(std::move(body)) {
  const NodeList parts = function != nullptr ? children_of(*function) : this->body.statements;
  own_code = nodes_in(this->body.statements, Reach::kOwnCode);
  shared_code = nodes_in(parts, Reach::kSameThis);
  for (const Node* node : nodes_in(parts, Reach::kEverything)) {
    const auto* name = node_as<Identifier>(node);
    if (name == nullptr) continue;
    // What an inner function declares for itself is out of the way.
    const Scope* owner = name->binding != nullptr ? name->binding->scope->closure : nullptr;
    const Scope* above = owner != nullptr ? owner->parent : nullptr;
    while (above != nullptr && function != nullptr && above != function->scope) above = above->parent;
    if (above == nullptr) taken_names.emplace(name->name);
  }
}

std::string Routine::new_name(std::string_view wanted) {
  std::string name(wanted);
  for (int number = 2; !taken_names.insert(name).second; ++number) name = std::string(wanted) + std::to_string(number);
  return name;
}

NodeList Routine::mentions_of_arguments() const {
  NodeList mentions;
  for (const Node* node : shared_code) {
    if (node->is<Identifier>() && node->as<Identifier>().name == "arguments") mentions.push_back(node);
  }
  return mentions;
}

}  // namespace loopcast::promise_form
