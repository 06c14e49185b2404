#include "hosts/modules/module_files.h"

#include "source/limits.h"
#include "source/messages/limits.h"
#include "source/typescript.h"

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
  if (!is_new) return entry->second;
  if (std::optional<Diagnostic> limit = refuse_large_source(file.text(), file.span().begin, kUsualMemory)) {
    limit->help = say(messages::limits::kFixed);
    return entry->second = {.error = std::move(limit)};
  }
  const bool has_types = file.name().ends_with(".ts") || file.name().ends_with(".mts") || file.name().ends_with(".cts");
  const std::optional<ErasedTypes> erased =
      has_types ? erase_types(file.text(), file.span().begin, false) : std::nullopt;
  if (erased && erased->error) return entry->second = {.error = erased->error};
  return entry->second = compile(erased ? erased->text : file.text(), file.span().begin, options);
}

}  // namespace loopcast
