#include "explain/promise_form/editor.h"

#include <algorithm>

#include "explain/wording.h"

namespace loopcast::promise_form {
namespace {

std::string indented(std::string_view fragment, std::string_view indentation) {
  std::string text;
  for (std::size_t at = 0; at < fragment.size(); ++at) {
    text += fragment[at];
    if (fragment[at] == '\n' && !fragment.substr(at + 1).starts_with('\n')) text += indentation;
  }
  return text;
}

}  // namespace

Editor::Editor(std::string_view text) : text_(text), tokens_(tokenize(text)), line_starts_{0} {
  for (const Token& token : tokens_) std::replace(text_.begin() + token.begin, text_.begin() + token.end(), '\n', '\r');
  for (std::uint32_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(at + 1);
  }
  for (std::size_t at = 1; at < tokens_.size(); ++at) {
    if (!tokens_[at].follows_line_break || tokens_[at - 1].text != "{") continue;
    const std::size_t outer = indentation_at(token_span(at - 1).begin).size();
    const std::string_view inner = indentation_at(token_span(at).begin);
    if (inner.size() <= outer) continue;
    unit_ = inner.substr(outer);
    break;
  }
}

std::string_view Editor::original(Span span) const {
  return std::string_view(text_).substr(span.begin - kBase, span.end - span.begin);
}

Span Editor::token_span(std::size_t index) const {
  return {tokens_[index].begin + kBase, tokens_[index].end() + kBase};
}

std::vector<std::string_view> Editor::comments(Span span) const {
  std::vector<std::string_view> found;
  for (std::size_t at = token_at(span.begin) + 1; at < tokens_.size() && token_span(at).end <= span.end; ++at) {
    for (const std::string_view line : split(original({token_span(at - 1).end, token_span(at).begin}), '\n')) {
      if (!trim_ascii(line).empty()) found.push_back(trim_ascii(line));
    }
  }
  return found;
}

std::string_view Editor::indentation_at(Offset offset) const {
  const std::uint32_t start = *(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset - kBase) - 1);
  const std::string_view line = std::string_view(text_).substr(start);
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string Editor::edited(Span span) const {
  std::string text;
  Offset copied = span.begin;
  for (auto edit = edits_.lower_bound(span); edit != edits_.end() && edit->first.begin < span.end; ++edit) {
    if (edit->first.begin < copied || edit->first.end > span.end) continue;
    text += original({copied, edit->first.begin});
    text += edit->second.back();
    copied = edit->first.end;
  }
  return text += original({copied, span.end});
}

std::string Editor::code(Span span) const {
  const std::string_view text = original(span);
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) return "";
  // After a comment on the line of a brace, the lines below set the margin.
  const Offset first_token = token_span(token_at(span.begin)).begin;
  const Offset anchor = first_token < span.end ? std::max(first_token, span.begin) : span.begin + first;
  const std::string margin = "\n" + std::string(indentation_at(anchor));
  return replace_all(trim_ascii(edited(span)), margin, "\n");
}

void Editor::replace(Span span, std::string_view fragment) {
  edits_[span].push_back(indented(fragment, indentation_at(span.begin)));
  history_.push_back(span);
}

void Editor::undo_to(std::size_t count) {
  for (; history_.size() > count; history_.pop_back()) {
    const auto edit = edits_.find(history_.back());
    edit->second.pop_back();
    if (edit->second.empty()) edits_.erase(edit);
  }
}

std::string Editor::result() const { return replace_all(edited(whole()), "\r", "\n"); }

std::string Editor::block(std::string_view fragment, std::string_view opening_comment) const {
  if (fragment.empty() && opening_comment.empty()) return "{}";
  std::string text = opening_comment.empty() ? "{" : "{ " + std::string(opening_comment);
  if (!fragment.empty()) text += "\n" + unit_ + indented(fragment, unit_);
  return text + "\n}";
}

std::string lines(std::initializer_list<std::string_view> fragments) {
  std::string text;
  for (const std::string_view fragment : fragments) {
    if (!text.empty() && !fragment.empty()) text += '\n';
    text += fragment;
  }
  return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

}  // namespace loopcast::promise_form
