#include "cli/help.h"

#include "cli/flags.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

constexpr std::size_t kHelpColumn = 30;

std::string with_word(std::string text, std::string_view word) {
  return word.empty() ? text : text.append(" ").append(word);
}

void print_entry(Terminal& terminal, const std::string& term, const Phrase& help) {
  terminal.spaces(2).print(term, Style::kBold);
  if (term.size() + 2 > kHelpColumn) {
    terminal.end_line();
    terminal.spaces(2 + kHelpColumn);
  } else {
    terminal.spaces(kHelpColumn - term.size());
  }
  terminal.paragraph(say(help));
}

void print_heading(Terminal& terminal, const Phrase& heading) {
  terminal.end_line();
  terminal.paragraph(say(heading));
}

void print_flags(Terminal& terminal, std::span<const Flag* const> flags) {
  for (const Flag* flag : flags) print_entry(terminal, usage_of(*flag), flag->help);
}

}  // namespace

std::string usage_of(const Command& command) {
  return with_word(with_word("loopcast", command.name), command.operands);
}
std::string usage_of(const Flag& flag) { return with_word(std::string(flag.names), flag.value); }

void print_help(Terminal& terminal, const Command& command) {
  terminal.paragraph(say(phrases::kAbout));
  print_heading(terminal, phrases::kUsageHeading);
  for (const Command* listed : all_commands()) {
    if (listed != &command && &command != all_commands().front()) continue;
    print_entry(terminal, usage_of(*listed), listed->summary);
  }
  print_heading(terminal, phrases::kFlagsHeading);
  print_flags(terminal, command.flags);
  print_flags(terminal, flags::kCommon);
  print_heading(terminal, phrases::kExitCodes);
}

}  // namespace loopcast::cli
