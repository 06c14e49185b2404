#include "cli/program.h"

#include "cli/flags.h"
#include "cli/help.h"
#include "cli/session.h"

namespace loopcast::cli {

ExitCode run_program(std::vector<std::string> words) {
  Session session{Arguments(std::move(words))};
  if (session.exit_code() != ExitCode::kAnswered) return session.exit_code();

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
