#pragma once

// All that analysis reads: the files that the user names, and what they import from their own folder.

#include <cstddef>
#include <string>

#include "cli/log.h"
#include "explain/analysis.h"

namespace loopcast::cli {

struct FileContents {
  std::string text;
  Text error;  // Empty if the file was read.
};

// A file or a pipe. "-" is standard input. It stops once it has more than `most_bytes`.
FileContents read_file(const std::string& path, std::size_t most_bytes);

// One line of standard input, without its ending, and cut off at the size of the largest file.
std::string read_line();

// A regular file that lies in `folder` or below it, once links are resolved. `path` is relative to the folder.
FileContents read_file_within(const std::string& folder, const std::string& path);

// Adds to `sources` what the snippet at `path` imports.
ModuleFiles::Reader import_reader(SourceMap& sources, const std::string& path, const Log& log = {});

}  // namespace loopcast::cli
