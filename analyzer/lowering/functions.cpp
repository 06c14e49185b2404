// Closures, and what a function does before and after its statements.

#include <algorithm>

#include "lowering/lowerer.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using ast::Binding;
using ast::Function;

Construction construction_of(const Function& node) {
  if (node.form == Function::Form::kConstructor) {
    return node.scope->is_derived_constructor ? Construction::kDerivedClass : Construction::kBaseClass;
  }
  const bool is_plain = node.form == Function::Form::kOrdinary && !node.is_async && !node.is_generator;
  return is_plain ? Construction::kFunction : Construction::kNone;
}

std::uint32_t expected_argument_count(const Function& node) {
  const auto has_default = [](const ast::PatternElement& parameter) { return parameter.default_value != nullptr; };
  return static_cast<std::uint32_t>(std::find_if(node.parameters.begin(), node.parameters.end(), has_default) -
                                    node.parameters.begin());
}

// The binding of each parameter, or null for a pattern.
std::vector<Binding*> parameter_bindings(const Function& node) {
  std::vector<Binding*> bindings;
  for (const ast::PatternElement& parameter : node.parameters) {
    const ast::Node& target = *parameter.target;
    bindings.push_back(target.is<ast::Identifier>() ? target.as<ast::Identifier>().binding : nullptr);
  }
  return bindings;
}

void keep_in_frame(Binding* binding, Register place) {
  if (binding == nullptr || binding->is_captured || binding->is_used_early) return;
  binding->starts_in_frame = true;
  binding->index = place;
}

}  // namespace

Lowerer::Lowerer(Unit& unit, ast::Scope* outer)
    : unit_(unit), scope_(outer), outer_depth_(outer != nullptr ? outer->depth : 0) {}

void Lowerer::closure(const Function& node, Register to, const InferredName& name) {
  const bool is_getter = node.form == Function::Form::kGetter;
  const bool is_setter = node.form == Function::Form::kSetter;
  const bool is_computed = node.name == nullptr && name.key != kNoRegister;
  std::unique_ptr<Code> code = Lowerer(unit_, scope_).lower_function(node);
  if (is_getter || is_setter) code->name = is_getter ? u"get " : u"set ";
  code->name += node.name != nullptr ? to_utf16(node.name->name) : name.text;
  make_closure(std::move(code), to);
  if (!is_computed) return;
  out_.emit(Opcode::kSetFunctionName, to, name.key).flags =
      (is_getter ? op_flag::kGetter : 0) | (is_setter ? op_flag::kSetter : 0);
}

void Lowerer::make_closure(std::unique_ptr<Code> code, Register to) {
  out_.emit(Opcode::kNewClosure, to, environment(), append_to_table(code_.functions, std::move(code)));
}

std::unique_ptr<Code> Lowerer::lower_function(const Function& node) {
  ast::Scope& scope = *node.scope;
  const At at(out_, node.span);
  code_.source = unit_.text(node.span);
  code_.construction = construction_of(node);
  code_.is_arrow = scope.is_arrow;
  code_.is_async = node.is_async;
  code_.is_generator = node.is_generator;
  code_.length = expected_argument_count(node);
  begin_frame(scope, static_cast<std::uint32_t>(node.parameters.size()), node.rest != nullptr);

  const bool makes_promise = node.is_async && !node.is_generator;
  const std::uint32_t begin = makes_promise ? begin_async() : 0;
  enter_function(scope, parameter_bindings(node));
  if (code_.construction == Construction::kBaseClass) initialize_instance(*scope.home, kThisRegister);
  bind_parameters(node);
  hoist_functions(scope);
  if (scope.is_derived_constructor) {
    derived_constructor_body(node);
  } else {
    function_body(node);
  }
  if (makes_promise) end_async(begin);
  return finish();
}

// Lays out the registers that the call fills.
void Lowerer::begin_frame(const ast::Scope& scope, std::uint32_t parameter_count, bool needs_argument_list) {
  code_.span = out_.site().span;
  code_.is_strict = scope.is_strict;
  code_.parameter_count = parameter_count;
  out_.take(parameter_count);
  if (needs_argument_list || scope.arguments != nullptr) code_.argument_list_register = out_.take();
  environments_.push_back(scope.uses_environments ? out_.take() : kNoRegister);
  if (scope.uses_environments) out_.emit(Opcode::kLoadClosureEnvironment, environment());
}

