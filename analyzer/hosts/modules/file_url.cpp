#include "hosts/modules/file_url.h"

#include "hosts/modules/paths.h"
#include "hosts/natives.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

Completion<Value> file_url_to_path(Vm& vm, const NativeCall& call) {
  const std::optional<std::string> path = path_of_file_url(call.argument(0));
  if (!path) return vm.unsupported("url.fileURLToPath");
  return Unknown::make_text(vm, *path);
}

constexpr PropertySpec kModuleProperties[] = {
    open_method("fileURLToPath", 1, file_url_to_path),
};

}  // namespace

constinit const ObjectSpec kUrlModule{
    .name = "url", .properties = kModuleProperties, .is_partial = true, .is_enumerable = true};

std::optional<std::string> path_of_file_url(Value url) {
  const std::string shown = url.is_unknown() ? url.as_unknown()->shown() : "";
  if (!shown.starts_with(std::string(kFileScheme) + std::string(kSnippetFolder))) return std::nullopt;
  return shown.substr(kFileScheme.size());
}

}  // namespace loopcast
