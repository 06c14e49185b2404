#include "cli/program.h"

#include <cstdlib>
#include <new>

#include "cli/flags.h"
#include "cli/help.h"
#include "cli/session.h"
#include "source/messages/limits.h"

namespace loopcast::cli {
namespace {

// The budgets come first, unless they were lifted or the process has less room than they allow.
template <Language Spoken>
void end_out_of_memory() {
  std::set_new_handler(nullptr);
  std::fflush(stdout);
  Terminal(stderr, Spoken)
      .print("loopcast: ")
      .print(say(messages::cli::kError))
      .paragraph(say(messages::limits::kOutOfMemory));
  std::_Exit(static_cast<int>(ExitCode::kIncomplete));
}

}  // namespace

ExitCode run_program(std::vector<std::string> words) {
  Session session{Arguments(std::move(words))};
  if (session.exit_code() != ExitCode::kAnswered) return session.exit_code();

  const bool is_chinese = session.err().language() == Language::kChinese;
  std::set_new_handler(is_chinese ? end_out_of_memory<Language::kChinese> : end_out_of_memory<Language::kEnglish>);
  const Arguments& arguments = session.arguments();
  if (arguments.has(flags::kHelp)) {
    print_help(session.out(), arguments.command());
  } else if (arguments.has(flags::kVersion)) {
    session.out().print("loopcast " LOOPCAST_VERSION).end_line();
  } else {
    arguments.command().run(session);
  }

  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    session.err().print("loopcast: ").print(say(messages::cli::kError)).paragraph(say(messages::cli::kCannotWrite));
    session.raise_exit_code(ExitCode::kBadInput);
  }
  return session.exit_code();
}

}  // namespace loopcast::cli
