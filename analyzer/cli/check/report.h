#pragma once

// Checking one file, and fixing it. Nothing here prints, so files are checked on several threads.

#include <optional>
#include <string>

#include "cli/command.h"
#include "cli/files.h"
#include "explain/answers/findings.h"

namespace loopcast::cli {

struct CheckInput {
  std::string path;
  std::optional<std::string> code;  // Of -e.
  bool is_from_folder = false;
  Text error;  // For a folder that cannot be listed.
};

enum class WrongAnswers : std::uint8_t { kReport, kFix };

Findings check_file(const CheckInput& input, const CheckOptions& options, WrongAnswers wrong_answers);

ExitCode exit_code_of(const Findings& findings);

}  // namespace loopcast::cli
