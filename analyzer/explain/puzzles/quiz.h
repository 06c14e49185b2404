#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source/snippets.h"

namespace loopcast {

// A short program with one order, the same on all current runtimes, which is not the order of its source.
// `level` is from 1 to 3.
std::optional<std::string> generate_puzzle(std::uint64_t seed, int level);

// Its lines without their comments, which so often hold the answer. They keep their numbers and columns.
std::vector<std::string> lines_to_show(const Snippet& snippet);

}  // namespace loopcast
