#include "explain/witness/witness.h"

#include <utility>

#include "cli/diagnostics.h"
#include "cli/flags.h"
#include "cli/session.h"
#include "explain/json/results.h"
#include "source/messages/witness.h"

namespace loopcast::cli {
namespace {

namespace words = messages::witness;

constexpr std::array kFlags = {&flags::kOrder};

void print_witness(Session& session, Analysis& analysis, const Answer& answer) {
  const std::optional<std::size_t> order = session.chosen_order(analysis, answer);
  if (!order) return;
  Terminal& out = session.out();
  const Witness witness = make_witness(analysis, answer, *order, out.language());
  if (!witness.obstacles.empty()) session.raise_exit_code(ExitCode::kIncomplete);
  if (session.wants_json()) return out.write_raw(witness_json(analysis, answer, *order, witness, out.language()));
  out.write_code(witness.script);
  for (const Text& obstacle : witness.obstacles) {
    const Diagnostic warning{
        Severity::kWarning, "not-forced", say(words::kNotForced, obstacle), {}, say(words::kTryAgain)};
    print_diagnostic(session.err(), warning, analysis.sources(), analysis.path());
  }
}

void run(Session& session) {
  bool has_script = false;
  session.for_each_answer(session.arguments().operands(), [&](Analysis& analysis, const Answer& answer) {
    if (std::exchange(has_script, true) && !session.wants_json())
      return session.refuse_for(analysis, say(words::kOneScript));
    print_witness(session, analysis, answer);
  });
}

}  // namespace

extern constexpr Command kWitnessCommand{"witness", "FILE", words::kWitnessHelp, kFlags, run};

}  // namespace loopcast::cli
