#include "explain/promise_form/callbacks.h"

#include <algorithm>

#include "source/messages/promise_form.h"

namespace loopcast::promise_form {
namespace {

using namespace ast;
namespace phrases = messages::promise_form;

// Each await nests the rest one level deeper.
constexpr std::ptrdiff_t kMostAwaits = 12;
constexpr int kDeepestAwait = 40;  // In nodes of the tree.

std::string comma_separated(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + ", " + second;
}

std::ptrdiff_t count_awaits(const NodeList& nodes) {
  return std::count_if(nodes.begin(), nodes.end(), [](const Node* node) { return node->is<Await>(); });
}

bool is_var(const Node& node) {
  return node.is<VariableDeclaration>() && node.as<VariableDeclaration>().form == VariableDeclaration::Form::kVar;
}

// The operands that are evaluated first, whatever their values, and with nothing done to them in between.
NodeList operands_in_order(const Node& node) {
  NodeList operands = children_of(node, Reach::kOwnCode);
  switch (node.kind) {
    case Kind::kVariableDeclaration: {
      const Declarator& first = node.as<VariableDeclaration>().declarators[0];
      return first.value != nullptr ? NodeList{first.value} : NodeList{};
    }
    case Kind::kAssignment: {
      const auto& assignment = node.as<Assignment>();
      const bool reads_first =
          assignment.is_compound || assignment.target->is<Member>() || assignment.target->is<Call>();
      return reads_first ? NodeList{} : NodeList{assignment.value};
    }
    case Kind::kBinary:
      if (node.as<Binary>().op >= BinaryOperator::kAnd) operands.pop_back();
      return operands;
    case Kind::kTemplate:
    case Kind::kConditional:
    case Kind::kIf: operands.resize(std::min<std::size_t>(operands.size(), 1)); return operands;
    case Kind::kExpressionStatement:
    case Kind::kReturn:
    case Kind::kThrow:
    case Kind::kAwait:
    case Kind::kUnary:
    case Kind::kMember:
    case Kind::kArray:
    case Kind::kCall:
    case Kind::kNew: return operands;
    default: return {};
  }
}

}  // namespace

std::string CallbackWriter::Exit::call(const std::string& value) const {
  return function + "(" + comma_separated(arguments, value) + ")";
}

CallbackWriter::Exit CallbackWriter::Exit::through(const std::string& finalizer) const {
  return {finalizer, comma_separated(function, arguments)};
}

CallbackWriter::Exits CallbackWriter::Exits::with_next(Exit exit) const {
  return {std::move(exit), on_return, on_throw, jumps};
}

CallbackWriter::CallbackWriter(const Script& script, Routine routine)
    : script_(script),
      editor_(script.editor),
      facts_(script.facts),
      routine_(std::move(routine)),
      needs_arrows_(routine_.uses(Kind::kThis) || routine_.uses(Kind::kSuper) || routine_.uses(Kind::kNewTarget) ||
                    !routine_.mentions_of_arguments().empty()) {}

void CallbackWriter::refuse(const Phrase& reason) {
  if (obstacle_.empty()) obstacle_ = say(reason);
}

NewBody CallbackWriter::write() {
  check_routine();
  if (!obstacle_.empty()) return {.obstacle = obstacle_};
  const std::size_t edits = editor_.edit_count();
  const std::string variables = hoist_variables();
  std::optional<NewBody> body = has_kind(routine_.own_code, Kind::kAwait) ? write_chain() : write_without_waiting();
  if (!body) body = write_executor();
  body->statements = lines({variables, body->statements});

  const std::string text = body->statements + body->result;
  const Span span = routine_.function != nullptr ? routine_.function->body->span : routine_.body.span;
  // Most comments keep their order.
  for (std::size_t at = 0; const std::string_view comment : editor_.comments(span)) {
    at = text.find(comment, at);
    if (at == std::string::npos) at = text.find(comment);
    if (at == std::string::npos) refuse(phrases::kCommentInTheWay);
  }
  body->obstacle = obstacle_;
  if (!obstacle_.empty()) editor_.undo_to(edits);
  return *body;
}

void CallbackWriter::check_routine() {
  const Function* function = routine_.function;
  if (function != nullptr && function->is_generator) refuse(phrases::kAsyncGenerator);
  if (facts_.tampers_with_promises()) refuse(phrases::kTampers);
  if (function != nullptr && facts_.may_throw_on_entry(*function)) refuse(phrases::kParameterMayThrow);
  if (count_awaits(routine_.own_code) > kMostAwaits) refuse(phrases::kTooManyAwaits);
  for (const Node* node : routine_.shared_code) {
    if (node->is<Call>() && may_be_direct_eval(node->as<Call>())) refuse(phrases::kScopeWouldChange);
  }
  for (const Node* node : routine_.own_code) {
    if (is_for_await(*node)) refuse(phrases::kForAwait);
    int depth = 0;
    for (const Node* up = node; node->is<Await>() && up != nullptr && up != function && depth <= kDeepestAwait; ++depth)
      up = script_.index.parent(*up);
    if (depth > kDeepestAwait) refuse(phrases::kTooManyAwaits);
    const auto* declaration = node_as<FunctionDeclaration>(node);
    if (declaration == nullptr) continue;
    const Identifier& name = *declaration->function->name;
    const bool is_shared = declaration->hoisted_var != nullptr || name.binding->form == Binding::Form::kParameter ||
                           script_.index.declaration_count(name.binding) > 1;
    if (is_shared) refuse(phrases::kScopeWouldChange);
  }
}

// A `var` stays where it is if it could as well be a `let` at the top of the routine.
std::string CallbackWriter::hoist_variables() {
  const std::set top(routine_.body.statements.begin(), routine_.body.statements.end());
  const bool waits = has_kind(routine_.own_code, Kind::kAwait);
  std::string names;
  for (const Node* node : routine_.own_code) {
    if (!is_var(*node)) continue;
    const auto declared = names_declared_by(*node);
    const auto needs_hoisting = [&](const Identifier* name) {
      const Binding* parameter = routine_.function != nullptr ? routine_.function->scope->find(name->name) : nullptr;
      if (name->name == "arguments" || (parameter != nullptr && parameter->form == Binding::Form::kParameter))
        return true;
      const NodeList& mentions = script_.index.mentions(name->binding);
      const auto is_early = [&](const Node* use) { return use != name && use->span.begin < node->span.end; };
      return waits && (!top.contains(node) || script_.index.declaration_count(name->binding) > 1 ||
                       std::any_of(mentions.begin(), mentions.end(), is_early));
    };
    if (std::none_of(declared.begin(), declared.end(), needs_hoisting)) continue;
    const Node& first = *node->as<VariableDeclaration>().declarators[0].target;
    if (!first.is<Identifier>()) refuse(phrases::kScopeWouldChange);
    editor_.replace({node->span.begin, first.span.begin}, "");
    for (const Identifier* name : declared) {
      if (name->binding->form == Binding::Form::kCatchName) refuse(phrases::kScopeWouldChange);
      if (hoisted_.insert(name->binding).second) names.append(names.empty() ? "" : ", ").append(name->name);
    }
  }
  return names.empty() ? "" : "var " + names + ";";
}

bool CallbackWriter::runs_straight(const NodeList& statements) const {
  return !has_kind(nodes_in(statements, Reach::kOwnCode), Kind::kReturn) &&
         std::none_of(statements.begin(), statements.end(), [&](const Node* each) { return facts_.may_throw(*each); });
}

std::optional<NewBody> CallbackWriter::write_without_waiting() {
  const Stretch& body = routine_.body;
  const Node* last = body.statements.empty() ? nullptr : body.statements.back();
  if (last == nullptr || (is_statement(*last) && !last->is<Return>() && !last->is<Throw>())) {
    if (!runs_straight(body.statements)) return std::nullopt;
    return NewBody{editor_.code(body.span), "Promise.resolve()", true};
  }
  const Stretch start = body.before(body.statements.size() - 1);
  const NodeList value = is_statement(*last) ? children_of(*last) : NodeList{last};
  // Promise.resolve would hand a promise back as it is, two microtasks early.
  const bool is_plain = last->is<Throw>() || value.empty() || facts_.is_primitive(*value[0]);
  if (!is_plain || !runs_straight(start.statements) || !runs_straight(value)) return std::nullopt;
  const std::string operand = is_statement(*last) ? script_.operand_of(*last) : script_.argument(*last);
  const std::string comments = is_statement(*last) ? editor_.code({last->span.end, body.span.end}) : "";
  return NewBody{lines({editor_.code(start.span), comments}),
                 (last->is<Throw>() ? "Promise.reject(" : "Promise.resolve(") + operand + ")", true};
}

// The promise that `.then` returns settles just when the function's would, if there is one await and no way around it.
std::optional<NewBody> CallbackWriter::write_chain() {
  const std::size_t at = first_waiting(routine_.body);
  const Stretch start = routine_.body.before(at);
  const Node* await = leading_await(*routine_.body.statements[at]);
  if (count_awaits(routine_.own_code) != 1 || await == nullptr || script_.quirks.await_mode == AwaitMode::kNode8 ||
      !runs_straight(start.statements) || facts_.may_throw(*await->as<Await>().operand)) {
    return std::nullopt;
  }
  const Pause pause = pause_at(*await, routine_.body.from(at));
  const bool is_expression = !is_statement(*routine_.body.statements[at]);
  const std::string rest = editor_.code(pause.rest.span);
  return NewBody{editor_.code(start.span),
                 pause.promise + ".then((" + pause.parameter + ") => " +
                     (is_expression ? rest : editor_.block(rest, pause.comment)) + ")",
                 true};
}

NewBody CallbackWriter::write_executor() {
  const Exit resolve{routine_.new_name("resolve"), ""};
  const Exit reject{routine_.new_name("reject"), ""};
  const std::string text = sequence(routine_.body, {resolve, resolve, reject, {}}).text;
  const bool rejects = text.find(reject.function) != std::string::npos;
  return {.result = "new Promise((" + comma_separated(resolve.function, rejects ? reject.function : "") + ") => " +
                    editor_.block(text) + ")"};
}

bool CallbackWriter::is_waiting(const Node& node) const {
  const NodeList nodes = nodes_in({&node}, Reach::kOwnCode);
  return std::any_of(nodes.begin(), nodes.end(),
                     [&](const Node* each) { return each->is<Await>() && !taken_awaits_.contains(each); });
}

std::size_t CallbackWriter::first_waiting(const Stretch& stretch) const {
  std::size_t at = 0;
  while (at < stretch.statements.size() && !is_waiting(*stretch.statements[at])) ++at;
  return at;
}

// The await that can be done before the rest of `node`, or null.
const Node* CallbackWriter::leading_await(const Node& node) const {
  if (node.is<Await>() && !is_waiting(*node.as<Await>().operand)) return &node;
  for (const Node* operand : operands_in_order(node)) {
    if (is_waiting(*operand)) return leading_await(*operand);
    if (!taken_awaits_.contains(operand) && !facts_.is_stable(*operand)) return nullptr;
  }
  return nullptr;
}

// `await` is in the first statement.
CallbackWriter::Pause CallbackWriter::pause_at(const Node& await, const Stretch& stretch) {
  const Node& statement = *stretch.statements[0];
  const Node& operand = *await.as<Await>().operand;
  check_split(stretch.statements, await.span.end);
  taken_awaits_.insert(&await);
  const std::string wrap = facts_.is_primitive(operand) ? "Promise.resolve" : script_.driver.use(Helper::kPromiseOf);
  Pause pause{.promise = wrap + "(" + script_.operand_of(await) + ")", .may_throw = facts_.may_throw(operand)};

  const bool is_whole_value = is_statement(statement) && script_.index.parent(await) == &statement;
  const auto* variables = node_as<VariableDeclaration>(&statement);
  const auto* name = is_whole_value && variables != nullptr && variables->declarators.size() == 1
                         ? node_as<Identifier>(variables->declarators[0].target)
                         : nullptr;
  if (name != nullptr && !hoisted_.contains(name->binding) && script_.index.assignment_count(name->binding) == 0) {
    pause.parameter = name->name;
  } else if (!is_whole_value || !statement.is<ExpressionStatement>()) {
    pause.parameter = routine_.new_name("value");
    editor_.replace(await.span, pause.parameter);
    pause.rest = stretch;
    return pause;
  }
  pause.rest = stretch.after(0);
  const std::string_view following = editor_.original(pause.rest.span);
  const std::string_view line = following.substr(0, following.find('\n'));
  if (trim_ascii(line).starts_with("//")) {
    pause.comment = trim_ascii(line);
    pause.rest.span.begin += static_cast<Offset>(line.size());
  }
  return pause;
}

// What `later` declares moves into a function that the code before `split` cannot see into.
void CallbackWriter::check_split(const NodeList& later, Offset split) {
  for (const Node* statement : later) {
    for (const Identifier* name : names_declared_by(*statement)) {
      if (hoisted_.contains(name->binding)) continue;
      for (const Node* use : script_.index.mentions(name->binding)) {
        if (use != name && use->span.begin < split) refuse(phrases::kScopeWouldChange);
      }
    }
  }
}

CallbackWriter::Code CallbackWriter::sequence(const Stretch& stretch, const Exits& exits) {
  const std::size_t at = first_waiting(stretch);
  if (at == stretch.statements.size()) return plain(stretch, exits, true);
  const Code start = plain(stretch.before(at), exits, false);
  Code rest;
  if (const Node* await = leading_await(*stretch.statements[at])) {
    const Pause pause = pause_at(*await, stretch.from(at));
    const std::string callback = editor_.block(guarded(sequence(pause.rest, exits), exits.on_throw), pause.comment);
    rest = {pause.promise + ".then((" + pause.parameter + ") => " + callback + ", " +
                rejection_handler(exits.on_throw) + ");",
            pause.may_throw};
  } else {
    rest = compound_and_rest(stretch.from(at), exits);
  }
  return {lines({start.text, rest.text}), start.may_throw || rest.may_throw};
}

// Statements that do not wait. If they are the last of their function, it goes on with `exits.next`.
CallbackWriter::Code CallbackWriter::plain(const Stretch& stretch, const Exits& exits, bool is_last) {
  const Node* last = stretch.statements.empty() ? nullptr : stretch.statements.back();
  if (last != nullptr && !is_statement(*last)) {
    return {exits.on_return.call(script_.argument(*last)) + ";", facts_.may_throw(*last)};
  }
  Code code;
  for (const Node* statement : stretch.statements) {
    const bool ends = is_last && statement == last;
    if (ends && statement->is<Throw>()) {
      editor_.replace(statement->span, exits.on_throw.call(script_.operand_of(*statement)) + ";");
      code.may_throw |= facts_.may_throw(*statement->as<Throw>().value);
    } else {
      redirect_jumps(*statement, exits, ends);
      code.may_throw |= facts_.may_throw(*statement);
    }
  }
  const bool goes_on = is_last && (last == nullptr || may_complete(*last));
  code.text = lines({editor_.code(stretch.span), goes_on ? exits.next.call() + ";" : ""});
  return code;
}

void CallbackWriter::redirect_jumps(const Node& statement, const Exits& exits, bool is_last) {
  for (const Node* jump : nodes_in({&statement}, Reach::kOwnCode)) {
    if (!jump->is<Return>() && !jump->is<Break>() && !jump->is<Continue>()) continue;
    const Node* target = script_.index.target_of(*jump);
    if (target != nullptr && is_within(target->span, statement.span)) continue;
    // The call would come before the `finally` block, or the closing of an iterator.
    for (const Node* around = jump; around != &statement;) {
      around = script_.index.parent(*around);
      if (around->is<ForEach>() || (around->is<Try>() && around->as<Try>().finalizer != nullptr)) {
        refuse(phrases::kLeavesThroughCleanUp);
      }
    }
    const Exit& exit = target == nullptr ? exits.on_return : exits.jumps.at({target, jump->kind});
    editor_.replace(jump->span,
                    (is_last && jump == &statement ? "" : "return ") + exit.call(script_.operand_of(*jump)) + ";");
  }
}

// A `.catch` after the `.then` would hear of the error a microtask late.
std::string CallbackWriter::guarded(const Code& code, const Exit& on_throw) const {
  if (!code.may_throw) return code.text;
  return "try " + editor_.block(code.text) + " catch (error) " + editor_.block(on_throw.call("error") + ";");
}

std::string CallbackWriter::rejection_handler(const Exit& on_throw) {
  return on_throw.arguments.empty() ? on_throw.function : "(error) => " + on_throw.call("error");
}

NewBody rewrite_with_callbacks(const Script& script, Routine routine) {
  return CallbackWriter(script, std::move(routine)).write();
}

}  // namespace loopcast::promise_form
