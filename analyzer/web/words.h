#pragma once

#include <string>
#include <utility>
#include <vector>

#include "source/text.h"

namespace loopcast {

// The page's own prose, by the names that its script uses. Placeholders are left for the script to fill.
std::vector<std::pair<std::string, Text>> page_words();

}  // namespace loopcast
