// One walk over the tree that reports each scope, declaration and use to the ScopeTable.

#include <algorithm>

#include "syntax/parameters.h"
#include "syntax/parse.h"
#include "syntax/scope_table.h"
#include "syntax/scopes.h"

namespace loopcast {
namespace {

using namespace ast;  // NOLINT(google-build-using-namespace): this file names every kind of node.

bool is_method(const Property& property) {
  return property.form == Property::Form::kMethod || property.form == Property::Form::kGetter ||
         property.form == Property::Form::kSetter;
}

// What the names in a pattern are.
struct Role {
  enum class Form : std::uint8_t { kAssigned, kVar, kLet, kConst, kParameter, kRepeatableParameter };
  Form form = Form::kAssigned;
  Offset initialized_at = 0;
};

class ScopeWalk {
 public:
  ScopeWalk(ScopeTree& scopes, Scope* outer) : table_(scopes, outer) {}

  std::optional<Diagnostic> program(SyntaxTree& tree) {
    Scope& scope = table_.open(form_of(tree.goal), 0);
    scope.is_strict = scope.is_strict || tree.is_strict || tree.goal == Goal::kModule;
    if (tree.goal == Goal::kCommonJs) {
      scope.maps_arguments = !scope.is_strict;
      for (const std::string_view name : kCommonJsParameters) table_.add(scope, name, Binding::Form::kParameter);
    }
    if (tree.goal == Goal::kModule) table_.use_hidden(scope, hidden_name::kImportMeta);
    visit(tree.statements);
    if (tree.goal == Goal::kCommonJs) table_.finish_function(scope, nullptr, false);
    return table_.finish();
  }

 private:
  static Scope::Form form_of(Goal goal) {
    switch (goal) {
      case Goal::kScript: return Scope::Form::kScript;
      case Goal::kModule: return Scope::Form::kModule;
      case Goal::kEval: return Scope::Form::kEval;
      case Goal::kCommonJs: break;
    }
    return Scope::Form::kFunction;
  }

  void visit(Nodes nodes) {
    for (Node* node : nodes) visit(node);
  }

  template <typename... Rest>
  void visit_all(Rest... parts) {
    (visit(parts), ...);
  }

  void visit(const Key& key) {
    if (key.computed || (key.node != nullptr && key.node->is<PrivateName>())) visit(key.node);
  }

  void visit(Node* node) {
    if (node == nullptr) return;
    if (node->kind < Kind::kExpressionStatement) return expression(*node);
    statement(*node);
  }

  void expression(Node& node) {
    switch (node.kind) {
      case Kind::kIdentifier: return table_.use(node.as<Identifier>(), false);
      case Kind::kPrivateName: return table_.use(node.as<PrivateName>());
      case Kind::kThis: return table_.use_receiver(hidden_name::kThis);
      case Kind::kSuper: return table_.use_super_property();
      case Kind::kNewTarget: return table_.use_receiver(hidden_name::kNewTarget);
      case Kind::kImportMeta: return table_.use_hidden(module_scope(), hidden_name::kImportMeta);
      case Kind::kTemplate: return visit(node.as<Template>().substitutions);
      case Kind::kTaggedTemplate: return visit_all(node.as<TaggedTemplate>().tag, node.as<TaggedTemplate>().literal);
      case Kind::kArray: return visit(node.as<Array>().elements);
      case Kind::kObject: return object(node.as<Object>());
      case Kind::kFunction: return function(node.as<Function>(), open_function(node.span.begin), true);
      case Kind::kClass: return class_definition(node.as<Class>());
      case Kind::kUnary: return visit(node.as<Unary>().operand);
      case Kind::kUpdate: return target(node.as<Update>().target, {});
      case Kind::kBinary: return binary(node.as<Binary>());
      case Kind::kAssignment: target(node.as<Assignment>().target, {}); return visit(node.as<Assignment>().value);
      case Kind::kConditional: return branches(node.as<Conditional>());
      case Kind::kSequence: return visit(node.as<Sequence>().expressions);
      case Kind::kMember: return visit_all(node.as<Member>().object, node.as<Member>().key);
      case Kind::kCall: return call(node.as<Call>());
      case Kind::kNew: return visit_all(node.as<New>().callee, node.as<New>().arguments);
      case Kind::kOptionalChain: return visit(node.as<OptionalChain>().chain);
      case Kind::kSpread: return visit(node.as<Spread>().operand);
      case Kind::kAwait: return visit(node.as<Await>().operand);
      case Kind::kYield: return visit(node.as<Yield>().operand);
      case Kind::kImportCall: return visit_all(node.as<ImportCall>().specifier, node.as<ImportCall>().options);
      default: return;
    }
  }

