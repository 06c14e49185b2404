#include <array>

#include "cli/command.h"

namespace loopcast::cli {

// Each is defined in commands/, and help lists them in this order.
// clang-format off
#define LOOPCAST_COMMANDS(X) \
  X(kPredictCommand) \
  X(kExplainCommand) \
  X(kWhyCommand) \
  X(kCompareCommand) \
  X(kLowerCommand) \
  X(kCheckCommand) \
  X(kViewCommand) \
  X(kWitnessCommand) \
  X(kQuizCommand) \
  X(kGenerateCommand) \
  X(kLspCommand) \
  X(kRuntimesCommand) \
  X(kCompletionsCommand) \
  X(kManCommand)
// clang-format on

#define LOOPCAST_DECLARE(command) extern const Command command;
LOOPCAST_COMMANDS(LOOPCAST_DECLARE)

std::span<const Command* const> all_commands() {
#define LOOPCAST_ADDRESS(command) &command,
  static constexpr std::array kCommands = {LOOPCAST_COMMANDS(LOOPCAST_ADDRESS)};
  return kCommands;
}

}  // namespace loopcast::cli
