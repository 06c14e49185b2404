#include "lowering/module_links.h"

#include <unordered_map>

#include "lowering/emitter.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using ast::Binding;

// https://tc39.es/ecma262/#sec-parsemodule
class LinkCollector {
 public:
  LinkCollector(const ast::Scope& scope, ModuleLinks& links) : scope_(scope), links_(links) {}

  LinkedVariables collect(ast::Nodes statements) && {
    for (const ast::Node* node : statements) {
      if (node->is<ast::Import>()) add_import(node->as<ast::Import>());
      if (node->is<ast::Export>() && node->as<ast::Export>().source != nullptr) add_reexport(node->as<ast::Export>());
    }
    // Only now is it known which exported names are imports.
    for (const ast::Node* node : statements) {
      if (node->is<ast::Export>() && node->as<ast::Export>().source == nullptr) add_export(node->as<ast::Export>());
    }
    return std::move(variables_);
  }

 private:
  std::uint32_t request(const ast::String& source) {
    const auto [entry, is_new] = requests_.try_emplace(source.value);
    if (is_new) entry->second = append_to_table(links_.requests, {to_utf8(source.value), source.span});
    return entry->second;
  }

  void add_import(const ast::Import& node) {
    const std::uint32_t from = request(*node.source);
    for (const ast::ImportEntry& entry : node.entries) {
      const Binding* binding = entry.local->binding;
      imported_from_[binding] = from;
      variables_.namespaces.push_back({entry.is_namespace ? binding : binding->source, from});
      if (!entry.is_namespace) links_.imports.push_back({from, std::u16string(entry.imported), entry.local->span});
    }
  }

  void reexport(const ast::ExportEntry& entry, std::uint32_t from, bool is_namespace, std::u16string_view imported) {
    links_.reexports.push_back({.exported = std::u16string(entry.exported), .request = from, .span = entry.span});
    if (!is_namespace) links_.reexports.back().imported = imported;
  }

  void add_reexport(const ast::Export& node) {
    const std::uint32_t from = request(*node.source);
    if (node.form == ast::Export::Form::kStar && node.entries.empty()) links_.star_exports.push_back(from);
    for (const ast::ExportEntry& entry : node.entries) reexport(entry, from, entry.is_namespace, entry.imported);
  }

  void add_local(std::u16string exported, const Binding* binding) {
    const auto [entry, is_new] = getters_.try_emplace(binding);
    if (is_new) entry->second = append_to_table(variables_.exported, binding);
    links_.local_exports.push_back({std::move(exported), entry->second});
  }

  template <typename Pattern>
  void add_pattern(const Pattern& pattern) {
    for (const ast::PatternElement& element : pattern.elements) add_declared(element.target);
    add_declared(pattern.rest);
  }

  static const ast::Identifier* name_of(const ast::Node& declaration) {
    if (declaration.is<ast::FunctionDeclaration>()) return declaration.as<ast::FunctionDeclaration>().function->name;
    return declaration.is<ast::ClassDeclaration>() ? declaration.as<ast::ClassDeclaration>().definition->name : nullptr;
  }

  void add_declared(const ast::Node* node) {
    if (node == nullptr) return;
    switch (node->kind) {
      case ast::Kind::kIdentifier:
        return add_local(to_utf16(node->as<ast::Identifier>().name), scope_.find(node->as<ast::Identifier>().name));
      case ast::Kind::kArrayPattern: return add_pattern(node->as<ast::ArrayPattern>());
      case ast::Kind::kObjectPattern: return add_pattern(node->as<ast::ObjectPattern>());
      case ast::Kind::kVariableDeclaration:
        for (const ast::Declarator& each : node->as<ast::VariableDeclaration>().declarators) add_declared(each.target);
        return;
      default: return add_declared(name_of(*node));
    }
  }

  void add_export(const ast::Export& node) {
    if (node.form == ast::Export::Form::kDeclaration) return add_declared(node.declaration);
    if (node.form == ast::Export::Form::kDefault) {
      const ast::Identifier* name = name_of(*node.declaration);
      return add_local(u"default", scope_.find(name != nullptr ? name->name : hidden_name::kDefaultExport));
    }
    for (const ast::ExportEntry& entry : node.entries) {
      const Binding* binding = entry.local->binding;
      if (binding->form == Binding::Form::kImport) {
        reexport(entry, imported_from_[binding], binding->source == nullptr, binding->imported);
      } else {
        add_local(std::u16string(entry.exported), binding);
      }
    }
  }

  const ast::Scope& scope_;
  ModuleLinks& links_;
  LinkedVariables variables_;
  std::unordered_map<std::u16string_view, std::uint32_t> requests_;
  std::unordered_map<const Binding*, std::uint32_t> imported_from_;
  std::unordered_map<const Binding*, std::uint32_t> getters_;
};

}  // namespace

LinkedVariables collect_links(ast::Nodes statements, const ast::Scope& scope, ModuleLinks& links) {
  return LinkCollector(scope, links).collect(statements);
}

}  // namespace loopcast
