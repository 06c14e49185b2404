#include "explain/answers/fix.h"

#include <algorithm>

#include "explain/wording.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

bool is_quoted(std::string_view text) { return text.size() > 1 && (text[0] == '\'' || text[0] == '"'); }

bool stays_text(const std::string& text) {
  return visible(text) == text && !contains_any(text, {"\n", "*/", "`", "~~~", "</", "<!--", "\u2028", "\u2029"});
}

std::string in_style_of(const std::vector<Piece>& pieces, const Output::Item& item) {
  const std::string& text = item.line->text;
  const auto quoted =
      std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) { return is_quoted(piece.text); });
  const bool is_string = !is_value(item.spellings[0]) && text.find_first_of("[{'\"") == std::string::npos;
  return quoted != pieces.end() && is_string ? quoted->text[0] + text + quoted->text[0] : text;
}

// What stands between two lines of the answer.
std::optional<std::string> separator_of(std::span<const Row> rows, const std::vector<Span>& slots,
                                        const SourceMap& sources) {
  for (std::size_t at = slots.size() - 1; at > 0; --at) {
    const std::string_view between = sources.text({slots[at - 1].end, slots[at].begin});
    if (gist_of(between).empty()) return std::string(between);
  }
  return rows.size() == 1 && slots.size() == 1 ? std::optional<std::string>(", ") : std::nullopt;
}

// Where each line has a row to itself, the remark after it goes along.
std::vector<Span> slots_of(std::span<const Row> rows, const std::vector<Piece>& pieces, const SourceMap& sources) {
  const auto share_row = [](const Piece& one, const Piece& next) { return one.last_row == next.first_row; };
  const bool have_own_rows =
      pieces.size() > 1 && std::adjacent_find(pieces.begin(), pieces.end(), share_row) == pieces.end();
  std::vector<Span> slots;
  for (const Piece& piece : pieces) {
    const Row& row = rows[piece.last_row];
    const Offset row_end = row.begin + static_cast<Offset>(row.text.size());
    const std::string_view rest = sources.text({piece.span.end, row_end});
    const bool takes_remark = have_own_rows && !gist_of(rest).empty() && rest.find('`') == std::string_view::npos;
    slots.push_back({piece.span.begin, takes_remark ? row_end : piece.span.end});
  }
  return slots;
}

}  // namespace

std::vector<Edit> rewrite_listing(std::span<const Row> rows, const Reading& reading, const Output& output,
                                  const SourceMap& sources) {
  const std::vector<Piece>& pieces = reading.pieces;
  const auto lines = output.required();
  if (pieces.empty() || lines.empty()) return {};
  const std::vector<Span> slots = slots_of(rows, pieces, sources);

  std::vector<bool> is_used(pieces.size());
  std::vector<Edit> edits;
  const auto is_in_place = [&](std::size_t at) {
    return at < std::min(pieces.size(), lines.size()) && pieces[at].id == lines[at].id;
  };
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (is_in_place(at)) continue;
    std::size_t from = 0;
    while (from < pieces.size() && (is_used[from] || is_in_place(from) || pieces[from].id != lines[at].id)) ++from;
    const bool is_new = from == pieces.size();
    const std::string text = is_new ? in_style_of(pieces, lines[at]) : std::string(sources.text(slots[from]));
    if (is_new && !stays_text(text)) return {};
    if (!is_new) is_used[from] = true;
    if (at < slots.size()) {
      edits.push_back({slots[at], text});
      continue;
    }
    const std::optional<std::string> separator = separator_of(rows, slots, sources);
    if (!separator) return {};
    if (at == slots.size()) edits.push_back({{slots.back().end, slots.back().end}, ""});
    edits.back().text += *separator + text;
  }
  for (std::size_t at = lines.size(); at < slots.size(); ++at) {
    const bool would_lose_remark = !gist_of(sources.text({slots[at - 1].end, slots[at].begin})).empty();
    if (would_lose_remark) return {};
    edits.push_back({{slots[at - 1].end, slots[at].end}, ""});
  }
  return edits;
}

std::string apply_edits(const SourceFile& file, std::span<const Edit> edits) {
  std::string text;
  Offset done = file.span().begin;
  for (const Edit& edit : edits) {
    text.append(file.text({done, edit.span.begin})).append(edit.text);
    done = edit.span.end;
  }
  return text.append(file.text({done, file.span().end}));
}

}  // namespace loopcast
