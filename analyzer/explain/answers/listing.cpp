#include <algorithm>

#include "explain/answers/comparison.h"
#include "explain/answers/fix.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

using Fit = Comparison::Fit;
using Trust = StatedAnswer::Trust;

Output output_from(const Evidence& evidence, Span code = {0, UINT32_MAX}) {
  std::vector<const Line*> lines;
  for (const Line& line : evidence.order.lines) {
    if (line.site.span.begin >= code.begin && line.site.span.begin < code.end) lines.push_back(&line);
  }
  return {lines, evidence.literals};
}

// For each line's id, how many more times it is printed than stated.
std::vector<int> shortfalls(const Reading& reading, const Output& output) {
  std::vector<int> counts(output.required().size());
  for (const Output::Item& item : output.required()) ++counts[item.id];
  for (const Piece& piece : reading.pieces) {
    if (piece.id != Piece::kNeverPrinted) --counts[piece.id];
  }
  return counts;
}

bool is_permutation(const Reading& reading, const Output& output) {
  const std::vector<int> counts = shortfalls(reading, output);
  return reading.known == reading.pieces.size() && reading.known > 1 && reading.loose * 2 <= reading.known &&
         std::all_of(counts.begin(), counts.end(), [](int count) { return count == 0; });
}

// Whether the pieces that are printed at all come in the order of the output.
bool keeps_order(const Reading& reading, const Output& output) {
  const auto lines = output.required();
  auto next = lines.begin();
  for (const Piece& piece : reading.pieces) {
    if (piece.id == Piece::kNeverPrinted) continue;
    next = std::find_if(next, lines.end(), [&](const Output::Item& item) { return item.id == piece.id; });
    if (next == lines.end()) return false;
    ++next;
  }
  return true;
}

bool only_omits(const Reading& reading, const Output& output) {
  return reading.known > 0 && reading.known == reading.pieces.size() && keeps_order(reading, output);
}

bool only_adds(const Reading& reading, const Output& output) {
  return reading.known == output.required().size() && keeps_order(reading, output);
}

// A file of several examples often ends with the output of the last one.
bool omits_only_earlier_code(const Reading& reading, const Output& output) {
  const std::vector<int> counts = shortfalls(reading, output);
  Offset first_stated = UINT32_MAX;
  Offset last_omitted = 0;
  for (const Output::Item& item : output.required()) {
    const Offset at = item.line->site.span.begin;
    if (counts[item.id] > 0) last_omitted = std::max(last_omitted, at);
    if (counts[item.id] <= 0) first_stated = std::min(first_stated, at);
  }
  return last_omitted < first_stated;
}

bool trails_off(std::span<const Row> rows, const Output& output) {
  const auto has_dots = [](std::string_view text) { return contains_any(text, {"...", "…"}); };
  return std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return has_dots(row.text); }) &&
         std::none_of(output.items().begin(), output.items().end(),
                      [&](const auto& item) { return has_dots(item.line->text); });
}

bool reads_as_answer(const Reading& reading) {
  const std::size_t firm = reading.pieces.size() + reading.reports - reading.loose;
  return firm > 0 && firm >= reading.remarks - std::min(reading.remarks, reading.loose);
}

// For an answer that speaks of the whole snippet, and is not just its lines in another order.
bool is_surely_wrong(const StatedAnswer& answer, const Reading& reading, const Output& output) {
  const std::size_t stated = reading.pieces.size();
  const std::size_t printed = output.required().size();
  if (printed == 0 || reading.loose > 0 || trails_off(answer.rows, output) || stated * 3 < printed * 2) return false;
  // People list what each statement would do by itself, as if an error did not end the run.
  if (reading.reports > 0 && stated > printed) return false;
  if (reading.remarks > 0 || may_paraphrase(reading, output)) {
    const std::vector<int> counts = shortfalls(reading, output);
    const bool repeats = std::any_of(counts.begin(), counts.end(), [](int count) { return count < 0; });
    return reading.known * 3 >= printed * 2 && !repeats && !keeps_order(reading, output);
  }
  if (only_omits(reading, output)) {
    return answer.trust == Trust::kLabelled && !(answer.section.is_known() && omits_only_earlier_code(reading, output));
  }
  if (reading.known == 0 || answer.trust != Trust::kLabelled) {
    return stated == printed || (reading.known * 3 >= stated * 2 && !only_adds(reading, output));
  }
  return stated <= printed * 2;
}

