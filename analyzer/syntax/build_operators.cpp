#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

namespace {

using ast::BinaryOperator;
using ast::UnaryOperator;

UnaryOperator unary_operator(int symbol) {
  switch (symbol) {
    case anon_sym_DASH: return UnaryOperator::kNegate;
    case anon_sym_PLUS: return UnaryOperator::kPlus;
    case anon_sym_BANG: return UnaryOperator::kNot;
    case anon_sym_TILDE: return UnaryOperator::kBitNot;
    case anon_sym_typeof: return UnaryOperator::kTypeof;
    case anon_sym_void: return UnaryOperator::kVoid;
    default: return UnaryOperator::kDelete;
  }
}

// Also of a compound assignment.
BinaryOperator binary_operator(int symbol) {
  // clang-format off
  switch (symbol) {
    case anon_sym_PLUS: case anon_sym_PLUS_EQ: return BinaryOperator::kAdd;
    case anon_sym_DASH: case anon_sym_DASH_EQ: return BinaryOperator::kSubtract;
    case anon_sym_STAR: case anon_sym_STAR_EQ: return BinaryOperator::kMultiply;
    case anon_sym_SLASH: case anon_sym_SLASH_EQ: return BinaryOperator::kDivide;
    case anon_sym_PERCENT: case anon_sym_PERCENT_EQ: return BinaryOperator::kRemainder;
    case anon_sym_STAR_STAR: case anon_sym_STAR_STAR_EQ: return BinaryOperator::kPower;
    case anon_sym_LT_LT: case anon_sym_LT_LT_EQ: return BinaryOperator::kShiftLeft;
    case anon_sym_GT_GT: case anon_sym_GT_GT_EQ: return BinaryOperator::kShiftRight;
    case anon_sym_GT_GT_GT: case anon_sym_GT_GT_GT_EQ: return BinaryOperator::kShiftRightUnsigned;
    case anon_sym_AMP: case anon_sym_AMP_EQ: return BinaryOperator::kBitAnd;
    case anon_sym_PIPE: case anon_sym_PIPE_EQ: return BinaryOperator::kBitOr;
    case anon_sym_CARET: case anon_sym_CARET_EQ: return BinaryOperator::kBitXor;
    case anon_sym_AMP_AMP: case anon_sym_AMP_AMP_EQ: return BinaryOperator::kAnd;
    case anon_sym_PIPE_PIPE: case anon_sym_PIPE_PIPE_EQ: return BinaryOperator::kOr;
    case anon_sym_QMARK_QMARK: case anon_sym_QMARK_QMARK_EQ: return BinaryOperator::kNullish;
    case anon_sym_EQ_EQ: return BinaryOperator::kEqual;
    case anon_sym_BANG_EQ: return BinaryOperator::kNotEqual;
    case anon_sym_EQ_EQ_EQ: return BinaryOperator::kStrictEqual;
    case anon_sym_BANG_EQ_EQ: return BinaryOperator::kStrictNotEqual;
    case anon_sym_LT: return BinaryOperator::kLess;
    case anon_sym_LT_EQ: return BinaryOperator::kLessEqual;
    case anon_sym_GT: return BinaryOperator::kGreater;
    case anon_sym_GT_EQ: return BinaryOperator::kGreaterEqual;
    case anon_sym_in: return BinaryOperator::kIn;
    default: return BinaryOperator::kInstanceof;
  }
  // clang-format on
}

bool is_and_or(BinaryOperator op) { return op == BinaryOperator::kAnd || op == BinaryOperator::kOr; }

bool mixes_with_nullish(BinaryOperator op, const ast::Node& side) {
  if (side.parenthesized || !side.is<ast::Binary>()) return false;
  const BinaryOperator inner = side.as<ast::Binary>().op;
  return (op == BinaryOperator::kNullish && is_and_or(inner)) || (inner == BinaryOperator::kNullish && is_and_or(op));
}

bool is_private_access(const ast::Node& node) {
  if (node.is<ast::OptionalChain>()) return is_private_access(*node.as<ast::OptionalChain>().chain);
  return node.is<ast::Member>() && node.as<ast::Member>().key.node->is<ast::PrivateName>();
}

}  // namespace

// The grammar lets any expression follow an operator.
ast::Node* Builder::operand(Cst node) {
  ast::Node* result = expression(node);
  switch (node.symbol) {
    case sym_arrow_function: fail(node, kMalformedArrow); break;
    case sym_assignment_expression:
    case sym_augmented_assignment_expression: fail(node.first_child(), kBadAssignmentTarget); break;
    case sym_yield_expression: fail_at_token_after(node.begin); break;
    default: break;
  }
  return result;
}

// The grammar also lets anything follow an arrow function or a bare `yield`, where in truth the statement ends.
void Builder::check_continued(Cst node) {
  if (node.symbol != sym_arrow_function && node.symbol != sym_yield_expression) return;
  if (node.symbol == sym_yield_expression && !context_.is_generator) return;
  if (!token_after(node.end).follows_line_break || !repair(Repair::semicolon(node.end))) fail_at_token_after(node.end);
}

