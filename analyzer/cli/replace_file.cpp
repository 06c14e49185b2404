#include "cli/replace_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "cli/files.h"
#include "lsp/write_all.h"
#include "source/messages/check.h"
#include "source/messages/cli.h"

namespace loopcast::cli {
namespace {

constexpr mode_t kNewFileMode = 0666;

bool fill(int descriptor, std::string_view text, const struct stat& like) {
  if (!lsp::write_all(descriptor, text)) return false;
  // Only root may give a file away.
  const bool has_owner = fchown(descriptor, like.st_uid, like.st_gid) == 0 || errno == EPERM;
  return has_owner && fchmod(descriptor, like.st_mode & ~S_IFMT) == 0 && fsync(descriptor) == 0;
}

// Returns an errno, or 0.
int swap_in(const std::string& path, std::string_view text, const struct stat& like) {
  std::string temporary = folder_of(path) + ".loopcast-XXXXXX";
  const int descriptor = mkstemp(temporary.data());
  if (descriptor < 0) return errno;
  const bool is_done = fill(descriptor, text, like) && std::rename(temporary.c_str(), path.c_str()) == 0;
  const int error = errno;
  close(descriptor);
  if (is_done) return 0;
  unlink(temporary.c_str());
  return error;
}

Text reason_for(int error) { return error != 0 ? verbatim(std::strerror(error)) : Text(); }

Text overwrite(const std::string& path, std::optional<std::string_view> old_text, std::string_view new_text) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return reason_for(errno);
  if (!S_ISREG(status.st_mode)) return say(messages::cli::kNotAFile);
  std::array<char, PATH_MAX> target{};
  if (realpath(path.c_str(), target.data()) == nullptr || access(target.data(), W_OK) != 0) return reason_for(errno);
  if (old_text && read_file(target.data(), old_text->size()).text != *old_text)
    return say(messages::check::kChangedMeanwhile);
  return reason_for(swap_in(target.data(), new_text, status));
}

}  // namespace

Text replace_file(const std::string& path, std::string_view old_text, std::string_view new_text) {
  const Text reason = overwrite(path, old_text, new_text);
  return reason.empty() ? reason : say(messages::check::kCannotRewrite, reason);
}

Text write_file(const std::string& path, std::string_view text) {
  struct stat status {};
  if (lstat(path.c_str(), &status) == 0) return overwrite(path, std::nullopt, text);
  const mode_t mask = umask(0);
  umask(mask);
  status.st_mode = kNewFileMode & ~mask;
  status.st_uid = static_cast<uid_t>(-1);  // Leaves the owner as it is.
  status.st_gid = static_cast<gid_t>(-1);
  return reason_for(swap_in(path, text, status));
}

bool is_same_file(const std::string& read, const std::string& written) {
  struct stat one {};
  struct stat other {};
  return (read == "-" ? fstat(STDIN_FILENO, &one) : stat(read.c_str(), &one)) == 0 &&
         stat(written.c_str(), &other) == 0 && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

}  // namespace loopcast::cli
