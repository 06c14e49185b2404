#pragma once

// Between the URIs of documents and paths.

#include <functional>
#include <string>
#include <string_view>

namespace loopcast::lsp {

bool is_local_file(std::string_view uri);
// With an extension that tells the language, which an unsaved document lacks.
std::string path_of_document(std::string_view uri, std::string_view language_id);
std::string uri_of_file(std::string_view path);

std::string percent_encoded(std::string_view text, const std::function<bool(char)>& is_special);

}  // namespace loopcast::lsp
