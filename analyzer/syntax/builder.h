#pragma once

// Turns the concrete tree into the typed one, and finds the early errors on the way. After an error it carries on
// with whatever it has, and only the first is kept. Where the grammar has misread the source, it repairs the draft;
// its result is then void, and the draft is read again.

#include <tree_sitter/javascript_symbols.h>

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/concrete_tree.h"
#include "source/tokens.h"
#include "syntax/draft.h"
#include "syntax/parse.h"

namespace loopcast {

class Builder {
 public:
  Builder(std::string_view source, Offset base, const std::vector<Token>& tokens, Draft& draft,
          const ParseOptions& options);

  Parsed build(const ConcreteNode& program);
  [[nodiscard]] bool has_repaired_draft() const { return has_repaired_draft_; }
  [[nodiscard]] bool needs_module() const { return has_module_syntax_ || (seems_to_await_ && !binds_await_); }

 private:
  using Cst = const ConcreteNode&;

  struct Label {
    std::string_view name;
    bool is_on_loop = false;
  };
  // What the nearest function, class member or program allows.
  struct Context : Surroundings {
    bool is_top_level = false;
    bool is_async = false;
    bool is_generator = false;
    bool reserves_await = false;
    bool in_parameters = false;
    bool allows_return = false;
    bool allows_break = false;
    bool allows_continue = false;
    std::vector<Label> labels;
  };
  enum class Use : std::uint8_t { kReference, kAssignment, kDeclaration, kLexicalDeclaration };
  enum class Position : std::uint8_t { kTopLevel, kInList, kLabeledInList, kIfBody, kOtherBody };

  // builder.cpp
  template <typename T>
  T* make(Span span) {
    T* node = new (tree_->arena.allocate(sizeof(T), alignof(T))) T();
    node->span = span;
    return node;
  }
  template <typename T>
  T* make(Cst node) {
    return make<T>(span_of(node));
  }
  template <typename Items>
  auto keep(const Items& items) {
    using T = typename Items::value_type;
    T* kept = static_cast<T*>(tree_->arena.allocate(items.size() * sizeof(T), alignof(T)));
    std::uninitialized_copy(items.begin(), items.end(), kept);
    return std::span<T>(kept, items.size());
  }
  std::string_view keep_text(std::string_view text);
  std::u16string_view keep_text(std::u16string_view text);
  [[nodiscard]] Span span_of(Cst node) const { return {base_ + node.begin, base_ + node.end}; }
  [[nodiscard]] std::string_view text_of(Cst node) const { return source_.substr(node.begin, node.end - node.begin); }
  [[nodiscard]] const Token& token_after(std::uint32_t offset) const {
    return tokens_[token_index_at(tokens_, offset)];
  }
  static bool is_inserted(Cst node) { return node.begin == node.end; }
  void fail(Span span, Text message);
  void fail(Span span, const Phrase& phrase);
  void fail(Cst node, const Phrase& phrase) { fail(span_of(node), phrase); }
  void fail_at_token_after(std::uint32_t offset);
  bool repair(const Repair& change);
  void note(SyntaxFeature feature, Cst node);
  void reject_holes(Cst list);
  [[nodiscard]] bool has_use_strict(Cst body) const;

  // build_literals.cpp
  std::string_view name(Cst node);
  std::string_view checked_name(Cst node, Use use);
  ast::Identifier* identifier(Cst node, Use use);
  ast::Node* private_name(Cst node);
  ast::String* name_as_string(Cst node);
  ast::String* string(Cst node);
  ast::Node* number(Cst node);
  ast::Node* regexp(Cst node);
  ast::Template* template_literal(Cst node, bool is_tagged);

  // build_expressions.cpp
  ast::Node* expression(Cst node);
  ast::Node* optional_expression(const ConcreteNode* node);
  ast::Node* reference(Cst node);
  ast::Node* parenthesized(Cst node);
  ast::Node* sequence(Cst node);
  ast::Node* array(Cst node);
  ast::Node* element(Cst node);
  ast::Node* meta_property(Cst node);
  ast::Node* chain(Cst node);
  ast::Node* chain_link(Cst node, bool& is_optional);
  ast::Node* member(Cst node, bool& is_optional);
  ast::Node* call(Cst node, bool& is_optional);
  ast::Node* import_call(Cst node);
  ast::Node* construct(Cst node);
  ast::Nodes arguments(Cst node);

