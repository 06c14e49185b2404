#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace loopcast::cli {

// `words` is the command line without the program's name.
ExitCode run_program(std::vector<std::string> words);

}  // namespace loopcast::cli
