// The ways to evaluate an expression: into a register, as an operand, or for its effects.

#include "lowering/lowerer.h"
#include "lowering/names.h"
#include "source/unicode.h"

namespace loopcast {

using ast::Kind;

void Lowerer::evaluate(const ast::Node& node, Register to) {
  const Temporaries temporaries(out_);
  const At at(out_, node.span);
  switch (node.kind) {
    case Kind::kIdentifier:
    case Kind::kMember: load(reference(node, {}, to), to); break;
    case Kind::kPrivateName: read(*node.as<ast::PrivateName>().binding, to); break;
    case Kind::kThis: out_.move(to, this_value(to)); break;
    case Kind::kNewTarget: read(*scope_->receiver().find(hidden_name::kNewTarget), to); break;
    case Kind::kImportMeta: read(*unit_.scopes.scopes.front().find(hidden_name::kImportMeta), to); break;
    case Kind::kNull: out_.emit(Opcode::kLoadNull, to); break;
    case Kind::kBoolean: out_.emit(Opcode::kLoadBoolean, to, node.as<ast::Boolean>().value ? 1 : 0); break;
    case Kind::kNumber: out_.load_number(to, node.as<ast::Number>().value); break;
    case Kind::kBigInt: out_.emit(Opcode::kLoadBigInt, to, out_.string(node.as<ast::BigInt>().digits)); break;
    case Kind::kString: out_.load_string(to, node.as<ast::String>().value); break;
    case Kind::kRegExp: regexp_literal(node.as<ast::RegExp>(), to); break;
    case Kind::kTemplate: template_literal(node.as<ast::Template>(), to); break;
    case Kind::kTaggedTemplate: tagged_template(node.as<ast::TaggedTemplate>(), to); break;
    case Kind::kArray: array_of(node.as<ast::Array>().elements, to, false); break;
    case Kind::kObject: object_literal(node.as<ast::Object>(), to); break;
    case Kind::kFunction: closure(node.as<ast::Function>(), to, {}); break;
    case Kind::kClass: class_definition(node.as<ast::Class>(), to, {}); break;
    case Kind::kUnary: unary(node.as<ast::Unary>(), to); break;
    case Kind::kUpdate: update(node.as<ast::Update>(), to); break;
    case Kind::kBinary: binary(node.as<ast::Binary>(), to); break;
    case Kind::kAssignment: assignment(node.as<ast::Assignment>(), to); break;
    case Kind::kConditional: conditional(node.as<ast::Conditional>(), to); break;
    case Kind::kCall: call(node.as<ast::Call>(), to); break;
    case Kind::kNew: construct(node.as<ast::New>(), to); break;
    case Kind::kAwait: await(to, operand(*node.as<ast::Await>().operand, {}, to)); break;
    case Kind::kYield: yield_expression(node.as<ast::Yield>(), to); break;
    case Kind::kImportCall: import_call(node.as<ast::ImportCall>(), to); break;
    case Kind::kSequence: {
      const ast::Nodes expressions = node.as<ast::Sequence>().expressions;
      for (const ast::Node* expression : expressions.first(expressions.size() - 1)) discard(*expression);
      evaluate(*expressions.back(), to);
      break;
    }
    case Kind::kOptionalChain: {
      const Chain chain = begin_chain();
      evaluate(*node.as<ast::OptionalChain>().chain, to);
      end_chain(chain, {.op = Opcode::kLoadUndefined, .a = to});
      break;
    }
    default: assert(false && "not an expression");
  }
}

// https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation
void Lowerer::evaluate_named(const ast::Node& node, Register to, const InferredName& name) {
  if (!is_anonymous_function(node)) return evaluate(node, to);
  const At at(out_, node.span);
  if (node.is<ast::Function>()) return closure(node.as<ast::Function>(), to, name);
  class_definition(node.as<ast::Class>(), to, name);
}

// Evaluates the value that is about to be stored in `target`.
void Lowerer::evaluate_for(const ast::Node& target, const ast::Node& value, Register to) {
  if (!target.is<ast::Identifier>() || target.parenthesized || !is_anonymous_function(value)) {
    return evaluate(value, to);
  }
  evaluate_named(value, to, {to_utf16(target.as<ast::Identifier>().name)});
}

Register Lowerer::operand(const ast::Node& node, Span later, Register scratch) {
  if (node.is<ast::This>()) {
    const At at(out_, node.span);
    return this_value(scratch);
  }
  // No other function can see a variable that is in a register, so only an assignment in `later` can change it.
  const Register own = own_register(node);
  if (own != kNoRegister && !node.as<ast::Identifier>().binding->is_assigned_within(later)) {
    check_initialized(node.as<ast::Identifier>(), own);
    return own;
  }
  const Register value = scratch != kNoRegister ? scratch : out_.take();
  evaluate(node, value);
  return value;
}

void Lowerer::discard(const ast::Node& node) {
  const Temporaries temporaries(out_);
  const At at(out_, node.span);
  switch (node.kind) {
    case Kind::kAssignment: assignment(node.as<ast::Assignment>(), kNoRegister); break;
    case Kind::kUpdate: update(node.as<ast::Update>(), kNoRegister); break;
    case Kind::kSequence:
      for (const ast::Node* expression : node.as<ast::Sequence>().expressions) discard(*expression);
      break;
    case Kind::kNumber:
    case Kind::kString: break;
    default: operand(node); break;
  }
}

void Lowerer::conditional(const ast::Conditional& node, Register to) {
  const Label otherwise = out_.label();
  const Label end = out_.label();
  branch(*node.test, false, otherwise);
  evaluate(*node.consequent, to);
  out_.jump(end);
  out_.bind(otherwise);
  evaluate(*node.alternate, to);
  out_.bind(end);
}

Lowerer::Chain Lowerer::begin_chain() {
  const Chain chain{chain_end_};
  chain_end_ = out_.label();
  return chain;
}

void Lowerer::end_chain(const Chain& chain, const Instruction& when_skipped) {
  const Label end = out_.label();
  out_.jump(end);
  out_.bind(chain_end_);
  out_.emit(when_skipped.op, when_skipped.a, when_skipped.b);
  out_.bind(end);
  chain_end_ = chain.outer_end;
}

void Lowerer::skip_chain_if_nullish(Register value) { out_.jump_if(Opcode::kJumpIfNullish, chain_end_, value); }

}  // namespace loopcast
