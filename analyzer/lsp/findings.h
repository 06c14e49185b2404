#pragma once

// What is worth a mark in the editor. Syntax errors and undefined names are left to its other tools.

#include <vector>

#include "explain/answers/judge.h"
#include "lsp/review.h"

namespace loopcast::lsp {

// Each has a span in the document.
std::vector<Diagnostic> findings_of(Review& review);

std::vector<Judgement> judge_stated_answers(Review& review, Study& study);

}  // namespace loopcast::lsp
