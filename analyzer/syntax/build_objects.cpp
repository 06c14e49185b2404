#include <map>
#include <utility>

#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

namespace {

using Form = ast::Property::Form;

bool is_named(const ast::Key& key, std::u16string_view name) {
  return key.node != nullptr && !key.computed && key.node->is<ast::String>() &&
         key.node->as<ast::String>().value == name;
}

// A private name is declared once, or by a getter and a setter that are both static or both not.
class PrivateNames {
 public:
  bool declare(std::string_view name, const ast::Property& member) {
    const auto [entry, is_new] = first_members_.emplace(name, member);
    if (is_new) return true;
    const Form first = std::exchange(entry->second.form, Form::kValue);
    const bool is_pair = (first == Form::kGetter && member.form == Form::kSetter) ||
                         (first == Form::kSetter && member.form == Form::kGetter);
    return is_pair && entry->second.is_static == member.is_static;
  }

 private:
  std::map<std::string_view, ast::Property> first_members_;
};

}  // namespace

ast::Key Builder::key(Cst node) {
  switch (node.symbol) {
    case sym_computed_property_name: return {expression(*node.first_named()), true};
    case sym_string: return {string(node)};
    case sym_number: return {number(node)};
    case sym_private_property_identifier: return {private_name(node)};
    default: return {name_as_string(node)};
  }
}

ast::Node* Builder::object(Cst node) {
  reject_holes(node);
  std::vector<ast::Property> properties;
  bool has_prototype = false;
  for (Cst child : node.children()) {
    if (!child.is_named) continue;
    const ast::Property& property = properties.emplace_back(object_property(child));
    if (property.form == Form::kPrototype && std::exchange(has_prototype, true))
      fail(child.first_child(), kDuplicatePrototype);
    if (property.is_static) fail_at_token_after(child.first_child().end);
    if (property.key.node != nullptr && property.key.node->is<ast::PrivateName>()) {
      fail_at_token_after(property.key.node->span.begin - base_);
    }
  }
  auto* result = make<ast::Object>(node);
  result->properties = keep(properties);
  return result;
}

ast::Property Builder::object_property(Cst node) {
  switch (node.symbol) {
    case sym_method_definition: return method(node, nullptr);
    case sym_spread_element:
      return {.form = Form::kSpread, .value = expression(node.last_child()), .span = span_of(node)};
    case sym_pair: {
      const ast::Key property = key(node.first_child());
      ast::Node* value = expression(node.last_child());
      if (is_named(property, u"__proto__")) return {.form = Form::kPrototype, .value = value, .span = span_of(node)};
      return {.key = property, .value = value, .span = span_of(node)};
    }
    default: return {.key = key(node), .value = identifier(node, Use::kReference), .span = span_of(node)};
  }
}

// `owner` is null in an object literal.
ast::Property Builder::method(Cst node, const ast::Class* owner) {
  ast::Property result{
      .form = Form::kMethod, .is_static = node.find(anon_sym_static) != nullptr, .key = key(*node.child(field_name))};
  auto form = ast::Function::Form::kMethod;
  if (node.find(anon_sym_get) != nullptr) {
    result.form = Form::kGetter;
    form = ast::Function::Form::kGetter;
  } else if (node.find(anon_sym_set) != nullptr) {
    result.form = Form::kSetter;
    form = ast::Function::Form::kSetter;
  } else if (owner != nullptr && !result.is_static && is_named(result.key, u"constructor")) {
    form = ast::Function::Form::kConstructor;
  }
  ast::Function* value = function(node, form, form == ast::Function::Form::kConstructor && owner->heritage != nullptr);
  if (value->is_async && result.form != Form::kMethod) fail_at_token_after(node.child(field_name)->begin);
  result.value = value;
  result.span = value->span;
  if (result.is_static) value->span.begin = base_ + token_after(node.first_child().end).begin;
  return result;
}

