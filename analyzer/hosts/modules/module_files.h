#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "lowering/compile.h"
#include "source/source_map.h"

namespace loopcast {

// The files that a snippet imports or requires. Each is read and compiled once, for all its runs.
class ModuleFiles {
 public:
  // A front end's: adds the file to the analysis's SourceMap, or gives null if there is none. `path` is relative to
  // the snippet's folder, with `/` between its parts and no `.` or `..` among them.
  using Reader = std::function<const SourceFile*(const std::string& path)>;

  // `entry_name` is the snippet's own file name, by which other files import it. Without a reader no file exists.
  explicit ModuleFiles(std::string entry_name = "snippet.js", Reader reader = {})
      : entry_name_(std::move(entry_name)), reader_(std::move(reader)) {}

  [[nodiscard]] const std::string& entry_name() const { return entry_name_; }
  const SourceFile* find(const std::string& path);
  const Compiled& compiled(const SourceFile& file, const CompileOptions& options);

 private:
  std::string entry_name_;
  Reader reader_;
  std::mutex mutex_;
  std::map<std::string, const SourceFile*> files_;
  std::map<std::pair<const SourceFile*, Goal>, Compiled> programs_;
};

}  // namespace loopcast
