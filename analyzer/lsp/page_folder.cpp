#include "lsp/page_folder.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "lsp/write_all.h"

namespace loopcast::lsp {

PageFolder::~PageFolder() {
  for (const std::string& page : pages_) unlink(page.c_str());
  if (!folder_.empty()) rmdir(folder_.c_str());
}

std::optional<std::string> PageFolder::write(std::string_view page) {
  if (folder_.empty()) {
    const char* parent = std::getenv("TMPDIR");
    std::string folder = std::string(parent != nullptr && *parent == '/' ? parent : "/tmp") + "/loopcast-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) return std::nullopt;
    folder_ = std::move(folder);
  }
  std::string path = folder_ + "/stepper-" + std::to_string(pages_.size() + 1) + ".html";
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return std::nullopt;
  const bool is_written = write_all(descriptor, page);
  if (close(descriptor) == 0 && is_written) return pages_.emplace_back(std::move(path));
  unlink(path.c_str());
  return std::nullopt;
}

}  // namespace loopcast::lsp
