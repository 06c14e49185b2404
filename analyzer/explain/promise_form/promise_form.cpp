#include "explain/promise_form/promise_form.h"

#include <algorithm>

#include "explain/promise_form/routine.h"
#include "source/messages/promise_form.h"
#include "source/page.h"

namespace loopcast {
namespace promise_form {
namespace {

using namespace ast;
namespace phrases = messages::promise_form;

bool is_directive(const Node& statement) {
  return statement.is<ExpressionStatement>() && statement.as<ExpressionStatement>().expression->is<ast::String>();
}

// Whether the value is printed, constructed, or asked what kind of function it is.
bool is_inspected(const TreeIndex& index, const Node& value) {
  const Node* user = index.parent(value);
  if (user == nullptr) return false;
  if (user->is<ast::Array>() || user->is<ast::Object>()) return is_inspected(index, *user);
  if (const auto* call = node_as<Call>(user))
    return call->callee != &value && global_path(*call->callee).starts_with("console.");
  return (user->is<New>() && user->as<New>().callee == &value) ||
         is_one_of(member_name(*user), "constructor toString prototype");
}

struct Reading {
  std::unique_ptr<SyntaxTree> tree;
  ScopeTree scopes;
};

std::unique_ptr<Reading> read(std::string_view text, Goal goal) {
  auto reading = std::make_unique<Reading>();
  reading->tree = parse(text, Editor::kBase, {.goal = goal}).tree;
  return reading->tree != nullptr && !analyze_scopes(*reading->tree, nullptr, reading->scopes) ? std::move(reading)
                                                                                               : nullptr;
}

// Rewrites one script of a snippet: all of it, unless it is a page.
class ScriptRewriter {
 public:
  // `text` is `written` with plain line ends, and `reading` is of `text`.
  ScriptRewriter(Span written, std::string_view text, const Reading& reading, const SourceMap& sources,
                 const Profile& profile, PromiseForm& result)
      : written_(written),
        tree_(*reading.tree),
        is_browser_(profile.host == HostKind::kBrowser),
        sources_(sources),
        result_(result),
        editor_(text),
        index_(tree_, reading.scopes),
        facts_(index_, profile.host == HostKind::kNode),
        driver_(editor_, profile, {facts_.tampers_with_promises(), facts_.hides_promise()}),
        script_{editor_, index_, facts_, driver_, profile.engine},
        plain_("", std::string(text), Editor::kBase) {}

  [[nodiscard]] bool tampers_with_promises() const { return facts_.tampers_with_promises(); }

  // None if there is nothing to rewrite.
  std::optional<std::string> rewrite() {
    const std::size_t earlier = result_.functions.size();
    for (const Node* node : index_.nodes()) {
      if (node->is<Function>() && node->as<Function>().is_async) rewrite_function(node->as<Function>());
    }
    if (tree_.has_top_level_await) rewrite_module();
    if (result_.functions.size() == earlier) return std::nullopt;
    check_own_promise();
    std::string text = editor_.result();
    if (const std::string prologue = driver_.prologue(); !prologue.empty()) {
      text.insert(start_of_code() - Editor::kBase, prologue + "\n\n");
    }
    const std::string definitions = driver_.definitions();
    return text + (text.ends_with('\n') || definitions.empty() ? "" : "\n") + definitions;
  }

 private:
  // Where a place of the plain text is in the snippet as written.
  [[nodiscard]] Offset written_at(Offset offset) const {
    const SourceFile& file = *sources_.file_at(written_.begin);
    const std::uint32_t line = plain_.locate(offset).line;
    const Offset start = line == 1 ? written_.begin : file.line_span(file.locate(written_.begin).line + line - 1).begin;
    return start + (offset - plain_.line_span(line).begin);
  }

  void report(Severity severity, Offset offset, Text message) {
    result_.diagnostics.push_back(
        {.severity = severity,
         .code = severity == Severity::kError ? "unsupported" : "inexact",
         .message = std::move(message),
         .span = {written_at(offset), written_at(editor_.token_span(editor_.token_at(offset)).end)}});
  }

  // After the directives, which count only at the top. Nothing before it is ever edited.
  [[nodiscard]] Offset start_of_code() const {
    return (*std::find_if_not(tree_.statements.begin(), tree_.statements.end(),
                              [](const Node* statement) { return is_directive(*statement); }))
        ->span.begin;
  }

