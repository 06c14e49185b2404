#pragma once

// The stepper: one page that shows the traces of a snippet. Its script and style are inline, and it makes no request.

#include <span>
#include <string>

#include "explain/analysis.h"

namespace loopcast {

struct PageOptions {
  // The page opens on this one. Null stands for the snippet's default.
  const Profile* runtime = nullptr;
  const Answer* answer = nullptr;  // On that runtime, if the caller has it already.
  std::size_t order = 0;           // Counts from 0.
  // What the page can switch to. Empty stands for every runtime whose host suits the snippet.
  std::span<const Profile* const> runtimes;
  Language language = Language::kEnglish;  // The page holds both, and opens in this one.
};

// For a snippet that cannot be parsed, the page shows the source and the error.
std::string stepper_page(Analysis& analysis, const PageOptions& options);

}  // namespace loopcast
