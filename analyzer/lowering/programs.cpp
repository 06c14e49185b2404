// Scripts, evals and CommonJS modules, and the variables that the first two declare outside themselves.

#include "lowering/lowerer.h"

namespace loopcast {
namespace {

using ast::Binding;
using ast::Scope;

GlobalKind global_kind(const Binding& binding) {
  switch (binding.form) {
    case Binding::Form::kFunction: return GlobalKind::kFunction;
    case Binding::Form::kHoistedVar: return GlobalKind::kBlockFunction;
    case Binding::Form::kLet: return GlobalKind::kLet;
    case Binding::Form::kConst: return GlobalKind::kConst;
    default: return GlobalKind::kVar;
  }
}

// The variable of `target` that an eval's `var` of this name is, if it has one.
const Binding* variable_for_eval(const Scope& target, std::string_view name) {
  const Binding* binding = target.find(name);
  return binding != nullptr && binding->form != Binding::Form::kOwnName ? binding : nullptr;
}

}  // namespace

std::unique_ptr<Code> Lowerer::lower_script() {
  Scope& scope = unit_.scopes.scopes.front();
  const At at(out_, unit_.tree->span);
  begin_frame(scope, 0, false);
  completion_ = out_.take();
  reset_completion();
  const OpenScope open(*this, &scope);
  if (const Scope* target = scope.eval_target()) {
    declare_eval_variables(scope, *target);
  } else {
    declare_globals(scope);
  }
  statements(unit_.tree->statements);
  return_value(completion_);
  return finish();
}

std::unique_ptr<Code> Lowerer::lower_common_js() {
  Scope& scope = unit_.scopes.scopes.front();
  const At at(out_, unit_.tree->span);
  const std::vector<Binding*> parameters(scope.bindings.begin(),
                                         scope.bindings.begin() + std::size(kCommonJsParameters));
  code_.length = static_cast<std::uint32_t>(parameters.size());
  begin_frame(scope, code_.length, false);
  enter_function(scope, parameters);
  Register argument = kFirstParameterRegister;
  for (const Binding* parameter : parameters) write(*parameter, argument++);
  hoist_functions(scope);
  statements(unit_.tree->statements);
  return_undefined();
  return finish();
}

// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
void Lowerer::declare_globals(const Scope& scope) {
  const Temporaries temporaries(out_);
  const Register function = out_.take();
  const auto emit_for = [&](Opcode op, const Binding& binding) -> Instruction& {
    return out_.emit(op, out_.string(binding.name), static_cast<std::uint32_t>(global_kind(binding)), function);
  };
  const std::uint16_t flags = scope.form == Scope::Form::kEval ? op_flag::kDeletable : 0;
  for (const Binding* binding : scope.bindings) {
    if (binding->is_external && binding->form != Binding::Form::kHoistedVar) emit_for(Opcode::kCheckGlobal, *binding);
  }
  for (const auto& hoisted : scope.functions) {
    if (!hoisted.binding->is_external) continue;
    closure(*hoisted.function, function, {});
    emit_for(Opcode::kDeclareGlobal, *hoisted.binding).flags = flags;
  }
  for (const Binding* binding : scope.bindings) {
    if (!binding->is_external || binding->form == Binding::Form::kFunction) continue;
    emit_for(Opcode::kDeclareGlobal, *binding).flags = flags;
  }
}

// https://tc39.es/ecma262/#sec-evaldeclarationinstantiation
void Lowerer::declare_eval_variables(const Scope& scope, const Scope& target) {
  const Temporaries temporaries(out_);
  const Register value = out_.take();
  for (const Binding* binding : scope.bindings) {
    if (!binding->is_external || variable_for_eval(target, binding->name) != nullptr) continue;
    // Reading and writing it back creates the variable, and keeps the value of one that is there.
    read(*target.eval_variables, value);
    out_.emit(Opcode::kGetNamed, value, value, out_.access(out_.string(binding->name)));
    assign_external(*binding, value);
  }
  for (const auto& [function, binding] : scope.functions) {
    if (!binding->is_external) continue;
    closure(*function, value, {});
    assign_external(*binding, value);
  }
}

// Writes straight to the variable, past any `with` or `catch` that has the same name.
void Lowerer::assign_external(const Binding& binding, Register value) {
  const Temporaries temporaries(out_);
  const Scope* target = binding.scope->eval_target();
  if (target == nullptr) {
    out_.emit(Opcode::kSetGlobal, value, out_.access(out_.string(binding.name)));
  } else if (const Binding* variable = variable_for_eval(*target, binding.name)) {
    write(*variable, value);
  } else {
    const Register object = in_register(*target->eval_variables);
    out_.emit(Opcode::kSetNamed, value, object, out_.access(out_.string(binding.name)));
  }
}

}  // namespace loopcast
