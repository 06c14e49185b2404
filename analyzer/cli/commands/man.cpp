#include "cli/flags.h"
#include "cli/help.h"
#include "cli/session.h"
#include "source/messages/manual.h"

namespace loopcast::cli {
namespace {

using namespace messages::manual;

// https://man7.org/linux/man-pages/man7/groff_man.7.html
class ManPage {
 public:
  explicit ManPage(Language language) : language_(language) {}

  std::string write() {
    section(kName).line("loopcast - " + say(kTagline).in(language_));
    section(kSynopsis).request(".nf");
    for (const Command* command : all_commands()) line(usage_of(*command));
    request(".fi").section(kDescription).line(messages::cli::kAbout);
    section(kCommands);
    for (const Command* command : all_commands()) {
      entry(usage_of(*command), command->summary);
      if (!command->flags.empty()) request(".RS").entries(command->flags).request(".RE");
    }
    section(kOptions).entries(flags::kCommon);
    section(kExitStatus).line(messages::cli::kExitCodes);
    section(kEnvironment).line(kVariables);
    section(kSeeAlso).line(kFullManual);
    return ".TH LOOPCAST 1 \"\" \"loopcast " LOOPCAST_VERSION "\"\n" + roff_;
  }

 private:
  ManPage& request(std::string_view text) {
    roff_.append(text).push_back('\n');
    return *this;
  }
  ManPage& section(const Phrase& title) { return request(".SH " + say(title).in(language_)); }
  ManPage& line(const Phrase& phrase) { return line(say(phrase).in(language_)); }
  ManPage& line(const std::string& text) {
    roff_ += "\\&";  // Or a leading dot would start a request.
    for (const char byte : text) roff_ += byte == '-' ? "\\-" : byte == '\\' ? "\\e" : std::string(1, byte);
    return request("");
  }
  void entry(const std::string& term, const Phrase& help) { request(".TP").request(".B").line(term).line(help); }
  ManPage& entries(std::span<const Flag* const> listed) {
    for (const Flag* flag : listed) entry(usage_of(*flag), flag->help);
    return *this;
  }

  Language language_;
  std::string roff_;
};

void run(Session& session) {
  if (!session.arguments().operands().empty()) return session.refuse(say(kNoOperands));
  session.out().write_raw(ManPage(session.out().language()).write());
}

}  // namespace

extern constexpr Command kManCommand{"man", "", kManHelp, {}, run};

}  // namespace loopcast::cli
