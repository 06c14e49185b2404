#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/scopes.h"

namespace loopcast {

// The rules for declaring and resolving names. The walk in scope_analysis.cpp tells it what the program holds.
class ScopeTable {
 public:
  using Scope = ast::Scope;
  using Binding = ast::Binding;

  ScopeTable(ScopeTree& tree, Scope* outer) : tree_(tree), current_(outer) {}

  [[nodiscard]] Scope& current() const { return *current_; }
  Scope& open(Scope::Form form, Offset begin);
  void reopen(Scope& scope) { current_ = &scope; }
  void close() { current_ = current_->parent; }

  // Adds a binding without asking whether the name is free. An empty name is never looked up.
  Binding& add(Scope& scope, std::string_view name, Binding::Form form);
  Binding& declare_lexical(ast::Identifier& name, Binding::Form form, Offset initialized_at);
  Binding& declare_var(const ast::Identifier& name, Binding::Form form);
  void declare_parameter(ast::Identifier& name, Offset initialized_at, bool allows_duplicates);
  void declare_function(ast::FunctionDeclaration& declaration);
  // Adds what a function has only if its own declarations leave the name free.
  void finish_function(Scope& scope, const ast::Function* function, bool has_own_name);

  void use(ast::Identifier& name, bool assigns);
  void use(ast::PrivateName& name) { private_uses_.push_back({&name, current_}); }
  void use_export(ast::Identifier& name) { exports_.push_back(&name); }
  void use_hidden(Scope& owner, std::string_view name);
  void use_receiver(std::string_view name);
  void use_super_property();
  void use_super_call();
  void use_direct_eval();

  // Resolves every use and lays out the environments.
  std::optional<Diagnostic> finish();

 private:
  struct Use {
    ast::Identifier* name;
    Scope* scope;
    bool assigns;
  };
  struct PrivateUse {
    ast::PrivateName* name;
    Scope* scope;
  };
  struct BlockFunction {
    ast::FunctionDeclaration* declaration;
    Scope* block;
  };

  void fail(const std::string& message, Span span);
  void fail_redeclared(const ast::Identifier& name);
  void hoist_block_functions(const Scope& closure);
  void hoist(const BlockFunction& function);
  bool resolve(const Use& use);
  void resolve(const PrivateUse& use);
  void lay_out(Scope& scope);

  ScopeTree& tree_;
  Scope* current_;
  std::vector<Use> uses_;
  std::vector<PrivateUse> private_uses_;
  std::vector<ast::Identifier*> exports_;
  std::vector<BlockFunction> block_functions_;
  std::optional<Diagnostic> error_;
};

}  // namespace loopcast
