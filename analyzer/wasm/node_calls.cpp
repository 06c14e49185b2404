// The calls to the C library that reach outside the program, answered by npm/system.mjs. Emscripten's own versions
// only pretend to set permissions, to sync and to wait, and know no Windows paths.

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "explain/json/writer.h"

// In node_calls.js. It leaves the result, as JSON, in `reply`, and returns an errno or 0.
extern "C" int ask_node(const char* request, const void* bytes, std::size_t size, char* reply, std::size_t room);

namespace {

using loopcast::results::Json;

// Null, with errno set, for a failure. `bytes` are what is to be written, or room for what is read.
Json ask(const Json& call, const void* bytes = nullptr, std::size_t size = 0) {
  std::array<char, std::size_t{2} * PATH_MAX> reply{};
  const int error = ask_node(loopcast::results::as_line(call).c_str(), bytes, size, reply.data(), reply.size());
  if (error == 0) return Json::parse(reply.data(), nullptr, false);
  errno = error;
  return {};
}

int number_from(const Json& reply) { return reply.is_number() ? reply.get<int>() : -1; }

int fill_status(const Json& reply, struct stat* status) {
  if (reply.is_null()) return -1;
  *status = {};
  status->st_dev = reply["dev"];
  status->st_ino = reply["ino"];
  status->st_mode = reply["mode"];
  status->st_uid = reply["uid"];
  status->st_gid = reply["gid"];
  return 0;
}

struct Folder {
  int handle = 0;
  dirent entry{};
};

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

// These go by other names in C++, since the headers that declare them differ from system to system.
int size_of_terminal(int descriptor, int request, ...) asm("ioctl");
std::uint16_t read_parts(int descriptor, const iovec* parts, std::size_t count,
                         std::size_t* size) asm("__wasi_fd_read");
std::uint16_t write_parts(int descriptor, const iovec* parts, std::size_t count,
                          std::size_t* size) asm("__wasi_fd_write");

int open(const char* path, int flags, ...) {
  // Only mkstemp and the language server make files, and both want a new one that is private.
  return number_from(ask({(flags & O_CREAT) != 0 ? "create" : "open", path}));
}

int close(int descriptor) { return number_from(ask({"close", descriptor})); }
ssize_t read(int descriptor, void* bytes, size_t size) { return number_from(ask({"read", descriptor}, bytes, size)); }

ssize_t write(int descriptor, const void* bytes, size_t size) {
  return number_from(ask({"write", descriptor}, bytes, size));
}

int stat(const char* path, struct stat* status) { return fill_status(ask({"stat", path}), status); }
int lstat(const char* path, struct stat* status) { return fill_status(ask({"lstat", path}), status); }
int fstat(int descriptor, struct stat* status) { return fill_status(ask({"fstat", descriptor}), status); }
int fsync(int descriptor) { return number_from(ask({"fsync", descriptor})); }
int fchmod(int descriptor, mode_t mode) { return number_from(ask({"fchmod", descriptor, mode})); }
int fchown(int descriptor, uid_t user, gid_t group) { return number_from(ask({"fchown", descriptor, user, group})); }
int access(const char* path, int mode) { return number_from(ask({"access", path, mode})); }
int rename(const char* from, const char* to) { return number_from(ask({"rename", from, to})); }
int unlink(const char* path) { return number_from(ask({"unlink", path})); }
int mkdir(const char* path, mode_t mode) { return number_from(ask({"mkdir", path, mode})); }
int rmdir(const char* path) { return number_from(ask({"rmdir", path})); }
mode_t umask(mode_t mask) { return number_from(ask({"umask", mask})); }

char* realpath(const char* path, char* resolved) {
  const Json reply = ask({"realpath", path});
  if (!reply.is_string()) return nullptr;
  const std::string text = reply;
  if (text.size() < PATH_MAX) return static_cast<char*>(std::memcpy(resolved, text.c_str(), text.size() + 1));
  errno = ENAMETOOLONG;
  return nullptr;
}

DIR* opendir(const char* path) {
  const int handle = number_from(ask({"opendir", path}));
  return handle < 0 ? nullptr : reinterpret_cast<DIR*>(new Folder{handle});
}

dirent* readdir(DIR* opened) {
  Folder& folder = *reinterpret_cast<Folder*>(opened);
  const Json name = ask({"readdir", folder.handle});
  if (!name.is_string()) return nullptr;
  std::snprintf(folder.entry.d_name, sizeof folder.entry.d_name, "%s", name.get<std::string>().c_str());
  return &folder.entry;
}

int closedir(DIR* opened) {
  delete reinterpret_cast<Folder*>(opened);
  return 0;
}

int isatty(int descriptor) { return number_from(ask({"columns", descriptor})) >= 0 ? 1 : 0; }

// The program asks only for the size of a terminal.
int size_of_terminal(int descriptor, int request, ...) {
  std::va_list arguments;
  va_start(arguments, request);
  auto* window = va_arg(arguments, winsize*);
  va_end(arguments);
  const int columns = number_from(ask({"columns", descriptor}));
  window->ws_col = columns;
  return columns < 0 ? -1 : 0;
}

// With no second thread, nothing needs a pipe to wake it, and only standard input is worth waiting for.
int pipe(int* /*ends*/) { return -1; }

int poll(pollfd* watched, nfds_t /*count*/, int timeout) {
  const bool has_input = ask({"waitForInput", watched[0].fd == STDIN_FILENO ? timeout : 0}) == true;
  watched[0].revents = has_input && watched[0].fd == STDIN_FILENO ? POLLIN : 0;
  return watched[0].revents != 0 ? 1 : 0;
}

// Buffered streams go through these two.
std::uint16_t read_parts(int descriptor, const iovec* parts, std::size_t /*count*/, std::size_t* size) {
  const iovec& part = parts[parts[0].iov_len == 0 ? 1 : 0];
  const ssize_t done = read(descriptor, part.iov_base, part.iov_len);
  *size = done;
  return done < 0 ? errno : 0;
}

std::uint16_t write_parts(int descriptor, const iovec* parts, std::size_t count, std::size_t* size) {
  const iovec& part = parts[parts[0].iov_len == 0 && count > 1 ? 1 : 0];
  const ssize_t done = write(descriptor, part.iov_base, part.iov_len);
  *size = done;
  return done < 0 ? errno : 0;
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace {

// Each write is a trip to another thread.
[[gnu::constructor]] void buffer_output() {
  static std::array<char, 65536> buffer;
  std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
}

}  // namespace
