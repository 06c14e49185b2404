#include "cli/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "source/messages/cli.h"
#include "source/messages/limits.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

enum class Pipes : std::uint8_t { kRead, kRefuse };

FileContents system_error() {
  return {.error = errno == ENOENT ? say(phrases::kNoSuchFile) : say(phrases::kCannotRead, std::strerror(errno))};
}

FileContents read_to_end(int descriptor, std::size_t most_bytes) {
  FileContents contents;
  std::array<char, 16384> buffer;
  while (const ssize_t count = read(descriptor, buffer.data(), buffer.size())) {
    if (count < 0) return system_error();
    contents.text.append(buffer.data(), count);
    if (contents.text.size() > most_bytes) break;
  }
  return contents;
}

FileContents read_path(const std::string& path, Pipes pipes, std::size_t most_bytes) {
  // Looking first, since merely opening a device can have an effect.
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return system_error();
  if (S_ISDIR(status.st_mode)) return {.error = say(phrases::kIsFolder)};
  if (!S_ISREG(status.st_mode) && !(S_ISFIFO(status.st_mode) && pipes == Pipes::kRead)) {
    return {.error = say(phrases::kNotAFile)};
  }
  // Opening a pipe that has no writer would wait for ever. Reading may wait.
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return system_error();
  fcntl(descriptor, F_SETFL, 0);
  FileContents contents = read_to_end(descriptor, most_bytes);
  close(descriptor);
  return contents;
}

}  // namespace

FileContents read_file(const std::string& path, std::size_t most_bytes) {
  return path == "-" ? read_to_end(STDIN_FILENO, most_bytes) : read_path(path, Pipes::kRead, most_bytes);
}

std::string read_line() {
  std::string line;
  for (int byte = 0; line.size() < max_source_bytes(kUsualMemory) && (byte = std::getchar()) != EOF && byte != '\n';) {
    if (byte != '\r') line += static_cast<char>(byte);
  }
  return line;
}

FileContents read_file_within(const std::string& folder, const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  if (realpath((folder + ".").c_str(), resolved.data()) == nullptr) return system_error();
  std::string root = resolved.data();
  if (!root.ends_with('/')) root += '/';
  if (path.find('\0') != std::string::npos) return {.error = say(phrases::kNoSuchFile)};
  if (realpath((root + path).c_str(), resolved.data()) == nullptr) return system_error();
  if (!std::string_view(resolved.data()).starts_with(root)) return {.error = say(phrases::kOutsideFolder)};
  const std::size_t most_bytes = max_source_bytes(kUsualMemory);
  FileContents contents = read_path(resolved.data(), Pipes::kRefuse, most_bytes);
  if (contents.text.size() > most_bytes) return {.error = say(messages::limits::kSourceTooLong, most_bytes >> 20)};
  return contents;
}

ModuleFiles::Reader import_reader(SourceMap& sources, const std::string& path, const Log& log) {
  return [&sources, folder = folder_of(path), log](const std::string& relative) -> const SourceFile* {
    FileContents imported = read_file_within(folder, relative);
    log.info(relative, imported.error.empty() ? "imported" : imported.error.en);
    return imported.error.empty() ? &sources.add(folder + relative, std::move(imported.text)) : nullptr;
  };
}

}  // namespace loopcast::cli
