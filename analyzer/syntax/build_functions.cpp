#include <utility>

#include "source/messages/syntax.h"
#include "syntax/builder.h"
#include "syntax/parameters.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

using Form = ast::Function::Form;

ast::Function* Builder::function(Cst node, Form form, bool allows_super_call) {
  Cst body = *node.child(field_body);
  const ConcreteNode* async = node.find(anon_sym_async);
  const bool says_use_strict = body.symbol == sym_statement_block && has_use_strict(body);
  auto* result = make<ast::Function>(node);
  result->form = form;
  result->is_async = async != nullptr;
  result->is_generator = node.find(anon_sym_STAR) != nullptr;
  result->is_strict = context_.is_strict || says_use_strict;
  if (result->is_async && result->is_generator) note(SyntaxFeature::kAsyncIteration, *async);
  if (async != nullptr && token_after(async->end).follows_line_break) {
    if (form == Form::kArrow && node.child(field_parameters) != nullptr)
      fail(*node.find(anon_sym_EQ_GT), kMalformedArrow);
    if (!error_) repair(Repair::semicolon(async->end));
  }

  Context outer = context_;
  context_.is_strict = result->is_strict;
  // A declaration's name belongs to the code around it, an expression's to the function.
  const bool is_expression = node.symbol == sym_function_expression || node.symbol == sym_generator_function;
  if (is_expression) enter_function(*result, false);
  const ConcreteNode* own_name = form == Form::kOrdinary ? node.child(field_name) : nullptr;
  if (own_name != nullptr && !is_inserted(*own_name)) result->name = identifier(*own_name, Use::kDeclaration);
  if (!is_expression) enter_function(*result, allows_super_call);

  parameters(node, *result);
  if (says_use_strict && !has_simple_parameters(*result)) fail(*body.first_named(), kStrictWithComplexParameters);
  if (form == Form::kArrow) {
    context_.is_async = result->is_async;
    context_.is_generator = false;
    context_.reserves_await = result->is_async || tree_->goal == Goal::kModule;
  }
  result->body = form == Form::kArrow ? arrow_body(body) : block(body);
  result->span.end = body.symbol == sym_statement_block ? result->body->span.end : base_ + body.end;
  context_ = std::move(outer);
  return result;
}

void Builder::enter_function(const ast::Function& function, bool allows_super_call) {
  Context inner;
  inner.is_async = function.is_async;
  inner.is_generator = function.is_generator;
  inner.reserves_await = function.is_async || tree_->goal == Goal::kModule;
  inner.allows_return = true;
  if (function.form == Form::kArrow) {
    // Its parameters are read as the code around it is.
    static_cast<Surroundings&>(inner) = context_;
    inner.is_async |= context_.is_async;
    inner.is_generator = context_.is_generator;
    inner.reserves_await |= context_.reserves_await;
  } else {
    inner.allows_new_target = true;
    inner.allows_super_property = function.form != Form::kOrdinary;
    inner.allows_super_call = allows_super_call;
  }
  inner.is_strict = function.is_strict;
  context_ = std::move(inner);
}

void Builder::parameters(Cst node, ast::Function& function) {
  const ConcreteNode* list = node.child(field_parameters);
  context_.in_parameters = true;
  if (list != nullptr) {
    function.parameters = pattern_elements(*list, Use::kDeclaration, function.rest);
  } else {
    function.parameters = keep(std::vector{pattern_element(*node.child(field_parameter), Use::kDeclaration)});
  }
  context_.in_parameters = false;

  const bool has_rest = function.rest != nullptr;
  if (function.form == Form::kGetter && (has_rest || !function.parameters.empty())) fail(*list, kGetterParameters);
  if (function.form == Form::kSetter && (has_rest || function.parameters.size() != 1)) fail(*list, kSetterParameters);
  if (const ConcreteNode* arrow = node.find(anon_sym_EQ_GT);
      arrow != nullptr && token_after(arrow->begin).follows_line_break) {
    fail_at_token_after(arrow->begin);
  }
}

ast::Node* Builder::arrow_body(Cst body) {
  if (body.symbol == sym_statement_block) return block(body);
  // The grammar prefers to read `{a: 1}` as an object.
  if (source_[body.begin] == '{') repair(Repair::semicolon(body.begin + 1));
  return expression(body);
}

}  // namespace loopcast
