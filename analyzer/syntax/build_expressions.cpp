#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

ast::Node* Builder::expression(Cst node) {
  switch (node.symbol) {
    case sym_identifier: return reference(node);
    case sym_this: return make<ast::This>(node);
    case sym_null: return make<ast::Null>(node);
    case sym_true:
    case sym_false: {
      auto* result = make<ast::Boolean>(node);
      result->value = node.symbol == sym_true;
      return result;
    }
    case sym_number: return number(node);
    case sym_string: return string(node);
    case sym_regex: return regexp(node);
    case sym_template_string: return template_literal(node, false);
    case sym_array: return array(node);
    case sym_object: return object(node);
    case sym_function_expression:
    case sym_generator_function: return function(node, ast::Function::Form::kOrdinary);
    case sym_arrow_function: return function(node, ast::Function::Form::kArrow);
    case sym_class: return class_definition(node);
    case sym_parenthesized_expression: return parenthesized(node);
    case sym_sequence_expression: return sequence(node);
    case sym_meta_property: return meta_property(node);
    case sym_member_expression:
    case sym_subscript_expression:
    case sym_call_expression: return chain(node);
    case sym_new_expression: return construct(node);
    case sym_unary_expression: return text_of(node).starts_with("await") ? await(node) : unary(node);
    case sym_update_expression: return update(node);
    case sym_binary_expression: return binary(node);
    case sym_assignment_expression:
    case sym_augmented_assignment_expression: return assignment(node);
    case sym_ternary_expression: return conditional(node);
    case sym_await_expression: return await(node);
    case sym_yield_expression: return yield(node);
    case sym_super: fail(node, kMisplacedSuper); break;
    default: fail_at_token_after(node.begin); break;
  }
  return make<ast::Null>(node);
}

ast::Node* Builder::optional_expression(const ConcreteNode* node) {
  return node != nullptr ? expression(*node) : nullptr;
}

ast::Node* Builder::reference(Cst node) {
  if (text_of(node) == "await") {
    const Token& next = token_after(node.end);
    if (context_.is_async) {
      repair(Repair::await_as_operator(node.begin));
    } else if (context_.is_top_level) {
      seems_to_await_ |= is_one_of(next.text, "( [") || next.text.starts_with('`') ||
                         (next.follows_line_break && next.kind == Token::Kind::kWord);
    }
  }
  return identifier(node, Use::kReference);
}

ast::Node* Builder::parenthesized(Cst node) {
  ast::Node* result = expression(*node.first_named());
  result->parenthesized = true;
  return result;
}

ast::Node* Builder::sequence(Cst node) {
  std::vector<ast::Node*> expressions;
  for (Cst child : node.children()) {
    if (child.is_named) expressions.push_back(expression(child));
  }
  auto* result = make<ast::Sequence>(node);
  result->expressions = keep(expressions);
  return result;
}

ast::Node* Builder::array(Cst node) {
  std::vector<ast::Node*> elements;
  bool follows_item = false;
  for (Cst child : node.children()) {
    if (child.is_named) elements.push_back(element(child));
    if (child.symbol == anon_sym_COMMA && !follows_item) elements.push_back(nullptr);
    follows_item = child.is_named;
  }
  auto* result = make<ast::Array>(node);
  result->elements = keep(elements);
  return result;
}

ast::Node* Builder::element(Cst node) {
  if (node.symbol != sym_spread_element) return expression(node);
  auto* result = make<ast::Spread>(node);
  result->operand = expression(node.last_child());
  return result;
}

ast::Node* Builder::meta_property(Cst node) {
  if (node.first_child().symbol == anon_sym_new) {
    if (!context_.allows_new_target) fail(node, kMisplacedNewTarget);
    return make<ast::NewTarget>(node);
  }
  has_module_syntax_ = true;
  note(SyntaxFeature::kModule, node);
  if (tree_->goal != Goal::kModule) fail(node, kMisplacedImportMeta);
  return make<ast::ImportMeta>(node);
}

ast::Node* Builder::chain(Cst node) {
  bool is_optional = false;
  ast::Node* links = chain_link(node, is_optional);
  if (!is_optional) return links;
  auto* result = make<ast::OptionalChain>(node);
  result->chain = links;
  return result;
}

