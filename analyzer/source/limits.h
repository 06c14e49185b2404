#pragma once

// The limits on source text. docs/limits.md states them all, with those of a run.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "source/diagnostic.h"

namespace loopcast {

// Later passes recurse over what is read, so these bound the native stack. They fit 8 MB without optimisation.
inline constexpr std::uint32_t kMaxBrackets = 400;
inline constexpr std::uint32_t kMaxChainLinks = 2000;
inline constexpr std::uint32_t kMaxRegExpDepth = 250;
inline constexpr std::uint32_t kMaxElementDepth = 256;

// The budget of memory that the limits on size follow, unless --max-memory gives another. 0 lifts a budget.
inline constexpr std::size_t kUsualMemory = std::size_t{512} << 20;

// A smaller budget than the usual one leaves these two as they are.
std::size_t max_source_bytes(std::size_t memory);
// The `limit` for a text that would take too much memory or time to parse.
std::optional<Diagnostic> refuse_large_source(std::string_view text, Offset base, std::size_t memory);

// The help that goes with a limit.
Text lifted_by(std::string_view flag);

}  // namespace loopcast
