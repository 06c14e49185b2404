#include "syntax/scope_table.h"

#include <algorithm>
#include <unordered_set>

namespace loopcast {
namespace {

using ast::Binding;
using ast::Scope;

constexpr std::string_view kArguments = "arguments";

void capture_if_foreign(Binding& binding, const Scope& user) {
  if (binding.scope->closure == user.closure) return;
  user.closure->uses_environments = true;
  // What is around an eval is captured already, and must not be written to.
  if (!binding.is_captured) binding.is_captured = true;
}

// Code runs in the order it is written, except that a `switch` skips some and functions are hoisted.
bool may_be_uninitialized(const Binding& binding, const Scope& user, Offset at) {
  if (binding.initialized_at == 0) return false;
  for (const Scope* closure = user.closure; closure != binding.scope->closure; closure = closure->parent->closure) {
    if (closure->form == Scope::Form::kEval) return true;
    at = closure->begin;
  }
  return at < binding.initialized_at || binding.scope->form == Scope::Form::kSwitch;
}

// https://tc39.es/ecma262/#sec-evaldeclarationinstantiation
bool is_in_the_way_of_eval_var(const Scope& eval, std::string_view name) {
  for (const Scope* scope = eval.parent; scope != nullptr; scope = scope->parent) {
    const Binding* binding = scope->find(name);
    const bool is_from_parameters = binding != nullptr && scope->has_parameter_expressions;
    if (is_from_parameters) return binding->form != Binding::Form::kOwnName;
    if (binding != nullptr && binding->is_lexical()) return true;
    if (scope->holds_vars() && !scope->is_sloppy_eval()) break;
  }
  return false;
}

// The parameter of the function whose body is `scope`.
const Binding* parameter_around(const Scope& scope, std::string_view name) {
  if (scope.form != Scope::Form::kBody) return nullptr;
  const Binding* binding = scope.parent->find(name);
  return binding != nullptr && binding->form == Binding::Form::kParameter ? binding : nullptr;
}

}  // namespace

void ScopeTable::fail(const std::string& message, Span span) {
  if (error_ && error_->span.begin <= span.begin) return;
  error_ = Diagnostic{.code = "syntax-error", .message = verbatim(message), .span = span};
}

void ScopeTable::fail_redeclared(const ast::Identifier& name) {
  fail("Identifier '" + std::string(name.name) + "' has already been declared", name.span);
}

Scope& ScopeTable::open(Scope::Form form, Offset begin) {
  Scope& scope = tree_.scopes.emplace_back();
  scope.form = form;
  scope.parent = current_;
  scope.begin = begin;
  scope.closure = form <= Scope::Form::kFunction ? &scope : current_->closure;
  scope.is_strict = current_ != nullptr && current_->is_strict;
  if (form == Scope::Form::kFunction && current_ != nullptr) current_->closure->uses_environments = true;
  current_ = &scope;
  return scope;
}

Binding& ScopeTable::add(Scope& scope, std::string_view name, Binding::Form form) {
  Binding& binding = tree_.bindings.emplace_back();
  binding.name = name;
  binding.form = form;
  binding.scope = &scope;
  binding.is_external = scope.form == Scope::Form::kScript || (scope.is_sloppy_eval() && !binding.is_lexical());
  scope.bindings.push_back(&binding);
  if (!name.empty()) scope.names[name] = &binding;
  return binding;
}

Binding& ScopeTable::declare_lexical(ast::Identifier& name, Binding::Form form, Offset initialized_at) {
  Binding* earlier = current_->find(name.name);
  if (earlier != nullptr && earlier->form == Binding::Form::kBlockFunction && form == earlier->form) {
    name.binding = earlier;
    return *earlier;
  }
  const bool repeats_catch_parameter = current_->is_catch_body && current_->parent->find(name.name) != nullptr;
  if (current_->names.contains(name.name) || parameter_around(*current_, name.name) != nullptr ||
      repeats_catch_parameter) {
    fail_redeclared(name);
  }
  name.binding = &add(*current_, name.name, form);
  name.binding->initialized_at = initialized_at;
  return *name.binding;
}

Binding& ScopeTable::declare_var(const ast::Identifier& name, Binding::Form form) {
  Scope* target = current_;
  while (!target->holds_vars()) target = target->parent;
  Binding* binding = target->find(name.name);
  if (binding == nullptr) binding = &add(*target, name.name, form);
  if (binding->form == Binding::Form::kVar) binding->form = form;

  for (Scope* scope = current_; scope != target->parent; scope = scope->parent) {
    if (scope->names.try_emplace(name.name, binding).first->second->is_lexical()) fail_redeclared(name);
  }
  if (target->is_sloppy_eval() && is_in_the_way_of_eval_var(*target, name.name)) fail_redeclared(name);
  return *binding;
}

void ScopeTable::declare_parameter(ast::Identifier& name, Offset initialized_at, bool allows_duplicates) {
  name.binding = current_->find(name.name);
  if (name.binding == nullptr) {
    name.binding = &add(*current_, name.name, Binding::Form::kParameter);
    name.binding->initialized_at = initialized_at;
  } else if (!allows_duplicates) {
    fail("Duplicate parameter name not allowed in this context", name.span);
  }
}

void ScopeTable::declare_function(ast::FunctionDeclaration& declaration) {
  const ast::Function& function = *declaration.function;
  Binding* binding = nullptr;
  if (function.name == nullptr) {
    binding = &add(*current_, hidden_name::kDefaultExport, Binding::Form::kLet);
  } else if (current_->holds_vars() && current_->form != Scope::Form::kModule) {
    binding = &declare_var(*function.name, Binding::Form::kFunction);
  } else if (current_->is_strict || function.is_async || function.is_generator) {
    binding = &declare_lexical(*function.name, Binding::Form::kLet, 0);
  } else {
    binding = &declare_lexical(*function.name, Binding::Form::kBlockFunction, 0);
    block_functions_.push_back({&declaration, current_});
  }
  current_->functions.push_back({&function, binding});
}

void ScopeTable::hoist_block_functions(const Scope& closure) {
  while (!block_functions_.empty() && block_functions_.back().block->closure == &closure) {
    hoist(block_functions_.back());
    block_functions_.pop_back();
  }
}

// https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
void ScopeTable::hoist(const BlockFunction& function) {
  const std::string_view name = function.declaration->function->name->name;
  Scope* scope = function.block;
  Binding* binding = nullptr;
  while (!scope->holds_vars()) {
    scope = scope->parent;
    binding = scope->find(name);
    if (binding != nullptr && (binding->is_lexical() || binding->form == Binding::Form::kParameter)) return;
  }
  if (parameter_around(*scope, name) != nullptr) return;
  if (scope->is_sloppy_eval() && is_in_the_way_of_eval_var(*scope, name)) return;
  function.declaration->hoisted_var = binding != nullptr ? binding : &add(*scope, name, Binding::Form::kHoistedVar);
}

void ScopeTable::finish_function(Scope& scope, const ast::Function* function, bool has_own_name) {
  if (scope.mentions_arguments && !scope.is_initializer) {
    Binding* declared = scope.find(kArguments);
    if (declared == nullptr) declared = &add(scope, kArguments, Binding::Form::kVar);
    if (declared->form == Binding::Form::kVar) scope.arguments = declared;
  }
  scope.maps_arguments = scope.maps_arguments && scope.arguments != nullptr;
  hoist_block_functions(scope);
  if (has_own_name && scope.find(function->name->name) == nullptr) {
    add(scope, function->name->name, Binding::Form::kOwnName);
  }
}

void ScopeTable::use(ast::Identifier& name, bool assigns) {
  uses_.push_back({&name, current_, assigns});
  if (name.name != kArguments) return;
  Scope& function = current_->receiver();
  if (!function.mentions_arguments) function.mentions_arguments = true;
}

void ScopeTable::use_hidden(Scope& owner, std::string_view name) {
  Binding* binding = owner.find(name);
  capture_if_foreign(binding != nullptr ? *binding : add(owner, name, Binding::Form::kHidden), *current_);
}

void ScopeTable::use_receiver(std::string_view name) {
  Scope& function = current_->receiver();
  if (function.form == Scope::Form::kFunction) use_hidden(function, name);
}

void ScopeTable::use_super_property() {
  const Scope& method = current_->receiver();
  use_receiver(hidden_name::kThis);
  use_hidden(*method.home, method.home_name());
}

void ScopeTable::use_super_call() {
  use_receiver(hidden_name::kThis);
  use_receiver(hidden_name::kNewTarget);
  use_hidden(*current_->receiver().home, hidden_name::kConstructor);
}

// The code is not known yet, so everything that it could name has to exist, and in an environment.
void ScopeTable::use_direct_eval() {
  Scope& function = current_->receiver();
  use_receiver(hidden_name::kThis);
  use_receiver(hidden_name::kNewTarget);
  if (function.home != nullptr) use_super_property();
  if (function.is_derived_constructor) use_super_call();
  if (!function.mentions_arguments) function.mentions_arguments = true;

  Scope* target = current_->is_strict ? nullptr : current_->eval_target();
  if (target != nullptr && target->eval_variables == nullptr) {
    target->eval_variables = &add(*target, {}, Binding::Form::kHidden);
  }
  current_->closure->uses_environments = true;
  for (Scope* scope = current_; scope != nullptr && !scope->is_visible_to_eval; scope = scope->parent) {
    scope->is_visible_to_eval = true;
  }
}

// Returns whether the program declares the name at all.
bool ScopeTable::resolve(const Use& use) {
  ast::Identifier& name = *use.name;
  bool is_declared = false;
  for (const Scope* scope = use.scope; scope != nullptr && name.binding == nullptr; scope = scope->parent) {
    Binding* binding = scope->find(name.name);
    is_declared = is_declared || binding != nullptr;
    if (binding != nullptr && !binding->is_external) name.binding = binding;
    if (Binding* object = scope->object_hiding(name.binding)) {
      name.is_dynamic = true;
      capture_if_foreign(*object, *use.scope);
    }
  }
  if (name.binding == nullptr) return is_declared;

  Binding& binding = *name.binding;
  capture_if_foreign(binding, *use.scope);
  name.may_be_uninitialized = may_be_uninitialized(binding, *use.scope, name.span.begin);
  if (!binding.is_captured) {
    binding.is_used_early = binding.is_used_early || name.may_be_uninitialized;
    if (use.assigns) binding.assignments.push_back(name.span.begin);
  }
  return true;
}

void ScopeTable::resolve(const PrivateUse& use) {
  ast::PrivateName& name = *use.name;
  for (const Scope* scope = use.scope; scope != nullptr && name.binding == nullptr; scope = scope->parent) {
    name.binding = scope->find(name.name);
  }
  if (name.binding == nullptr) {
    fail("Private field '" + std::string(name.name) + "' must be declared in an enclosing class", name.span);
    return;
  }
  capture_if_foreign(*name.binding, *use.scope);
}

void ScopeTable::lay_out(Scope& scope) {
  // A module's variables outlive the frame that hoists them.
  const bool captures_all = scope.is_visible_to_eval || scope.form == Scope::Form::kModule;
  for (Binding* binding : scope.bindings) {
    if (binding->is_external || binding->source != nullptr) continue;
    const bool is_mapped = scope.maps_arguments && binding->form == Binding::Form::kParameter;
    binding->is_captured = binding->is_captured || captures_all || is_mapped;
    if (binding->is_captured) binding->index = scope.slot_count++;
    std::sort(binding->assignments.begin(), binding->assignments.end());
  }
  scope.depth = scope.parent != nullptr ? scope.parent->depth : 0;
  if (scope.slot_count == 0) return;
  ++scope.depth;
  scope.closure->uses_environments = true;
}

std::optional<Diagnostic> ScopeTable::finish() {
  Scope& program = tree_.scopes.front();
  hoist_block_functions(program);
  for (ast::Identifier* name : exports_) {
    name->binding = program.find(name->name);
    if (name->binding == nullptr) fail("Export '" + std::string(name->name) + "' is not defined in module", name->span);
  }
  std::unordered_set<std::string_view> free_names;
  for (const Use& use : uses_) {
    if (!resolve(use) && free_names.insert(use.name->name).second) tree_.free_names.push_back(use.name);
  }
  for (const PrivateUse& use : private_uses_) resolve(use);
  for (Scope& scope : tree_.scopes) lay_out(scope);
  return error_;
}

}  // namespace loopcast
