#pragma once

// The one place that includes CLI11, which is slow to compile.

#include <span>
#include <string>
#include <vector>

#include "cli/command.h"

namespace loopcast::cli {

struct ScannedFlags {
  std::vector<std::vector<std::string>> values;  // For each flag, a value for each time that it was given.
  std::vector<std::string> rest;                 // Operands, unknown flags and "--", in order.
  std::string error;
};

ScannedFlags scan_flags(std::span<const Flag* const> flags, std::vector<std::string> words);

}  // namespace loopcast::cli
