#pragma once

#include <memory>
#include <memory_resource>
#include <optional>
#include <string_view>
#include <vector>

#include "source/diagnostic.h"
#include "syntax/ast.h"
#include "syntax/features.h"
#include "syntax/goal.h"

namespace loopcast {

struct ParseOptions {
  Goal goal = Goal::kScript;
  bool may_become_module = false;  // On `import`, `export`, `import.meta` or a top-level await.
  Surroundings surroundings;
};

struct SyntaxTree {
  std::pmr::monotonic_buffer_resource arena;
  Goal goal = Goal::kScript;  // As it turned out.
  bool is_strict = false;
  bool has_top_level_await = false;
  Span span;
  ast::Nodes statements;
  std::vector<FeatureUse> features;  // The first use of each.
};

// Holds a tree, or an error with the code "syntax-error", "unsupported" or "limit".
struct Parsed {
  std::unique_ptr<SyntaxTree> tree;
  std::optional<Diagnostic> error;
};

// Reads `text`, whose first byte is at `base`, and reports every early error that needs no scopes.
// The tree does not refer to `text`.
Parsed parse(std::string_view text, Offset base, const ParseOptions& options);

}  // namespace loopcast