// Sets `is_optional` if this link or one before it has `?.`.
ast::Node* Builder::chain_link(Cst node, bool& is_optional) {
  switch (node.symbol) {
    case sym_member_expression:
    case sym_subscript_expression: return member(node, is_optional);
    case sym_call_expression: return call(node, is_optional);
    case sym_update_expression:
    case sym_await_expression:
    case sym_unary_expression:
    case sym_binary_expression:
      // These end in `++` or `--`, or the link would have bound tighter.
      if (!token_after(node.end).follows_line_break || !repair(Repair::semicolon(node.end)))
        fail_at_token_after(node.end);
      return expression(node);
    default: check_continued(node); return expression(node);
  }
}

ast::Node* Builder::member(Cst node, bool& is_optional) {
  Cst object = node.first_child();
  const ConcreteNode* property = node.child(field_property);
  if (property != nullptr && is_inserted(*property)) return chain_link(object, is_optional);

  auto* result = make<ast::Member>(node);
  result->is_optional = node.find(sym_optional_chain) != nullptr;
  const bool is_private = property != nullptr && property->symbol == sym_private_property_identifier;
  if (object.symbol == sym_super && context_.allows_super_property && !result->is_optional && !is_private) {
    result->object = make<ast::Super>(object);
  } else {
    result->object = chain_link(object, is_optional);
  }
  if (result->is_optional) note(SyntaxFeature::kOptionalChaining, *node.find(sym_optional_chain));
  is_optional |= result->is_optional;
  result->key = property != nullptr ? key(*property) : ast::Key{expression(*node.child(field_index)), true};
  return result;
}

ast::Node* Builder::call(Cst node, bool& is_optional) {
  Cst callee = node.first_child();
  Cst last = node.last_child();
  if (callee.symbol == sym_import) return import_call(node);
  if (last.symbol == sym_template_string) {
    auto* result = make<ast::TaggedTemplate>(node);
    result->tag = chain_link(callee, is_optional);
    if (is_optional) fail(last, kOptionalTemplate);
    result->literal = template_literal(last, true);
    return result;
  }
  auto* result = make<ast::Call>(node);
  result->is_optional = node.find(sym_optional_chain) != nullptr;
  if (callee.symbol == sym_super && context_.allows_super_call && !result->is_optional) {
    result->callee = make<ast::Super>(callee);
  } else {
    result->callee = chain_link(callee, is_optional);
  }
  if (result->is_optional) note(SyntaxFeature::kOptionalChaining, *node.find(sym_optional_chain));
  is_optional |= result->is_optional;
  result->arguments = arguments(last);
  return result;
}

ast::Node* Builder::import_call(Cst node) {
  note(SyntaxFeature::kDynamicImport, node.first_child());
  auto* result = make<ast::ImportCall>(node);
  const ast::Nodes given = arguments(node.last_child());
  if (given.empty() || given.size() > 2 || given.front()->is<ast::Spread>() || given.back()->is<ast::Spread>()) {
    fail(node, kImportArguments);
    return result;
  }
  result->specifier = given[0];
  if (given.size() == 2) result->options = given[1];
  return result;
}

ast::Node* Builder::construct(Cst node) {
  Cst callee = *node.child(field_constructor);
  auto* result = make<ast::New>(node);
  result->callee = operand(callee);
  const ast::Node* head = result->callee;
  while (!head->parenthesized && head->is<ast::Member>()) head = head->as<ast::Member>().object;
  if (!head->parenthesized && head->is<ast::ImportCall>()) fail(callee, kNewImport);
  const ConcreteNode* list = node.child(field_arguments);
  if ((!head->parenthesized && head->is<ast::OptionalChain>()) ||
      (list == nullptr && token_after(node.end).text == "?.")) {
    fail(callee, kOptionalNew);
  }
  if (list != nullptr) result->arguments = arguments(*list);
  return result;
}

ast::Nodes Builder::arguments(Cst node) {
  reject_holes(node);
  std::vector<ast::Node*> given;
  for (Cst child : node.children()) {
    if (child.is_named) given.push_back(element(child));
  }
  return keep(given);
}

}  // namespace loopcast
