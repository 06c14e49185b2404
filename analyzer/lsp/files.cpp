#include "lsp/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstdlib>

#include "source/ascii.h"
#include "source/snippets.h"

namespace loopcast::lsp {
namespace {

constexpr std::string_view kFileScheme = "file://";

}  // namespace

bool is_local_file(std::string_view uri) { return uri.starts_with("file:///"); }

std::string path_of_document(std::string_view uri, std::string_view language_id) {
  if (is_local_file(uri)) uri.remove_prefix(kFileScheme.size());
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    const std::string_view digits = uri.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool is_escape = uri[at] == '%' && digits.size() == 2 &&
                           std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
    path += is_escape ? static_cast<char>(byte) : uri[at];
    if (is_escape) at += digits.size();
  }
  if (is_snippet_file(path)) return path;
  if (language_id.starts_with("typescript")) return path + ".ts";
  return path + (language_id == "markdown" ? ".md" : language_id == "html" ? ".html" : ".js");
}

std::string uri_of_file(std::string_view path) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string uri(kFileScheme);
  for (const unsigned char byte : path) {
    const bool is_plain = is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '/' || byte == '.' || byte == '-';
    uri +=
        is_plain ? std::string(1, static_cast<char>(byte)) : std::string{'%', kDigits[byte / 16], kDigits[byte % 16]};
  }
  return uri;
}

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

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace loopcast::lsp
