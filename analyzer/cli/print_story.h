#pragma once

#include "cli/terminal.h"
#include "explain/story.h"

namespace loopcast::cli {

void print_story(Terminal& terminal, const Story& story);

}  // namespace loopcast::cli
