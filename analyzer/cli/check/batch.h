#pragma once

// Many files: listing them, and checking them on all cores.

#include <functional>

#include "cli/check/report.h"

namespace loopcast::cli {

// Adds the files below `path` that may hold snippets, sorted by name, or returns false if that is not a folder.
// It skips node_modules and .git, and follows no link.
bool add_folder(const std::string& path, std::vector<CheckInput>& inputs);

// `deliver` is called on this thread, in the order of `inputs`.
void check_files(std::span<const CheckInput> inputs, const CheckOptions& options, WrongAnswers wrong_answers,
                 const std::function<void(const CheckInput&, const Findings&)>& deliver);

}  // namespace loopcast::cli
