// The form that fits every routine: its body as a generator, in which each await is a yield.

#include <algorithm>

#include "explain/promise_form/routine.h"
#include "source/messages/promise_form.h"

namespace loopcast::promise_form {
namespace {

using namespace ast;
namespace phrases = messages::promise_form;

class GeneratorWriter {
 public:
  GeneratorWriter(const Script& script, Routine routine)
      : script_(script), editor_(script.editor), routine_(std::move(routine)), function_(routine_.function) {}

  NewBody write(Span parameters) {
    NewBody body{.obstacle = find_obstacle()};
    if (is_arrow())
      body.statements = lines({capture(routine_.mentions_of_arguments(), "outerArguments"),
                               capture(mentions_of_new_target(), "newTarget")});
    for (const Node* node : routine_.own_code) rewrite(*node);

    std::string values;
    std::string own_parameters = "()";
    if (moves_parameters()) {
      own_parameters = editor_.code(parameters);
      if (!own_parameters.starts_with('(')) own_parameters = "(" + own_parameters + ")";
      const std::string outer = outer_parameters();
      body.parameters = "(" + outer + ")";
      values = is_arrow() ? ", [" + outer + "]" : ", arguments";
    }
    const bool has_receiver = routine_.uses(Kind::kThis) || routine_.uses(Kind::kSuper) || calls_eval();
    const std::string receiver = has_receiver ? ", this" : values.empty() ? "" : ", undefined";
    body.result = script_.driver.use(is_generator() ? Helper::kIterateSteps : Helper::kRunSteps) + "(" +
                  generator(own_parameters + " " + editor_.block(statements())) + receiver + values + ")";
    return body;
  }

 private:
  [[nodiscard]] bool is_arrow() const { return function_ != nullptr && function_->form == Function::Form::kArrow; }
  [[nodiscard]] bool is_generator() const { return function_ != nullptr && function_->is_generator; }
  [[nodiscard]] bool calls_eval() const { return function_ != nullptr && function_->scope->is_visible_to_eval; }

  [[nodiscard]] Text find_obstacle() const {
    for (const Node* node : routine_.shared_code) {
      if (node->is<Identifier>() && node->as<Identifier>().name == "yield") return say(phrases::kYieldAsName);
      if (node->is<Call>() && node->as<Call>().callee->is<Super>()) return say(phrases::kSuperCall);
    }
    return {};
  }

  [[nodiscard]] NodeList mentions_of_new_target() const {
    NodeList mentions = routine_.shared_code;
    std::erase_if(mentions, [](const Node* node) { return !node->is<NewTarget>(); });
    return mentions;
  }

  // A generator has its own of what an arrow function shares with the code around it.
  std::string capture(const NodeList& mentions, std::string_view wanted) {
    if (mentions.empty()) return "";
    const std::string name = script_.driver.unused_name(wanted);
    const std::string original(editor_.original(mentions[0]->span));
    for (const Node* mention : mentions) {
      const auto* object = node_as<ast::Object>(script_.index.parent(*mention));
      const bool is_shorthand =
          object != nullptr && std::any_of(object->properties.begin(), object->properties.end(),
                                           [&](const Property& each) { return each.span == mention->span; });
      editor_.replace(mention->span, is_shorthand ? original + ": " + name : name);
    }
    return "const " + name + " = " + original + ";";
  }

  // So that an error in one rejects, and `arguments` and `var` still share them.
  [[nodiscard]] bool moves_parameters() const {
    if (function_ == nullptr) return false;
    if (script_.facts.may_throw_on_entry(*function_) || calls_eval()) return true;
    if (!is_arrow() && !routine_.mentions_of_arguments().empty()) return true;
    return std::any_of(routine_.own_code.begin(), routine_.own_code.end(), [&](const Node* node) {
      const auto names = names_declared_by(*node);
      return std::any_of(names.begin(), names.end(), [&](const Identifier* name) {
        const Binding* outer = function_->scope->find(name->name);
        return outer != nullptr && outer->form == Binding::Form::kParameter;
      });
    });
  }

  // As many as `length` counts.
  std::string outer_parameters() {
    std::string list;
    for (const PatternElement& parameter : function_->parameters) {
      if (parameter.default_value != nullptr) break;
      const auto* name = node_as<Identifier>(parameter.target);
      list += (name != nullptr ? std::string(name->name) : routine_.new_name("argument")) + ", ";
    }
    return is_arrow() ? list + "..." + routine_.new_name("rest") : list.substr(0, list.rfind(','));
  }

  // `super` is allowed only in a method, so the generator becomes one, of an object that passes it on.
  [[nodiscard]] std::string generator(const std::string& parameters_and_body) const {
    if (!routine_.uses(Kind::kSuper)) return "function* " + parameters_and_body;
    const std::string traps = "get: (_, key) => super[key],\nset: (_, key, value) => ((super[key] = value), true),";
    return editor_.block("__proto__: new Proxy({}, " + editor_.block(traps) + "),\n*steps" + parameters_and_body +
                         ",") +
           ".steps";
  }