  // In a classic script, such a function replaces the real one before any code runs.
  void check_own_promise() {
    for (const Node* statement : tree_.statements) {
      if (is_browser_ && tree_.goal != Goal::kModule && statement->is<FunctionDeclaration>() &&
          names_declared_by(*statement)[0]->name == "Promise") {
        report(Severity::kError, statement->span.begin, say(phrases::kCannotRewrite, say(phrases::kPromiseReplaced)));
      }
    }
  }

  // In sloppy code a plain function in a block also becomes a `var` outside it, which an async one does not.
  void check_hoisting(const Function& function) {
    const Scope* block = function.scope->parent;
    if (node_as<FunctionDeclaration>(index_.parent(function)) == nullptr || block->is_strict || block->holds_vars())
      return;
    const auto would_be_changed = [&](const Node* node) {
      const auto* name = node_as<Identifier>(node);
      if (name == nullptr || name->name != function.name->name) return false;
      const Binding* other = name->binding;
      if (other == nullptr) return true;
      const Scope* above = block->parent;
      while (above != nullptr && above != other->scope) above = above->parent;
      return above != nullptr && !(other->is_lexical() && above->closure == block->closure);
    };
    if (std::any_of(index_.nodes().begin(), index_.nodes().end(), would_be_changed)) {
      report(Severity::kError, function.span.begin, say(phrases::kCannotRewrite, say(phrases::kWouldLeaveBlock)));
    }
  }

  // No plain function prints as an async one does.
  void check_inspection(const Function& function) {
    const Node* parent = index_.parent(function);
    const auto* variables = node_as<VariableDeclaration>(parent);
    const Identifier* name = variables != nullptr && variables->declarators[0].value == &function
                                 ? node_as<Identifier>(variables->declarators[0].target)
                                 : function.name;
    NodeList uses = index_.mentions(name != nullptr ? name->binding : nullptr);
    uses.push_back(&function);
    for (const Node* use : uses) {
      if (is_inspected(index_, *use)) return report(Severity::kWarning, use->span.begin, say(phrases::kInspected));
    }
  }

  NewBody rewrite_routine(const Routine& routine, Offset place, Span parameters) {
    using Form = RewrittenFunction::Form;
    NewBody body = rewrite_with_callbacks(script_, routine);
    const Text reason = body.obstacle;
    if (!reason.empty()) body = rewrite_with_generator(script_, routine, parameters);
    if (!body.obstacle.empty()) report(Severity::kError, place, say(phrases::kCannotRewrite, body.obstacle));
    const Form readable = body.is_chain ? Form::kChain : Form::kCallbacks;
    result_.functions.push_back(
        {reason.empty() ? readable : Form::kGenerator, sources_.locate(written_at(place)), reason});
    return body;
  }

