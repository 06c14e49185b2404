#include "hosts/run.h"

#include <array>

namespace loopcast {

std::string_view name_of(Stream stream) {
  constexpr std::array<std::string_view, 3> kNames{"stdout", "stderr", "runtime"};
  return kNames[static_cast<std::size_t>(stream)];
}

std::string_view name_of(End end) {
  constexpr std::array<std::string_view, 7> kNames{"exit",    "uncaught", "unhandled-rejection", "starved",
                                                   "endless", "limit",    "unsupported"};
  return kNames[static_cast<std::size_t>(end)];
}

}  // namespace loopcast
