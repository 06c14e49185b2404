// Branches, loops and `try` statements that await.

#include <algorithm>

#include "explain/promise_form/callbacks.h"
#include "source/messages/promise_form.h"

namespace loopcast::promise_form {
namespace {

using namespace ast;
namespace phrases = messages::promise_form;

// A round that does not wait calls the next, so this many have to fit on the stack.
constexpr double kMostNestedRounds = 100;

std::string_view name_after(const Node& statement) {
  if (statement.is<If>()) return "afterIf";
  if (statement.is<Try>()) return "afterTry";
  if (statement.is<Labeled>()) return name_after(*statement.as<Labeled>().body);
  return is_loop(statement) ? "afterLoop" : "afterBlock";
}

bool declares_names(const Node& statement) {
  const NodeList statements = Stretch::of(statement).statements;
  return std::any_of(statements.begin(), statements.end(), [](const Node* each) {
    const auto* variables = node_as<VariableDeclaration>(each);
    return variables != nullptr ? variables->form != VariableDeclaration::Form::kVar
                                : !names_declared_by(*each).empty();
  });
}

// Whether something in `body` has the name of `outer` but is another variable.
bool hides(const Node& body, const Identifier& outer) {
  const NodeList nodes = nodes_in({&body}, Reach::kOwnCode);
  return std::any_of(nodes.begin(), nodes.end(), [&](const Node* node) {
    const auto* name = node->is<FunctionDeclaration>() ? names_declared_by(*node)[0] : node_as<Identifier>(node);
    return name != nullptr && name->name == outer.name && name->binding != outer.binding;
  });
}

}  // namespace

std::string CallbackWriter::define(const std::string& name, const std::string& parameters, const Code& body,
                                   const Exit& on_throw) {
  const std::string block = editor_.block(guarded(body, on_throw));
  return needs_arrows_ ? "const " + name + " = (" + parameters + ") => " + block + ";"
                       : "function " + name + "(" + parameters + ") " + block;
}

// A declaration is hoisted, so it can stand where the code that it holds stood.
std::string CallbackWriter::with_definition(const std::string& code, const std::string& definition) const {
  return needs_arrows_ ? lines({definition, code}) : lines({code, definition});
}

CallbackWriter::Code CallbackWriter::compound_and_rest(const Stretch& stretch, const Exits& exits) {
  const Node& statement = *stretch.statements[0];
  const Stretch rest = stretch.after(0);
  if (rest.statements.empty()) {
    const Code code = compound(statement, exits);
    return {lines({code.text, editor_.code(rest.span)}), code.may_throw};
  }
  check_split(rest.statements, statement.span.end);
  const std::string name = routine_.new_name(name_after(statement));
  const Code code = compound(statement, exits.with_next({name, ""}));
  return {with_definition(code.text, define(name, "", sequence(rest, exits), exits.on_throw)), code.may_throw};
}

CallbackWriter::Code CallbackWriter::compound(const Node& statement, const Exits& exits) {
  if (statement.is<Block>()) return scoped(statement, exits);
  if (statement.is<If>() && !is_waiting(*statement.as<If>().test)) return branch(statement.as<If>(), exits);
  if (statement.is<Try>()) return attempt(statement.as<Try>(), exits);
  if (is_loop(statement)) return loop(statement, exits);
  if (statement.is<Labeled>()) {
    Exits inner = exits;
    inner.jumps[{&statement, Kind::kBreak}] = exits.next;
    return scoped(*statement.as<Labeled>().body, inner);
  }
  refuse(statement.is<Switch>() || statement.is<With>() ? phrases::kAwaitInSwitch : phrases::kAwaitInExpression);
  return {};
}

// Without its braces, unless they keep names in.
CallbackWriter::Code CallbackWriter::scoped(const Node& statement, const Exits& exits) {
  const Code code = sequence(Stretch::of(statement), exits);
  return {declares_names(statement) ? editor_.block(code.text) : code.text, code.may_throw};
}

CallbackWriter::Code CallbackWriter::branch(const If& node, const Exits& exits) {
  const Code consequent = sequence(Stretch::of(*node.consequent), exits);
  const auto* next_if = node_as<If>(node.alternate);
  const bool chains = next_if != nullptr && is_waiting(*next_if) && !is_waiting(*next_if->test);
  const Code alternate =
      node.alternate != nullptr ? sequence(Stretch::of(*node.alternate), exits) : Code{exits.next.call() + ";"};
  return {"if (" + editor_.code(node.test->span) + ") " + editor_.block(consequent.text) + " else " +
              (chains ? alternate.text : editor_.block(alternate.text)),
          facts_.may_throw(*node.test) || consequent.may_throw || alternate.may_throw};
}

// The `finally` block becomes a function that is told where to go on.
CallbackWriter::Code CallbackWriter::attempt(const Try& node, const Exits& exits) {
  if (node.finalizer == nullptr) return try_and_catch(node, exits);
  const std::string name = routine_.new_name("runFinally");
  Exits inner{exits.next.through(name), exits.on_return.through(name), exits.on_throw.through(name), exits.jumps};
  for (auto& [target, exit] : inner.jumps) exit = exit.through(name);
  const Code code = try_and_catch(node, inner);
  const Exit onward{routine_.new_name("goOn"), "..." + routine_.new_name("values")};
  const Code finalizer = sequence(Stretch::of(*node.finalizer), exits.with_next(onward));
  return {
      with_definition(code.text, define(name, onward.function + ", " + onward.arguments, finalizer, exits.on_throw))};
}

CallbackWriter::Code CallbackWriter::try_and_catch(const Try& node, const Exits& exits) {
  Exits inner = exits;
  if (node.handler != nullptr) inner.on_throw = {routine_.new_name("onError"), ""};
  const Code block = sequence(Stretch::of(*node.block), inner);
  const bool needs_braces = !block.may_throw && declares_names(*node.block);
  const std::string code = needs_braces ? editor_.block(block.text) : guarded(block, inner.on_throw);
  if (node.handler == nullptr) return {code};
  if (node.parameter != nullptr && !node.parameter->is<Identifier>()) refuse(phrases::kParameterMayThrow);
  const std::string parameter = node.parameter != nullptr ? editor_.code(node.parameter->span) : "";
  const Code handler = sequence(Stretch::of(*node.handler), exits);
  return {with_definition(code, define(inner.on_throw.function, parameter, handler, exits.on_throw))};
}

// A loop becomes a function for one round, which ends by calling itself.
CallbackWriter::Code CallbackWriter::loop(const Node& node, const Exits& exits) {
  const NodeList parts = children_of(node);
  const Node& body = node.is<DoWhile>() ? *parts.front() : *parts.back();
  if (std::any_of(parts.begin(), parts.end(), [&](const Node* part) { return part != &body && is_waiting(*part); })) {
    refuse(phrases::kAwaitInLoopHead);
  }
  if (!always_waits(body) && !is_short(node)) refuse(phrases::kRoundMayNotWait);
  const std::string name = routine_.new_name("loop");
  if (node.is<For>()) return for_loop(node.as<For>(), name, exits);
  if (node.is<ForEach>()) return array_loop(node.as<ForEach>(), name, exits);

  const Exit again{name, ""};
  if (node.is<While>()) {
    const Code round = tested(node.as<While>().test, loop_body(node, body, again, exits), exits.next);
    return {with_definition(again.call() + ";", define(name, "", round, exits.on_throw))};
  }
  const Exit repeat{routine_.new_name("repeat"), ""};
  const Code test = tested(node.as<DoWhile>().test, {again.call() + ";"}, exits.next);
  const std::string round = define(name, "", loop_body(node, body, repeat, exits), exits.on_throw);
  return {with_definition(again.call() + ";", lines({round, define(repeat.function, "", test, exits.on_throw)}))};
}

CallbackWriter::Code CallbackWriter::loop_body(const Node& node, const Node& body, const Exit& again,
                                               const Exits& exits) {
  Exits inner = exits.with_next(again);
  inner.jumps[{&node, Kind::kBreak}] = exits.next;
  inner.jumps[{&node, Kind::kContinue}] = again;
  return sequence(Stretch::of(body), inner);
}

CallbackWriter::Code CallbackWriter::tested(const Node* test, const Code& body, const Exit& otherwise) const {
  if (test == nullptr || (test->is<Boolean>() && test->as<Boolean>().value)) return body;
  return {"if (" + editor_.code(test->span) + ") " + editor_.block(body.text) + " else " +
              editor_.block(otherwise.call() + ";"),
          body.may_throw || facts_.may_throw(*test)};
}

CallbackWriter::Code CallbackWriter::for_loop(const For& node, const std::string& name, const Exits& exits) {
  // As a parameter, the counter is a new variable in each round, as it was.
  if (const Identifier* counter = facts_.counter_of(node)) {
    if (hides(*node.body, *counter)) refuse(phrases::kScopeWouldChange);
    const std::string variable(counter->name);
    const Exit again{name, variable + (node.update->as<Update>().is_increment ? " + 1" : " - 1")};
    const Code round = tested(node.test, loop_body(node, *node.body, again, exits), exits.next);
    const std::string first = editor_.code(node.init->as<VariableDeclaration>().declarators[0].value->span);
    return {with_definition(name + "(" + first + ");", define(name, variable, round, exits.on_throw))};
  }
  const bool is_lexical = node.init != nullptr && declares_names(*node.init);
  if (is_lexical) {
    for (const Identifier* variable : names_declared_by(*node.init)) {
      if (variable->binding->is_captured) refuse(phrases::kScopeWouldChange);
    }
  }
  const Exit again{node.update != nullptr ? routine_.new_name("advance") : name, ""};
  const Code round = tested(node.test, loop_body(node, *node.body, again, exits), exits.next);
  std::string definitions = define(name, "", round, exits.on_throw);
  if (node.update != nullptr) {
    const Code update{editor_.code(node.update->span) + ";\n" + name + "();", facts_.may_throw(*node.update)};
    definitions = lines({definitions, define(again.function, "", update, exits.on_throw)});
  }
  std::string init = node.init != nullptr ? editor_.code(node.init->span) : "";
  if (!init.empty() && !init.ends_with(';')) init += ';';
  const std::string text = lines({init, with_definition(name + "();", definitions)});
  return {is_lexical ? editor_.block(text) : text, node.init != nullptr && facts_.may_throw(*node.init)};
}

// Any other iterator would have to be closed when the loop is left early.
CallbackWriter::Code CallbackWriter::array_loop(const ForEach& node, const std::string& name, const Exits& exits) {
  const bool is_named = node_as<Array>(script_.index.fixed_value(*node.subject)) != nullptr;
  const auto declared = names_declared_by(*node.target);
  if (node.form != ForEach::Form::kOf || !(is_named || node.subject->is<Array>()) || declared.empty() ||
      facts_.replaces_iterators()) {
    refuse(phrases::kIteratorLoop);
  }
  const bool clashes = std::any_of(declared.begin(), declared.end(), [&](const Identifier* variable) {
    const NodeList& uses = script_.index.mentions(variable->binding);
    return hides(*node.body, *variable) || std::any_of(uses.begin(), uses.end(), [&](const Node* use) {
             return is_within(use->span, node.subject->span);
           });
  });
  if (clashes) refuse(phrases::kScopeWouldChange);
  const std::string items = is_named ? editor_.code(node.subject->span) : routine_.new_name("items");
  if (is_named && hides(*node.body, node.subject->as<Identifier>())) refuse(phrases::kScopeWouldChange);
  const std::string index = routine_.new_name("index");
  const Code body = loop_body(node, *node.body, {name, index + " + 1"}, exits);
  const Code round{lines({"if (" + index + " >= " + items + ".length) return " + exits.next.call() + ";",
                          editor_.code(node.target->span) + " = " + items + "[" + index + "];", body.text}),
                   body.may_throw || facts_.may_throw(*node.target) || (is_named && facts_.may_throw(*node.subject))};
  const std::string start = is_named ? "" : "const " + items + " = " + editor_.code(node.subject->span) + ";";
  return {lines({start, with_definition(name + "(0);", define(name, index, round, exits.on_throw))}),
          !is_named && facts_.may_throw(*node.subject)};
}

// Whether each way through it that stays in the loop passes an await.
bool CallbackWriter::always_waits(const Node& statement) const {
  if (statement.is<Return>() || leading_await(statement) != nullptr) return true;
  if (const auto* node = node_as<If>(&statement)) {
    return node->alternate != nullptr && always_waits(*node->consequent) && always_waits(*node->alternate);
  }
  if (const auto* node = node_as<Try>(&statement)) {
    const Node* first = node->block->statements.empty() ? nullptr : leading_await(*node->block->statements[0]);
    const bool waits_at_once = first != nullptr && !facts_.may_throw(*first->as<Await>().operand);
    return waits_at_once || (always_waits(*node->block) && (node->handler == nullptr || always_waits(*node->handler)));
  }
  if (!statement.is<Block>()) return false;
  for (const Node* each : statement.as<Block>().statements) {
    if (always_waits(*each)) return true;
    if (has_kind(nodes_in({each}, Reach::kOwnCode), Kind::kContinue)) return false;
  }
  return false;
}

bool CallbackWriter::is_short(const Node& loop) const {
  if (const auto* each = node_as<ForEach>(&loop)) {
    const auto* array = node_as<Array>(each->subject);
    return array != nullptr && static_cast<double>(array->elements.size()) <= kMostNestedRounds &&
           !has_kind(children_of(*array), Kind::kSpread);
  }
  const Identifier* counter = loop.is<For>() ? facts_.counter_of(loop.as<For>()) : nullptr;
  const auto* test = counter != nullptr ? node_as<Binary>(loop.as<For>().test) : nullptr;
  if (test == nullptr || (test->op != BinaryOperator::kLess && test->op != BinaryOperator::kLessEqual)) return false;
  const Node* fixed = script_.index.fixed_value(*test->right);
  const auto* bound = node_as<Number>(fixed != nullptr ? fixed : test->right);
  return test->left->is<Identifier>() && test->left->as<Identifier>().binding == counter->binding && bound != nullptr &&
         bound->value <= kMostNestedRounds && loop.as<For>().update->as<Update>().is_increment;
}

}  // namespace loopcast::promise_form