  void rewrite_function(const Function& function) {
    const auto& tokens = editor_.tokens();
    const bool is_arrow = function.form == Function::Form::kArrow;
    const std::size_t keyword = editor_.token_at(function.span.begin);
    std::size_t body_start = editor_.token_at(function.body->span.begin);
    while (is_arrow && tokens[body_start - 1].text != "=>") --body_start;
    const std::size_t closing = body_start - (is_arrow ? 2 : 1);
    std::size_t opening = tokens[closing].text == ")" ? closing - 1 : closing;
    while (tokens[opening].depth > tokens[closing].depth) --opening;
    const Span parameters{editor_.token_span(opening).begin, editor_.token_span(closing).end};
    const Span whole_body{editor_.token_span(body_start).begin, function.span.end};

    NewBody body = rewrite_routine(Routine(&function, Stretch::of(*function.body)), function.span.begin, parameters);
    // The parentheses around an arrow function's expression go, but not the comments inside them.
    const Span inner = function.body->span;
    for (const Span edge : {Span{whole_body.begin, editor_.token_span(editor_.token_at(inner.begin)).end},
                            Span{inner.end - 1, whole_body.end}}) {
      for (const std::string_view comment : editor_.comments(edge)) body.statements = lines({body.statements, comment});
    }
    // The outer function has to be as strict as the original, or it would box `this`.
    const bool needs_directive = function.is_strict && !function.scope->parent->is_strict &&
                                 body.statements.find("use strict") != 1 && !is_arrow;
    const std::string statements = lines({needs_directive ? "\"use strict\";" : "", body.statements});
    const bool stays_short = !function.body->is<Block>() && statements.empty();
    editor_.replace(whole_body,
                    stays_short ? body.result : editor_.block(lines({statements, "return " + body.result + ";"})));
    if (body.parameters) editor_.replace(parameters, *body.parameters);
    check_hoisting(function);
    check_inspection(function);
    // Once the keyword is gone, a bracket after it could continue the line above.
    const Node& parent = *index_.parent(function);
    const bool is_member = parent.is<Class>() && !is_arrow;
    const bool starts_line =
        is_member || (parent.is<ExpressionStatement>() && parent.span.begin == function.span.begin);
    const bool is_exposed = starts_line && is_one_of(tokens[keyword + (function.is_generator ? 2 : 1)].text, "( [") &&
                            script_.needs_semicolon_before(is_member ? function : parent);
    erase_token(keyword, is_exposed ? ";" : "");
    if (!function.is_generator) return;
    const std::size_t star = keyword + (tokens[keyword + 1].text == "*" ? 1 : 2);
    // In `function* f` the space stays, and in `function*f` one is needed.
    const std::string_view around =
        editor_.original({editor_.token_span(star).begin - 1, editor_.token_span(star).end + 1});
    if (around.starts_with(' ') || star == keyword + 1) return erase_token(star);
    editor_.replace(editor_.token_span(star), around.ends_with(' ') ? "" : " ");
  }

  // With the spaces after it.
  void erase_token(std::size_t index, std::string_view replacement = "") {
    Span span = editor_.token_span(index);
    while (editor_.original({span.end, span.end + 1}) == " ") ++span.end;
    editor_.replace(span, replacement);
  }

  void rewrite_module() {
    const auto is_preamble = [](const Node* statement) { return statement->is<Import>() || is_directive(*statement); };
    Stretch stretch{
        {std::find_if_not(tree_.statements.begin(), tree_.statements.end(), is_preamble), tree_.statements.end()}, {}};
    const auto length = static_cast<Offset>(editor_.original(editor_.whole()).find_last_not_of(" \t\n") + 1);
    stretch.span = {stretch.statements.front()->span.begin, Editor::kBase + length};
    std::string imports;
    for (const Node* statement : stretch.statements) {
      const auto* exported = node_as<Export>(statement);
      if (exported != nullptr && (exported->form != Export::Form::kList || !exported->entries.empty())) {
        report(Severity::kError, statement->span.begin, say(phrases::kCannotRewrite, say(phrases::kModuleExports)));
        return;
      }
      if (exported == nullptr && !statement->is<Import>()) continue;
      imports = lines({imports, editor_.code(statement->span)});
      editor_.replace(statement->span, "");
    }
    const Span span = stretch.span;
    const NewBody body = rewrite_routine(Routine(nullptr, std::move(stretch)), span.begin, {});
    // Without an import or export, nothing would say that it is still a module.
    const bool is_marked = !imports.empty() || has_kind(index_.nodes(), Kind::kImport);
    const std::string function = "() => " + editor_.block(lines({body.statements, "return " + body.result + ";"}));
    const std::string code = is_browser_ ? lines({body.statements, body.result + ";"})
                                         : driver_.use(Helper::kRunModule) + "(" + function + ");";
    editor_.replace(span, lines({imports, code, is_marked ? "" : "export {};"}));
    report(Severity::kNote, span.begin, say(phrases::kModuleNote));
  }

  Span written_;
  const SyntaxTree& tree_;
  bool is_browser_;
  const SourceMap& sources_;
  PromiseForm& result_;
  Editor editor_;
  TreeIndex index_;
  Facts facts_;
  Driver driver_;
  Script script_;
  SourceFile plain_;
};

class SnippetRewriter {
 public:
  SnippetRewriter(Analysis& analysis, const Profile& profile) : analysis_(analysis), profile_(profile) {}

