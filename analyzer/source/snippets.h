#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/diagnostic.h"
#include "source/limits.h"
#include "source/source_map.h"

namespace loopcast {

// Something to analyse: a whole file, or one fenced block of a Markdown file.
struct Snippet {
  enum class Form : std::uint8_t {
    kCode,  // CommonJS, a classic script or a module, as its syntax and the runtime decide.
    kCommonJs,
    kModule,
    kPage,  // HTML, for source/page.h.
  };
  Form form = Form::kCode;
  Span span;
  std::string text;                 // As wide as `span`, with spaces for types and other marks that are not JavaScript.
  std::optional<Diagnostic> error;  // Why it cannot be analysed.
  std::optional<Diagnostic> note;   // To show with its answer.
};

// By the extension of its name, and then by its text. There is always at least one, if only to hold an error.
// Of the blocks in Markdown, those that print nothing are left out, unless none does.
// `memory` is the budget that the limit on size follows.
std::vector<Snippet> find_snippets(const SourceFile& file, std::size_t memory = kUsualMemory);

// For a snippet that is not valid JavaScript. If it is valid TypeScript, erases its types and returns true.
bool reread_as_typescript(Snippet& snippet);

// Whether a file of this name, met in a folder, may hold snippets.
bool is_snippet_file(std::string_view name);

}  // namespace loopcast
