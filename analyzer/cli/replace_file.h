#pragma once

#include <string>
#include <string_view>

#include "source/text.h"

namespace loopcast::cli {

// Swaps a regular file's text in one step, keeping its mode, and its owner where allowed. A link stays a link.
// It refuses a file that is read-only or no longer holds `old_text`. Returns the error, or nothing.
Text replace_file(const std::string& path, std::string_view old_text, std::string_view new_text);

// The same for a file that may not exist yet, whatever it holds. Returns why it failed, or nothing.
Text write_file(const std::string& path, std::string_view text);

// Under any two names. As `read`, "-" is standard input.
bool is_same_file(const std::string& read, const std::string& written);

}  // namespace loopcast::cli