  std::string statements() {
    const NodeList& list = routine_.body.statements;
    std::string text = editor_.code(routine_.body.span);
    if (!list.empty() && !is_statement(*list[0])) return "return " + text + ";";
    if (!is_generator() || script_.quirks.async_generator_end == GeneratorEnd::kReturns) return text;
    const bool only_waits = script_.quirks.async_generator_end == GeneratorEnd::kAwaits;
    return lines({text, only_waits ? "yield;" : "yield " + signal("\"end\"") + ";"});
  }

  [[nodiscard]] std::string signal(const std::string& arguments) const {
    return "new " + script_.driver.use(Helper::kSignal) + "(" + arguments + ")";
  }

  void rewrite(const Node& node) {
    if (node.is<Await>()) return editor_.replace(node.span, in_place_of(node, "yield " + script_.operand_of(node)));
    if (is_for_await(node)) return rewrite_loop(node.as<ForEach>());
    if (node.is<Continue>() && script_.quirks.closes_after_continue) return mark_continue(node);
    if (node.is<Yield>()) {
      const std::string operand = script_.operand_of(node);
      editor_.replace(node.span, node.as<Yield>().delegates
                                     ? "yield* " + script_.driver.use(Helper::kDelegateTo) + "(" + operand + ")"
                                     : "yield " + signal(operand.empty() ? "\"value\"" : "\"value\", " + operand));
    } else if (is_generator() && node.is<Return>() && node.as<Return>().value != nullptr) {
      editor_.replace(node.span, "return yield " + script_.operand_of(node) + ";");
    }
  }

  // A yield binds less tightly than an await.
  [[nodiscard]] std::string in_place_of(const Node& await, const std::string& yield) const {
    const Node* parent = script_.index.parent(await);
    const bool is_free = await.parenthesized || is_statement(*parent) || parent->is<Call>() || parent->is<Array>() ||
                         parent->is<Assignment>() || parent->is<Template>() || parent->is<Function>() ||
                         parent->is<Await>() || parent->is<Yield>() || parent->is<Sequence>() ||
                         parent->is<ast::Object>();
    if (is_free) return yield;
    while (parent->span.begin == await.span.begin && !is_statement(*parent) && !parent->is<Function>())
      parent = script_.index.parent(*parent);
    const bool is_exposed = parent->span.begin == await.span.begin && script_.needs_semicolon_before(*parent);
    return (is_exposed ? ";(" : "(") + yield + ")";
  }

  std::string name_of(const Node& loop) {
    const auto [entry, is_new] = loop_names_.try_emplace(&loop);
    if (is_new) entry->second = routine_.new_name("loop");
    return entry->second;
  }

  void mark_continue(const Node& jump) {
    const Node& loop = *script_.index.target_of(jump);
    if (!is_for_await(loop)) return;
    editor_.replace(jump.span, editor_.block(name_of(loop) + ".wasContinued = true;\n" + editor_.code(jump.span)));
  }

  void rewrite_loop(const ForEach& loop) {
    const Node* labeled = &loop;
    while (node_as<Labeled>(script_.index.parent(*labeled)) != nullptr) labeled = script_.index.parent(*labeled);
    const std::string labels = labeled == &loop ? "" : editor_.code({labeled->span.begin, loop.span.begin}) + " ";
    const std::string name = name_of(loop);
    std::string take = editor_.code(loop.target->span) + " = " + name + ".value";
    take = loop.target->is<ObjectPattern>() ? "(" + take + ");" : take + ";";
    const Scope* scope = loop.body->is<Block>() ? loop.body->as<Block>().scope : nullptr;
    const auto& tokens = editor_.tokens();
    const bool hides_a_name =
        scope != nullptr && std::any_of(&tokens[editor_.token_at(loop.target->span.begin)],
                                        &tokens[editor_.token_at(loop.target->span.end)],
                                        [&](const Token& token) { return scope->find(token.text) != nullptr; });
    const std::string body = editor_.code(hides_a_name ? loop.body->span : Stretch::of(*loop.body).span);
    const std::string repeat = labels + "while (yield* " + name + ".next()) " + editor_.block(lines({take, body}));
    const std::string text = "const " + name + " = " + script_.driver.use(Helper::kOpenLoop) + "(" +
                             script_.argument(*loop.subject) + ");\ntry " + editor_.block(repeat) + " catch (error) " +
                             editor_.block("yield* " + name + ".fail(error);") + " finally " +
                             editor_.block("yield* " + name + ".close();");
    const Node* parent = script_.index.parent(*labeled);
    editor_.replace(labeled->span, parent == nullptr || parent->is<Block>() ? text : editor_.block(text));
  }

  const Script& script_;
  Editor& editor_;
  Routine routine_;
  const Function* function_;
  std::map<const Node*, std::string> loop_names_;
};

}  // namespace

NewBody rewrite_with_generator(const Script& script, Routine routine, Span parameters) {
  return GeneratorWriter(script, std::move(routine)).write(parameters);
}

}  // namespace loopcast::promise_form
