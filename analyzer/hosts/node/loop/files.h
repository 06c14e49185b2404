#pragma once

// The file system as one run sees it. Nothing is read or written: the snippet's own file holds its text, what the
// snippet writes is remembered, and any other file is unknown and may be missing.

#include <array>
#include <map>
#include <optional>
#include <string>

#include "machine/vm.h"

namespace loopcast {

struct File {
  enum class Kind : std::uint8_t { kMissing, kFile, kFolder, kEither };
  Kind kind = Kind::kMissing;
  std::optional<std::string> bytes;  // If they are known.
  Value unknown_text;                // Otherwise what every read of it as text gives.
};

class Files final : public Cell {
 public:
  static constexpr std::string_view kSlot = "files";
  enum class Guess : std::uint8_t { kByName, kMissing };
  static Files& of(Vm& vm);

  // Forks if nothing so far says whether it exists.
  File& look_up(Vm& vm, const std::string& path, Guess guess = Guess::kByName);
  [[nodiscard]] bool is_known_folder(const std::string& path) const;
  [[nodiscard]] bool is_below_file(Vm& vm, const std::string& path) const;
  // Before a write. Says so if the path's folder is one that nothing has shown to exist.
  void assume_folder_of(Vm& vm, const std::string& path) const;
  void replace(const std::string& path, File file);
  // An operation acts when it calls back, though the real one works earlier and in steps. Says so if that could show.
  void count_use(Vm& vm, const std::string& path, bool is_change, int change);
  void trace(Tracer& tracer) const override;

 private:
  std::map<std::string, File> files_;
  std::map<std::string, std::array<int, 2>> uses_;  // The reads and the changes that are under way.
  int forks_ = 0;
};

// As the snippet wrote it, with unknown parts in ⟨⟩.
Completion<std::string> to_path(Vm& vm, Value path);
// `code` is ENOENT, EEXIST, ENOTDIR or EISDIR.
Abrupt throw_file_error(Vm& vm, std::string_view code, std::string_view syscall, const std::string& path);

}  // namespace loopcast
