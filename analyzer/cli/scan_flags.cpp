#include "cli/scan_flags.h"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace loopcast::cli {

ScannedFlags scan_flags(std::span<const Flag* const> flags, std::vector<std::string> words) {
  ScannedFlags scanned;
  scanned.values.resize(flags.size());
  if (std::none_of(words.begin(), words.end(), [](const std::string& word) { return word.starts_with('-'); })) {
    scanned.rest = std::move(words);
    return scanned;
  }

  CLI::App app;
  app.set_help_flag();
  // Operands stay extras, since a positional option would split a printed line such as "[ 1, 2 ]" into a list.
  app.allow_extras();
  std::vector<const CLI::Option*> options;
  for (const Flag* flag : flags) {
    const std::string names(flag->names);
    CLI::Option* option = flag->takes == Flag::Takes::kNothing ? app.add_flag(names) : app.add_option(names);
    options.push_back(option->take_all()->disable_flag_override());
  }
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    scanned.error = error.what();
  }
  for (std::size_t at = 0; at < flags.size(); ++at) scanned.values[at] = options[at]->results();
  scanned.rest = app.remaining();
  return scanned;
}

}  // namespace loopcast::cli
