#include "syntax/parameters.h"

#include <algorithm>

namespace loopcast::ast {
namespace {

bool holds_expression(const Node* target);

bool holds_expression(std::span<PatternElement> elements, const Node* rest) {
  return holds_expression(rest) || std::any_of(elements.begin(), elements.end(), [](const PatternElement& element) {
           return element.key.computed || element.default_value != nullptr || holds_expression(element.target);
         });
}

bool holds_expression(const Node* target) {
  if (target == nullptr || target->is<Identifier>()) return false;
  if (target->is<ArrayPattern>()) {
    return holds_expression(target->as<ArrayPattern>().elements, target->as<ArrayPattern>().rest);
  }
  return holds_expression(target->as<ObjectPattern>().elements, target->as<ObjectPattern>().rest);
}

}  // namespace

bool has_simple_parameters(const Function& function) {
  return function.rest == nullptr &&
         std::all_of(function.parameters.begin(), function.parameters.end(), [](const PatternElement& parameter) {
           return parameter.target->is<Identifier>() && parameter.default_value == nullptr;
         });
}

bool has_parameter_expressions(const Function& function) {
  return holds_expression(function.parameters, function.rest);
}

}  // namespace loopcast::ast
