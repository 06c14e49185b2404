// Where variables live, and how they are read and written.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {

using ast::Binding;
using ast::Scope;

Lowerer::OpenScope::OpenScope(Lowerer& lowerer, Scope* scope)
    : lowerer_(lowerer),
      registers_(lowerer.out_),
      outer_(lowerer.scope_),
      environment_count_(lowerer.environments_.size()) {
  if (scope == nullptr) return;
  lowerer.enter(*scope);
  lowerer.create_variables(*scope);
  lowerer.hoist_functions(*scope);
}

// Each environment has a register of its own, so leaving one takes no instruction.
Lowerer::OpenScope::~OpenScope() {
  lowerer_.scope_ = outer_;
  lowerer_.environments_.resize(environment_count_);
}

// Gives each variable its place. Those that the frame starts with have one already.
void Lowerer::enter(Scope& scope) {
  scope_ = &scope;
  if (scope.slot_count > 0) {
    const Register inner = out_.take();
    out_.emit(Opcode::kNewEnvironment, inner, environment(), scope.slot_count);
    environments_.push_back(inner);
  }
  for (Binding* binding : scope.bindings) {
    if (binding->is_captured || binding->is_external || binding->source != nullptr || binding->starts_in_frame)
      continue;
    binding->index = out_.take();
    if (binding->is_used_early) out_.emit(Opcode::kLoadEmpty, binding->index);
  }
}

void Lowerer::create_variables(const Scope& scope) {
  const Temporaries temporaries(out_);
  for (const Binding* binding : scope.bindings) {
    const bool is_var = binding->form == Binding::Form::kVar || binding->form == Binding::Form::kHoistedVar;
    if (!is_var || binding->is_external || binding == scope.arguments) continue;
    const Temporaries value_register(out_);
    const Register value = binding->is_captured ? out_.take() : binding->index;
    const Binding* parameter = scope.form == Scope::Form::kBody ? scope.parent->find(binding->name) : nullptr;
    if (parameter != nullptr && parameter->form != Binding::Form::kOwnName) {
      read(*parameter, value);
    } else {
      out_.emit(Opcode::kLoadUndefined, value);
    }
    write(*binding, value);
  }
  if (scope.eval_variables != nullptr) {
    const Register object = out_.take();
    out_.emit(Opcode::kNewObject, object).flags = op_flag::kWithoutPrototype;
    write(*scope.eval_variables, object);
  }
}

void Lowerer::hoist_functions(const Scope& scope) {
  for (const auto& [function, binding] : scope.functions) {
    if (binding->is_external) continue;
    const Temporaries temporaries(out_);
    const At at(out_, function->span);
    const Register value = binding->is_captured ? out_.take() : binding->index;
    closure(*function, value, {u"default"});
    write(*binding, value);
  }
}

void Lowerer::access_slot(Opcode op, Register value, const Binding& binding) {
  const std::uint32_t depth = binding.scope->depth;
  if (depth >= outer_depth_) {
    out_.emit(op, value, environments_[depth - outer_depth_], binding.index);
  } else {
    out_.emit(op, value, environments_.front(), binding.index).flags = static_cast<std::uint16_t>(outer_depth_ - depth);
  }
}

void Lowerer::read(const Binding& binding, Register to) {
  if (binding.source != nullptr) {
    read(*binding.source, to);
    get_named(to, to, binding.imported);
  } else if (binding.is_captured) {
    access_slot(Opcode::kGetSlot, to, binding);
  } else {
    out_.move(to, binding.index);
  }
}

Register Lowerer::in_register(const Binding& binding) {
  if (!binding.is_captured) return binding.index;
  const Register value = out_.take();
  read(binding, value);
  return value;
}

void Lowerer::write(const Binding& binding, Register value) {
  if (binding.is_captured) {
    access_slot(Opcode::kSetSlot, value, binding);
  } else {
    out_.move(binding.index, value);
  }
}

// A hidden variable exists only if something uses it.
void Lowerer::write_hidden(const Scope& scope, std::string_view name, Register value) {
  if (const Binding* binding = scope.find(name)) write(*binding, value);
}

void Lowerer::initialize(const Binding& binding, Register value) {
  if (binding.is_external) {
    out_.emit(Opcode::kInitializeGlobal, value, out_.string(binding.name));
  } else {
    write(binding, value);
  }
}

void Lowerer::check_initialized(const ast::Identifier& name, Register value) {
  if (!name.may_be_uninitialized) return;
  const At at(out_, name.span);
  out_.emit(Opcode::kCheckInitialized, value, out_.string(name.name));
}

void Lowerer::read_variable(const ast::Identifier& name, Register to, std::uint16_t global_flags) {
  const At at(out_, name.span);
  if (is_undefined(name)) {
    out_.emit(Opcode::kLoadUndefined, to);
  } else if (name.binding == nullptr) {
    out_.emit(Opcode::kGetGlobal, to, out_.access(out_.string(name.name))).flags = global_flags;
  } else {
    read(*name.binding, to);
    check_initialized(name, to);
  }
}

void Lowerer::assign_variable(const ast::Identifier& name, Register value) {
  if (name.binding == nullptr) {
    out_.emit(Opcode::kSetGlobal, value, out_.access(out_.string(name.name))).flags = strict_flag();
    return;
  }
  const Binding& binding = *name.binding;
  const Temporaries temporaries(out_);
  if (name.may_be_uninitialized) check_initialized(name, in_register(binding));
  if (!binding.is_immutable()) {
    write(binding, value);
  } else if (binding.form != Binding::Form::kOwnName || scope_->is_strict) {
    out_.throw_error(ErrorType::kType, "Assignment to constant variable.");
  }
}

Register Lowerer::this_value(Register scratch) {
  const Scope& receiver = scope_->receiver();
  const Binding* binding = receiver.find(hidden_name::kThis);
  Register value = kThisRegister;
  if (binding == nullptr || binding->is_captured) {
    value = scratch != kNoRegister ? scratch : out_.take();
    if (binding != nullptr) {
      read(*binding, value);
    } else {
      out_.emit(receiver.form == Scope::Form::kModule ? Opcode::kLoadUndefined : Opcode::kLoadGlobalThis, value);
    }
  }
  if (receiver.is_derived_constructor) out_.emit(Opcode::kCheckInitialized, value, out_.string(hidden_name::kThis));
  return value;
}

// The register of a plain variable that lives in one, or none.
Register Lowerer::own_register(const ast::Node& node) {
  if (!node.is<ast::Identifier>()) return kNoRegister;
  const auto& name = node.as<ast::Identifier>();
  const Binding* binding = name.binding;
  if (binding == nullptr || name.is_dynamic) return kNoRegister;
  return binding->is_captured || binding->is_external || binding->source != nullptr ? kNoRegister : binding->index;
}

// The same, if an assignment needs no more than to write to it.
Register Lowerer::writable_register(const ast::Node& node) {
  const Register own = own_register(node);
  if (own == kNoRegister) return own;
  const auto& name = node.as<ast::Identifier>();
  return name.may_be_uninitialized || name.binding->is_immutable() ? kNoRegister : own;
}

}  // namespace loopcast
