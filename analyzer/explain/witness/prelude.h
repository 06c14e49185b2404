#pragma once

// The JavaScript that a witness puts before the snippet. It runs on Node 8 and declares no name.

#include <span>
#include <string>
#include <string_view>

#include "explain/witness/pacing.h"

namespace loopcast {

// Math.random gives these values in turn, and then starts over.
std::string random_prelude(std::span<const double> values);

// `owner` is "Date" or "performance". Its clock reads these times in turn.
std::string clock_prelude(std::string_view owner, std::span<const std::int64_t> times_ms);

std::string stall_prelude(const Pacing& pacing, Language language);

// Keeps a "use strict" in force, and turns a shebang into a comment.
std::string with_prelude(std::string_view prelude, std::string_view code);

}  // namespace loopcast
