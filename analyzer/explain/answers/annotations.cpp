// Comments after calls, which hold either the printed value or the line's place in the output.

#include <algorithm>
#include <charconv>

#include "explain/answers/comparison.h"
#include "explain/answers/fix.h"
#include "explain/answers/labels.h"
#include "source/ascii.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using Fit = Comparison::Fit;

constexpr char32_t kCircledOne = U'①';
constexpr std::size_t kCircledNumbers = 20;

struct Annotated {
  const Row* row = nullptr;
  std::vector<const Line*> lines;  // What its line of code prints.
};

struct Rank {
  std::size_t number = 0;
  Span span;
  bool is_circled = false;
  bool is_bare = false;  // No words follow it.
  const Line* line = nullptr;
};

// "3", "(3)", "3rd", "第3", "③", each perhaps with a remark.
std::optional<Rank> read_rank(const Row& row) {
  const Glyphs glyphs = glyphs_of(std::span(&row, 1));
  const std::size_t start = !glyphs.empty() && glyphs[0].code == U'第' ? 1 : 0;
  if (start >= glyphs.size()) return std::nullopt;
  const Glyph& first = glyphs[start];
  Rank rank{.span = {row.begin + first.begin, row.begin + first.end}};
  if (first.code >= kCircledOne && first.code < kCircledOne + kCircledNumbers) {
    rank.number = first.code - kCircledOne + 1;
    rank.is_circled = true;
  } else {
    const char* const text = row.text.data();
    rank.span.end = row.begin + (std::from_chars(text + first.begin, text + row.text.size(), rank.number).ptr - text);
  }
  rank.is_bare = next_gap(glyphs, start, Glyph::Gap::kSpace) == glyphs.size();
  return rank.number != 0 && first.enclosure == 0 ? std::optional(rank) : std::nullopt;
}

// Whether the call spells out what it prints, so that stating it again would say nothing.
bool is_echo(const Annotated& annotated, const SourceMap& sources) {
  const std::string& text = annotated.lines[0]->text;
  return contains_any(sources.text(annotated.row->code),
                      {"log(" + text + ")", "('" + text + "')", "(\"" + text + "\")", "(`" + text + "`)"});
}

bool ends_in_value(const Line& line) { return is_value(gist_of(line.text.substr(line.text.rfind(' ') + 1))); }

std::string rank_text(std::size_t number, bool is_circled) {
  if (!is_circled || number > kCircledNumbers) return std::to_string(number);
  std::string text;
  append_code_point(text, kCircledOne + static_cast<char32_t>(number) - 1);
  return text;
}

std::vector<Rank> ranks_of(const std::vector<Annotated>& all, const SourceMap& sources) {
  std::vector<Rank> ranks;
  for (const Annotated& annotated : all) {
    std::optional<Rank> rank = read_rank(*annotated.row);
    if (!rank || annotated.lines.empty()) continue;
    rank->line = annotated.lines[0];
    const bool may_be_value = !rank->is_circled && is_value(gist_of(rank->line->text)) && !is_echo(annotated, sources);
    if (annotated.lines.size() > 1 || may_be_value) return {};
    ranks.push_back(*rank);
  }
  return ranks;
}

Comparison compare_ranks(std::vector<Rank> ranks, const Evidence& evidence) {
  const auto place_of = [&](const Line* line) {
    return static_cast<std::size_t>(line - evidence.order.lines.data()) + 1;
  };
  const auto by_number = [](const Rank& one, const Rank& other) { return one.number < other.number; };
  const auto by_output = [](const Rank& one, const Rank& other) { return one.line < other.line; };
  if (ranks.size() < 2) return {};
  const bool is_partial = ranks.size() < evidence.order.lines.size();
  if (std::all_of(ranks.begin(), ranks.end(), [&](const Rank& rank) { return rank.number == place_of(rank.line); })) {
    return {Fit::kMatches, is_partial};
  }
  // Numbers that run down the page may only be there for the text to refer to.
  const bool may_be_captions =
      std::is_sorted(ranks.begin(), ranks.end(), by_number) &&
      (is_partial || !std::all_of(ranks.begin(), ranks.end(), [](const Rank& rank) { return rank.is_bare; }));
  std::sort(ranks.begin(), ranks.end(), by_number);
  for (std::size_t at = 0; at < ranks.size(); ++at) {
    if (ranks[at].number != at + 1) return {};
  }
  std::vector<Rank> printed = ranks;
  std::sort(printed.begin(), printed.end(), by_output);
  const auto [stated, due] = std::mismatch(ranks.begin(), ranks.end(), printed.begin(),
                                           [](const Rank& one, const Rank& other) { return one.line == other.line; });
  if (stated == ranks.end()) return {Fit::kMatches, is_partial};
  if (may_be_captions) return {};

  Comparison comparison{.fit = Fit::kDiffers,
                        .mistake = {place_of(due->line), stated->line->text, due->line->text, stated->span},
                        .printed = due->line,
                        .too_early = stated->line};
  for (std::size_t at = 0; at < printed.size(); ++at) {
    if (printed[at].number != at + 1)
      comparison.fix.push_back({printed[at].span, rank_text(at + 1, printed[at].is_circled)});
  }
  return comparison;
}