Comparison differs(const StatedAnswer& answer, const Reading& reading, const Output& output, const Evidence& evidence) {
  Comparison comparison = first_difference(reading, output, evidence);
  if (answer.trust != Trust::kTyped && (reading.remarks == 0 || is_permutation(reading, output))) {
    comparison.fix = rewrite_listing(answer.rows, reading, output, evidence.sources);
  }
  return comparison;
}

// One example of several. Which lines it prints is known only for the calls that are written in it.
Comparison compare_section(const StatedAnswer& answer, const Evidence& evidence) {
  const Output output = output_from(evidence, answer.section);
  const Reading reading = read_answer(answer, answer.rows, output, evidence.literals);
  if (answer.trust != Trust::kDoubtful && is_permutation(reading, output) && !lists_exactly(reading, output)) {
    return differs(answer, reading, output, evidence);
  }
  return {};
}

Comparison compare_typed(const StatedAnswer& answer, const Reading& reading, const Output& output,
                         const Evidence& evidence) {
  const std::vector<int> counts = shortfalls(reading, output);
  const auto is_hard_to_type = [&](const Output::Item& item) {
    return counts[item.id] <= 0 || !has_one_spelling(*item.line);
  };
  const bool may_be_right = reading.known < reading.pieces.size() && reading.known < counts.size() &&
                            keeps_order(reading, output) &&
                            std::all_of(output.required().begin(), output.required().end(), is_hard_to_type);
  return may_be_right ? Comparison{Fit::kLoose} : differs(answer, reading, output, evidence);
}

}  // namespace

bool lists_exactly(const Reading& reading, const Output& output) {
  return reading.known + reading.reports > 0 &&
         std::equal(reading.pieces.begin(), reading.pieces.end(), output.required().begin(), output.required().end(),
                    [](const Piece& piece, const Output::Item& item) { return piece.id == item.id; });
}

bool may_paraphrase(const Reading& reading, const Output& output) {
  const auto abridges = [](const Gist& part, const Gist& whole) {
    return whole.find_first_not_of(U"0123456789.- ") != Gist::npos && whole.find(part) != Gist::npos;
  };
  const std::vector<int> counts = shortfalls(reading, output);
  for (const Output::Item& item : output.required()) {
    if (!has_one_spelling(*item.line) && (counts[item.id] != 0 || reading.pieces.size() > counts.size())) return true;
    if (counts[item.id] <= 0) continue;
    const Gist& line = item.spellings[0];
    const bool has_keys = item.line->text.find('{') != std::string::npos;
    for (const Piece& piece : reading.pieces) {
      if (piece.id != Piece::kNeverPrinted) continue;
      if (abridges(piece.gist, line) || abridges(line, piece.gist) || piece.last_row != piece.first_row) return true;
      if (contains_any(piece.text, {"\\", "==", " = ", " + "})) return true;
      if (has_keys && std::is_permutation(line.begin(), line.end(), piece.gist.begin(), piece.gist.end())) return true;
    }
  }
  return false;
}