// For a function that is in no source text and has no variables.
void Lowerer::begin_synthetic_frame(bool needs_argument_list) {
  begin_frame({.is_strict = true, .uses_environments = true}, 0, needs_argument_list);
}

// https://tc39.es/ecma262/#sec-functiondeclarationinstantiation
void Lowerer::enter_function(ast::Scope& scope, const std::vector<Binding*>& parameters) {
  Register place = kFirstParameterRegister;
  for (Binding* parameter : parameters) keep_in_frame(parameter, place++);
  keep_in_frame(scope.find(hidden_name::kThis), kThisRegister);
  for (Binding* binding : scope.bindings) {
    if (binding->form == Binding::Form::kOwnName) keep_in_frame(binding, kCalleeRegister);
  }
  enter(scope);
  create_variables(scope);
  bind_implicit_variables(scope);
  if (scope.maps_arguments) map_arguments(parameters);
}

void Lowerer::bind_implicit_variables(const ast::Scope& scope) {
  for (const Binding* binding : scope.bindings) {
    const Temporaries temporaries(out_);
    const auto place = [&] { return binding->is_captured ? out_.take() : binding->index; };
    if (binding->form == Binding::Form::kOwnName) {
      write(*binding, kCalleeRegister);
    } else if (binding->name == hidden_name::kThis) {
      if (!scope.is_strict) out_.emit(Opcode::kCoerceThis);
      write(*binding, kThisRegister);
    } else if (binding->name == hidden_name::kNewTarget) {
      write(*binding, out_.emit(Opcode::kLoadNewTarget, place()).a);
    } else if (binding == scope.arguments) {
      const Register list = code_.argument_list_register;
      write(*binding, out_.emit(Opcode::kNewArguments, place(), list, scope.slot_count > 0 ? environment() : list).a);
    }
  }
}

// Of parameters with the same name, only the last is mapped.
void Lowerer::map_arguments(const std::vector<Binding*>& parameters) {
  code_.maps_arguments = true;
  code_.mapped_slots.assign(parameters.size(), kNoIndex);
  std::vector<bool> is_mapped(scope_->slot_count);
  for (std::size_t index = parameters.size(); index-- > 0;) {
    const std::uint32_t slot = parameters[index]->index;
    if (!is_mapped[slot]) code_.mapped_slots[index] = slot;
    is_mapped[slot] = true;
  }
}

void Lowerer::bind_parameters(const Function& node) {
  Register argument = kFirstParameterRegister;
  for (const ast::PatternElement& parameter : node.parameters) {
    const ast::Node& target = *parameter.target;
    const At at(out_, target.span);
    apply_default(target, parameter.default_value, argument);
    const bool is_in_place = target.is<ast::Identifier>() && target.as<ast::Identifier>().binding->starts_in_frame;
    if (!is_in_place) bind(target, argument, Store::kInitialize, PatternSource::of_parameter(parameter));
    ++argument;
  }
  if (node.rest == nullptr) return;
  const Temporaries temporaries(out_);
  const Register rest = out_.take();
  out_.emit(Opcode::kNewRest, rest, code_.argument_list_register, code_.parameter_count);
  bind(*node.rest, rest, Store::kInitialize, {});
}

void Lowerer::function_body(const Function& node) {
  if (!node.body->is<ast::Block>()) {
    const At at(out_, node.body->span);
    return return_value(operand(*node.body));
  }
  const auto& body = node.body->as<ast::Block>();
  const OpenScope scope(*this, body.scope);
  if (node.is_generator) start_generator();
  statements(body.statements);
  const At closing_brace(out_, Span{body.span.end - 1, body.span.end});
  if (node.is_generator && node.is_async) return end_async_generator();
  return_undefined();
}

// The result is checked after the body, where no `catch` in it can see the error.
void Lowerer::derived_constructor_body(const Function& node) {
  open_region(out_.take());
  function_body(node);
  const Control region = close_region();
  const HeldExit& held = region.held_exits.front();
  const At at(out_, held.exit.site);
  out_.bind(held.entry);
  const Register receiver = in_register(*node.scope->find(hidden_name::kThis));
  out_.emit(Opcode::kDerivedResult, region.held_value, region.held_value, receiver);
  out_.emit(Opcode::kReturn, region.held_value);
}

std::unique_ptr<Code> Lowerer::finish() {
  if (unit_.only_site) {
    code_.span = unit_.only_site->span;
    std::fill(code_.sites.begin(), code_.sites.end(), *unit_.only_site);
  }
  return out_.finish();
}

}  // namespace loopcast
