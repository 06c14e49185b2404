#pragma once

// All that analysis reads: the files that the user names, and what they import from their own folder.

#include <cstddef>
#include <string>

#include "source/text.h"

namespace loopcast::cli {

inline constexpr std::size_t kLargestFileMegabytes = 8;

struct FileContents {
  std::string text;
  Text error;  // Empty if the file was read.
};

// A file or a pipe. "-" is standard input.
FileContents read_file(const std::string& path);

// A regular file that lies in `folder` or below it, once links are resolved. `path` is relative to the folder.
FileContents read_file_within(const std::string& folder, const std::string& path);

// With the final slash, or empty for a bare name.
std::string folder_of(const std::string& path);

}  // namespace loopcast::cli
