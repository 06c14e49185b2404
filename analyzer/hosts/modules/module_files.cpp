#include "hosts/modules/module_files.h"

namespace loopcast {

const SourceFile* ModuleFiles::find(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = files_.try_emplace(path);
  if (is_new && reader_) entry->second = reader_(path);
  return entry->second;
}

const Compiled& ModuleFiles::compiled(const SourceFile& file, const CompileOptions& options) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = programs_.try_emplace({&file, options.goal});
  if (is_new) entry->second = compile(file.text(), file.span().begin, options);
  return entry->second;
}

}  // namespace loopcast
