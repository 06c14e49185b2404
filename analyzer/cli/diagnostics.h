#pragma once

#include <string_view>

#include "cli/terminal.h"
#include "source/diagnostic.h"
#include "source/source_map.h"

namespace loopcast::cli {

// With the source line and a caret. One that has no place is said of `subject`: a file's name, or the program's.
void print_diagnostic(Terminal& terminal, const Diagnostic& diagnostic, const SourceMap& sources,
                      std::string_view subject);

}  // namespace loopcast::cli
