#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "lowering/code.h"
#include "syntax/parse.h"
#include "syntax/scopes.h"

namespace loopcast {

// One piece of source on its way to bytecode. It outlives lowering only if it holds a direct eval.
struct Unit : std::enable_shared_from_this<Unit> {
  std::unique_ptr<SyntaxTree> tree;
  ScopeTree scopes;
  std::shared_ptr<const Unit> outer;  // Holds the scopes around a direct eval.
  std::string_view source;            // Owned by the Program.
  Offset base = 0;
  std::optional<Site> only_site;  // For code that is made at run time.

  [[nodiscard]] std::string_view text(Span span) const {
    return source.substr(span.begin - base, span.end - span.begin);
  }
};

struct EvalScope {
  std::shared_ptr<const Unit> unit;
  ast::Scope* scope = nullptr;
};

}  // namespace loopcast
