#pragma once

// What the editor offers to do with the snippet under the cursor.

#include <optional>
#include <string>
#include <vector>

#include "explain/answers/judge.h"
#include "lsp/review.h"

namespace loopcast::lsp {

struct Action {
  std::string_view kind;  // As the protocol has it: "quickfix".
  std::string title;
  std::vector<Edit> edits;  // Without any, it opens the stepper.
};

std::vector<Action> actions_at(Review& review, Offset offset);

// None if there is no snippet at `offset`, or it has no run to step through.
std::optional<std::string> stepper_page_at(Review& review, Offset offset);

}  // namespace loopcast::lsp
