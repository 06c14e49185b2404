#pragma once

#include <vector>

#include "explain/trace.h"

namespace loopcast {

// Why one line of a trace is printed before a later one: sentences that lead back from the lines, and end at the rule
// that decides.
std::vector<Text> chain_of_causes(const Trace& trace, const SourceMap& sources, const Profile& profile,
                                  std::size_t earlier_line, std::size_t later_line);

}  // namespace loopcast
