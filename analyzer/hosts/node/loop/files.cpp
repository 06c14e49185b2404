#include "hosts/node/loop/files.h"

#include <algorithm>

#include "hosts/modules/file_url.h"
#include "hosts/modules/paths.h"
#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/run_state.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/ascii.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;

// Each one doubles the runs.
constexpr int kMostFilesThatMayBeMissing = 4;

// A snippet is taken to run from its own folder.
std::string normalized(std::string_view path) {
  const bool is_below_snippet = path.starts_with(kSnippetFolder);
  if (is_below_snippet) path.remove_prefix(kSnippetFolder.size());
  return (!is_below_snippet && path.starts_with('/') ? "/" : "") + normalize_parts(path, true);
}

// This only decides which of the two orders comes first.
bool is_meant_to_be_missing(std::string name, const std::string& own_name) {
  if (name.starts_with(own_name)) return true;
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  name = to_ascii_lower(name);
  constexpr std::string_view kWords[] = {"missing", "nonexist", "notexist", "doesntexist",
                                         "nosuch",  "notfound", "nope"};
  return std::ranges::any_of(kWords, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

}  // namespace

Files& Files::of(Vm& vm) { return run_state<Files>(vm); }

File& Files::look_up(Vm& vm, const std::string& path, Guess guess) {
  if (path.empty()) return files_["/⟨no name⟩"] = {};
  const auto [entry, is_new] = files_.try_emplace(normalized(path));
  auto& [name, file] = *entry;
  if (!is_new) return file;
  Subject& subject = NodeLoop::of(vm).subject();
  const std::string& own_name = subject.files().entry_name();
  if (name == own_name) return file = {File::Kind::kFile, std::string(subject.text())};
  if (is_known_folder(path)) return file = {File::Kind::kFolder};

  const bool usually_exists = guess == Guess::kByName && !is_meant_to_be_missing(name, own_name);
  const auto describe = [&](std::size_t way) {
    return say((way == 0) == usually_exists ? words::kFileExists : words::kFileIsMissing, path);
  };
  const bool may_fork = ++forks_ <= kMostFilesThatMayBeMissing;
  if (!may_fork) assume(vm, say(words::kAssumesFurtherFiles, kMostFilesThatMayBeMissing));
  if ((fork(vm, may_fork ? 2 : 1, describe) == 0) == usually_exists) file.kind = File::Kind::kEither;
  return file;
}

bool Files::is_known_folder(const std::string& path) const {
  const std::string name = normalized(path);
  const auto known = files_.find(name);
  return name.empty() || name == ".." || name == "/" ||
         (known != files_.end() && known->second.kind == File::Kind::kFolder);
}

bool Files::is_below_file(Vm& vm, const std::string& path) const {
  const std::string folder(folder_of(normalized(path)));
  const auto known = files_.find(folder);
  if (known == files_.end()) return folder == NodeLoop::of(vm).subject().files().entry_name();
  return known->second.kind == File::Kind::kFile;
}

void Files::assume_folder_of(Vm& vm, const std::string& path) const {
  const std::string name = normalized(path);
  const std::string folder = name.substr(0, name.rfind('/') + 1);
  if (folder.empty() || is_one_of(folder, "/tmp/ ⟨os.tmpdir()⟩/")) return;
  for (auto below = files_.lower_bound(folder); below != files_.end() && below->first.starts_with(folder); ++below) {
    if (below->second.kind != File::Kind::kMissing) return;
  }
  const auto itself = files_.find(normalized(folder));
  if (itself != files_.end() && itself->second.kind != File::Kind::kMissing) return;
  assume(vm, say(words::kAssumesFolder, folder));
}

void Files::replace(const std::string& path, File file) { files_[normalized(path)] = std::move(file); }

void Files::count_use(Vm& vm, const std::string& path, bool is_change, int change) {
  std::array<int, 2>& uses = uses_[normalized(path)];
  uses.at(is_change ? 1 : 0) += change;
  if (change > 0 && uses[0] > 0 && uses[1] > 0) assume(vm, say(words::kAssumesWholeChange, path));
}

void Files::trace(Tracer& tracer) const {
  for (const auto& [name, file] : files_) tracer.visit(file.unknown_text);
}

Completion<std::string> to_path(Vm& vm, Value path) {
  if (path.is_unknown()) return path.as_unknown()->shown();
  if (path.is_string()) return path.as_string()->utf8();
  if (std::optional<std::string> named = path_of_file_url(path)) return *named;
  if (path.is_object() || path.is_number()) return vm.unsupported("a file named by a descriptor, a Buffer or a URL");
  return throw_invalid_argument_type(vm, "path", "of type string or an instance of Buffer or URL", path);
}

Abrupt throw_file_error(Vm& vm, std::string_view code, std::string_view syscall, const std::string& path) {
  struct SystemError {
    std::string_view code;
    int number;
    std::string_view meaning;
  };
  constexpr SystemError kErrors[] = {{"ENOENT", -2, "no such file or directory"},
                                     {"EEXIST", -17, "file already exists"},
                                     {"ENOTDIR", -20, "not a directory"},
                                     {"EISDIR", -21, "illegal operation on a directory"}};
  const SystemError& kind = *std::ranges::find(kErrors, code, &SystemError::code);
  std::string message = std::string(code) + ": " + std::string(kind.meaning) + ", " + std::string(syscall);
  if (!path.empty()) message += " '" + path + "'";
  Object* const error = vm.new_error(ErrorType::kError, message);
  put(vm, error, "errno", Value::integer(kind.number));
  put(vm, error, "code", vm.string(code));
  put(vm, error, "syscall", vm.string(syscall));
  if (!path.empty()) put(vm, error, "path", text_value(vm, path));
  return vm.throw_value(error);
}

}  // namespace loopcast
