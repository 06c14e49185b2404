#include "source/snippets.h"

#include <algorithm>
#include <array>

#include "source/ascii.h"
#include "source/markdown.h"
#include "source/messages/pasted.h"
#include "source/typescript.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using namespace messages::pasted;
using Form = Snippet::Form;

struct Dialect {
  std::string_view names;  // Extensions, and the languages of fenced blocks.
  Form form = Form::kCode;
  bool has_types = false;
};

constexpr std::array kDialects{
    Dialect{"js javascript jsx node nodejs"},
    Dialect{"cjs", Form::kCommonJs},
    Dialect{"mjs", Form::kModule},
    Dialect{"ts typescript", Form::kCode, true},
    Dialect{"cts", Form::kCommonJs, true},
    Dialect{"mts", Form::kModule, true},
    Dialect{"html htm", Form::kPage},
};
constexpr std::string_view kMarkdownNames = "md markdown mdx";

const Dialect* find_dialect(std::string_view name) {
  const auto* found =
      std::find_if(kDialects.begin(), kDialects.end(), [&](const Dialect& one) { return is_one_of(name, one.names); });
  return found != kDialects.end() ? found : nullptr;
}

std::string extension_of(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? "" : to_ascii_lower(name.substr(dot + 1));
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string_view from_first_mark(std::string_view text) {
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size() && is_space_or_line_end(next_code_point(text, at));) begin = at;
  return text.substr(begin);
}

// With a byte order mark, or as ASCII with every other byte zero.
bool is_utf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  return text.size() >= 4 && (text[0] == '\0') != (text[1] == '\0') && (text[0] == '\0') == (text[2] == '\0') &&
         (text[1] == '\0') == (text[3] == '\0');
}

bool is_markup_with_script(std::string_view text) {
  return from_first_mark(text).starts_with('<') && contains(to_ascii_lower(text), "</script");
}

void adopt(Snippet& snippet, ErasedTypes erased) {
  snippet.text = std::move(erased.text);
  snippet.error = std::move(erased.error);
}

Snippet make_snippet(const Dialect* dialect, Span span, std::string text) {
  Snippet snippet{.form = dialect != nullptr ? dialect->form : Form::kCode, .span = span, .text = std::move(text)};
  if (is_markup_with_script(snippet.text)) {
    snippet.form = Form::kPage;
  } else if (dialect != nullptr && dialect->has_types) {
    if (std::optional<ErasedTypes> erased = erase_types(snippet.text, span.begin, false))
      adopt(snippet, std::move(*erased));
  }
  return snippet;
}

Snippet unreadable(const SourceFile& file, const Phrase& message, const Phrase& help) {
  const Span start{file.span().begin, file.span().begin};
  return {.span = start,
          .error = Diagnostic{.code = "unreadable", .message = say(message), .span = start, .help = say(help)}};
}

std::vector<Snippet> fenced_snippets(const SourceFile& file) {
  std::vector<Snippet> printing;
  std::vector<Snippet> silent;
  for (Fence& fence : find_fences(file.text(), file.span().begin)) {
    const Dialect* dialect = find_dialect(fence.language);
    const bool prints = contains(fence.text, "console.") || contains(fence.text, "stdout.write");
    if (dialect == nullptr ? !fence.language.empty() || !prints : dialect->form == Form::kPage && !prints) continue;
    (prints ? printing : silent).push_back(make_snippet(dialect, fence.content, std::move(fence.text)));
  }
  return printing.empty() ? std::move(silent) : std::move(printing);
}

// A block pasted with its fence, or a post that comes without a telling name.
bool looks_like_markdown(std::string_view text, bool has_known_name) {
  if (from_first_mark(text).starts_with("```")) return true;
  return !has_known_name && contains(text, "\n```");
}

}  // namespace

std::vector<Snippet> find_snippets(const SourceFile& file, std::size_t memory) {
  if (std::optional<Diagnostic> limit = refuse_large_source(file.text(), file.span().begin, memory))
    return {Snippet{.span = {file.span().begin, file.span().begin}, .error = std::move(limit)}};
  if (is_utf16(file.text())) return {unreadable(file, kUtf16, kSaveAsUtf8)};
  const std::string extension = extension_of(file.name());
  const Dialect* dialect = find_dialect(extension);
  const bool is_markdown = is_one_of(extension, kMarkdownNames);
  if (is_markdown || looks_like_markdown(file.text(), dialect != nullptr)) {
    std::vector<Snippet> snippets = fenced_snippets(file);
    if (!snippets.empty()) return snippets;
    if (is_markdown) return {unreadable(file, kNoFence, kAddFence)};
  }
  return {make_snippet(dialect, file.span(), std::string(file.text()))};
}

bool reread_as_typescript(Snippet& snippet) {
  std::optional<ErasedTypes> erased = erase_types(snippet.text, snippet.span.begin, true);
  if (!erased) return false;
  if (!erased->error) {
    snippet.note = {
        .severity = Severity::kNote, .code = "typescript", .message = say(kTypesIgnored), .span = erased->first_type};
  }
  adopt(snippet, std::move(*erased));
  return true;
}

bool is_snippet_file(std::string_view name) {
  const std::string extension = extension_of(name);
  return (find_dialect(extension) != nullptr && extension != "node") || is_one_of(extension, kMarkdownNames);
}

}  // namespace loopcast
