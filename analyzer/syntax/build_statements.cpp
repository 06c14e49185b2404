#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

ast::Nodes Builder::statements(Cst parent, Position position) {
  std::vector<ast::Node*> list;
  for (Cst child : parent.children()) {
    if (child.is_named && child.field != field_value && !is_inserted(child)) list.push_back(statement(child, position));
  }
  return keep(list);
}

ast::Node* Builder::statement(Cst node, Position position) {
  switch (node.symbol) {
    case sym_expression_statement: return expression_statement(node);
    case sym_variable_declaration: return variables(node);
    case sym_lexical_declaration:
    case sym_class_declaration: return declaration(node, position);
    case sym_function_declaration:
    case sym_generator_function_declaration: return function_declaration(node, position);
    case sym_statement_block: return block(node);
    case sym_if_statement: return if_statement(node);
    case sym_while_statement:
    case sym_do_statement: return while_loop(node);
    case sym_for_statement: return for_loop(node);
    case sym_for_in_statement: return for_each_loop(node);
    case sym_switch_statement: return switch_statement(node);
    case sym_labeled_statement: return labeled(node, position);
    case sym_break_statement:
    case sym_continue_statement: return jump(node);
    case sym_return_statement: return return_statement(node);
    case sym_throw_statement: return throw_statement(node);
    case sym_try_statement: return try_statement(node);
    case sym_with_statement: return with_statement(node);
    case sym_import_statement: note_module_item(node, position); return import_declaration(node);
    case sym_export_statement: note_module_item(node, position); return export_declaration(node);
    case sym_debugger_statement: break;
    case sym_empty_statement:
      if (is_inserted(node)) fail_at_token_after(node.begin);
      break;
    default: fail_at_token_after(node.begin); break;
  }
  return make<ast::Empty>(node);
}

ast::Block* Builder::block(Cst node) {
  auto* result = make<ast::Block>(node);
  result->statements = statements(node, Position::kInList);
  return result;
}

// The grammar lets an expression start with what can only start a block or a declaration.
ast::Node* Builder::expression_statement(Cst node) {
  const ConcreteNode* head = &node;
  while (head->size > 1 && head->first_child().is_named) head = &head->first_child();
  switch (head->symbol) {
    case sym_object:
    case sym_object_pattern: repair(Repair::semicolon(head->begin + 1)); break;
    case sym_function_expression:
    case sym_generator_function:
    case sym_class:
      if (head->child(field_name) != nullptr && repair(Repair::semicolon(head->end))) break;
      if (head->symbol == sym_class) fail_at_token_after(head->first_child().end);
      fail(head->first_child(), kUnnamedFunction);
      break;
    case sym_identifier:
      if (text_of(*head) == "let" && token_after(head->end).text == "[") fail(*head, kLoneLexicalDeclaration);
      break;
    default: break;
  }
  auto* result = make<ast::ExpressionStatement>(node);
  result->expression = expression(node.first_child());
  return result;
}

ast::Node* Builder::declaration(Cst node, Position position) {
  if (position > Position::kInList) {
    Cst keyword = node.first_child();
    const Token& next = token_after(keyword.end);
    if (keyword.symbol == anon_sym_let && next.follows_line_break && next.text != "[")
      repair(Repair::semicolon(keyword.end));
    fail(span_of(keyword),
         keyword.symbol == anon_sym_let ? say(kLoneLexicalDeclaration) : say(kUnexpectedToken, text_of(keyword)));
  }
  if (node.symbol == sym_lexical_declaration) return variables(node);
  auto* result = make<ast::ClassDeclaration>(node);
  result->definition = class_definition(node);
  return result;
}

// https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses
ast::Node* Builder::function_declaration(Cst node, Position position) {
  auto* result = make<ast::FunctionDeclaration>(node);
  result->function = function(node, ast::Function::Form::kOrdinary);
  if (position <= Position::kInList) return result;
  if (context_.is_strict) fail(node.first_child(), kLoneStrictFunction);
  if (position == Position::kOtherBody || result->function->is_async || result->function->is_generator) {
    fail(node.first_child(), kLoneFunction);
  }
  if (position != Position::kIfBody) return result;
  auto* wrapper = make<ast::Block>(node);
  wrapper->statements = keep(std::vector<ast::Node*>{result});
  return wrapper;
}

