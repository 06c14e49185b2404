#include "syntax/parse.h"

#include <tree_sitter/javascript_symbols.h>

#include <algorithm>

#include "source/limits.h"
#include "source/messages/limits.h"
#include "source/paste_marks.h"
#include "source/tokens.h"
#include "syntax/builder.h"
#include "syntax/draft.h"
#include "syntax/token_errors.h"

namespace loopcast {
namespace {

using namespace messages::limits;

constexpr std::uint32_t kMaxTreeDepth = 2 * kMaxChainLinks + 200;  // `.then(f)` and `else if` take two levels.
constexpr std::uint32_t kDepthOfArrow = 8;                         // Arrows nest without brackets, in large frames.

Parsed over_limit(Text message, const Phrase& help, Offset at) {
  return {.error = Diagnostic{.code = "limit", .message = std::move(message), .span = {at, at}, .help = say(help)}};
}

Parsed too_deep(Offset at) { return over_limit(say(kTooDeep, kMaxBrackets, kMaxChainLinks), kFixedByStack, at); }

// A long sum leans left, and every pass goes down that side in a loop. A first child comes right after its parent.
std::uint32_t depth_added_by(const ConcreteNode& node) {
  if (node.symbol == javascript::sym_binary_expression) return (&node)[-1].symbol == node.symbol ? 0 : 1;
  return node.symbol == javascript::sym_arrow_function ? kDepthOfArrow : 1;
}

const ConcreteNode* find_too_deep(const ConcreteTree& tree) {
  struct Ancestor {
    const ConcreteNode* end;
    std::uint32_t depth;
  };
  std::vector<Ancestor> ancestors{{tree.data() + tree.size(), 0}};
  for (const ConcreteNode& node : tree) {
    while (ancestors.back().end <= &node) ancestors.pop_back();
    const std::uint32_t depth = ancestors.back().depth + depth_added_by(node);
    if (depth > kMaxTreeDepth) return &node;
    ancestors.push_back({&node + node.size, depth});
  }
  return nullptr;
}

Parsed parse_as_written(std::string_view text, Offset base, const ParseOptions& options) {
  const bool is_module = options.goal == Goal::kModule;
  const std::vector<Token> tokens = tokenize(text, is_module ? HtmlComments::kForbidden : HtmlComments::kAllowed);
  const auto deep =
      std::find_if(tokens.begin(), tokens.end(), [](const Token& token) { return token.depth > kMaxBrackets; });
  // Brackets pile up in bytes that are no code at all, and those are better told so.
  const auto is_invalid = [](const Token& token) { return token.kind == Token::Kind::kInvalid; };
  if (deep != tokens.end() && std::none_of(tokens.begin(), deep, is_invalid)) return too_deep(base + deep->begin);

  Draft draft(text, tokens);
  for (;;) {
    const Draft::Reading reading = draft.read();
    if (reading.is_out_of_budget) {
      return over_limit(say(kTooAmbiguous), kAddSemicolons, base + tokens[reading.stuck_at].begin);
    }
    if (reading.tree.empty()) return {.error = unexpected_token(tokens, reading.stuck_at, base)};
    if (deep != tokens.end()) return too_deep(base + deep->begin);
    if (const ConcreteNode* node = find_too_deep(reading.tree)) return too_deep(base + node->begin);

    Builder builder(text, base, tokens, draft, options);
    Parsed parsed = builder.build(reading.tree.front());
    if (builder.has_repaired_draft()) continue;
    if (!is_module && options.may_become_module && builder.needs_module()) {
      return parse_as_written(text, base, {.goal = Goal::kModule});
    }
    return parsed;
  }
}

}  // namespace

Parsed parse(std::string_view text, Offset base, const ParseOptions& options) {
  if (options.goal == Goal::kEval) return parse_as_written(text, base, options);  // Its errors must read as V8's.
  if (std::optional<Diagnostic> label = find_copy_label(text, base)) return {.error = std::move(label)};
  Parsed parsed = parse_as_written(text, base, options);
  if (parsed.error && parsed.error->code == "syntax-error") {
    if (std::optional<Diagnostic> mark = find_paste_mark(text, base, parsed.error->span.begin))
      parsed.error = std::move(mark);
  }
  return parsed;
}

}  // namespace loopcast
