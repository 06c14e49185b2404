#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "lowering/code.h"
#include "source/diagnostic.h"

namespace loopcast {

// Holds a program, or an error with the code "syntax-error", "unsupported" or "limit".
struct Compiled {
  std::shared_ptr<const Program> program;
  std::optional<Diagnostic> error;
};

struct CompileOptions {
  Goal goal = Goal::kScript;
  bool may_become_module = false;  // On `import`, `export`, `import.meta` or a top-level await.
};

// Parses, resolves and lowers `text`, whose first byte is at `base`.
Compiled compile(std::string_view text, Offset base, const CompileOptions& options);

// Code that the snippet makes while it runs has no place of its own, so all of it is at `site`.
// Without a scope this is an indirect eval.
Compiled compile_eval(std::string_view text, const Site& site, const EvalScope* scope);

// The same for a whole script or module, such as the text of a worker.
Compiled compile_made(std::string_view text, const Site& site, Goal goal);

// For the Function constructor and its relatives. `keywords` is "function", "async function*" and so on.
// The program returns the function.
Compiled compile_dynamic_function(std::string_view keywords, std::string_view parameters, std::string_view body,
                                  const Site& site);

}  // namespace loopcast
