// An ES module, in the shape that code.h describes: one function that hoists, and the closures that it returns.

#include "lowering/lowerer.h"
#include "lowering/module_links.h"

namespace loopcast {

std::unique_ptr<Code> Lowerer::lower_module(ModuleLinks& links) {
  ast::Scope& scope = unit_.scopes.scopes.front();
  const LinkedVariables variables = collect_links(unit_.tree->statements, scope, links);
  links.has_top_level_await = unit_.tree->has_top_level_await;

  const At at(out_, unit_.tree->span);
  begin_frame(scope, static_cast<std::uint32_t>(1 + links.requests.size()), false);
  const OpenScope open(*this, &scope);
  write_hidden(scope, hidden_name::kImportMeta, kFirstParameterRegister);
  for (const auto& [binding, request] : variables.namespaces) write(*binding, kFirstParameterRegister + 1 + request);

  const Register closures = out_.take();
  const Register next = out_.take();
  make_closure(Lowerer(unit_, &scope).lower_module_body(), next);
  out_.emit(Opcode::kNewArray, closures, next, 1);
  for (const ast::Binding* binding : variables.exported) {
    make_closure(Lowerer(unit_, &scope).lower_export_getter(*binding), next);
    out_.emit(Opcode::kAppend, next, closures);
  }
  return_value(closures);
  return finish();
}

std::unique_ptr<Code> Lowerer::lower_module_body() {
  const Span span = unit_.tree->span;
  const At at(out_, span);
  code_.is_async = unit_.tree->has_top_level_await;
  begin_synthetic_frame(false);
  const std::uint32_t begin = code_.is_async ? begin_async() : 0;
  statements(unit_.tree->statements);
  return_undefined();
  if (code_.is_async) end_async(begin);
  return finish();
}

std::unique_ptr<Code> Lowerer::lower_export_getter(const ast::Binding& binding) {
  const At at(out_, unit_.tree->span);
  begin_synthetic_frame(false);
  const Register value = in_register(binding);
  if (binding.initialized_at != 0) out_.emit(Opcode::kCheckInitialized, value, out_.string(binding.name));
  return_value(value);
  return finish();
}

void Lowerer::export_statement(const ast::Export& node) {
  const ast::Node* declaration = node.declaration;
  if (declaration == nullptr) return;
  if (declaration->kind >= ast::Kind::kExpressionStatement) return statement(*declaration);
  const Register value = out_.take();
  evaluate_named(*declaration, value, {u"default"});
  write_hidden(*scope_, hidden_name::kDefaultExport, value);
}

}  // namespace loopcast
