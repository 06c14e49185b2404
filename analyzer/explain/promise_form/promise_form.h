#pragma once

// The snippet without `async` and `await`, taking the same microtasks. docs/lower.md describes the forms.

#include <optional>
#include <string>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

// What became of one async function, or of a module that awaits.
struct RewrittenFunction {
  enum class Form : std::uint8_t {
    kChain,      // Returns `Promise.resolve(x).then(...)`.
    kCallbacks,  // Returns `new Promise(...)`, with an explicit resolve.
    kGenerator,  // Hands a generator to the driver.
  };
  Form form = Form::kChain;
  Location location;
  Text reason;  // Why it needs a generator.
};

struct PromiseForm {
  std::optional<std::string> code;  // None if a diagnostic is an error.
  std::vector<RewrittenFunction> functions;
  std::vector<Diagnostic> diagnostics;
};

// The code awaits as `profile` does, wherever it runs. Pass Analysis::adjusted() to honour the settings.
PromiseForm to_promise_form(Analysis& analysis, const Profile& profile);

}  // namespace loopcast
