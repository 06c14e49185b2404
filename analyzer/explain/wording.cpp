#include "explain/wording.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "source/ascii.h"
#include "source/messages/wording.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

namespace phrases = messages::wording;

bool is_control(char32_t code_point) {
  return code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F) ||
         (code_point >= 0x2028 && code_point <= 0x202E) || (code_point >= 0x2066 && code_point <= 0x2069);
}

std::string escape(char32_t code_point) {
  if (code_point == '\n') return "\\n";
  if (code_point == '\r') return "\\r";
  if (code_point == '\t') return "\\t";
  std::array<char, 12> text{};
  std::snprintf(text.data(), text.size(), code_point < 0x100 ? "\\x%02x" : "\\u%04x", unsigned{code_point});
  return text.data();
}

Text join_with(const std::vector<Text>& items, const Text& separator, const Text& last_separator) {
  Text joined;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) joined += at + 1 == items.size() ? last_separator : separator;
    joined += items[at];
  }
  return joined;
}

}  // namespace

std::string visible(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    return std::string(text);
  }
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (is_control(code_point)) {
      shown += escape(code_point);
    } else {
      append_code_point(shown, code_point);
    }
  }
  return shown;
}

std::string shorten(std::string_view text, std::size_t width) {
  std::size_t used = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const bool ends_line = next_code_point(text, at) == '\n';
    used += display_width(visible(text.substr(start, at - start)));
    if (ends_line || used > width || (used == width && at < text.size())) {
      return std::string(text.substr(0, start)) + "…";
    }
  }
  return std::string(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::string to_string(Location location) {
  return std::to_string(location.line) + ":" + std::to_string(location.column);
}

std::string place_of(const SourceMap& sources, Offset offset) {
  const SourceFile* file = sources.file_at(offset);
  if (file == nullptr) return "";
  const std::string& path = file->name();
  const std::string prefix = file == sources.file_at(1) ? "" : path.substr(path.rfind('/') + 1) + ":";
  return prefix + to_string(file->locate(offset));
}

Text quote(std::string_view printed, std::size_t width) {
  return say(phrases::kQuoted, visible(shorten(printed, width)));
}

Text join(const std::vector<Text>& items) { return join_with(items, say(phrases::kComma), say(phrases::kComma)); }

Text join_with_and(const std::vector<Text>& items) {
  return join_with(items, say(phrases::kComma), say(phrases::kAnd));
}

Text join_clauses(const std::vector<Text>& clauses) {
  return join_with(clauses, say(phrases::kSemicolon), say(phrases::kSemicolon));
}

Text sentence(Text clause) {
  if (clause.empty() || clause.en.ends_with('.')) return clause;
  // A name such as node10 or setTimeout keeps its spelling.
  const std::string_view word = std::string_view(clause.en).substr(0, clause.en.find_first_of(" ,:"));
  if (std::all_of(word.begin(), word.end(), [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
      !word.empty() && !is_one_of(word, "chrome firefox safari deno bun await finally")) {
    clause.en[0] += 'A' - 'a';
  }
  return say(phrases::kSentence, clause);
}

Text join_sentences(const std::vector<Text>& sentences) { return join_with(sentences, {" ", ""}, {" ", ""}); }

}  // namespace loopcast
