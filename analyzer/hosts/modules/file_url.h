#pragma once

// The URLs of the snippet's own files, which ES modules make from import.meta.url. No other URL is parsed.

#include <optional>
#include <string>

#include "machine/spec.h"

namespace loopcast {

inline constexpr std::string_view kFileScheme = "file://";

// For such a URL, as text or as an object: its path, which starts with kSnippetFolder.
std::optional<std::string> path_of_file_url(Value url);

extern const ObjectSpec kUrlModule;

}  // namespace loopcast