  void statement(Node& node) {
    switch (node.kind) {
      case Kind::kExpressionStatement: return visit(node.as<ExpressionStatement>().expression);
      case Kind::kVariableDeclaration: return variables(node.as<VariableDeclaration>(), 0);
      case Kind::kFunctionDeclaration: return function_declaration(node.as<FunctionDeclaration>());
      case Kind::kClassDeclaration: return class_declaration(*node.as<ClassDeclaration>().definition);
      case Kind::kBlock: return block(node.as<Block>(), table_.open(Scope::Form::kBlock, node.span.begin));
      case Kind::kIf: return branches(node.as<If>());
      case Kind::kWhile: return visit_all(node.as<While>().test, node.as<While>().body);
      case Kind::kDoWhile: return visit_all(node.as<DoWhile>().body, node.as<DoWhile>().test);
      case Kind::kFor: return for_loop(node.as<For>());
      case Kind::kForEach: return for_each(node.as<ForEach>());
      case Kind::kSwitch: return switch_statement(node.as<Switch>());
      case Kind::kLabeled: return visit(node.as<Labeled>().body);
      case Kind::kReturn: return visit(node.as<Return>().value);
      case Kind::kThrow: return visit(node.as<Throw>().value);
      case Kind::kTry: return try_statement(node.as<Try>());
      case Kind::kWith: return with_statement(node.as<With>());
      case Kind::kImport: return import_declaration(node.as<Import>());
      case Kind::kExport: return export_declaration(node.as<Export>());
      default: return;
    }
  }

  Scope& module_scope() {
    Scope* scope = &table_.current();
    while (scope->parent != nullptr) scope = scope->parent;
    return *scope;
  }

  template <typename Choice>
  void branches(Choice& node) {
    visit_all(node.test, node.consequent, node.alternate);
  }

  // A long sum leans left, and must not cost a stack frame per term.
  void binary(Binary& node) {
    if (!node.left->is<Binary>()) return visit_all(node.left, node.right);
    std::vector<Node*> operands;
    Node* left = &node;
    for (; left->is<Binary>(); left = left->as<Binary>().left) operands.push_back(left->as<Binary>().right);
    operands.push_back(left);
    std::reverse(operands.begin(), operands.end());
    visit(operands);
  }

  void call(Call& node) {
    if (node.callee->is<Super>()) {
      table_.use_super_call();
    } else {
      visit(node.callee);
    }
    if (may_be_direct_eval(node)) table_.use_direct_eval();
    visit(node.arguments);
  }

  void name(Identifier& node, const Role& role) {
    switch (role.form) {
      case Role::Form::kVar: table_.declare_var(node, Binding::Form::kVar); [[fallthrough]];
      case Role::Form::kAssigned: table_.use(node, true); break;
      case Role::Form::kLet: table_.declare_lexical(node, Binding::Form::kLet, role.initialized_at); break;
      case Role::Form::kConst: table_.declare_lexical(node, Binding::Form::kConst, role.initialized_at); break;
      case Role::Form::kParameter: table_.declare_parameter(node, role.initialized_at, false); break;
      case Role::Form::kRepeatableParameter: table_.declare_parameter(node, role.initialized_at, true); break;
    }
  }

  void target(Node* node, const Role& role) {
    if (node == nullptr) return;
    switch (node->kind) {
      case Kind::kIdentifier: return name(node->as<Identifier>(), role);
      case Kind::kArrayPattern: return pattern(node->as<ArrayPattern>(), role);
      case Kind::kObjectPattern: return pattern(node->as<ObjectPattern>(), role);
      default: return visit(node);
    }
  }

  template <typename Pattern>
  void pattern(Pattern& node, const Role& role) {
    for (PatternElement& element : node.elements) {
      visit(element.key);
      target(element.target, role);
      visit(element.default_value);
    }
    target(node.rest, role);
  }

