#include "source/messages/syntax.h"
#include "syntax/builder.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

ast::Node* Builder::target(Cst node, Use use) {
  switch (node.symbol) {
    case sym_identifier:
    case alias_sym_shorthand_property_identifier_pattern: return identifier(node, use);
    case sym_array_pattern: {
      auto* result = make<ast::ArrayPattern>(node);
      result->elements = pattern_elements(node, use, result->rest);
      return result;
    }
    case sym_object_pattern: {
      reject_holes(node);
      auto* result = make<ast::ObjectPattern>(node);
      result->elements = pattern_elements(node, use, result->rest);
      if (result->rest != nullptr && !result->rest->is<ast::Identifier>() && !result->rest->is<ast::Member>()) {
        fail(result->rest->span, kBadPatternTarget);
      }
      return result;
    }
    case sym_rest_pattern: fail_at_token_after(node.begin); return make<ast::Null>(node);
    default: {
      if (use != Use::kAssignment) fail(node, kPropertyInDeclaration);
      ast::Node* result = simple_target(node, kBadPatternTarget);
      if (result->is<ast::Call>()) fail(node, kBadPatternTarget);
      return result;
    }
  }
}

// https://tc39.es/ecma262/#sec-static-semantics-assignmenttargettype
ast::Node* Builder::simple_target(Cst node, const Phrase& complaint) {
  if (node.symbol == sym_identifier) return identifier(node, Use::kAssignment);
  ast::Node* result = expression(node);
  if (result->is<ast::Identifier>()) {
    if (context_.is_strict && is_one_of(result->as<ast::Identifier>().name, "eval arguments")) {
      fail(result->span, kStrictEvalOrArguments);
    }
  } else if (!result->is<ast::Member>() && !result->is<ast::Call>()) {
    fail(node, complaint);
  }
  return result;
}

ast::Node* Builder::assignment_target(Cst node, const Phrase& complaint) {
  const bool is_pattern = node.symbol == sym_array_pattern || node.symbol == sym_object_pattern;
  return is_pattern ? target(node, Use::kAssignment) : simple_target(node, complaint);
}

ast::PatternElement Builder::pattern_element(Cst node, Use use) {
  switch (node.symbol) {
    case sym_pair_pattern: {
      const ast::Key property = key(node.first_child());
      if (property.node->is<ast::PrivateName>()) fail_at_token_after(node.begin);
      ast::PatternElement result = pattern_element(node.last_child(), use);
      result.key = property;
      return result;
    }
    case sym_object_assignment_pattern:
      if (node.first_child().symbol != alias_sym_shorthand_property_identifier_pattern) fail_at_token_after(node.begin);
      [[fallthrough]];
    case sym_assignment_pattern: {
      ast::PatternElement result = pattern_element(node.first_child(), use);
      result.default_value = expression(node.last_child());
      return result;
    }
    case alias_sym_shorthand_property_identifier_pattern: return {.key = key(node), .target = target(node, use)};
    default: return {.target = target(node, use)};
  }
}

// Of a pattern or a parameter list.
std::span<ast::PatternElement> Builder::pattern_elements(Cst list, Use use, ast::Node*& rest) {
  std::vector<ast::PatternElement> elements;
  bool follows_item = false;
  for (Cst child : list.children()) {
    if (child.symbol == sym_rest_pattern) {
      rest = target(child.last_child(), use);
      if (token_after(child.end).text == ",") fail(child, kRestNotLast);
    } else if (child.is_named) {
      elements.push_back(pattern_element(child, use));
    } else if (child.symbol == anon_sym_COMMA && !follows_item) {
      elements.emplace_back();
    }
    follows_item = child.is_named;
  }
  return keep(elements);
}

}  // namespace loopcast
