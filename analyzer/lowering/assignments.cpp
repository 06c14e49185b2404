#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {

void Lowerer::assignment(const ast::Assignment& node, Register to) {
  if (node.target->is<ast::Call>()) return reject_target(*node.target, "in assignment");
  if (!node.is_compound) return assign(*node.target, *node.value, to);
  if (!short_circuits(node.op)) return compound_assignment(node, to);

  const Reference target = reference(*node.target, node.value->span);
  const Register value = to != kNoRegister ? to : out_.take();
  const Label end = out_.label();
  load(target, value);
  skip_right_side(node.op, value, end);
  evaluate_for(*node.target, *node.value, value);
  store(target, value);
  out_.bind(end);
}

void Lowerer::assign(const ast::Node& target, const ast::Node& value, Register to) {
  const Temporaries temporaries(out_);
  Register result = writable_register(target);
  if (result != kNoRegister) {
    // The old value has to last until the new one is complete: `value` may read it, or throw.
    const Register fresh = out_.take();
    evaluate_for(target, value, fresh);
    out_.move_result(result, fresh);
  } else if (target.is<ast::ArrayPattern>() || target.is<ast::ObjectPattern>()) {
    result = operand(value, target.span, to);
    bind(target, result, Store::kAssign, {.text = operand_text(value)});
  } else {
    const Reference place = reference(target, value.span);
    if (is_anonymous_function(value)) {
      result = out_.take();
      evaluate_for(target, value, result);
    } else {
      result = operand(value, {}, to);
    }
    store(place, result);
  }
  if (to != kNoRegister) out_.move(to, result);
}

void Lowerer::compound_assignment(const ast::Assignment& node, Register to) {
  Register result = writable_register(*node.target);
  if (result != kNoRegister) {
    apply(node.op, result, operand(*node.target, node.value->span), *node.value);
  } else {
    const Reference target = reference(*node.target, node.value->span);
    result = to != kNoRegister ? to : out_.take();
    load(target, result);
    apply(node.op, result, result, *node.value);
    store(target, result);
  }
  if (to != kNoRegister) out_.move(to, result);
}

void Lowerer::update(const ast::Update& node, Register to) {
  if (node.target->is<ast::Call>()) {
    return reject_target(*node.target,
                         node.is_prefix ? "expression in prefix operation" : "expression in postfix operation");
  }
  const Opcode op = node.is_increment ? Opcode::kIncrement : Opcode::kDecrement;
  const Register own = writable_register(*node.target);
  const Reference target = reference(*node.target, {});
  const Register value = own != kNoRegister ? own : out_.take();
  if (own == kNoRegister) load(target, value);
  const bool gives_old_value = to != kNoRegister && !node.is_prefix;
  if (gives_old_value) out_.emit(Opcode::kToNumeric, to, value);
  out_.emit(op, value, gives_old_value ? to : value);
  if (own == kNoRegister) store(target, value);
  if (to != kNoRegister && node.is_prefix) out_.move(to, value);
}

}  // namespace loopcast
