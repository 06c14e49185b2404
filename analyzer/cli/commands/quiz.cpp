#include "explain/puzzles/quiz.h"

#include <unistd.h>

#include <algorithm>
#include <random>

#include "cli/flags.h"
#include "cli/session.h"
#include "explain/answers/findings.h"
#include "explain/json/results.h"
#include "explain/wording.h"
#include "source/messages/puzzles.h"

namespace loopcast::cli {
namespace {

namespace words = messages::puzzles;
using enum Flag::Takes;

constexpr std::uint64_t kUnaskedSeeds = 100'000;  // Short enough to pass on.

constexpr Flag kSeed{"--seed", kNumber, "N", words::kSeedHelp};
constexpr Flag kLevel{"--level", kChoice, "1|2|3", words::kLevelHelp};
constexpr Flag kAnswer{"--answer", kText, "LINES", words::kYourAnswerHelp};
constexpr std::array kFlags = {&kSeed, &kLevel, &kAnswer};

void show_puzzle(Terminal& out, const Analysis& analysis, const Text& question) {
  out.paragraph(question, Style::kBold);
  out.end_line();
  const SourceMap& sources = analysis.sources();
  const Span span = analysis.snippet().span;
  const std::uint32_t first_line = sources.locate(span.begin).line;
  const std::vector<std::string> lines = lines_to_show(analysis.snippet());
  Table table({Table::Align::kRight, Table::Align::kLeft});
  for (std::size_t at = 0; at < lines.size(); ++at) {
    table.add({{std::to_string(first_line + at), Style::kDim}, {lines[at]}});
  }
  table.print(out);
  out.end_line();
}

std::string take_answer(Session& session) {
  if (std::optional<std::string> given = session.arguments().text(kAnswer)) return *given;
  if (!session.wants_json()) session.out().print(say(words::kPrompt), Style::kBold);
  std::fflush(stdout);
  std::string line = read_line();
  // A terminal has echoed the end of the line already.
  if (!session.wants_json() && isatty(STDIN_FILENO) == 0) session.out().print(line).end_line();
  return line;
}

void ask(Session& session, Analysis& analysis, const Text& question) {
  Terminal& out = session.out();
  if (!session.wants_json()) show_puzzle(out, analysis, question);
  const Judgement judgement = judge_typed_answer(analysis, take_answer(session), session.named_runtimes());
  if (judgement.verdict == Judgement::Verdict::kNoAnswer) return session.refuse_for(analysis, say(words::kNoAnswer));
  if (session.wants_json()) {
    const Location start = analysis.sources().locate(analysis.snippet().span.begin);
    return out.write_raw(finding_json(analysis.path(), {judgement, start, start.line}, out.language()));
  }

  const bool is_right = judgement.verdict == Judgement::Verdict::kRight;
  out.paragraph(sentence(headline_of(judgement)), is_right ? Style::kGreen : Style::kYellow);
  for (const Text& reason : judgement.reasons) out.spaces(2).paragraph(reason);
}

void ask_generated(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.has(kAnswer) && !arguments.has(kSeed)) return session.refuse(say(words::kAnswerNeedsSeed));
  const std::uint64_t seed = arguments.number(kSeed).value_or(std::random_device()() % kUnaskedSeeds);
  const auto level = static_cast<int>(arguments.number(kLevel).value_or(2));
  const std::optional<std::string> code = generate_puzzle(seed, level);
  if (!code) return session.refuse(say(words::kNoPuzzleFound));
  SourceMap sources;
  Analysis analysis(sources, find_snippets(sources.add("quiz.js", *code)).front(), "quiz.js", session.settings());
  ask(session, analysis, say(words::kWhatDoesPuzzlePrint, level, seed));
}

void run(Session& session) {
  const Arguments& arguments = session.arguments();
  const std::vector<std::string>& paths = arguments.operands();
  if (session.named_runtimes().size() > 1) return session.refuse(say(words::kOneRuntime));
  if (paths.empty() && !arguments.has(flags::kEval)) return ask_generated(session);
  if (arguments.has(kSeed) || arguments.has(kLevel)) return session.refuse(say(words::kOnlyGenerated));
  if (std::ranges::count(paths, "-") != 0 && !arguments.has(kAnswer)) return session.refuse(say(words::kInputIsTaken));
  session.for_each_answer(paths, [&](Analysis& analysis, const Answer& answer) {
    if (!session.wants_json()) session.start_section(analysis);
    ask(session, analysis, say(words::kWhatDoesItPrint, answer.profile.name));
  });
}

}  // namespace

extern constexpr Command kQuizCommand{"quiz", "[FILE]", words::kQuizHelp, kFlags, run};

}  // namespace loopcast::cli
