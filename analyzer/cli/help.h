#pragma once

#include "cli/command.h"
#include "cli/terminal.h"

namespace loopcast::cli {

// For the default command, this lists the others too.
void print_help(Terminal& terminal, const Command& command);

}  // namespace loopcast::cli
