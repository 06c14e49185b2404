#pragma once

#include "cli/command.h"
#include "cli/terminal.h"

namespace loopcast::cli {

// "loopcast why FILE A B", and "--order N"
std::string usage_of(const Command& command);
std::string usage_of(const Flag& flag);

// For the default command, this lists the others too.
void print_help(Terminal& terminal, const Command& command);

}  // namespace loopcast::cli
