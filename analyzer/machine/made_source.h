#pragma once

#include <string_view>

#include "machine/completion.h"

namespace loopcast {

class Vm;

// Before code that the snippet has made is parsed, as for `eval`: spends what that takes, or stops at a limit.
Completion<void> charge_for_source(Vm& vm, std::string_view text);

}  // namespace loopcast
