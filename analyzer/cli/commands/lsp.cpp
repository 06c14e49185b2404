#include <unistd.h>

#include "cli/flags.h"
#include "cli/session.h"
#include "lsp/serve.h"
#include "source/messages/editor.h"

namespace loopcast::cli {
namespace {

constexpr Flag kStdio{"--stdio", Flag::Takes::kNothing, "", messages::editor::kStdioHelp};
constexpr std::array kFlags = {&kStdio};

// The protocol asks for 1 when `exit` comes without `shutdown`.
constexpr auto kExitWithoutShutdown = static_cast<ExitCode>(1);

std::optional<std::string> read_import(const std::string& path, const std::string& relative) {
  FileContents imported = read_file_within(folder_of(path), relative);
  return imported.error.empty() ? std::optional(std::move(imported.text)) : std::nullopt;
}

void run(Session& session) {
  const std::vector<const Profile*>& runtimes = session.named_runtimes();
  if (!session.arguments().operands().empty() || runtimes.size() > 1) {
    return session.refuse(say(messages::cli::kWrongOperands, "lsp", "[--runtime R]"));
  }
  lsp::Preferences preferences{runtimes.empty() ? nullptr : runtimes[0], session.out().language(), session.settings()};
  if (!session.arguments().has(flags::kMaxSteps)) preferences.settings.predict.run.max_steps = lsp::kEditorSteps;
  if (!lsp::serve(STDIN_FILENO, STDOUT_FILENO, {std::move(preferences), read_import})) {
    session.raise_exit_code(kExitWithoutShutdown);
  }
}

}  // namespace

extern constexpr Command kLspCommand{"lsp", "", messages::editor::kLspHelp, kFlags, run};

}  // namespace loopcast::cli