  // `head_end` is where the head of a for-in or for-of loop ends, whose variables have no value before that.
  void variables(VariableDeclaration& node, Offset head_end) {
    Role role{.form = Role::Form::kVar};
    if (node.form == VariableDeclaration::Form::kLet) role.form = Role::Form::kLet;
    if (node.form == VariableDeclaration::Form::kConst) role.form = Role::Form::kConst;
    for (Declarator& declarator : node.declarators) {
      const Node* value = declarator.value;
      role.initialized_at = std::max(head_end, (value != nullptr ? value : declarator.target)->span.end);
      // Nothing runs between making a function and naming it, so it may call itself unchecked.
      if (value != nullptr && value->is<Function>() && declarator.target->is<Identifier>()) {
        role.initialized_at = value->span.begin;
      }
      target(declarator.target, role);
      visit(declarator.value);
    }
  }

  void block(Block& node, Scope& opened) {
    node.scope = &opened;
    visit(node.statements);
    table_.close();
  }

  Scope& open_function(Offset made_at) { return table_.open(Scope::Form::kFunction, made_at); }

  Scope& open_method(Offset made_at, bool is_static) {
    Scope& scope = open_function(made_at);
    scope.home = scope.parent;
    scope.is_static = is_static;
    return scope;
  }

  void function_declaration(FunctionDeclaration& node) {
    table_.declare_function(node);
    function(*node.function, open_function(table_.current().begin), false);
  }

  void parameters(Function& node, Scope& scope) {
    const bool is_lenient = !scope.is_strict && has_simple_parameters(node);
    const bool allows_duplicates = is_lenient && node.form == Function::Form::kOrdinary;
    scope.maps_arguments = is_lenient;
    scope.has_parameter_expressions = has_parameter_expressions(node);
    const auto role_until = [&](const Node& last) {
      return Role{allows_duplicates ? Role::Form::kRepeatableParameter : Role::Form::kParameter,
                  scope.has_parameter_expressions ? last.span.end : 0};
    };
    for (PatternElement& parameter : node.parameters) {
      const Node* last = parameter.default_value != nullptr ? parameter.default_value : parameter.target;
      target(parameter.target, role_until(*last));
      visit(parameter.default_value);
    }
    if (node.rest != nullptr) target(node.rest, role_until(*node.rest));
  }

  void function(Function& node, Scope& opened, bool is_expression) {
    node.scope = &opened;
    opened.is_arrow = node.form == Function::Form::kArrow;
    opened.is_strict = opened.is_strict || node.is_strict;
    if (opened.is_derived_constructor) table_.use_receiver(hidden_name::kThis);
    parameters(node, opened);
    if (!node.body->is<Block>()) {
      visit(node.body);
    } else if (opened.has_parameter_expressions) {
      block(node.body->as<Block>(), table_.open(Scope::Form::kBody, node.body->span.begin));
    } else {
      visit(node.body->as<Block>().statements);
    }
    table_.finish_function(opened, &node, is_expression && node.name != nullptr);
    table_.close();
  }

  void method(Property& property) {
    function(property.value->as<Function>(), open_method(property.span.begin, property.is_static), false);
  }

  void object(Object& node) {
    if (std::any_of(node.properties.begin(), node.properties.end(), is_method)) {
      node.scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    }
    for (Property& property : node.properties) {
      visit(property.key);
      if (is_method(property)) {
        method(property);
      } else {
        visit(property.value);
      }
    }
    if (node.scope != nullptr) table_.close();
  }

  void class_declaration(Class& node) {
    if (node.name != nullptr) table_.declare_lexical(*node.name, Binding::Form::kLet, node.span.end);
    class_definition(node);
  }

  void class_definition(Class& node) {
    node.scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    node.scope->is_strict = true;
    node.scope->closure->uses_environments = true;
    if (node.name != nullptr) {
      table_.add(*node.scope, node.name->name, Binding::Form::kConst).initialized_at = node.span.end;
    }
    visit(node.heritage);
    node.body_scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    for (Property& member : node.members) class_member(node, member);
    if (node.instance_scope != nullptr) {
      table_.add(*node.body_scope, hidden_name::kInitializer, Binding::Form::kHidden).is_captured = true;
    }
    if (node.constructor != nullptr) {
      Scope& scope = open_method(node.span.begin, false);
      scope.is_derived_constructor = node.heritage != nullptr;
      scope.uses_environments = node.instance_scope != nullptr;
      function(*node.constructor, scope, false);
    }
    table_.close();
    table_.close();
  }

