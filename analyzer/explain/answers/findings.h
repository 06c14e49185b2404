#pragma once

// The verdicts on all that one file states.

#include <optional>
#include <string>
#include <vector>

#include "explain/answers/judge.h"

namespace loopcast {

struct CheckOptions {
  Settings settings;
  std::span<const Profile* const> runtimes;
  std::optional<std::string> typed_answer;  // In place of those that the file states.
};

struct Finding {
  Judgement judgement;
  Location location;  // Of the mistake, or else of the answer, or else of the snippet.
  std::uint32_t snippet_line = 1;
  bool is_fixed = false;
};

struct Findings {
  std::vector<Finding> list;  // At least one for each snippet.
  std::size_t snippets = 0;
  Text error;  // Why the request cannot be met for this file.
};

// A file that was only met in a folder draws no complaint for holding no code, or code that does not parse.
enum class FileOrigin : std::uint8_t { kNamed, kFolder };

// `file` is one of `sources`.
Findings check_answers(const SourceMap& sources, const SourceFile& file, FileOrigin origin, const CheckOptions& options,
                       const ModuleFiles::Reader& reader);

Finding unreadable_file(Text reason);

}  // namespace loopcast
