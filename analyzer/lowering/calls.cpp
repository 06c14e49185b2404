#include <algorithm>

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

// In place of a count: the arguments are in one array.
constexpr std::uint32_t kSpreadArguments = kNoIndex;
// More than this go through an array too, which keeps frames small.
constexpr std::size_t kMaxArgumentsInRegisters = 255;

Site site_of_call(const ast::Node& call, const ast::Node& callee) {
  const bool is_method = callee.is<ast::Member>() && !callee.as<ast::Member>().key.computed;
  return {call.span, is_method ? callee.as<ast::Member>().key.node->span.begin : call.span.begin};
}

}  // namespace

void Lowerer::call(const ast::Call& node, Register to) {
  if (node.callee->is<ast::Super>()) return super_call(node, to);
  const Register window = out_.take(2);
  load_callee(*node.callee, window);
  if (node.is_optional) skip_chain_if_nullish(window);
  const std::uint32_t count = push_arguments(node.arguments);

  const At at(out_, site_of_call(node, *node.callee));
  const bool may_be_eval = may_be_direct_eval(node) && count != 0;
  const Label done = may_be_eval ? out_.label() : Label{};
  if (may_be_eval) direct_eval(to, window, count, done);
  invoke(Opcode::kCall, to, window, count);
  out_.describe_operand(operand_text(*node.callee));
  if (may_be_eval) out_.bind(done);
}

// Fills the first two registers of the window.
void Lowerer::load_callee(const ast::Node& callee, Register window) {
  const Temporaries temporaries(out_);
  const Register receiver = window + 1;
  if (callee.is<ast::Member>() && callee.as<ast::Member>().object->is<ast::Super>()) {
    const Reference method = super_reference(callee.as<ast::Member>());
    load(method, window);
    out_.move(receiver, method.object + 1);
  } else if (callee.is<ast::Member>()) {
    evaluate(*callee.as<ast::Member>().object, receiver);
    load(member_reference(callee.as<ast::Member>(), receiver, {}), window);
  } else if (callee.is<ast::OptionalChain>()) {
    out_.emit(Opcode::kLoadUndefined, receiver);
    const Chain chain = begin_chain();
    load_callee(*callee.as<ast::OptionalChain>().chain, window);
    end_chain(chain, {.op = Opcode::kLoadUndefined, .a = window});
  } else if (callee.is<ast::Identifier>() && callee.as<ast::Identifier>().is_dynamic) {
    load(dynamic_reference(callee.as<ast::Identifier>(), receiver), window);
  } else {
    evaluate(callee, window);
    out_.emit(Opcode::kLoadUndefined, receiver);
  }
}

// Puts the arguments in the next free registers, and returns the count for `invoke`.
std::uint32_t Lowerer::push_arguments(ast::Nodes arguments) {
  const auto is_spread = [](const ast::Node* argument) { return argument->is<ast::Spread>(); };
  if (arguments.size() > kMaxArgumentsInRegisters || std::any_of(arguments.begin(), arguments.end(), is_spread)) {
    array_of(arguments, out_.take(), true);
    return kSpreadArguments;
  }
  for (const ast::Node* argument : arguments) evaluate(*argument, out_.take());
  return static_cast<std::uint32_t>(arguments.size());
}

void Lowerer::invoke(Opcode op, Register to, Register window, std::uint32_t count) {
  if (count == kSpreadArguments) {
    out_.emit(op, to, window, 1).flags = op_flag::kSpread;
  } else {
    out_.emit(op, to, window, count);
  }
}

void Lowerer::call_method(Register to, Register function, Register receiver, Register argument) {
  const Temporaries temporaries(out_);
  const Register window = out_.take(2);
  out_.move(window, function);
  out_.move(window + 1, receiver);
  if (argument != kNoRegister) out_.move(out_.take(), argument);
  invoke(Opcode::kCall, to, window, argument != kNoRegister ? 1 : 0);
}

// Falls through if the callee turns out to be some other function.
void Lowerer::direct_eval(Register to, Register window, std::uint32_t count, Label done) {
  const Temporaries temporaries(out_);
  const Label ordinary = out_.label();
  const Register source = out_.take(2);
  out_.jump_if(Opcode::kJumpIfNotEval, ordinary, window);
  if (count == kSpreadArguments) {
    get_named(source, window + 2, u"0");
  } else {
    out_.move(source, window + 2);
  }
  out_.move(source + 1, environment());
  auto scope = std::make_shared<const EvalScope>(EvalScope{unit_.shared_from_this(), scope_});
  out_.emit(Opcode::kDirectEval, to, source, append_to_table(code_.eval_scopes, std::move(scope)));
  out_.jump(done);
  out_.bind(ordinary);
}

void Lowerer::construct(const ast::New& node, Register to) {
  const Register window = out_.take(2);
  evaluate(*node.callee, window);
  out_.move(window + 1, window);
  invoke(Opcode::kConstruct, to, window, push_arguments(node.arguments));
  out_.describe_operand(operand_text(*node.callee));
}

// https://tc39.es/ecma262/#sec-super-keyword-runtime-semantics-evaluation
void Lowerer::super_call(const ast::Call& node, Register to) {
  const ast::Scope& constructor = scope_->receiver();
  const Register window = out_.take(2);
  read(*constructor.home->find(hidden_name::kConstructor), window);
  out_.emit(Opcode::kGetPrototype, window, window);
  read(*constructor.find(hidden_name::kNewTarget), window + 1);
  const std::uint32_t count = push_arguments(node.arguments);
  out_.emit(Opcode::kCheckConstructor, window);
  invoke(Opcode::kConstruct, to, window, count);

  const ast::Binding& receiver = *constructor.find(hidden_name::kThis);
  out_.emit(Opcode::kCheckThisUnbound, in_register(receiver));
  write(receiver, to);
  initialize_instance(*constructor.home, to);
}

void Lowerer::tagged_template(const ast::TaggedTemplate& node, Register to) {
  TemplateStrings strings;
  for (const ast::TemplateChunk& chunk : node.literal->chunks) {
    strings.raw.emplace_back(chunk.raw);
    strings.cooked.push_back(chunk.has_bad_escape ? std::nullopt : std::optional<std::u16string>(chunk.cooked));
  }
  const Register window = out_.take(2);
  load_callee(*node.tag, window);
  out_.emit(Opcode::kLoadTemplate, out_.take(), append_to_table(code_.templates, std::move(strings)));
  for (const ast::Node* substitution : node.literal->substitutions) evaluate(*substitution, out_.take());
  const At at(out_, site_of_call(node, *node.tag));
  invoke(Opcode::kCall, to, window, static_cast<std::uint32_t>(node.literal->chunks.size()));
  out_.describe_operand(operand_text(*node.tag));
}

void Lowerer::import_call(const ast::ImportCall& node, Register to) {
  const Register options = out_.take();
  evaluate(*node.specifier, to);
  if (node.options != nullptr) {
    evaluate(*node.options, options);
  } else {
    out_.emit(Opcode::kLoadUndefined, options);
  }
  out_.emit(Opcode::kDynamicImport, to, to, options);
}

}  // namespace loopcast
