#include "cli/flags.h"
#include "cli/print_orders.h"
#include "cli/session.h"
#include "explain/compare.h"
#include "explain/json/results.h"
#include "explain/wording.h"
#include "source/messages/compare.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

constexpr Flag kPlain{"--plain", Flag::Takes::kNothing, "", phrases::kPlainHelp};
constexpr Flag kAllOrders{"--all-orders", Flag::Takes::kNothing, "", phrases::kAllOrdersHelp};
constexpr std::array kFlags = {&kPlain, &kAllOrders};

void print_plain(Terminal& terminal, const Order& order) {
  for (const Line& line : order.lines) {
    if (line.stream != Stream::kStdout) continue;
    terminal.write_raw(line.text);
    if (line.ends_line) terminal.write_raw("\n");
  }
}

// A file's name in a command that the user may paste into a shell.
std::string shell_word(const std::string& path) {
  std::string word = path.starts_with('-') ? "./" + path : path;
  if (word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + "'";
}

void mention_other_runtimes(Session& session, Analysis& analysis, const Answer& answer) {
  const std::optional<RuntimeGroup> group = main_difference(analysis, answer);
  if (!group) return;
  const bool is_file = !session.arguments().has(flags::kEval) && analysis.path() != "-";
  const Text pointer =
      say(is_file ? messages::compare::kRunCompare : messages::compare::kUseCompare, shell_word(analysis.path()));
  session.out().end_line();
  session.out().paragraph(join_sentences({describe(*group), pointer}));
}

void run(Session& session) {
  const Arguments& arguments = session.arguments();
  const bool is_plain = arguments.has(kPlain);
  if (is_plain && session.wants_json())
    return session.refuse(say(phrases::kExcludes, kPlain.names, flags::kJson.names));

  const auto print = [&](Analysis& analysis, const Answer& answer) {
    Terminal& out = session.out();
    if (is_plain) return print_plain(out, answer.prediction.orders[0]);
    if (session.wants_json()) return out.write_raw(answer_json(analysis, answer, out.language()));
    session.start_section(analysis);
    print_orders(out, answer, analysis.sources(), arguments.has(kAllOrders) ? Shown::kAllOrders : Shown::kUsualOrders);
    if (session.named_runtimes().empty()) mention_other_runtimes(session, analysis, answer);
  };
  session.for_each_answer(arguments.operands(), print, is_plain ? Search::kFirstOrder : Search::kAllOrders);
}

}  // namespace

extern constexpr Command kPredictCommand{"", "FILE...", phrases::kPredictHelp, kFlags, run};

}  // namespace loopcast::cli
