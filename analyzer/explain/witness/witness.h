#pragma once

// A script that makes the real runtime print one chosen order.

#include <string>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

struct Witness {
  std::string script;           // A prelude, then the snippet as it is.
  std::vector<Text> obstacles;  // What the order needs that the script cannot force.
};

// `order` counts from 0. The script's comments are in `language`.
Witness make_witness(Analysis& analysis, const Answer& answer, std::size_t order, Language language);

}  // namespace loopcast
