#pragma once

// Checking one file. Nothing here prints, so files are checked on several threads.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/files.h"
#include "explain/answers/judge.h"

namespace loopcast::cli {

struct CheckInput {
  std::string path;
  std::optional<std::string> code;  // Of -e.
  bool is_from_folder = false;
  Text error;  // For a folder that cannot be listed.
};

struct CheckOptions {
  Settings settings;
  std::span<const Profile* const> runtimes;
  std::optional<std::string> typed_answer;
  bool fixes = false;
};

struct Finding {
  Judgement judgement;
  Location location;  // Of the mistake, or else of the answer, or else of the snippet.
  std::uint32_t snippet_line = 1;
  bool is_fixed = false;
};

struct FileReport {
  std::vector<Finding> findings;  // At least one for each snippet.
  std::size_t snippets = 0;
  Text error;  // Why the request cannot be met for this file.
  ExitCode exit_code = ExitCode::kAnswered;
};

FileReport check_file(const CheckInput& input, const CheckOptions& options);

}  // namespace loopcast::cli
