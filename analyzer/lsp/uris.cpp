#include "lsp/uris.h"

#include <charconv>

#include "source/digits.h"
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
  const auto is_special = [](char byte) {
    return !is_ascii_letter(byte) && !is_ascii_digit(byte) && byte != '/' && byte != '.' && byte != '-';
  };
  return std::string(kFileScheme) + percent_encoded(path, is_special);
}

std::string percent_encoded(std::string_view text, const std::function<bool(char)>& is_special) {
  std::string encoded;
  for (const char byte : text) {
    encoded += is_special(byte) ? "%" + to_ascii_upper(padded_digits(static_cast<unsigned char>(byte), 2, 16))
                                : std::string(1, byte);
  }
  return encoded;
}

}  // namespace loopcast::lsp
