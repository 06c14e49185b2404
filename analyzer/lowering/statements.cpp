#include "lowering/lowerer.h"

namespace loopcast {

using ast::Kind;

void Lowerer::statements(ast::Nodes nodes) {
  for (const ast::Node* node : nodes) statement(*node);
}

void Lowerer::statement(const ast::Node& node) {
  const Temporaries temporaries(out_);
  const At at(out_, node.span);
  switch (node.kind) {
    case Kind::kExpressionStatement: return expression_statement(*node.as<ast::ExpressionStatement>().expression);
    case Kind::kVariableDeclaration: return variable_declaration(node.as<ast::VariableDeclaration>());
    case Kind::kFunctionDeclaration: return function_declaration(node.as<ast::FunctionDeclaration>());
    case Kind::kClassDeclaration: return class_declaration(*node.as<ast::ClassDeclaration>().definition);
    case Kind::kBlock: return block(node.as<ast::Block>());
    case Kind::kIf: return if_statement(node.as<ast::If>());
    case Kind::kWhile: return while_loop(*node.as<ast::While>().test, *node.as<ast::While>().body, true);
    case Kind::kDoWhile: return while_loop(*node.as<ast::DoWhile>().test, *node.as<ast::DoWhile>().body, false);
    case Kind::kFor: return for_loop(node.as<ast::For>());
    case Kind::kForEach: return for_each(node.as<ast::ForEach>());
    case Kind::kSwitch: return switch_statement(node.as<ast::Switch>());
    case Kind::kLabeled: return labeled_statement(node.as<ast::Labeled>());
    case Kind::kBreak: return break_or_continue(node.as<ast::Break>().label, false);
    case Kind::kContinue: return break_or_continue(node.as<ast::Continue>().label, true);
    case Kind::kReturn: return return_statement(node.as<ast::Return>());
    case Kind::kThrow: out_.emit(Opcode::kThrow, operand(*node.as<ast::Throw>().value)); return;
    case Kind::kTry: return try_statement(node.as<ast::Try>());
    case Kind::kWith: return with_statement(node.as<ast::With>());
    case Kind::kExport: return export_statement(node.as<ast::Export>());
    default: return;
  }
}

void Lowerer::expression_statement(const ast::Node& expression) {
  if (completion_ == kNoRegister) return discard(expression);
  const Register value = out_.take();
  evaluate(expression, value);
  out_.move_result(completion_, value);
}

// A compound statement has the value undefined unless something inside gives it another.
void Lowerer::reset_completion() {
  if (completion_ != kNoRegister) out_.emit(Opcode::kLoadUndefined, completion_);
}

void Lowerer::block(const ast::Block& node) {
  const OpenScope scope(*this, node.scope);
  statements(node.statements);
}

void Lowerer::variable_declaration(const ast::VariableDeclaration& node) {
  const bool is_var = node.form == ast::VariableDeclaration::Form::kVar;
  for (const auto& [target, value] : node.declarators) {
    const Temporaries temporaries(out_);
    if (is_var && value == nullptr) continue;
    if (!target->is<ast::Identifier>()) {
      const Store mode = is_var ? Store::kAssign : Store::kInitialize;
      bind(*target, operand(*value, target->span), mode, PatternSource::of_declaration(*value));
      continue;
    }
    if (is_var) {
      assign(*target, *value, kNoRegister);
      continue;
    }
    const Register own = register_to_initialize(*target, Store::kInitialize);
    const Register initial = own != kNoRegister ? own : out_.take();
    if (value != nullptr) {
      evaluate_for(*target, *value, initial);
    } else {
      out_.emit(Opcode::kLoadUndefined, initial);
    }
    initialize(*target->as<ast::Identifier>().binding, initial);
  }
}

// The function was made when its scope was entered. Sloppy code now copies it to the `var` of the same name.
void Lowerer::function_declaration(const ast::FunctionDeclaration& node) {
  if (node.hoisted_var == nullptr) return;
  const Register function = in_register(*node.function->name->binding);
  if (node.hoisted_var->is_external) return assign_external(*node.hoisted_var, function);
  write(*node.hoisted_var, function);
}

void Lowerer::class_declaration(const ast::Class& node) {
  const Register value = out_.take();
  class_definition(node, value, {u"default"});
  initialize(node.name != nullptr ? *node.name->binding : *scope_->find(hidden_name::kDefaultExport), value);
}

void Lowerer::if_statement(const ast::If& node) {
  const Label otherwise = out_.label();
  reset_completion();
  branch(*node.test, false, otherwise);
  statement(*node.consequent);
  if (node.alternate == nullptr) return out_.bind(otherwise);
  const Label end = out_.label();
  out_.jump(end);
  out_.bind(otherwise);
  statement(*node.alternate);
  out_.bind(end);
}

void Lowerer::switch_statement(const ast::Switch& node) {
  Span tests{node.subject->span.end, node.subject->span.end};
  for (const ast::SwitchCase& clause : node.cases) {
    if (clause.test != nullptr) tests.end = clause.test->span.end;
  }
  const Register subject = operand(*node.subject, tests);
  reset_completion();
  const OpenScope scope(*this, node.scope);
  const Label end = out_.label();
  Label otherwise = end;
  std::vector<Label> entries;
  for (const ast::SwitchCase& clause : node.cases) {
    entries.push_back(out_.label());
    if (clause.test == nullptr) {
      otherwise = entries.back();
      continue;
    }
    const Temporaries temporaries(out_);
    const At at(out_, clause.test->span);
    out_.jump_if(Opcode::kJumpIfStrictEqual, entries.back(), subject, operand(*clause.test));
  }
  out_.jump(otherwise);

  controls_.push_back({.break_target = end});
  for (std::size_t index = 0; index < entries.size(); ++index) {
    out_.bind(entries[index]);
    statements(node.cases[index].statements);
  }
  controls_.pop_back();
  out_.bind(end);
}

void Lowerer::labeled_statement(const ast::Labeled& node) {
  const Label end = out_.label();
  controls_.push_back({.label = node.label, .break_target = end});
  statement(*node.body);
  controls_.pop_back();
  out_.bind(end);
}

void Lowerer::with_statement(const ast::With& node) {
  const Register object = out_.take();
  out_.emit(Opcode::kToObject, object, operand(*node.object, {}, object));
  reset_completion();
  const OpenScope scope(*this, node.scope);
  write(*node.scope->with_object, object);
  statement(*node.body);
}

}  // namespace loopcast
