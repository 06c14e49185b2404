#include "cli/flags.h"
#include "cli/print_story.h"
#include "cli/session.h"
#include "explain/json/results.h"
#include "explain/story_formats.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

constexpr Flag kFormat{"--format", Flag::Takes::kChoice, "text|markdown|mermaid", phrases::kFormatHelp};
constexpr std::array kFlags = {&flags::kOrder, &kFormat};

void explain_answer(Session& session, Analysis& analysis, const Answer& answer) {
  const std::optional<std::size_t> order = session.chosen_order(analysis, answer);
  if (!order) return;
  const Trace trace = trace_order(analysis, answer, answer.prediction.orders[*order]);
  Terminal& out = session.out();
  if (session.wants_json()) return out.write_raw(trace_json(analysis, answer, *order, trace, out.language()));

  const Story story = tell_story(trace, analysis.sources(), answer, *order);
  const std::optional<std::string> format = session.arguments().text(kFormat);
  session.start_section(analysis);
  if (format == "markdown") {
    out.write_raw(to_markdown(story, out.language()));
  } else if (format == "mermaid") {
    out.write_raw(to_mermaid(story, trace, analysis.sources(), out.language()));
  } else {
    print_story(out, story);
  }
}

void run(Session& session) {
  if (session.wants_json() && session.arguments().has(kFormat)) {
    return session.refuse(say(phrases::kExcludes, kFormat.names, flags::kJson.names));
  }
  session.for_each_answer(session.arguments().operands(),
                          [&](Analysis& analysis, const Answer& answer) { explain_answer(session, analysis, answer); });
}

}  // namespace

extern constexpr Command kExplainCommand{"explain", "FILE", phrases::kExplainHelp, kFlags, run};

}  // namespace loopcast::cli
