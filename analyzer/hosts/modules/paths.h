#pragma once

// POSIX paths as text. The snippet's folder is not known, and stands in them as one absolute part.

#include <string>
#include <string_view>

#include "machine/value.h"

namespace loopcast {

class Vm;

inline constexpr std::string_view kSnippetFolder = "⟨__dirname⟩";

// Without empty parts and `.`, and with `..` only at the start of a relative path. It has no slash at either end.
std::string normalize_parts(std::string_view path, bool keeps_leading_parents);
std::string_view folder_of(std::string_view path);  // Empty for a path without a slash.
// Of a path below the snippet's folder, which is itself the empty path.
std::string absolute_path(std::string_view path);
Value absolute_path_value(Vm& vm, std::string_view path);

}  // namespace loopcast
