#include <algorithm>

#include "source/messages/syntax.h"
#include "syntax/builder.h"
#include "syntax/token_errors.h"

namespace loopcast {

using namespace javascript;
using namespace messages::syntax;

Builder::Builder(std::string_view source, Offset base, const std::vector<Token>& tokens, Draft& draft,
                 const ParseOptions& options)
    : source_(source),
      base_(base),
      tokens_(tokens),
      draft_(draft),
      tree_(std::make_unique<SyntaxTree>()),
      context_{options.surroundings} {
  tree_->goal = options.goal;
  context_.is_top_level = true;
  if (options.goal == Goal::kModule) context_.is_strict = context_.is_async = context_.reserves_await = true;
  if (options.goal == Goal::kCommonJs) context_.allows_return = context_.allows_new_target = true;
}

Parsed Builder::build(Cst program) {
  context_.is_strict |= has_use_strict(program);
  tree_->is_strict = context_.is_strict;
  tree_->span = {base_, base_ + static_cast<Offset>(source_.size())};
  tree_->statements = statements(program, Position::kTopLevel);
  if (error_) return {.error = std::move(error_)};
  return {.tree = std::move(tree_)};
}

std::string_view Builder::keep_text(std::string_view text) { return {keep(text).data(), text.size()}; }
std::u16string_view Builder::keep_text(std::u16string_view text) { return {keep(text).data(), text.size()}; }

void Builder::fail(Span span, Text message) {
  if (!error_) error_ = syntax_error(std::move(message), span);
}

void Builder::fail(Span span, const Phrase& phrase) { fail(span, say(phrase)); }

void Builder::fail_at_token_after(std::uint32_t offset) {
  if (!error_) error_ = unexpected_token(tokens_, token_index_at(tokens_, offset), base_);
}

bool Builder::repair(const Repair& change) {
  const bool is_new = draft_.apply(change);
  has_repaired_draft_ |= is_new;
  return is_new;
}

void Builder::note(SyntaxFeature feature, Cst node) {
  const auto is_same = [&](const FeatureUse& use) { return use.feature == feature; };
  if (std::none_of(tree_->features.begin(), tree_->features.end(), is_same)) {
    tree_->features.push_back({feature, span_of(node)});
  }
}

// The grammar allows `f(, a)` and `{a,, b}`.
void Builder::reject_holes(Cst list) {
  bool follows_item = false;
  for (Cst child : list.children()) {
    if (child.symbol == anon_sym_COMMA && !follows_item) fail_at_token_after(child.begin);
    follows_item = child.is_named;
  }
}

bool Builder::has_use_strict(Cst body) const {
  for (Cst child : body.children()) {
    if (!child.is_named || is_inserted(child)) continue;
    if (child.symbol != sym_expression_statement || child.first_child().symbol != sym_string) break;
    const std::string_view directive = text_of(child.first_child());
    if (directive.substr(1, directive.size() - 2) == "use strict") return true;
  }
  return false;
}

}  // namespace loopcast