Comparison first_difference(const Reading& reading, const Output& output, const Evidence& evidence) {
  const auto lines = output.required();
  const auto [piece, item] =
      std::mismatch(reading.pieces.begin(), reading.pieces.end(), lines.begin(), lines.end(),
                    [](const Piece& one, const Output::Item& other) { return one.id == other.id; });
  Comparison comparison{Fit::kDiffers};
  comparison.mistake.position = lines.empty() ? 1 : lines.back().line - evidence.order.lines.data() + 2;
  if (item != lines.end()) {
    comparison.printed = item->line;
    comparison.mistake.printed = item->line->text;
    comparison.mistake.position = item->line - evidence.order.lines.data() + 1;
  }
  if (piece != reading.pieces.end()) {
    comparison.mistake.stated = piece->text;
    comparison.mistake.span = piece->span;
    const auto later =
        std::find_if(item, lines.end(), [id = piece->id](const Output::Item& one) { return one.id == id; });
    if (later != lines.end()) comparison.too_early = later->line;
  } else if (!reading.pieces.empty()) {
    comparison.mistake.span = reading.pieces.back().span;
  }
  return comparison;
}

Comparison compare_listing(const StatedAnswer& answer, const Evidence& evidence) {
  const Output output = output_from(evidence);
  const Reading reading = read_answer(answer, answer.rows, output, evidence.literals);
  const bool is_answer = answer.trust >= Trust::kLabelled || reads_as_answer(reading);
  if (is_answer && lists_exactly(reading, output)) return {Fit::kMatches};
  if (evidence.order.end == End::kEndless) {
    Comparison parting = first_difference(reading, output, evidence);
    if (is_answer && reading.known > 0 && !parting.mistake.stated) return {Fit::kMatches, true};
    if (answer.trust == Trust::kTyped && parting.printed != nullptr) return parting;
    return {is_answer && answer.trust != Trust::kDoubtful ? Fit::kLoose : Fit::kUnrelated};
  }
  if (answer.trust == Trust::kTyped) return compare_typed(answer, reading, output, evidence);
  if (!is_answer || answer.trust == Trust::kDoubtful) return {};
  if (answer.may_be_partial && reading.reports > 0) return {Fit::kLoose};
  if (is_permutation(reading, output)) return differs(answer, reading, output, evidence);
  if (answer.may_be_partial) {
    if (only_omits(reading, output) && reading.remarks == 0) return {Fit::kMatches, true};
    if (Comparison local = compare_section(answer, evidence); local.fit == Fit::kDiffers) return local;
  } else if (is_surely_wrong(answer, reading, output)) {
    return differs(answer, reading, output, evidence);
  }
  const bool is_firm = answer.trust == Trust::kLabelled ? !answer.section.is_known() || reads_as_answer(reading)
                                                        : reading.pieces.size() + reading.reports > reading.loose + 1;
  return {is_firm ? Fit::kLoose : Fit::kUnrelated};
}

Comparison compare_choice(const StatedAnswer& answer, const Evidence& evidence) {
  const Output output = output_from(evidence);
  const auto read = [&](std::size_t option) {
    return read_answer(answer, std::span(answer.rows).subspan(option, 1), output, evidence.literals);
  };
  const Reading chosen = read(answer.chosen);
  if (lists_exactly(chosen, output)) return {Fit::kMatches};
  if (chosen.remarks > 0 || chosen.pieces.empty() || may_paraphrase(chosen, output) ||
      !first_difference(chosen, output, evidence).mistake.printed)
    return {Fit::kLoose};

  std::string right_options;
  for (std::size_t option = 0; option < answer.rows.size(); ++option) {
    const Reading reading = read(option);
    const bool is_full = reading.remarks == 0 && reading.reports + output.required().size() == output.items().size();
    if (is_full && lists_exactly(reading, output)) right_options += answer.option_names[option];
  }
  if (right_options.empty() && !is_permutation(chosen, output)) return {Fit::kLoose};
  Comparison comparison = first_difference(chosen, output, evidence);
  comparison.mistake.span = {answer.key, answer.key + 1};
  if (right_options.size() == 1) {
    comparison.right_option = right_options[0];
    comparison.fix = {{comparison.mistake.span, right_options}};
  }
  return comparison;
}

}  // namespace loopcast
