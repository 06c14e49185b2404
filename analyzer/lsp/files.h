#pragma once

// Where documents are, and the one kind of file that the server writes.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcast::lsp {

bool is_local_file(std::string_view uri);
// With an extension that tells the language, which an unsaved document lacks.
std::string path_of_document(std::string_view uri, std::string_view language_id);
std::string uri_of_file(std::string_view path);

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

// False if it could not all be written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace loopcast::lsp
