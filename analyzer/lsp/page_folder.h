#pragma once

// The one kind of file that the server writes.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcast::lsp {

// Pages in a temporary folder that only the user can read. They last as long as this.
class PageFolder {
 public:
  PageFolder() = default;
  PageFolder(const PageFolder&) = delete;
  PageFolder& operator=(const PageFolder&) = delete;
  ~PageFolder();

  // The new file's path. On failure there is no file, and errno says why.
  std::optional<std::string> write(std::string_view page);

 private:
  std::string folder_;
  std::vector<std::string> pages_;
};

}  // namespace loopcast::lsp
