#include "source/markdown.h"

#include <cmark.h>

#include <algorithm>
#include <memory>

#include "source/ascii.h"
#include "source/source_map.h"

namespace loopcast {
namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parse_markdown(std::string_view text) {
  return {cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free};
}

// Site generators add options to the language, as in "js{2}" and "js:line-numbers".
std::string language_of(std::string_view info) {
  return to_ascii_lower({info.begin(), std::find_if_not(info.begin(), info.end(), is_ascii_letter)});
}

// cmark gives the line on which a block starts, and its text without the indentation and marks around it.
void add_if_fenced(cmark_node* block, const SourceFile& file, std::vector<Fence>& fences) {
  const auto first_line = static_cast<std::uint32_t>(cmark_node_get_start_line(block));
  const Span opening = file.line_span(first_line);
  const std::size_t mark = file.text(opening).find_first_of("`~");
  const std::string_view code = cmark_node_get_literal(block);
  if (mark == std::string_view::npos || code.empty()) return;
  const bool is_indented_block = trim_ascii(code.substr(0, code.find('\n'))) == trim_ascii(file.text(opening));
  const std::string_view marks = file.text(opening).substr(mark, 3);
  if (is_indented_block || (marks != "```" && marks != "~~~")) return;

  const auto last_line = first_line + static_cast<std::uint32_t>(std::count(code.begin(), code.end(), '\n'));
  const auto closing_line = std::max(last_line, static_cast<std::uint32_t>(cmark_node_get_end_line(block)));
  Fence fence{.language = language_of(cmark_node_get_fence_info(block)),
              .span = {opening.begin + static_cast<Offset>(mark), file.line_span(closing_line).end},
              .content = {file.line_span(first_line + 1).begin, file.line_span(last_line).end}};
  fence.text = file.text(fence.content);
  const std::string_view margin = file.text(opening).substr(0, mark);
  for (std::uint32_t line = first_line + 1; line <= last_line; ++line) {
    std::size_t at = file.line_span(line).begin - fence.content.begin;
    for (auto quotes = std::count(margin.begin(), margin.end(), '>'); quotes > 0; --quotes) {
      at = fence.text.find_first_not_of(" \t", at);
      if (at != std::string::npos && fence.text[at] == '>') fence.text[at] = ' ';
    }
  }
  fences.push_back(std::move(fence));
}

// HTML's table of names is also Markdown's, so cmark has it.
std::string decode_reference(std::string_view reference) {
  const Document document = parse_markdown(reference);
  const char* decoded = cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document.get())));
  return decoded != nullptr ? decoded : std::string(reference);
}

}  // namespace

std::vector<Fence> find_fences(std::string_view text, Offset base) {
  const SourceFile file("", std::string(text), base);
  const Document document = parse_markdown(text);
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
  std::vector<Fence> fences;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) add_if_fenced(node, file, fences);
  }
  return fences;
}

std::string decode_entities(std::string_view text) {
  const auto is_name_part = [](char byte) { return is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '#'; };
  std::string decoded;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = *at == '&' ? std::find_if_not(at + 1, text.end(), is_name_part) : text.end();
    if (end != text.end() && *end == ';') {
      decoded += decode_reference({at, end + 1});
      at = end + 1;
    } else {
      decoded += *at++;
    }
  }
  return decoded;
}

}  // namespace loopcast
