#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>

namespace loopcast::lsp {

// False, with errno set, if it could not all be written.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace loopcast::lsp