bool is_surely_wrong_value(const Annotated& annotated, const Reading& reading, const Output& output) {
  if (reading.remarks > 0 || reading.reports > 0 || reading.pieces.size() != output.required().size() ||
      output.items().size() != output.required().size() || may_paraphrase(reading, output) ||
      casts_doubt(annotated.row->text) || contains_any(annotated.row->text, {"...", "…", " or ", "或", "~"})) {
    return false;
  }
  // After a call that prints words, a number is rather an order number, and a bare word a remark.
  const Piece& piece = reading.pieces[0];
  const bool is_marked = piece.text.find_first_of("'\"[{") == 0;
  return is_marked || (is_number(piece.gist) ? ends_in_value(*annotated.lines[0]) : is_value(piece.gist));
}

Comparison compare_values(const StatedAnswer& answer, const std::vector<Annotated>& all, const Evidence& evidence) {
  std::size_t right = 0;
  std::size_t echoes = 0;
  std::size_t unchecked = 0;
  Comparison wrong;
  for (const Annotated& annotated : all) {
    const Output output(annotated.lines, evidence.literals);
    const auto row = std::span(annotated.row, 1);
    const Reading reading = read_answer(answer, row, output, evidence.literals);
    if (reading.pieces.empty() && reading.reports == 0) continue;
    const bool is_one_of_several = output.required().size() > 1 && reading.known == 1 && reading.pieces.size() == 1;
    const bool is_then_explained =
        output.required().size() == 1 && !reading.pieces.empty() && reading.pieces[0].id == 0;
    if (lists_exactly(reading, output) || is_one_of_several || is_then_explained) {
      ++(is_echo(annotated, evidence.sources) ? echoes : right);
    } else if (!reading.pieces.empty() && is_surely_wrong_value(annotated, reading, output)) {
      if (wrong.fit != Fit::kDiffers) wrong = first_difference(reading, output, evidence);
      for (Edit& edit : rewrite_listing(row, reading, output, evidence.sources)) wrong.fix.push_back(std::move(edit));
    } else if (reading.remarks == 0) {
      ++unchecked;
    }
  }
  wrong.is_value = true;
  if (wrong.fit == Fit::kDiffers) return wrong;
  if (right > 0 || (echoes > 0 && echoes == evidence.order.lines.size())) {
    return {Fit::kMatches, unchecked > 0 || right + echoes < evidence.order.lines.size()};
  }
  return {unchecked > 0 ? Fit::kLoose : Fit::kUnrelated};
}

}  // namespace

Comparison compare_annotations(const StatedAnswer& answer, const Evidence& evidence) {
  std::vector<Annotated> all;
  for (const Row& row : answer.rows) all.push_back({&row});
  for (const Line& line : evidence.order.lines) {
    const Offset at = line.site.focus != 0 ? line.site.focus : line.site.span.begin;
    const auto next =
        std::partition_point(all.begin(), all.end(), [&](const Annotated& one) { return one.row->code.end <= at; });
    if (next != all.end() && next->row->code.begin <= at) next->lines.push_back(&line);
  }
  Comparison values = compare_values(answer, all, evidence);
  if (values.fit == Fit::kMatches && !values.is_partial) return values;
  Comparison ranks = compare_ranks(ranks_of(all, evidence.sources), evidence);
  const bool are_values = values.fit == Fit::kMatches && ranks.fit == Fit::kDiffers;
  return ranks.fit == Fit::kUnrelated || are_values ? values : ranks;
}

}  // namespace loopcast
