#include "explain/promise_form/tree.h"

#include <algorithm>

#include "source/unicode.h"

namespace loopcast::promise_form {
namespace {

using namespace ast;

struct Children {
  Reach reach;
  NodeList list;

  void add(const Node* node) {
    if (node != nullptr) list.push_back(node);
  }
  void add(Nodes nodes) {
    for (const Node* node : nodes) add(node);
  }
  void add(const Key& key) { add(key.computed ? key.node : nullptr); }
  void add(std::span<PatternElement> elements) {
    for (const PatternElement& element : elements) add(element.key, element.target, element.default_value);
  }
  template <typename... Parts>
  requires(sizeof...(Parts) > 1) void add(const Parts&... parts) { (add(parts), ...); }

  void of_function(const Function& node) {
    const bool enters =
        reach == Reach::kEverything || (reach == Reach::kSameThis && node.form == Function::Form::kArrow);
    if (enters) add(node.name, node.parameters, node.rest, node.body);
  }
  void of_class(const Class& node) {
    add(node.name, node.heritage, node.constructor);
    for (const Property& member : node.members) add(member.key, reach == Reach::kEverything ? member.value : nullptr);
  }
  void of_expression(const Node& node);
  void of_statement(const Node& node);
};

void Children::of_expression(const Node& node) {
  switch (node.kind) {
    case Kind::kTemplate: return add(node.as<Template>().substitutions);
    case Kind::kTaggedTemplate: return add(node.as<TaggedTemplate>().tag, node.as<TaggedTemplate>().literal);
    case Kind::kArray: return add(node.as<Array>().elements);
    case Kind::kObject:
      for (const Property& property : node.as<Object>().properties) add(property.key, property.value);
      return;
    case Kind::kFunction: return of_function(node.as<Function>());
    case Kind::kClass: return of_class(node.as<Class>());
    case Kind::kUnary: return add(node.as<Unary>().operand);
    case Kind::kUpdate: return add(node.as<Update>().target);
    case Kind::kBinary: return add(node.as<Binary>().left, node.as<Binary>().right);
    case Kind::kAssignment: return add(node.as<Assignment>().target, node.as<Assignment>().value);
    case Kind::kConditional:
      return add(node.as<Conditional>().test, node.as<Conditional>().consequent, node.as<Conditional>().alternate);
    case Kind::kSequence: return add(node.as<Sequence>().expressions);
    case Kind::kMember: return add(node.as<Member>().object, node.as<Member>().key);
    case Kind::kCall: return add(node.as<Call>().callee, node.as<Call>().arguments);
    case Kind::kNew: return add(node.as<New>().callee, node.as<New>().arguments);
    case Kind::kOptionalChain: return add(node.as<OptionalChain>().chain);
    case Kind::kSpread: return add(node.as<Spread>().operand);
    case Kind::kAwait: return add(node.as<Await>().operand);
    case Kind::kYield: return add(node.as<Yield>().operand);
    case Kind::kImportCall: return add(node.as<ImportCall>().specifier, node.as<ImportCall>().options);
    case Kind::kArrayPattern: return add(node.as<ArrayPattern>().elements, node.as<ArrayPattern>().rest);
    case Kind::kObjectPattern: return add(node.as<ObjectPattern>().elements, node.as<ObjectPattern>().rest);
    default: return;
  }
}

void Children::of_statement(const Node& node) {
  switch (node.kind) {
    case Kind::kExpressionStatement: return add(node.as<ExpressionStatement>().expression);
    case Kind::kVariableDeclaration:
      for (const Declarator& each : node.as<VariableDeclaration>().declarators) add(each.target, each.value);
      return;
    case Kind::kFunctionDeclaration: return add(node.as<FunctionDeclaration>().function);
    case Kind::kClassDeclaration: return add(node.as<ClassDeclaration>().definition);
    case Kind::kBlock: return add(node.as<Block>().statements);
    case Kind::kIf: return add(node.as<If>().test, node.as<If>().consequent, node.as<If>().alternate);
    case Kind::kWhile: return add(node.as<While>().test, node.as<While>().body);
    case Kind::kDoWhile: return add(node.as<DoWhile>().body, node.as<DoWhile>().test);
    case Kind::kFor: return add(node.as<For>().init, node.as<For>().test, node.as<For>().update, node.as<For>().body);
    case Kind::kForEach: return add(node.as<ForEach>().target, node.as<ForEach>().subject, node.as<ForEach>().body);
    case Kind::kSwitch:
      add(node.as<Switch>().subject);
      for (const SwitchCase& each : node.as<Switch>().cases) add(each.test, each.statements);
      return;
    case Kind::kLabeled: return add(node.as<Labeled>().body);
    case Kind::kReturn: return add(node.as<Return>().value);
    case Kind::kThrow: return add(node.as<Throw>().value);
    case Kind::kTry:
      return add(node.as<Try>().block, node.as<Try>().parameter, node.as<Try>().handler, node.as<Try>().finalizer);
    case Kind::kWith: return add(node.as<With>().object, node.as<With>().body);
    case Kind::kImport:
      for (const ImportEntry& entry : node.as<Import>().entries) add(entry.local);
      return;
    case Kind::kExport: return add(node.as<Export>().declaration);
    default: return;
  }
}

void collect_names(const Node* target, std::vector<const Identifier*>& names) {
  const auto collect_pattern = [&](const auto& pattern) {
    for (const PatternElement& element : pattern.elements) collect_names(element.target, names);
    collect_names(pattern.rest, names);
  };
  if (const auto* name = node_as<Identifier>(target)) names.push_back(name);
  if (const auto* array = node_as<ArrayPattern>(target)) collect_pattern(*array);
  if (const auto* object = node_as<ObjectPattern>(target)) collect_pattern(*object);
}

}  // namespace

NodeList children_of(const Node& node, Reach reach) {
  Children children{reach, {}};
  is_statement(node) ? children.of_statement(node) : children.of_expression(node);
  return std::move(children.list);
}

NodeList nodes_in(const NodeList& roots, Reach reach) {
  NodeList nodes;
  for (NodeList pending = roots; !pending.empty();) {
    nodes.push_back(pending.back());
    pending.pop_back();
    for (const Node* child : children_of(*nodes.back(), reach)) pending.push_back(child);
  }
  std::reverse(nodes.begin(), nodes.end());
  return nodes;
}

bool has_kind(const NodeList& nodes, Kind kind) {
  return std::any_of(nodes.begin(), nodes.end(), [&](const Node* node) { return node->kind == kind; });
}

bool is_for_await(const Node& node) { return node.is<ForEach>() && node.as<ForEach>().form == ForEach::Form::kAwaitOf; }

bool awaits(const Node& node) { return has_kind(nodes_in({&node}, Reach::kOwnCode), Kind::kAwait); }

std::string member_name(const Node& node) {
  const String* key = node.is<Member>() ? node_as<String>(node.as<Member>().key.node) : nullptr;
  return key != nullptr ? to_utf8(key->value) : "";
}

std::string global_path(const Node& node) {
  const auto* name = node_as<Identifier>(node.is<Member>() ? node.as<Member>().object : &node);
  if (name == nullptr || name->binding != nullptr || name->is_dynamic) return "";
  return std::string(name->name) + (node.is<Member>() ? "." + member_name(node) : "");
}

std::vector<const Identifier*> names_declared_by(const Node& node) {
  std::vector<const Identifier*> names;
  if (node.is<FunctionDeclaration>()) collect_names(node.as<FunctionDeclaration>().function->name, names);
  if (node.is<ClassDeclaration>()) collect_names(node.as<ClassDeclaration>().definition->name, names);
  if (node.is<VariableDeclaration>()) {
    for (const Declarator& each : node.as<VariableDeclaration>().declarators) collect_names(each.target, names);
  }
  return names;
}

TreeIndex::TreeIndex(const SyntaxTree& tree, const ScopeTree& scopes)
    : nodes_(nodes_in({tree.statements.begin(), tree.statements.end()}, Reach::kEverything)) {
  uses_[nullptr] = {};
  for (const Scope& scope : scopes.scopes) {
    for (const auto& [function, binding] : scope.functions) {
      if (function->name != nullptr && !binding->is_external) function->name->binding = binding;
    }
  }
  for (const Node* node : nodes_) {
    for (const Node* child : children_of(*node)) parents_[child] = node;
    const auto* name = node_as<Identifier>(node);
    if (name != nullptr && name->binding != nullptr) uses_[name->binding].mentions.push_back(node);
    note_declaration(*node);
    note_assignment(*node);
  }
}

void TreeIndex::note_assignment(const Node& node) {
  if (!node.is<Assignment>() && !node.is<Update>() && !node.is<ForEach>()) return;
  std::vector<const Identifier*> names;
  collect_names(children_of(node)[0], names);
  for (const Identifier* name : names) ++uses_[name->binding].assignments;
}

void TreeIndex::note_declaration(const Node& node) {
  for (const Identifier* name : names_declared_by(node)) {
    Uses& uses = uses_[name->binding];
    ++uses.declarations;
    if (node.is<FunctionDeclaration>()) uses.value = node.as<FunctionDeclaration>().function;
  }
  const auto* variables = node_as<VariableDeclaration>(&node);
  if (variables == nullptr || variables->form == VariableDeclaration::Form::kVar) return;
  for (const Declarator& each : variables->declarators) {
    if (each.target->is<Identifier>()) uses_[each.target->as<Identifier>().binding].value = each.value;
  }
}

const Node* TreeIndex::parent(const Node& node) const {
  const auto found = parents_.find(&node);
  return found != parents_.end() ? found->second : nullptr;
}

const NodeList& TreeIndex::mentions(const Binding* binding) const {
  return uses_.at(uses_.contains(binding) ? binding : nullptr).mentions;
}

std::size_t TreeIndex::declaration_count(const Binding* binding) const {
  return uses_.contains(binding) ? uses_.at(binding).declarations : 0;
}

std::size_t TreeIndex::assignment_count(const Binding* binding) const {
  return uses_.contains(binding) ? uses_.at(binding).assignments : 0;
}

const Node* TreeIndex::fixed_value(const Node& name) const {
  const Binding* binding = name.is<Identifier>() ? name.as<Identifier>().binding : nullptr;
  const bool is_fixed = binding != nullptr && !name.as<Identifier>().is_dynamic && assignment_count(binding) == 0 &&
                        !binding->scope->is_visible_to_eval && declaration_count(binding) == 1;
  return is_fixed ? uses_.at(binding).value : nullptr;
}

const Node* TreeIndex::target_of(const Node& jump) const {
  if (jump.is<Return>()) return nullptr;
  const bool breaks = jump.is<Break>();
  const std::string_view label = breaks ? jump.as<Break>().label : jump.as<Continue>().label;
  const auto is_target = [&](const Node& node) {
    if (!label.empty()) return node.is<Labeled>() && node.as<Labeled>().label == label;
    return is_loop(node) || (breaks && node.is<Switch>());
  };
  const Node* target = &jump;
  while (!is_target(*target)) target = parent(*target);
  while (!breaks && target->is<Labeled>()) target = target->as<Labeled>().body;
  return target;
}

}  // namespace loopcast::promise_form