ast::Node* Builder::unary(Cst node) {
  auto* result = make<ast::Unary>(node);
  result->op = unary_operator(node.first_child().symbol);
  result->operand = operand(node.last_child());
  if (result->op == UnaryOperator::kDelete) {
    if (context_.is_strict && result->operand->is<ast::Identifier>()) fail(result->operand->span, kStrictDelete);
    if (is_private_access(*result->operand)) fail(result->operand->span, kDeletePrivate);
  }
  return result;
}

ast::Node* Builder::update(Cst node) {
  Cst sign = *node.child(field_operator);
  Cst argument = *node.child(field_argument);
  auto* result = make<ast::Update>(node);
  result->is_increment = sign.symbol == anon_sym_PLUS_PLUS;
  result->is_prefix = &sign < &argument;
  if (!result->is_prefix) {
    if (context_.is_async && text_of(argument) == "await") repair(Repair::await_as_operator(argument.begin));
    if (token_after(sign.begin).follows_line_break && !repair(Repair::semicolon(argument.end))) {
      fail_at_token_after(sign.begin);
    }
  }
  result->target = simple_target(argument, result->is_prefix ? kBadPrefixTarget : kBadPostfixTarget);
  return result;
}

// A long sum must not cost a stack frame per term. The operators down its left side are neighbours in the tree.
ast::Node* Builder::binary(Cst node) {
  const ConcreteNode* link = &node;
  while (link->symbol == sym_binary_expression) ++link;
  check_continued(*link);
  ast::Node* left = link->symbol == sym_private_property_identifier ? private_name(*link) : expression(*link);
  while (link-- != &node) {
    auto* result = make<ast::Binary>(*link);
    result->op = binary_operator(link->child(field_operator)->symbol);
    result->left = left;
    result->right = operand(link->last_child());
    check_binary(*link, *result);
    left = result;
  }
  return left;
}

void Builder::check_binary(Cst node, const ast::Binary& result) {
  Cst sign = *node.child(field_operator);
  const ast::Node& left = *result.left;
  const ast::Node& right = *result.right;
  if (left.is<ast::PrivateName>()) note(SyntaxFeature::kPrivateIn, node);
  if (result.op == BinaryOperator::kNullish) note(SyntaxFeature::kNullishCoalescing, sign);
  if (mixes_with_nullish(result.op, left)) fail_at_token_after(sign.begin);
  if (mixes_with_nullish(result.op, right)) fail_at_token_after(node.last_child().child(field_operator)->begin);
  if (result.op == BinaryOperator::kPower && !left.parenthesized && (left.is<ast::Unary>() || left.is<ast::Await>())) {
    fail(left.span, kUnaryBeforePower);
  }
  const bool has_private_on_right =
      !right.parenthesized && right.is<ast::Binary>() && right.as<ast::Binary>().left->is<ast::PrivateName>();
  if (has_private_on_right && result.op == BinaryOperator::kIn) fail_at_token_after(sign.end);
}

ast::Node* Builder::assignment(Cst node) {
  Cst left = node.first_child();
  auto* result = make<ast::Assignment>(node);
  result->target = assignment_target(left, kBadAssignmentTarget);
  if (const ConcreteNode* sign = node.child(field_operator)) {
    result->is_compound = true;
    result->op = binary_operator(sign->symbol);
    if (is_and_or(result->op) || result->op == BinaryOperator::kNullish) {
      note(SyntaxFeature::kLogicalAssignment, *sign);
      if (result->target->is<ast::Call>()) fail(left, kBadAssignmentTarget);
    }
  }
  result->value = expression(node.last_child());
  return result;
}

ast::Node* Builder::conditional(Cst node) {
  auto* result = make<ast::Conditional>(node);
  check_continued(node.first_child());
  result->test = expression(node.first_child());
  result->consequent = expression(*node.child(field_consequence));
  result->alternate = expression(node.last_child());
  return result;
}

ast::Node* Builder::await(Cst node) {
  Cst keyword = node.first_child();
  const Token& next = token_after(keyword.end + (keyword.symbol == anon_sym_void ? 1 : 0));
  const bool may_be_name =
      next.follows_line_break || std::string_view("([`+-/").find(next.text.front()) != std::string_view::npos;
  if (context_.is_async || !may_be_name || !repair(Repair::keyword_as_name(node.begin))) note_await(keyword);
  auto* result = make<ast::Await>(node);
  result->operand = operand(node.last_child());
  return result;
}

void Builder::note_await(Cst node) {
  const Span keyword{base_ + node.begin, base_ + node.begin + 5};
  if (context_.is_top_level) {
    has_module_syntax_ = tree_->has_top_level_await = true;
    note(SyntaxFeature::kTopLevelAwait, node);
  }
  if (!context_.is_async) fail(keyword, context_.reserves_await ? kReservedWord : kMisplacedAwait);
  if (context_.in_parameters) fail(keyword, kAwaitInParameter);
}

ast::Node* Builder::yield(Cst node) {
  Cst keyword = node.first_child();
  if (!context_.is_generator) repair(Repair::keyword_as_name(node.begin));
  if (context_.in_parameters) fail(keyword, kYieldInParameter);
  const ConcreteNode* value = node.first_named();
  if (context_.is_generator && value != nullptr && token_after(keyword.end).follows_line_break) {
    repair(Repair::semicolon(keyword.end));
  }
  auto* result = make<ast::Yield>(node);
  result->delegates = node.find(anon_sym_STAR) != nullptr;
  result->operand = optional_expression(value);
  return result;
}

}  // namespace loopcast
