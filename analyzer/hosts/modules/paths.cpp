#include "hosts/modules/paths.h"

#include "machine/unknown.h"

namespace loopcast {

std::string normalize_parts(std::string_view path, bool keeps_leading_parents) {
  std::string result;
  for (std::size_t begin = 0; begin < path.size();) {
    const std::string_view part = path.substr(begin, path.find('/', begin) - begin);
    begin += part.size() + 1;
    if (part.empty() || part == ".") continue;
    if (part == ".." && !result.empty() && result != ".." && !result.ends_with("/..")) {
      result.resize(folder_of(result).size());
    } else if (part != ".." || keeps_leading_parents) {
      result += (result.empty() ? "" : "/") + std::string(part);
    }
  }
  return result;
}

std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string absolute_path(std::string_view path) {
  return std::string(kSnippetFolder) + (path.empty() ? "" : "/") + std::string(path);
}

Value absolute_path_value(Vm& vm, std::string_view path) { return Unknown::make_text(vm, absolute_path(path)); }

}  // namespace loopcast
