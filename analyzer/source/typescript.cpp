#include "source/typescript.h"

#include <tree_sitter/typescript_symbols.h>

#include <algorithm>
#include <set>

#include "source/concrete_tree.h"
#include "source/messages/pasted.h"
#include "source/tokens.h"

extern "C" const TSLanguage* tree_sitter_typescript();

namespace loopcast {
namespace {

using namespace typescript;
using namespace messages::pasted;
using Cst = const ConcreteNode&;

// Reading past an error takes two more parses, and slow ones.
constexpr std::size_t kMaxTokensToRecover = 250'000;

bool declares_only_types(Cst node) {
  switch (node.symbol) {
    case sym_interface_declaration:
    case sym_type_alias_declaration:
    case sym_ambient_declaration:
    case sym_function_signature:
    case sym_method_signature:
    case sym_abstract_method_signature:
    case sym_index_signature: return true;
    case sym_public_field_definition:
      return node.find(anon_sym_declare) != nullptr || node.find(anon_sym_abstract) != nullptr;
    case sym_import_statement: return node.find(anon_sym_type) != nullptr;
    case sym_export_statement: {
      const ConcreteNode* declared = node.child(field_declaration);
      return declared != nullptr ? declares_only_types(*declared) : node.find(anon_sym_type) != nullptr;
    }
    default: return false;
  }
}

// The phrase for TypeScript that is more than types, or null.
const Phrase* runtime_feature(Cst node) {
  switch (node.symbol) {
    case sym_enum_declaration: return &kEnum;
    case sym_module:
    case sym_internal_module: return node.child(field_body) != nullptr ? &kNamespace : nullptr;
    case sym_import_alias:
    case sym_import_require_clause: return &kModuleAssignment;
    case sym_export_statement: return node.find(anon_sym_EQ) != nullptr ? &kModuleAssignment : nullptr;
    case sym_required_parameter:
    case sym_optional_parameter: {
      const int first = node.first_child().symbol;
      const bool is_property =
          first == sym_accessibility_modifier || first == sym_override_modifier || first == anon_sym_readonly;
      return is_property ? &kParameterProperty : nullptr;
    }
    default: return nullptr;
  }
}

class Eraser {
 public:
  Eraser(std::string_view text, Offset base, const std::vector<Token>& tokens)
      : base_(base), tokens_(tokens), result_{std::string(text)} {}

  ErasedTypes erase_in(const ConcreteTree& tree, std::uint32_t valid_end) {
    for (std::size_t at = 0; at < tree.size() && !result_.error;) {
      const ConcreteNode& node = tree[at];
      const bool is_gone = node.begin == node.end || cast_types_.contains(&node);
      at += !is_gone && (node.end > valid_end || visit(node)) ? 1 : node.size;
    }
    return std::move(result_);
  }

 private:
  // Line breaks go too, since one that is left behind could end a statement.
  void erase(std::uint32_t begin, std::uint32_t end) {
    std::fill(result_.text.begin() + begin, result_.text.begin() + end, ' ');
    if (!result_.first_type.is_known() || base_ + begin < result_.first_type.begin)
      result_.first_type = {base_ + begin, base_ + end};
  }

  void erase_list_item(Cst node) {
    const Token& next = tokens_[token_index_at(tokens_, node.end)];
    erase(node.begin, next.text == "," ? next.end() : node.end);
  }

  void erase_marks(Cst node) {
    for (Cst child : node.children()) {
      const int mark = child.symbol;
      if (mark == anon_sym_QMARK || mark == anon_sym_BANG || mark == anon_sym_readonly || mark == anon_sym_abstract)
        erase(child.begin, child.end);
    }
  }

  // Without its type, the statement could run on into a next line that starts with a bracket.
  void erase_cast(Cst node) {
    erase(node.first_child().end, node.end);
    cast_types_.insert(&node.last_child());
    const Token& next = tokens_[token_index_at(tokens_, node.end)];
    if (next.follows_line_break && (is_one_of(next.text, "( [") || next.text.starts_with('`')))
      result_.text[node.end - 1] = ';';
  }

  // Returns whether there is more to erase inside.
  bool visit(Cst node) {
    if (declares_only_types(node)) {
      erase(node.begin, node.end);
      result_.text[node.begin] = ';';
      return false;
    }
    if (const Phrase* feature = runtime_feature(node)) {
      result_.error = {.code = "unsupported",
                       .message = say(*feature),
                       .span = {base_ + node.begin, base_ + node.first_child().end}};
      return false;
    }
    switch (node.symbol) {
      case sym_type_annotation:
      case sym_asserts_annotation:
      case sym_type_predicate_annotation:
      case sym_type_arguments:
      case sym_type_parameters:
      case sym_implements_clause:
      case sym_accessibility_modifier:
      case sym_override_modifier: erase(node.begin, node.end); return false;
      case sym_as_expression:
      case sym_satisfies_expression: erase_cast(node); break;
      case sym_import_specifier:
      case sym_export_specifier:
        if (node.find(anon_sym_type) != nullptr) erase_list_item(node);
        break;
      case sym_required_parameter:
        if (node.first_child().symbol == sym_this) erase_list_item(node);
        break;
      case sym_non_null_expression:
      case sym_optional_parameter:
      case sym_variable_declarator:
      case sym_public_field_definition:
      case sym_method_definition:
      case sym_abstract_class_declaration: erase_marks(node); break;
      default: break;
    }
    return true;
  }

  Offset base_;
  const std::vector<Token>& tokens_;
  ErasedTypes result_;
  std::set<const ConcreteNode*> cast_types_;  // Erased ahead of the walk.
};

}  // namespace

std::optional<ErasedTypes> erase_types(std::string_view text, Offset base, bool only_if_valid) {
  const std::vector<Token> tokens = tokenize(text);
  const std::string plain = plain_text(tokens);
  ConcreteTree tree = parse_concrete(tree_sitter_typescript(), plain, OnError::kGiveUp);
  auto valid_end = static_cast<std::uint32_t>(text.size());
  if (tree.empty() && !only_if_valid && tokens.size() <= kMaxTokensToRecover) {
    // Past the error, what recovery takes for a type may be code.
    valid_end = find_first_error(tree_sitter_typescript(), plain).value_or(0);
    if (valid_end > 0) tree = parse_concrete(tree_sitter_typescript(), plain, OnError::kRecover);
  }
  ErasedTypes erased = Eraser(text, base, tokens).erase_in(tree, valid_end);
  if (!erased.first_type.is_known() && !erased.error) return std::nullopt;
  return erased;
}

}  // namespace loopcast