ast::Class* Builder::class_definition(Cst node) {
  Cst body = *node.child(field_body);
  const bool was_strict = std::exchange(context_.is_strict, true);
  auto* result = make<ast::Class>(Span{base_ + node.begin, base_ + body.end});
  const ConcreteNode* own_name = node.child(field_name);
  if (own_name != nullptr && !is_inserted(*own_name)) result->name = identifier(*own_name, Use::kDeclaration);
  if (const ConcreteNode* heritage = node.find(sym_class_heritage)) {
    Cst parent = heritage->last_child();
    result->heritage = operand(parent);
    switch (parent.symbol) {
      case sym_unary_expression:
      case sym_await_expression:
      case sym_update_expression:
      case sym_binary_expression:
      case sym_ternary_expression:
        fail_at_token_after(parent.first_child().is_named ? parent.first_child().end : parent.begin);
        break;
      default: break;
    }
  }

  std::vector<ast::Property> members;
  PrivateNames private_names;
  for (Cst child : body.children()) {
    if (child.symbol == sym_class_static_block) members.push_back(static_block(child));
    if (child.symbol != sym_method_definition && child.symbol != sym_field_definition) continue;
    const ast::Property member = child.symbol == sym_method_definition ? method(child, result) : field(child);
    check_class_member(child, member);
    if (member.key.node->is<ast::PrivateName>()) {
      const std::string_view declared = member.key.node->as<ast::PrivateName>().name;
      if (!private_names.declare(declared, member)) fail(member.key.node->span, say(kDuplicatePrivateName, declared));
    }
    if (member.form != Form::kMethod || member.value->as<ast::Function>().form != ast::Function::Form::kConstructor) {
      members.push_back(member);
    } else if (std::exchange(result->constructor, &member.value->as<ast::Function>()) != nullptr) {
      fail(member.key.node->span, kDuplicateConstructor);
    }
  }
  result->members = keep(members);
  context_.is_strict = was_strict;
  return result;
}

// Returns the context to go back to.
Builder::Context Builder::enter_initializer() {
  Context inner{
      {.is_strict = true, .allows_new_target = true, .allows_super_property = true, .forbids_arguments = true}};
  inner.reserves_await = tree_->goal == Goal::kModule;
  return std::exchange(context_, std::move(inner));
}

ast::Property Builder::field(Cst node) {
  ast::Property result{.is_static = node.find(anon_sym_static) != nullptr,
                       .key = key(*node.child(field_property)),
                       .span = span_of(node)};
  Context outer = enter_initializer();
  result.value = optional_expression(node.child(field_value));
  context_ = std::move(outer);
  return result;
}

ast::Property Builder::static_block(Cst node) {
  note(SyntaxFeature::kStaticBlock, node.first_child());
  Context outer = enter_initializer();
  context_.reserves_await = true;
  ast::Node* body = block(*node.child(field_body));
  context_ = std::move(outer);
  return {.form = Form::kStaticBlock, .is_static = true, .value = body, .span = span_of(node)};
}

// https://tc39.es/ecma262/#sec-class-definitions-static-semantics-early-errors
void Builder::check_class_member(Cst node, const ast::Property& member) {
  const ast::Node& name = *member.key.node;
  const bool is_field = member.form == Form::kValue;
  if (name.is<ast::PrivateName>()) {
    note(is_field ? SyntaxFeature::kPrivateField : SyntaxFeature::kPrivateMethod, node);
    if (name.as<ast::PrivateName>().name == "#constructor")
      fail(name.span, say(kFieldNamedConstructor, "#constructor"));
  } else if (is_field) {
    note(SyntaxFeature::kClassField, node);
  }
  if (member.is_static && is_named(member.key, u"prototype")) fail(name.span, kStaticPrototype);
  if (!is_named(member.key, u"constructor")) return;
  if (is_field) {
    fail(name.span, say(kFieldNamedConstructor, "constructor"));
  } else if (!member.is_static) {
    if (member.form != Form::kMethod) fail(name.span, kAccessorConstructor);
    if (member.value->as<ast::Function>().is_generator) fail(name.span, kGeneratorConstructor);
    if (member.value->as<ast::Function>().is_async) fail(name.span, kAsyncConstructor);
  }
}

}  // namespace loopcast
