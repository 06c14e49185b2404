#include "source/messages/syntax.h"
#include "source/unicode.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

void Builder::note_module_item(Cst node, Position position) {
  Cst keyword = node.first_child();
  has_module_syntax_ |= position == Position::kTopLevel;
  note(SyntaxFeature::kModule, keyword);
  const bool is_module = tree_->goal == Goal::kModule;
  if (!is_module && node.symbol == sym_import_statement) fail(keyword, kImportOutsideModule);
  if (!is_module || position != Position::kTopLevel) fail_at_token_after(keyword.begin);
}

ast::Node* Builder::import_declaration(Cst node) {
  std::vector<ast::ImportEntry> entries;
  const auto add = [&](std::u16string_view imported, bool is_namespace, Cst local) {
    entries.push_back({imported, is_namespace, identifier(local, Use::kLexicalDeclaration)});
  };
  if (const ConcreteNode* clause = node.find(sym_import_clause)) {
    for (Cst part : clause->children()) {
      if (part.symbol == sym_identifier) add(u"default", false, part);
      if (part.symbol == sym_namespace_import) add(u"", true, part.last_child());
      if (part.symbol != sym_named_imports) continue;
      reject_holes(part);
      for (Cst specifier : part.children()) {
        if (specifier.is_named) add(export_name(specifier.first_child()), false, specifier.last_child());
      }
    }
  }
  auto* result = make<ast::Import>(node);
  result->source = string(*node.child(field_source));
  result->entries = keep(entries);
  if (const ConcreteNode* attributes = node.find(sym_import_attribute)) fail(*attributes, kBadImportAttributes);
  return result;
}

ast::Node* Builder::export_declaration(Cst node) {
  using Form = ast::Export::Form;
  auto* result = make<ast::Export>(node);
  const ConcreteNode* declared = node.child(field_declaration);
  if (const ConcreteNode* keyword = node.find(anon_sym_default)) {
    result->form = Form::kDefault;
    add_export(u"default", span_of(*keyword));
    result->declaration =
        declared != nullptr ? statement(*declared, Position::kInList) : expression(*node.child(field_value));
    if (result->declaration->is<ast::VariableDeclaration>()) fail_at_token_after(keyword->end);
    return result;
  }
  if (declared != nullptr) {
    result->form = Form::kDeclaration;
    result->declaration = statement(*declared, Position::kInList);
    export_names_of(result->declaration);
    return result;
  }

  if (const ConcreteNode* source = node.child(field_source)) result->source = string(*source);
  std::vector<ast::ExportEntry> entries;
  if (const ConcreteNode* clause = node.find(sym_export_clause)) {
    reject_holes(*clause);
    for (Cst specifier : clause->children()) {
      if (specifier.is_named) entries.push_back(export_entry(specifier, result->source != nullptr));
    }
  } else if (const ConcreteNode* all = node.find(sym_namespace_export)) {
    entries.push_back(export_entry(*all, true));
  } else {
    result->form = Form::kStar;
  }
  result->entries = keep(entries);
  return result;
}

ast::ExportEntry Builder::export_entry(Cst node, bool has_source) {
  ast::ExportEntry entry{.exported = export_name(node.last_child()),
                         .is_namespace = node.symbol == sym_namespace_export,
                         .span = span_of(node)};
  add_export(entry.exported, span_of(node.last_child()));
  if (!has_source) {
    if (node.first_child().symbol == sym_string) fail_at_token_after(node.begin);
    entry.local = identifier(node.first_child(), Use::kReference);
  } else if (!entry.is_namespace) {
    entry.imported = export_name(node.first_child());
  }
  return entry;
}

std::u16string_view Builder::export_name(Cst node) {
  if (node.symbol != sym_string) return name_as_string(node)->value;
  const std::u16string_view value = string(node)->value;
  if (to_utf16(to_utf8(value)) != value) fail(node, kBadExportName);
  return value;
}

void Builder::add_export(std::u16string_view name, Span span) {
  if (!exported_names_.insert(name).second) fail(span, say(kDuplicateExport, to_utf8(name)));
}

void Builder::export_names_of(const ast::Node* declared) {
  if (declared == nullptr) return;
  const auto export_pattern = [&](const auto& pattern) {
    for (const ast::PatternElement& element : pattern.elements) export_names_of(element.target);
    export_names_of(pattern.rest);
  };
  switch (declared->kind) {
    case ast::Kind::kIdentifier:
      add_export(keep_text(to_utf16(declared->as<ast::Identifier>().name)), declared->span);
      break;
    case ast::Kind::kFunctionDeclaration:
      export_names_of(declared->as<ast::FunctionDeclaration>().function->name);
      break;
    case ast::Kind::kClassDeclaration: export_names_of(declared->as<ast::ClassDeclaration>().definition->name); break;
    case ast::Kind::kArrayPattern: export_pattern(declared->as<ast::ArrayPattern>()); break;
    case ast::Kind::kObjectPattern: export_pattern(declared->as<ast::ObjectPattern>()); break;
    case ast::Kind::kVariableDeclaration:
      for (const ast::Declarator& one : declared->as<ast::VariableDeclaration>().declarators)
        export_names_of(one.target);
      break;
    default: break;
  }
}

}  // namespace loopcast