  PromiseForm rewrite() {
    analysis_.needed_host();  // Erases types, if it turns out to be TypeScript.
    const Snippet& snippet = analysis_.snippet();
    if (snippet.error) return {.diagnostics = {*snippet.error}};
    const Goal plain_goal = profile_.host == HostKind::kBrowser ? Goal::kScript : Goal::kCommonJs;
    std::string code =
        snippet.form == Snippet::Form::kPage
            ? rewrite_page()
            : rewrite_script(snippet.span, {.goal = snippet.form == Snippet::Form::kModule ? Goal::kModule : plain_goal,
                                            .may_become_module = snippet.form == Snippet::Form::kCode});
    const auto is_error = [](const Diagnostic& said) { return said.severity == Severity::kError; };
    if (std::none_of(result_.diagnostics.begin(), result_.diagnostics.end(), is_error)) result_.code = std::move(code);
    std::sort(result_.functions.begin(), result_.functions.end(), [](const auto& a, const auto& b) {
      return std::pair(a.location.line, a.location.column) < std::pair(b.location.line, b.location.column);
    });
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::string_view text_of(Span span) const {
    const Snippet& snippet = analysis_.snippet();
    return std::string_view(snippet.text).substr(span.begin - snippet.span.begin, span.end - span.begin);
  }

  std::string rewrite_script(Span span, const CompileOptions& options) {
    const std::string_view written = text_of(span);
    const Compiled& compiled = analysis_.subject().compiled(span, options);
    if (compiled.error) {
      result_.diagnostics.push_back(*compiled.error);
      return "";
    }
    const std::string text = with_plain_line_ends(written);
    // A classic script's declarations resolve only if it is read as the body of a function.
    const Goal goal = compiled.program->goal;
    std::unique_ptr<Reading> reading = read(text, goal == Goal::kScript ? Goal::kCommonJs : goal);
    if (reading == nullptr) reading = read(text, goal);
    if (reading == nullptr) {
      refuse(span, phrases::kUnreadable);
      return "";
    }
    ScriptRewriter rewriter(span, text, *reading, analysis_.sources(), profile_, result_);
    const std::size_t earlier = result_.functions.size();
    const std::optional<std::string> code = rewriter.rewrite();
    // A script saves the real methods only for itself.
    if ((code && is_tampered_with_) || (rewriter.tampers_with_promises() && earlier != 0)) {
      refuse(span, phrases::kTampersAcrossScripts);
    }
    is_tampered_with_ |= rewriter.tampers_with_promises();
    if (!code) return std::string(written);
    return written.find("\r\n") != std::string_view::npos ? replace_all(*code, "\n", "\r\n") : *code;
  }

  std::string rewrite_page() {
    const Span whole = analysis_.snippet().span;
    const std::optional<PageNode> root = read_page(text_of(whole), whole.begin);
    if (!root) {
      refuse(whole, phrases::kUnreadable);
      return "";
    }
    check_handlers(*root);
    std::string page;
    Offset copied = whole.begin;
    for (const PageNode* script : scripts_of(*root)) {
      if (script->code.begin < copied) continue;
      const Goal goal = script_type(*script) == ScriptType::kModule ? Goal::kModule : Goal::kScript;
      page.append(text_of({copied, script->code.begin})).append(rewrite_script(script->code, {.goal = goal}));
      copied = script->code.end;
    }
    return page.append(text_of({copied, whole.end}));
  }

  void check_handlers(const PageNode& node) {
    for (const PageAttribute& attribute : node.attributes) {
      if (!attribute.name.starts_with("on")) continue;
      const std::vector<Token> tokens = tokenize(attribute.value);
      if (std::any_of(tokens.begin(), tokens.end(), [](const Token& token) { return token.text == "async"; })) {
        refuse(attribute.value_span, phrases::kInAttribute);
      }
    }
    for (const PageNode& child : node.children) check_handlers(child);
  }

  void refuse(Span span, const Phrase& reason) {
    result_.diagnostics.push_back(
        {.code = "unsupported", .message = say(phrases::kCannotRewrite, say(reason)), .span = span});
  }

  Analysis& analysis_;
  const Profile& profile_;
  PromiseForm result_;
  bool is_tampered_with_ = false;
};

}  // namespace
}  // namespace promise_form

PromiseForm to_promise_form(Analysis& analysis, const Profile& profile) {
  return promise_form::SnippetRewriter(analysis, profile).rewrite();
}

}  // namespace loopcast
