#include "explain/promise_form/facts.h"

#include <algorithm>

#include "source/ascii.h"

namespace loopcast::promise_form {
namespace {

using namespace ast;

constexpr int kDeepestCall = 3;
constexpr std::string_view kPrinters = "console.log console.info console.warn console.error console.debug";
constexpr std::string_view kPromiseMakers = "Promise.resolve Promise.reject Promise.all Promise.race";
constexpr std::string_view kErrors = "Error TypeError RangeError";
constexpr std::string_view kTrustedNames =
    "console process Promise setTimeout setImmediate queueMicrotask nextTick Error TypeError RangeError Date";

bool is_literal(const Node& node) {
  return (node.kind >= Kind::kNull && node.kind <= Kind::kString) || global_path(node) == "undefined";
}

bool is_logical(const Node& node) { return node.is<Binary>() && node.as<Binary>().op >= BinaryOperator::kAnd; }

bool has_string(const Node* node, std::u16string_view part) {
  return node->is<String>() && node->as<String>().value.find(part) != std::u16string_view::npos;
}

// As in `Object.defineProperty(promise, "then", ...)` and `Object.assign(promise, ...)`.
bool may_redefine_promise_member(const Call& call) {
  if (call.arguments.size() < 2) return false;
  const std::string path = global_path(*call.callee);
  if (!path.starts_with("Object.") && !path.starts_with("Reflect.")) return false;
  const auto is_member = [](const Node* key) {
    const auto* name = node_as<String>(key);
    return name != nullptr && (name->value == u"then" || name->value == u"constructor" || name->value == u"Promise");
  };
  const auto* members = node_as<Object>(call.arguments[1]);
  return global_path(*call.arguments[0]) == "Promise" || is_member(call.arguments[1]) ||
         member_name(*call.callee) == "setPrototypeOf" ||
         (members != nullptr && std::any_of(members->properties.begin(), members->properties.end(),
                                            [&](const Property& member) { return is_member(member.key.node); }));
}

}  // namespace

Facts::Facts(const TreeIndex& index, bool is_node) : index_(index), is_node_(is_node) {
  for (const Node* node : index.nodes()) {
    if (node->is<Assignment>()) note_assignment(*node->as<Assignment>().target);
    if (node->is<Identifier>() && node->as<Identifier>().name == "Promise") {
      hides_promise_ |= node->as<Identifier>().binding != nullptr;
    }
    for (const Identifier* name : names_declared_by(*node)) hides_promise_ |= name->name == "Promise";
    tampers_with_promises_ |= is_one_of(global_path(*node), "Promise.prototype Symbol.species") ||
                              (node->is<Call>() && may_redefine_promise_member(node->as<Call>()));
    // A custom inspect method runs inside console.log.
    changes_globals_ |= member_name(*node) == "custom" || has_string(node, u"inspect.custom");
    if (const Identifier* counter = node->is<For>() ? counter_of(node->as<For>()) : nullptr) {
      counters_.insert(counter->binding);
    }
  }
  tampers_with_promises_ |= hides_promise_;
}

void Facts::note_assignment(const Node& target) {
  const std::string path = global_path(target);
  const std::string owner = path.substr(0, path.find('.'));
  const std::string name = member_name(target);
  tampers_with_promises_ |= owner == "Promise" || is_one_of(name, "then constructor Promise __proto__");
  replaces_iterators_ |= target.is<Member>() && global_path(*target.as<Member>().key.node) == "Symbol.iterator";
  changes_globals_ |= (owner != "process" && is_one_of(owner, kTrustedNames)) || is_one_of(name, kTrustedNames);
}

const Identifier* Facts::counter_of(const For& loop) const {
  const auto* init = node_as<VariableDeclaration>(loop.init);
  const auto* update = node_as<Update>(loop.update);
  if (init == nullptr || update == nullptr || init->form != VariableDeclaration::Form::kLet) return nullptr;
  const auto* name = node_as<Identifier>(init->declarators[0].target);
  const auto* updated = node_as<Identifier>(update->target);
  const bool counts = init->declarators.size() == 1 && node_as<Number>(init->declarators[0].value) != nullptr &&
                      name != nullptr && updated != nullptr && updated->binding == name->binding &&
                      index_.assignment_count(name->binding) == 1 && !name->binding->scope->is_visible_to_eval;
  return counts ? name : nullptr;
}

bool Facts::is_known_global(const Node& node, std::string_view paths) const {
  const std::string path = global_path(node);
  return !changes_globals_ && !path.empty() && is_one_of(path, paths);
}

const Node& Facts::value_of(const Node& node) const {
  const Node* value = index_.fixed_value(node);
  return value != nullptr ? *value : node;
}

bool Facts::is_primitive(const Node& node) const {
  const Node& value = value_of(node);
  return is_literal(value) || value.is<Unary>() || value.is<Update>() || (value.is<Binary>() && !is_logical(value)) ||
         is_text_or_number(node);
}

bool Facts::is_text_or_number(const Node& node) const {
  const Node& value = value_of(node);
  if (value.is<Identifier>()) return counters_.contains(value.as<Identifier>().binding);
  if (node.is<Binary>() && !is_logical(node)) return is_text_or_number(*node.as<Binary>().right);
  return value.is<String>() || value.is<Number>() || value.is<Template>();
}

bool Facts::is_stable(const Node& node) const {
  if (is_literal(node) || is_known_global(node, kPrinters)) return true;
  const Binding* binding = node.is<Identifier>() ? node.as<Identifier>().binding : nullptr;
  if (binding == nullptr || may_throw(node) || binding->scope->is_visible_to_eval) return false;
  const bool is_passed_in = index_.declaration_count(binding) == 0 && !binding->scope->mentions_arguments &&
                            binding->form != Binding::Form::kImport;
  return index_.fixed_value(node) != nullptr || binding->form == Binding::Form::kConst || is_text_or_number(node) ||
         (is_passed_in && index_.assignment_count(binding) == 0);
}

bool Facts::is_promise(const Node& node) const {
  if (node.is<New>()) return is_known_global(*node.as<New>().callee, "Promise");
  if (!node.is<Call>()) return node.is<Identifier>() && value_of(node).is<New>() && is_promise(value_of(node));
  const Node& callee = *node.as<Call>().callee;
  if (const auto* function = node_as<Function>(&value_of(callee))) return function->is_async && !function->is_generator;
  return is_known_global(callee, kPromiseMakers) ||
         (is_one_of(member_name(callee), "then catch") && is_promise(*callee.as<Member>().object));
}

bool Facts::any_may_throw(const NodeList& nodes, int depth) const {
  return std::any_of(nodes.begin(), nodes.end(), [&](const Node* node) { return may_throw(*node, depth); });
}

bool Facts::may_throw_on_entry(const Function& function, int depth) const {
  const auto is_risky = [&](const PatternElement& parameter) {
    return !parameter.target->is<Identifier>() ||
           (parameter.default_value != nullptr && may_throw(*parameter.default_value, depth));
  };
  return std::any_of(function.parameters.begin(), function.parameters.end(), is_risky) ||
         (function.rest != nullptr && !function.rest->is<Identifier>());
}

bool Facts::call_may_throw(const Node& callee, Nodes arguments, bool is_new, int depth) const {
  if (any_may_throw({arguments.begin(), arguments.end()}, depth)) return true;
  const bool takes_function = !arguments.empty() && value_of(*arguments[0]).is<Function>();
  const auto is_plain_from = [&](std::size_t first) {
    return std::all_of(arguments.begin() + static_cast<std::ptrdiff_t>(first), arguments.end(),
                       [&](const Node* argument) { return is_text_or_number(*argument); });
  };
  if (is_known_global(callee, kErrors)) return !is_plain_from(0);
  if (is_new) return !is_known_global(callee, "Promise") || !takes_function;
  if (is_known_global(callee, kPrinters)) return arguments.size() > 1 && has_string(arguments[0], u"%");
  if (is_known_global(callee, kPromiseMakers) || is_known_global(callee, "Date.now")) return false;
  if (is_known_global(callee, "setTimeout") || (is_node_ && is_known_global(callee, "setImmediate process.nextTick"))) {
    return !takes_function || !is_plain_from(1);
  }
  if (is_one_of(member_name(callee), "then catch")) {
    const Node& object = *callee.as<Member>().object;
    return !is_promise(object) || may_throw(object, depth);
  }
  const auto* function = node_as<Function>(&value_of(callee));
  if (function == nullptr || may_throw(callee, depth)) return true;
  if (function->is_async && !function->is_generator) return false;
  if (depth == kDeepestCall) return true;
  const auto [known, is_first] = throwing_calls_.try_emplace({function, depth});
  if (is_first) known->second = may_throw_on_entry(*function, depth + 1) || may_throw(*function->body, depth + 1);
  return known->second;
}

bool Facts::operator_may_throw(const Node& node, int depth) const {
  const NodeList operands = children_of(node);
  const auto is_operator = [&](auto... operators) { return ((node.as<Binary>().op == operators) || ...); };
  if (node.is<Binary>() && is_operator(BinaryOperator::kIn, BinaryOperator::kInstanceof)) return true;
  const bool takes_anything =
      is_logical(node) || (node.is<Unary>() && node.as<Unary>().op == UnaryOperator::kNot) ||
      (node.is<Binary>() && is_operator(BinaryOperator::kStrictEqual, BinaryOperator::kStrictNotEqual));
  const bool converts_safely =
      std::all_of(operands.begin(), operands.end(), [&](const Node* operand) { return is_text_or_number(*operand); });
  return !(takes_anything || converts_safely) || any_may_throw(operands, depth);
}

bool Facts::may_throw(const Node& node, int depth) const {
  if (is_literal(node)) return false;
  switch (node.kind) {
    case Kind::kIdentifier: {
      const auto& name = node.as<Identifier>();
      return name.binding == nullptr || name.may_be_uninitialized || name.is_dynamic;
    }
    case Kind::kFunction:
    case Kind::kFunctionDeclaration:
    case Kind::kAwait: return false;
    case Kind::kCall: return call_may_throw(*node.as<Call>().callee, node.as<Call>().arguments, false, depth);
    case Kind::kNew: return call_may_throw(*node.as<New>().callee, node.as<New>().arguments, true, depth);
    case Kind::kUnary:
    case Kind::kBinary:
    case Kind::kTemplate: return operator_may_throw(node, depth);
    case Kind::kAssignment: {
      const auto& assignment = node.as<Assignment>();
      return assignment.is_compound || !assignment.target->is<Identifier>() ||
             any_may_throw(children_of(node), depth) || assignment.target->as<Identifier>().binding->is_immutable();
    }
    case Kind::kObject: {
      const auto properties = node.as<Object>().properties;
      const auto runs_code = [](const Property& each) { return each.key.computed || each.key.node == nullptr; };
      return std::any_of(properties.begin(), properties.end(), runs_code) || any_may_throw(children_of(node), depth);
    }
    case Kind::kVariableDeclaration: {
      const auto declarators = node.as<VariableDeclaration>().declarators;
      return std::any_of(declarators.begin(), declarators.end(), [&](const Declarator& each) {
        return !each.target->is<Identifier>() || (each.value != nullptr && may_throw(*each.value, depth));
      });
    }
    case Kind::kArray:
    case Kind::kConditional:
    case Kind::kSequence:
    case Kind::kExpressionStatement:
    case Kind::kBlock:
    case Kind::kEmpty:
    case Kind::kIf:
    case Kind::kBreak:
    case Kind::kContinue:
    case Kind::kReturn: return any_may_throw(children_of(node), depth);
    default: return true;
  }
}

bool may_complete(const Node& statement) {
  if (const auto* block = node_as<Block>(&statement)) {
    return block->statements.empty() || may_complete(*block->statements.back());
  }
  if (const auto* branch = node_as<If>(&statement)) {
    return branch->alternate == nullptr || may_complete(*branch->consequent) || may_complete(*branch->alternate);
  }
  if (const auto* attempt = node_as<Try>(&statement)) {
    return may_complete(*attempt->block) || (attempt->handler != nullptr && may_complete(*attempt->handler));
  }
  return is_statement(statement) && (statement.kind < Kind::kBreak || statement.kind > Kind::kThrow);
}

}  // namespace loopcast::promise_form
