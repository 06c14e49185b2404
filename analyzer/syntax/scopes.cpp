#include "syntax/scopes.h"

#include <algorithm>

namespace loopcast::ast {

bool Binding::is_assigned_within(Span span) const {
  const auto first = std::lower_bound(assignments.begin(), assignments.end(), span.begin);
  return first != assignments.end() && *first < span.end;
}

Binding* Scope::find(std::string_view name) const {
  const auto found = names.find(name);
  return found != names.end() && found->second->scope == this ? found->second : nullptr;
}

Scope& Scope::receiver() const {
  Scope* scope = closure;
  while (scope->parent != nullptr && (scope->is_arrow || scope->form == Form::kEval)) scope = scope->parent->closure;
  return *scope;
}

Scope* Scope::eval_target() {
  Scope* scope = this;
  while (scope != nullptr && (!scope->holds_vars() || scope->is_sloppy_eval())) scope = scope->parent;
  return scope != nullptr && scope->form == Form::kScript ? nullptr : scope;
}

Binding* Scope::object_hiding(const Binding* binding) const {
  // A function's own name is in truth one scope further out than its variables.
  if (binding != nullptr && binding->scope == this && binding->form != Binding::Form::kOwnName) return nullptr;
  return with_object != nullptr ? with_object : eval_variables;
}

Surroundings Scope::surroundings() const {
  const Scope& function = receiver();
  return {.is_strict = is_strict,
          .allows_new_target = function.form == Form::kFunction,
          .allows_super_property = function.home != nullptr,
          .allows_super_call = function.is_derived_constructor,
          .forbids_arguments = function.is_initializer};
}

}  // namespace loopcast::ast