  // build_operators.cpp
  ast::Node* operand(Cst node);
  void check_continued(Cst node);
  ast::Node* unary(Cst node);
  ast::Node* update(Cst node);
  ast::Node* binary(Cst node);
  void check_binary(Cst node, const ast::Binary& result);
  ast::Node* assignment(Cst node);
  ast::Node* conditional(Cst node);
  ast::Node* await(Cst node);
  void note_await(Cst node);
  ast::Node* yield(Cst node);

  // build_patterns.cpp
  ast::Node* target(Cst node, Use use);
  ast::Node* simple_target(Cst node, const Phrase& complaint);
  ast::Node* assignment_target(Cst node, const Phrase& complaint);
  ast::PatternElement pattern_element(Cst node, Use use);
  std::span<ast::PatternElement> pattern_elements(Cst list, Use use, ast::Node*& rest);

  // build_functions.cpp
  ast::Function* function(Cst node, ast::Function::Form form, bool allows_super_call = false);
  void enter_function(const ast::Function& function, bool allows_super_call);
  void parameters(Cst node, ast::Function& function);
  ast::Node* arrow_body(Cst body);

  // build_objects.cpp
  ast::Key key(Cst node);
  ast::Node* object(Cst node);
  ast::Property object_property(Cst node);
  ast::Property method(Cst node, const ast::Class* owner);
  ast::Class* class_definition(Cst node);
  ast::Property field(Cst node);
  ast::Property static_block(Cst node);
  Context enter_initializer();
  void check_class_member(Cst node, const ast::Property& member);

  // build_statements.cpp
  ast::Nodes statements(Cst parent, Position position);
  ast::Node* statement(Cst node, Position position);
  ast::Block* block(Cst node);
  ast::Node* expression_statement(Cst node);
  ast::Node* declaration(Cst node, Position position);
  ast::Node* function_declaration(Cst node, Position position);
  ast::VariableDeclaration* variables(Cst node);
  ast::VariableDeclaration* empty_declaration(Span span, Cst keyword);
  ast::Declarator declarator(const ast::VariableDeclaration& owner, Cst bound, const ConcreteNode* value);
  ast::Node* condition(Cst parentheses);
  ast::Node* if_statement(Cst node);
  ast::Node* return_statement(Cst node);
  ast::Node* throw_statement(Cst node);
  ast::Node* try_statement(Cst node);
  ast::Node* with_statement(Cst node);

  // build_loops.cpp
  ast::Node* loop_body(Cst loop);
  ast::Node* while_loop(Cst node);
  ast::Node* for_loop(Cst node);
  ast::Node* for_each_loop(Cst node);
  ast::Node* for_each_target(Cst node, ast::ForEach::Form form);
  void reject_bare_in(Cst init);
  ast::Node* switch_statement(Cst node);
  ast::Node* labeled(Cst node, Position position);
  ast::Node* jump(Cst node);

  // build_modules.cpp
  void note_module_item(Cst node, Position position);
  ast::Node* import_declaration(Cst node);
  ast::Node* export_declaration(Cst node);
  ast::ExportEntry export_entry(Cst node, bool has_source);
  std::u16string_view export_name(Cst node);
  void add_export(std::u16string_view name, Span span);
  void export_names_of(const ast::Node* declared);

  std::string_view source_;
  Offset base_;
  const std::vector<Token>& tokens_;
  Draft& draft_;
  std::unique_ptr<SyntaxTree> tree_;
  std::optional<Diagnostic> error_;
  Context context_;
  std::set<std::u16string_view> exported_names_;
  bool has_repaired_draft_ = false;
  bool has_module_syntax_ = false;
  bool seems_to_await_ = false;  // As in `await (x)`, which in a script is a call.
  bool binds_await_ = false;
};

}  // namespace loopcast
