#include <algorithm>
#include <utility>

#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

namespace {

bool is_loop(const ConcreteNode& node) {
  return node.symbol == sym_while_statement || node.symbol == sym_do_statement || node.symbol == sym_for_statement ||
         node.symbol == sym_for_in_statement;
}

// Whether an `in` among its children has no brackets around it.
bool exposes_in(const ConcreteNode& node) {
  switch (node.symbol) {
    case sym_variable_declaration:
    case sym_lexical_declaration:
    case sym_variable_declarator:
    case sym_sequence_expression:
    case sym_assignment_expression:
    case sym_augmented_assignment_expression:
    case sym_binary_expression:
    case sym_ternary_expression:
    case sym_arrow_function:
    case sym_yield_expression: return node.field != field_consequence;
    default: return false;
  }
}

}  // namespace

ast::Node* Builder::loop_body(Cst loop) {
  const bool allowed_break = std::exchange(context_.allows_break, true);
  const bool allowed_continue = std::exchange(context_.allows_continue, true);
  ast::Node* body = statement(*loop.child(field_body), Position::kOtherBody);
  context_.allows_break = allowed_break;
  context_.allows_continue = allowed_continue;
  return body;
}

ast::Node* Builder::while_loop(Cst node) {
  if (node.symbol == sym_do_statement) {
    auto* result = make<ast::DoWhile>(node);
    result->body = loop_body(node);
    result->test = condition(*node.child(field_condition));
    return result;
  }
  auto* result = make<ast::While>(node);
  result->test = condition(*node.child(field_condition));
  result->body = loop_body(node);
  return result;
}

ast::Node* Builder::for_loop(Cst node) {
  auto* result = make<ast::For>(node);
  Cst init = *node.child(field_initializer);
  Cst test = *node.child(field_condition);
  // No semicolon is ever inserted in the head.
  const auto require_semicolon = [&](Cst part, bool is_included) {
    if (is_included ? is_inserted(part) || source_[part.end - 1] != ';' : token_after(part.end).text != ";") {
      fail_at_token_after(part.end);
    }
  };
  const bool declares = init.symbol == sym_variable_declaration || init.symbol == sym_lexical_declaration;
  if (init.symbol != sym_empty_statement) result->init = declares ? variables(init) : expression(init);
  reject_bare_in(init);
  require_semicolon(init, declares || init.symbol == sym_empty_statement);
  if (test.symbol != sym_empty_statement) result->test = expression(test);
  require_semicolon(test, test.symbol == sym_empty_statement);
  result->update = optional_expression(node.child(field_increment));
  result->body = loop_body(node);
  return result;
}

// Before the first semicolon of a `for`, `in` needs brackets around it.
void Builder::reject_bare_in(Cst init) {
  for (const ConcreteNode* node = &init; node != &init + init.size; node += exposes_in(*node) ? 1 : node->size) {
    if (node->symbol == anon_sym_in) fail_at_token_after(node->begin);
  }
}

ast::Node* Builder::for_each_loop(Cst node) {
  using Form = ast::ForEach::Form;
  Cst sign = *node.child(field_operator);
  Cst subject = *node.child(field_right);
  auto* result = make<ast::ForEach>(node);
  result->form = sign.symbol == anon_sym_in ? Form::kIn : Form::kOf;
  if (const ConcreteNode* keyword = node.find(anon_sym_await)) {
    if (result->form == Form::kIn) fail_at_token_after(sign.begin);
    result->form = Form::kAwaitOf;
    note(SyntaxFeature::kAsyncIteration, *keyword);
    note_await(*keyword);
  }
  result->target = for_each_target(node, result->form);
  if (result->form != Form::kIn && subject.symbol == sym_sequence_expression)
    fail_at_token_after(subject.first_child().end);
  result->subject = expression(subject);
  result->body = loop_body(node);
  return result;
}

ast::Node* Builder::for_each_target(Cst node, ast::ForEach::Form form) {
  Cst left = *node.child(field_left);
  const ConcreteNode* keyword = node.child(field_kind);
  const bool is_in = form == ast::ForEach::Form::kIn;
  if (keyword == nullptr) {
    const bool is_async_of = form == ast::ForEach::Form::kOf && text_of(left) == "async";
    if (is_async_of || (!is_in && token_after(left.begin).text == "let")) fail(left, kBadLoopTarget);
    return assignment_target(left, kBadLoopTarget);
  }
  ast::VariableDeclaration* result = empty_declaration({base_ + keyword->begin, base_ + left.end}, *keyword);
  const auto [bound, value] = declarator(*result, left, node.child(field_value));
  // https://tc39.es/ecma262/#sec-initializers-in-forin-statement-heads
  if (value != nullptr && (!is_in || context_.is_strict || !bound->is<ast::Identifier>())) {
    fail(bound->span, say(kLoopInitializer, is_in ? "in" : "of"));
  }
  result->declarators = keep(std::vector<ast::Declarator>{{bound, value}});
  return result;
}

ast::Node* Builder::switch_statement(Cst node) {
  auto* result = make<ast::Switch>(node);
  result->subject = condition(*node.child(field_value));
  const bool allowed_break = std::exchange(context_.allows_break, true);
  std::vector<ast::SwitchCase> cases;
  bool has_default = false;
  for (Cst clause : node.last_child().children()) {
    if (!clause.is_named) continue;
    if (clause.symbol == sym_switch_default && std::exchange(has_default, true))
      fail(clause.first_child(), kDuplicateDefault);
    cases.push_back({optional_expression(clause.child(field_value)), statements(clause, Position::kInList)});
  }
  context_.allows_break = allowed_break;
  result->cases = keep(cases);
  return result;
}

ast::Node* Builder::labeled(Cst node, Position position) {
  auto* result = make<ast::Labeled>(node);
  result->label = checked_name(node.first_child(), Use::kReference);
  for (const Label& outer : context_.labels) {
    if (outer.name == result->label) fail(span_of(node.first_child()), say(kDuplicateLabel, result->label));
  }
  const ConcreteNode* innermost = &node;
  while (innermost->symbol == sym_labeled_statement) innermost = &innermost->last_child();
  context_.labels.push_back({result->label, is_loop(*innermost)});
  result->body = statement(node.last_child(),
                           position <= Position::kLabeledInList ? Position::kLabeledInList : Position::kOtherBody);
  context_.labels.pop_back();
  return result;
}

ast::Node* Builder::jump(Cst node) {
  const bool is_break = node.symbol == sym_break_statement;
  std::string_view label;
  if (const ConcreteNode* named = node.child(field_label)) {
    label = checked_name(*named, Use::kReference);
    const auto found = std::find_if(context_.labels.begin(), context_.labels.end(),
                                    [&](const Label& outer) { return outer.name == label; });
    if (found == context_.labels.end()) {
      fail(span_of(*named), say(kUndefinedLabel, label));
    } else if (!is_break && !found->is_on_loop) {
      fail(span_of(*named), say(kContinueNeedsLoop, label));
    }
  } else if (!(is_break ? context_.allows_break : context_.allows_continue)) {
    fail(node.first_child(), is_break ? kIllegalBreak : kIllegalContinue);
  }
  if (is_break) {
    auto* result = make<ast::Break>(node);
    result->label = label;
    return result;
  }
  auto* result = make<ast::Continue>(node);
  result->label = label;
  return result;
}

}  // namespace loopcast
