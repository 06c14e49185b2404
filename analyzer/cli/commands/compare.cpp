#include "explain/compare.h"

#include <algorithm>

#include "cli/session.h"
#include "explain/json/results.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/cli.h"
#include "source/messages/compare.h"

namespace loopcast::cli {
namespace {

using namespace messages::compare;

constexpr std::size_t kWidthOfPipe = 120;
constexpr std::size_t kNarrowestColumn = 12;
constexpr std::size_t kWidestColumn = 48;

std::string letter_of(std::size_t group) { return {static_cast<char>('A' + group)}; }

// A row for each line of text, and one for an end that is not the ordinary one.
std::vector<std::string> rows_of(const Answer& answer) {
  std::vector<std::string> rows;
  if (answer.prediction.orders.empty()) return rows;
  const Order& order = answer.prediction.orders[0];
  for (const Line& line : order.lines) {
    if (line.stream == Stream::kRuntime) continue;
    for (const std::string_view row : split(line.text, '\n')) rows.emplace_back(row);
  }
  if (order.end != End::kExit) rows.push_back("(" + std::string(name_of(order.end)) + ")");
  return rows;
}

void print_columns(Terminal& terminal, const std::vector<RuntimeGroup>& groups) {
  const std::size_t share = (terminal.width() != 0 ? terminal.width() : kWidthOfPipe) / groups.size();
  const std::size_t width = std::clamp(share, kNarrowestColumn, kWidestColumn) - 6;
  std::vector<std::vector<std::string>> columns;
  std::vector<StyledText> heading = {{}};
  std::size_t height = 0;
  for (const RuntimeGroup& group : groups) {
    heading.push_back({"  " + letter_of(columns.size()), Style::kBold});
    height = std::max(height, columns.emplace_back(rows_of(group.answer)).size());
  }
  std::vector<Table::Align> alignment(heading.size(), Table::Align::kLeft);
  alignment[0] = Table::Align::kRight;
  Table table(std::move(alignment));
  table.add(std::move(heading));
  for (std::size_t at = 0; at < height; ++at) {
    std::vector<StyledText> row = {{std::to_string(at + 1), Style::kDim}};
    for (const auto& column : columns) {
      const bool differs = at < column.size() && (at >= columns[0].size() || column[at] != columns[0][at]);
      row.push_back({at < column.size() ? (differs ? "* " : "  ") + shorten(column[at], width) : "",
                     differs ? Style::kYellow : Style::kPlain});
    }
    table.add(std::move(row));
  }
  table.print(terminal);
}

void print_group(Terminal& terminal, const std::vector<RuntimeGroup>& groups, std::size_t index) {
  const RuntimeGroup& group = groups[index];
  terminal.print(letter_of(index), Style::kBold).spaces(2);
  terminal.paragraph(index == 0 ? list_runtimes(group.runtimes) : describe(group));
  for (const Cause& cause : group.causes) {
    // "On node26, values print as on node26" would tell nothing.
    const std::string_view base = groups[0].answer.profile.name;
    const Text contrast = cause.on_base.en.ends_with(base) ? say(kQuirk, cause.quirk)
                                                           : say(kQuirkOnBase, cause.quirk, base, cause.on_base);
    terminal.spaces(3).paragraph(contrast, Style::kDim);
  }
  const auto& orders = group.answer.prediction.orders;
  const auto usual = std::count_if(orders.begin(), orders.end(), [](const Order& order) { return !order.rare; });
  if (usual > 1) terminal.spaces(3).paragraph(say(kLikeliestOf, usual, group.answer.profile.name), Style::kDim);
}

void print_groups(Terminal& terminal, const std::vector<RuntimeGroup>& groups, std::size_t runtimes) {
  terminal.paragraph(say(groups.size() == 1 ? kAllTheSame : kGroups, runtimes, groups.size()), Style::kBold);
  terminal.end_line();
  print_columns(terminal, groups);
  terminal.end_line();
  for (std::size_t index = 0; index < groups.size(); ++index) print_group(terminal, groups, index);
}

void compare_snippet(Session& session, Analysis& analysis) {
  const Runtimes& named = session.named_runtimes();
  const Runtimes runtimes = runtimes_to_compare(analysis, named);
  const std::vector<RuntimeGroup> groups = compare_runtimes(analysis, base_runtime(analysis, named), runtimes);
  const Answer& usual = groups[0].answer;
  Terminal& out = session.out();
  if (session.wants_json()) {
    out.write_raw(comparison_json(analysis, groups, out.language()));
  } else if (!usual.prediction.orders.empty()) {
    session.start_section(analysis);
    print_groups(out, groups, runtimes.size());
  }
  session.conclude(analysis, usual.prediction);
  for (const RuntimeGroup& group : std::span(groups).subspan(1)) {
    if (!group.answer.prediction.complete) session.raise_exit_code(ExitCode::kIncomplete);
  }
}

void run(Session& session) {
  session.for_each_snippet(session.arguments().operands(),
                           [&](Analysis& analysis) { compare_snippet(session, analysis); });
}

}  // namespace

extern constexpr Command kCompareCommand{"compare", "FILE", messages::cli::kCompareHelp, {}, run};

}  // namespace loopcast::cli
