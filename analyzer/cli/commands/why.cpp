#include "explain/why.h"

#include "cli/flags.h"
#include "cli/session.h"
#include "explain/json/results.h"

namespace loopcast::cli {
namespace {

constexpr std::string_view kOperands = "FILE A B";
constexpr std::array kFlags = {&flags::kOrder};

void print_why(Terminal& terminal, const Why& why) {
  terminal.paragraph(why.summary, Style::kBold);
  for (const Why::Case& told : why.cases) {
    terminal.end_line();
    if (!told.title.empty()) terminal.paragraph(told.title, Style::kBold);
    for (std::size_t link = 0; link < told.chain.size(); ++link) {
      const bool is_rule = link + 1 == told.chain.size();
      terminal.spaces(link < 9 ? 2 : 1).print(std::to_string(link + 1) + ". ", Style::kDim);
      terminal.paragraph(told.chain[link], is_rule ? Style::kCyan : Style::kPlain);
    }
  }
  if (!why.notes.empty()) terminal.end_line();
  for (const Text& note : why.notes) terminal.paragraph(note);
}

void answer_why(Session& session, Analysis& analysis, const Answer& answer, std::span<const std::string> names) {
  const std::optional<std::size_t> order = session.chosen_order(analysis, answer);
  if (!order) return;
  const Why why =
      explain_why(analysis, answer, names[0], names[1], session.arguments().has(flags::kOrder) ? order : std::nullopt);
  if (session.wants_json()) session.out().write_raw(why_json(analysis, answer, why, session.out().language()));
  if (why.verdict == Why::Verdict::kNoSuchLine) return session.refuse_for(analysis, why.summary, why.notes[0]);
  if (session.wants_json()) return;
  session.start_section(analysis);
  print_why(session.out(), why);
}

void run(Session& session) {
  const std::span<const std::string> operands = session.arguments().operands();
  const std::size_t files = session.arguments().has(flags::kEval) ? 0 : 1;
  if (operands.size() != files + 2) return session.refuse(say(messages::cli::kWrongOperands, "why", kOperands));
  session.for_each_answer(operands.first(files), [&](Analysis& analysis, const Answer& answer) {
    answer_why(session, analysis, answer, operands.last(2));
  });
}

}  // namespace

extern constexpr Command kWhyCommand{"why", kOperands, messages::cli::kWhyHelp, kFlags, run};

}  // namespace loopcast::cli
