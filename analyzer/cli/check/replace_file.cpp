#include "cli/check/replace_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/files.h"
#include "source/messages/check.h"
#include "source/messages/cli.h"

namespace loopcast::cli {
namespace {

using messages::check::kCannotRewrite;

Text system_error(int number) { return say(kCannotRewrite, std::strerror(number)); }

bool fill(int descriptor, std::string_view text, const struct stat& like) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0) return false;
    text.remove_prefix(count);
  }
  // Only root may give a file away.
  const bool has_owner = fchown(descriptor, like.st_uid, like.st_gid) == 0 || errno == EPERM;
  return has_owner && fchmod(descriptor, like.st_mode & ALLPERMS) == 0 && fsync(descriptor) == 0;
}

}  // namespace

Text replace_file(const std::string& path, std::string_view old_text, std::string_view new_text) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return system_error(errno);
  if (!S_ISREG(status.st_mode)) return say(kCannotRewrite, say(messages::cli::kNotAFile));
  std::array<char, PATH_MAX> target{};
  if (realpath(path.c_str(), target.data()) == nullptr || access(target.data(), W_OK) != 0) return system_error(errno);
  if (read_file(target.data()).text != old_text) return say(kCannotRewrite, say(messages::check::kChangedMeanwhile));

  std::string temporary = folder_of(target.data()) + ".loopcast-XXXXXX";
  const int descriptor = mkstemp(temporary.data());
  if (descriptor < 0) return system_error(errno);
  const bool is_done = fill(descriptor, new_text, status) && std::rename(temporary.c_str(), target.data()) == 0;
  const int error = errno;
  close(descriptor);
  if (is_done) return {};
  unlink(temporary.c_str());
  return system_error(error);
}

}  // namespace loopcast::cli
