// Unary and binary operators, as values and as conditions.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

using ast::BinaryOperator;
using ast::UnaryOperator;

struct Lowered {
  Opcode value;
  Opcode jump = Opcode::kJump;  // kJump where there is no fused form.
  bool is_negated = false;
};

// By BinaryOperator, up to the logical ones.
constexpr Lowered kOperators[] = {
    {Opcode::kAdd},
    {Opcode::kSubtract},
    {Opcode::kMultiply},
    {Opcode::kDivide},
    {Opcode::kRemainder},
    {Opcode::kPower},
    {Opcode::kShiftLeft},
    {Opcode::kShiftRight},
    {Opcode::kShiftRightUnsigned},
    {Opcode::kBitAnd},
    {Opcode::kBitOr},
    {Opcode::kBitXor},
    {Opcode::kEqual, Opcode::kJumpIfEqual},
    {Opcode::kEqual, Opcode::kJumpIfEqual, true},
    {Opcode::kStrictEqual, Opcode::kJumpIfStrictEqual},
    {Opcode::kStrictEqual, Opcode::kJumpIfStrictEqual, true},
    {Opcode::kLess, Opcode::kJumpIfLess},
    {Opcode::kLessEqual, Opcode::kJumpIfLessEqual},
    {Opcode::kGreater, Opcode::kJumpIfGreater},
    {Opcode::kGreaterEqual, Opcode::kJumpIfGreaterEqual},
    {Opcode::kIn},
    {Opcode::kInstanceof},
};
static_assert(std::size(kOperators) == static_cast<std::size_t>(BinaryOperator::kAnd));

const Lowered& lowered(BinaryOperator op) { return kOperators[static_cast<std::size_t>(op)]; }

// The operators down the left side of `last`, first to last. A long sum must not cost a stack frame per term.
template <typename Predicate>
std::vector<const ast::Binary*> left_spine(const ast::Binary& last, Predicate belongs) {
  std::vector<const ast::Binary*> spine{&last};
  while (spine.back()->left->is<ast::Binary>() && belongs(spine.back()->left->as<ast::Binary>())) {
    spine.push_back(&spine.back()->left->as<ast::Binary>());
  }
  return {spine.rbegin(), spine.rend()};
}

}  // namespace

bool Lowerer::short_circuits(BinaryOperator op) { return op >= BinaryOperator::kAnd; }

void Lowerer::unary(const ast::Unary& node, Register to) {
  const ast::Node& argument = *node.operand;
  const auto compute = [&](Opcode op) { out_.emit(op, to, operand(argument, {}, to)); };
  switch (node.op) {
    case UnaryOperator::kNegate:
      if (argument.is<ast::Number>()) return out_.load_number(to, -argument.as<ast::Number>().value);
      return compute(Opcode::kNegate);
    case UnaryOperator::kPlus: return compute(Opcode::kToNumber);
    case UnaryOperator::kNot: return compute(Opcode::kNot);
    case UnaryOperator::kBitNot: return compute(Opcode::kBitNot);
    case UnaryOperator::kDelete: return delete_expression(argument, to);
    case UnaryOperator::kVoid:
      discard(argument);
      out_.emit(Opcode::kLoadUndefined, to);
      return;
    case UnaryOperator::kTypeof:
      if (!argument.is<ast::Identifier>() || own_register(argument) != kNoRegister) return compute(Opcode::kTypeof);
      load(reference(argument, {}), to, op_flag::kTypeof);
      out_.emit(Opcode::kTypeof, to, to);
      return;
  }
}

void Lowerer::binary(const ast::Binary& node, Register to) {
  const auto spine = left_spine(node, [](const ast::Binary&) { return true; });
  Register left = operand(*spine.front()->left, spine.front()->right->span, to);
  for (const ast::Binary* step : spine) {
    const Temporaries temporaries(out_);
    const At at(out_, step->span);
    if (short_circuits(step->op)) {
      const Label end = out_.label();
      out_.move(to, left);
      skip_right_side(step->op, to, end);
      evaluate(*step->right, to);
      out_.bind(end);
    } else if (step->left->is<ast::PrivateName>()) {
      out_.emit(Opcode::kHasPrivate, to, operand(*step->right), left);
    } else {
      apply(step->op, to, left, *step->right);
    }
    left = to;
  }
}

// Writes `to` only with its last instruction.
void Lowerer::apply(BinaryOperator op, Register to, Register left, const ast::Node& right) {
  const bool is_additive = op == BinaryOperator::kAdd || op == BinaryOperator::kSubtract;
  if (is_additive && right.is<ast::Number>() && is_small_integer(right.as<ast::Number>().value)) {
    out_.emit(op == BinaryOperator::kAdd ? Opcode::kAddInt : Opcode::kSubtractInt, to, left,
              immediate(right.as<ast::Number>().value));
    return;
  }
  out_.emit(lowered(op).value, to, left, operand(right)).flags = lowered(op).is_negated ? op_flag::kNegated : 0;
}

void Lowerer::skip_right_side(BinaryOperator op, Register left, Label end) {
  if (op == BinaryOperator::kOr) return out_.jump_if(Opcode::kJumpIfTruthy, end, left);
  out_.jump_unless(op == BinaryOperator::kAnd ? Opcode::kJumpIfTruthy : Opcode::kJumpIfNullish, end, left);
}

// Jumps if the truth of `test` is `when`.
void Lowerer::branch(const ast::Node& test, bool when, Label target) {
  const Temporaries temporaries(out_);
  const At at(out_, test.span);
  if (test.is<ast::Boolean>()) {
    if (test.as<ast::Boolean>().value == when) out_.jump(target);
    return;
  }
  if (test.is<ast::Unary>() && test.as<ast::Unary>().op == UnaryOperator::kNot) {
    return branch(*test.as<ast::Unary>().operand, !when, target);
  }
  if (test.is<ast::Binary>()) {
    const auto& node = test.as<ast::Binary>();
    if (node.op == BinaryOperator::kAnd || node.op == BinaryOperator::kOr) return branch_on_logic(node, when, target);
    if (!short_circuits(node.op) && lowered(node.op).jump != Opcode::kJump) {
      return branch_on_comparison(node, when, target);
    }
  }
  out_.emit(Opcode::kJumpIfTruthy, operand(test), 0, target.id).flags = when ? 0 : op_flag::kNegated;
}

void Lowerer::branch_on_logic(const ast::Binary& test, bool when, Label target) {
  const bool decisive = test.op == BinaryOperator::kOr;
  const Label end = out_.label();
  const Label decided = decisive == when ? target : end;
  const auto spine = left_spine(test, [&](const ast::Binary& left) { return left.op == test.op; });
  branch(*spine.front()->left, decisive, decided);
  for (const ast::Binary* step : spine) {
    if (step != &test) branch(*step->right, decisive, decided);
  }
  branch(*test.right, when, target);
  out_.bind(end);
}

void Lowerer::branch_on_comparison(const ast::Binary& test, bool when, Label target) {
  const Lowered& comparison = lowered(test.op);
  const Register left = operand(*test.left, test.right->span);
  Opcode op = comparison.jump;
  Register right = 0;
  if (op == Opcode::kJumpIfEqual && (test.right->is<ast::Null>() || is_undefined(*test.right))) {
    op = Opcode::kJumpIfNullish;
  } else if (op == Opcode::kJumpIfStrictEqual && is_undefined(*test.right)) {
    op = Opcode::kJumpIfUndefined;
  } else {
    right = operand(*test.right);
  }
  out_.emit(op, left, right, target.id).flags = when == comparison.is_negated ? op_flag::kNegated : 0;
}

}  // namespace loopcast