  void class_member(Class& node, Property& member) {
    const bool is_private = member.key.node != nullptr && member.key.node->is<PrivateName>();
    if (is_private) table_.use_hidden(*node.body_scope, member.key.node->as<PrivateName>().name);
    if (is_method(member)) method(member);
    if (is_method(member) && (member.is_static || !is_private)) return visit(member.key);

    // The rest is done later, by an initializer.
    if (member.key.computed) visit(member.key);
    if (member.key.computed || is_method(member)) {
      member.saved = &table_.add(*node.body_scope, {}, Binding::Form::kHidden);
      member.saved->is_captured = true;
    }
    open_initializer(node, member.is_static);
    if (is_private) visit(member.key);
    if (member.form == Property::Form::kStaticBlock) {
      block(member.value->as<Block>(), table_.open(Scope::Form::kBody, member.span.begin));
    } else if (!is_method(member)) {
      visit(member.value);
    }
    table_.close();
  }

  void open_initializer(Class& node, bool is_static) {
    Scope*& scope = is_static ? node.static_scope : node.instance_scope;
    if (scope != nullptr) return table_.reopen(*scope);
    scope = &open_method(node.span.begin, is_static);
    scope->is_initializer = true;
    scope->uses_environments = true;
  }

  void for_loop(For& node) {
    node.scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    visit_all(node.init, node.test, node.update, node.body);
    table_.close();
  }

  void for_each(ForEach& node) {
    node.scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    if (node.target->is<VariableDeclaration>()) {
      variables(node.target->as<VariableDeclaration>(), node.subject->span.end);
    } else {
      target(node.target, {});
    }
    visit_all(node.subject, node.body);
    table_.close();
  }

  void switch_statement(Switch& node) {
    visit(node.subject);
    node.scope = &table_.open(Scope::Form::kSwitch, node.span.begin);
    for (SwitchCase& clause : node.cases) visit_all(clause.test, clause.statements);
    table_.close();
  }

  void try_statement(Try& node) {
    visit(node.block);
    if (node.handler != nullptr) {
      node.scope = &table_.open(Scope::Form::kBlock, node.block->span.end);
      if (node.parameter != nullptr && node.parameter->is<Identifier>()) {
        table_.declare_lexical(node.parameter->as<Identifier>(), Binding::Form::kCatchName, 0);
      } else if (node.parameter != nullptr) {
        target(node.parameter, {Role::Form::kLet, node.parameter->span.end});
      }
      Scope& body = table_.open(Scope::Form::kBlock, node.handler->span.begin);
      body.is_catch_body = true;
      block(*node.handler, body);
      table_.close();
    }
    visit(node.finalizer);
  }

  void with_statement(With& node) {
    visit(node.object);
    node.scope = &table_.open(Scope::Form::kBlock, node.span.begin);
    node.scope->with_object = &table_.add(*node.scope, {}, Binding::Form::kHidden);
    visit(node.body);
    table_.close();
  }

  void import_declaration(Import& node) {
    Binding* source = nullptr;
    for (ImportEntry& entry : node.entries) {
      Binding& binding = table_.declare_lexical(*entry.local, Binding::Form::kImport, 0);
      if (entry.is_namespace) continue;
      if (source == nullptr) source = &table_.add(table_.current(), {}, Binding::Form::kHidden);
      binding.source = source;
      binding.imported = entry.imported;
    }
  }

  void export_declaration(Export& node) {
    visit(node.declaration);
    if (node.form == Export::Form::kDefault && !node.declaration->is<FunctionDeclaration>()) {
      table_.add(table_.current(), hidden_name::kDefaultExport, Binding::Form::kLet).initialized_at = node.span.end;
    }
    if (node.source != nullptr) return;
    for (ExportEntry& entry : node.entries) table_.use_export(*entry.local);
  }

  ScopeTable table_;
};

}  // namespace

bool may_be_direct_eval(const ast::Call& call) {
  return !call.is_optional && call.callee->is<Identifier>() && call.callee->as<Identifier>().name == "eval";
}

std::optional<Diagnostic> analyze_scopes(SyntaxTree& tree, ast::Scope* outer, ScopeTree& scopes) {
  return ScopeWalk(scopes, outer).program(tree);
}

}  // namespace loopcast
