#include "lowering/compile.h"

#include <string>

#include "lowering/lowerer.h"
#include "lowering/unit.h"

namespace loopcast {
namespace {

// Offset 0 means "nowhere", so code without a file is parsed as if it began here.
constexpr Offset kDynamicBase = 1;

struct Request {
  std::string_view text;
  Offset base = kDynamicBase;
  ParseOptions options;
  std::optional<Site> only_site;
  const EvalScope* outer = nullptr;
};

Compiled failure(Diagnostic error, const Request& request) {
  if (request.only_site) error.span = request.only_site->span;
  return {.error = std::move(error)};
}

Compiled lower(Parsed parsed, const Request& request) {
  if (parsed.error) return failure(std::move(*parsed.error), request);
  const auto unit = std::make_shared<Unit>();
  unit->tree = std::move(parsed.tree);
  ast::Scope* outer = request.outer != nullptr ? request.outer->scope : nullptr;
  if (auto error = analyze_scopes(*unit->tree, outer, unit->scopes)) return failure(std::move(*error), request);

  auto program = std::make_shared<Program>();
  program->goal = unit->tree->goal;
  program->source = request.text;
  program->features = unit->tree->features;
  for (const ast::Identifier* name : unit->scopes.free_names) {
    program->free_names.push_back({std::string(name->name), request.only_site ? request.only_site->span : name->span});
  }
  unit->source = program->source;
  unit->base = request.base;
  unit->only_site = request.only_site;
  if (request.outer != nullptr) unit->outer = request.outer->unit;

  Lowerer lowerer(*unit, outer);
  switch (program->goal) {
    case Goal::kModule: program->main = lowerer.lower_module(program->links); break;
    case Goal::kCommonJs: program->main = lowerer.lower_common_js(); break;
    default: program->main = lowerer.lower_script(); break;
  }
  return {.program = std::move(program)};
}

Parsed parse(const Request& request) { return parse(request.text, request.base, request.options); }

// The function that is all of the tree, or null.
ast::Function* only_function(const SyntaxTree& tree) {
  if (tree.statements.size() != 1 || !tree.statements.front()->is<ast::ExpressionStatement>()) return nullptr;
  ast::Node* expression = tree.statements.front()->as<ast::ExpressionStatement>().expression;
  return expression->is<ast::Function>() ? &expression->as<ast::Function>() : nullptr;
}

}  // namespace

Compiled compile(std::string_view text, Offset base, const CompileOptions& options) {
  const Request request{text, base, {.goal = options.goal, .may_become_module = options.may_become_module}};
  return lower(parse(request), request);
}

Compiled compile_eval(std::string_view text, const Site& site, const EvalScope* scope) {
  Request request{.text = text, .options = {.goal = Goal::kEval}, .only_site = site, .outer = scope};
  if (scope != nullptr) request.options.surroundings = scope->scope->surroundings();
  return lower(parse(request), request);
}

Compiled compile_made(std::string_view text, const Site& site, Goal goal) {
  const Request request{.text = text, .options = {.goal = goal}, .only_site = site};
  return lower(parse(request), request);
}

// https://tc39.es/ecma262/#sec-createdynamicfunction
Compiled compile_dynamic_function(std::string_view keywords, std::string_view parameters, std::string_view body,
                                  const Site& site) {
  const std::string head = "(" + std::string(keywords) + " anonymous(" + std::string(parameters) + "\n) ";
  const std::string text = head + "{\n" + std::string(body) + "\n})";
  const Request request{.text = text, .options = {.goal = Goal::kEval}, .only_site = site};
  Parsed parsed = parse(request);
  if (parsed.error) return lower(std::move(parsed), request);

  // Neither part may close what the other opened.
  ast::Function* function = only_function(*parsed.tree);
  if (function == nullptr || function->body->span.begin != kDynamicBase + head.size()) {
    return failure({.code = "syntax-error", .message = verbatim("Arg string terminates parameters early")}, request);
  }
  function->name = nullptr;  // The body cannot see it.
  Compiled compiled = lower(std::move(parsed), request);
  if (compiled.program) compiled.program->main->functions.front()->name = u"anonymous";
  return compiled;
}

}  // namespace loopcast
