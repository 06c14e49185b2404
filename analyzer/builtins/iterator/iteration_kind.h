#pragma once

#include <cstdint>

namespace loopcast {

// What an iterator over an array or a collection yields.
enum class IterationKind : std::uint8_t { kKeys, kValues, kEntries };

}  // namespace loopcast