ast::VariableDeclaration* Builder::empty_declaration(Span span, Cst keyword) {
  using Form = ast::VariableDeclaration::Form;
  auto* result = make<ast::VariableDeclaration>(span);
  if (text_of(keyword) != "var") result->form = text_of(keyword) == "let" ? Form::kLet : Form::kConst;
  return result;
}

ast::Declarator Builder::declarator(const ast::VariableDeclaration& owner, Cst bound, const ConcreteNode* value) {
  const bool is_var = owner.form == ast::VariableDeclaration::Form::kVar;
  return {target(bound, is_var ? Use::kDeclaration : Use::kLexicalDeclaration), optional_expression(value)};
}

ast::VariableDeclaration* Builder::variables(Cst node) {
  ast::VariableDeclaration* result = empty_declaration(span_of(node), node.first_child());
  std::vector<ast::Declarator> declarators;
  for (Cst child : node.children()) {
    if (child.symbol != sym_variable_declarator) continue;
    const auto [bound, value] =
        declarators.emplace_back(declarator(*result, child.first_child(), child.child(field_value)));
    if (value != nullptr) continue;
    if (!bound->is<ast::Identifier>()) fail(bound->span, say(kMissingInitializer, "destructuring"));
    if (result->form == ast::VariableDeclaration::Form::kConst) fail(bound->span, say(kMissingInitializer, "const"));
  }
  result->declarators = keep(declarators);
  return result;
}

// The parentheses belong to the statement.
ast::Node* Builder::condition(Cst parentheses) { return expression(*parentheses.first_named()); }

ast::Node* Builder::if_statement(Cst node) {
  auto* result = make<ast::If>(node);
  result->test = condition(*node.child(field_condition));
  result->consequent = statement(*node.child(field_consequence), Position::kIfBody);
  if (const ConcreteNode* clause = node.child(field_alternative))
    result->alternate = statement(clause->last_child(), Position::kIfBody);
  return result;
}

ast::Node* Builder::return_statement(Cst node) {
  Cst keyword = node.first_child();
  if (!context_.allows_return) fail(keyword, kIllegalReturn);
  const ConcreteNode* value = node.first_named();
  // The grammar reads on when the next line starts with a bracket or an operator.
  if (value != nullptr && token_after(keyword.end).follows_line_break) repair(Repair::semicolon(keyword.end));
  auto* result = make<ast::Return>(node);
  result->value = optional_expression(value);
  return result;
}

ast::Node* Builder::throw_statement(Cst node) {
  if (token_after(node.first_child().end).follows_line_break) fail(node.first_child(), kNewlineAfterThrow);
  auto* result = make<ast::Throw>(node);
  result->value = expression(*node.first_named());
  return result;
}

ast::Node* Builder::try_statement(Cst node) {
  auto* result = make<ast::Try>(node);
  result->block = block(*node.child(field_body));
  if (const ConcreteNode* clause = node.child(field_handler)) {
    if (const ConcreteNode* parameter = clause->child(field_parameter)) {
      result->parameter = target(*parameter, Use::kDeclaration);
    } else {
      note(SyntaxFeature::kOptionalCatchBinding, clause->first_child());
    }
    result->handler = block(clause->last_child());
  }
  if (const ConcreteNode* clause = node.child(field_finalizer)) result->finalizer = block(clause->last_child());
  if (result->handler == nullptr && result->finalizer == nullptr) fail(node.first_child(), kTryAlone);
  return result;
}

ast::Node* Builder::with_statement(Cst node) {
  if (context_.is_strict) fail(node.first_child(), kStrictWith);
  auto* result = make<ast::With>(node);
  result->object = condition(*node.child(field_object));
  result->body = statement(node.last_child(), Position::kOtherBody);
  return result;
}

}  // namespace loopcast
