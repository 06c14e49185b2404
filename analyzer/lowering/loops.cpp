// Loops. Those with a test have it at the bottom, so that a round takes one jump.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

bool declares_lexically(const ast::Node& head) {
  return head.is<ast::VariableDeclaration>() &&
         head.as<ast::VariableDeclaration>().form != ast::VariableDeclaration::Form::kVar;
}

Span head_of(const ast::ForEach& loop) { return {loop.span.begin, loop.subject->span.end}; }

}  // namespace

void Lowerer::loop_body(const ast::Node& body, Label break_target, Label continue_target) {
  controls_.push_back({.break_target = break_target, .continue_target = continue_target});
  statement(body);
  controls_.pop_back();
}

void Lowerer::while_loop(const ast::Node& test, const ast::Node& body, bool tests_first) {
  const Label top = out_.label();
  const Label next = out_.label();
  const Label end = out_.label();
  reset_completion();
  if (tests_first) out_.jump(next);
  out_.bind(top);
  out_.emit(Opcode::kLoop);
  loop_body(body, end, next);
  out_.bind(next);
  branch(test, true, top);
  out_.bind(end);
}

void Lowerer::for_loop(const ast::For& node) {
  const OpenScope scope(*this, node.scope);
  if (node.init != nullptr && node.init->is<ast::VariableDeclaration>()) {
    statement(*node.init);
  } else if (node.init != nullptr) {
    discard(*node.init);
  }
  // Only a closure can tell one round's variables from the next one's.
  const bool copies = node.scope->slot_count > 0 &&
                      node.init->as<ast::VariableDeclaration>().form == ast::VariableDeclaration::Form::kLet;
  const Label top = out_.label();
  const Label next = out_.label();
  const Label test = out_.label();
  const Label end = out_.label();
  reset_completion();
  if (copies) out_.emit(Opcode::kCopyEnvironment, environment());
  if (node.test != nullptr) out_.jump(test);
  out_.bind(top);
  out_.emit(Opcode::kLoop);
  loop_body(*node.body, end, next);
  out_.bind(next);
  if (copies) out_.emit(Opcode::kCopyEnvironment, environment());
  if (node.update != nullptr) discard(*node.update);
  out_.bind(test);
  if (node.test != nullptr) {
    branch(*node.test, true, top);
  } else {
    out_.jump(top);
  }
  out_.bind(end);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-forinofheadevaluation
void Lowerer::for_each(const ast::ForEach& node) {
  const Register subject = out_.take();
  {
    const OpenScope dead_zone(*this, node.scope);
    // Sloppy code may write `for (var key = first in object)`.
    if (node.target->is<ast::VariableDeclaration>() && !declares_lexically(*node.target)) statement(*node.target);
    evaluate(*node.subject, subject);
  }
  reset_completion();
  const At at(out_, head_of(node));
  if (node.form == ast::ForEach::Form::kIn) return for_in(node, subject);
  for_of(node, subject);
}

void Lowerer::for_in(const ast::ForEach& node, Register subject) {
  const Register key = out_.take();
  const Label next = out_.label();
  const Label end = out_.label();
  out_.emit(Opcode::kForInStart, subject, subject);
  out_.bind(next);
  out_.emit(Opcode::kLoop);
  out_.jump_if(Opcode::kForInStep, end, key, subject);
  for_each_round(node, key, end, next);
  out_.jump(next);
  out_.bind(end);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
void Lowerer::for_of(const ast::ForEach& node, Register subject) {
  const bool is_async = node.form == ast::ForEach::Form::kAwaitOf;
  const Register iterator = out_.take(3);
  const Register value = out_.take();
  const Label next = out_.label();
  const Label broken = out_.label();
  const Label end = out_.label();
  {
    const At at(out_, Site{head_of(node), is_async ? node.span.begin : node.subject->span.begin});
    out_.emit(Opcode::kGetIterator, iterator, subject).flags = is_async ? op_flag::kAsync : 0;
    out_.describe_operand(is_async ? async_iterable_text(*node.subject) : iterable_text(*node.subject));
  }
  const auto step = [&](Label done) {
    out_.emit(Opcode::kLoop);
    if (is_async) return async_step(value, iterator, done);
    out_.jump_if(Opcode::kIteratorStep, done, value, iterator);
  };
  const Label round = out_.label();
  const Label continued = out_.label();
  const Label done_after_continue = out_.label();
  out_.bind(next);
  step(end);
  out_.bind(round);
  open_region(subject);
  for_each_round(node, value, broken, continued);
  const Control region = close_region();
  out_.jump(next);

  close_iterator_on_exits(region, iterator, is_async);
  out_.bind(continued);
  out_.jump_unless(Opcode::kJumpIfQuirk, next, static_cast<std::uint32_t>(CodeQuirk::kClosesAfterContinue));
  step(done_after_continue);
  out_.jump(round);
  out_.bind(done_after_continue);
  out_.emit(Opcode::kLoadBoolean, iterator + 2, 0);
  out_.bind(broken);
  close_iterator(iterator, is_async, false);
  out_.bind(end);
}

void Lowerer::for_each_round(const ast::ForEach& node, Register value, Label end, Label next) {
  const ast::Node* target = node.target;
  if (target->is<ast::VariableDeclaration>())
    target = target->as<ast::VariableDeclaration>().declarators.front().target;
  const Store mode = declares_lexically(*node.target) ? Store::kInitialize : Store::kAssign;
  const OpenScope scope(*this, node.scope);
  if (register_to_initialize(*target, mode) != kNoRegister) {
    target->as<ast::Identifier>().binding->index = value;  // The variable can stay where the step puts it.
  } else {
    bind(*target, value, mode, {".for", ".for"});
  }
  loop_body(*node.body, end, next);
}

// Emits the ways out of `region` other than its end. None of them falls through.
void Lowerer::close_iterator_on_exits(const Control& region, Register iterator, bool is_async) {
  out_.catch_here(region.begin, region.end, region.held_value);
  close_iterator(iterator, is_async, true);
  rethrow(region.held_value);
  for (const HeldExit& held : region.held_exits) {
    out_.bind(held.entry);
    close_iterator(iterator, is_async, false);
    leave(held.exit, region.held_value);
  }
}

void Lowerer::close_iterator(Register iterator, bool is_async, bool is_quiet) {
  if (is_async) return close_async_iterator(iterator, is_quiet);
  out_.emit(Opcode::kIteratorClose, iterator).flags = is_quiet ? op_flag::kQuiet : 0;
}

}  // namespace loopcast
