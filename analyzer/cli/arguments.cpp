#include "cli/arguments.h"

#include <algorithm>

#include "cli/flags.h"
#include "cli/scan_flags.h"
#include "explain/wording.h"
#include "source/whole_number.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

bool contains(std::string_view list, char separator, std::string_view word) {
  const auto words = split(list, separator);
  return std::find(words.begin(), words.end(), word) != words.end();
}

// "-" is standard input, and "-1" may be a printed line.
bool looks_like_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

// The command's name is the first operand. Common flags may come before it.
const Command* take_command(std::vector<std::string>& words) {
  auto word = words.begin();
  for (; word < words.end() && looks_like_flag(*word) && *word != "--"; ++word) {
    const bool takes_value = std::any_of(flags::kCommon.begin(), flags::kCommon.end(), [&](const Flag* flag) {
      return flag->takes != Flag::Takes::kNothing && contains(flag->names, ',', *word);
    });
    if (takes_value && word + 1 < words.end()) ++word;
  }
  for (const Command* command : all_commands().subspan(1)) {
    if (word == words.end() || *word != command->name) continue;
    words.erase(word);
    return command;
  }
  return all_commands().front();
}

}  // namespace

Arguments::Arguments(std::vector<std::string> words) : command_(take_command(words)) {
  std::vector<const Flag*> known(flags::kCommon.begin(), flags::kCommon.end());
  known.insert(known.end(), command_->flags.begin(), command_->flags.end());
  const ScannedFlags scanned = scan_flags(known, std::move(words));
  error_ = verbatim(scanned.error);
  for (std::size_t at = 0; at < known.size(); ++at) {
    for (const std::string& value : scanned.values[at]) add(*known[at], value);
  }
  add_operands(scanned.rest);
}

void Arguments::add(const Flag& flag, const std::string& value) {
  if (flag.takes == Flag::Takes::kNumber && !to_whole_number(value)) {
    error_ = say(phrases::kNeedsNumber, flag.names, value);
  } else if (flag.takes == Flag::Takes::kChoice && !contains(flag.value, '|', value)) {
    error_ = say(phrases::kNeedsChoice, flag.names, flag.value, value);
  } else {
    given_.push_back({&flag, value});
  }
}

void Arguments::add_operands(const std::vector<std::string>& words) {
  bool flags_have_ended = false;
  for (const std::string& word : words) {
    if (flags_have_ended || !looks_like_flag(word)) {
      operands_.push_back(word);
    } else if (word == "--") {
      flags_have_ended = true;
    } else if (error_.empty()) {
      error_ = say(phrases::kUnknownFlag, word);
    }
  }
}

std::vector<std::string> Arguments::all(const Flag& flag) const {
  std::vector<std::string> values;
  for (const Given& given : given_) {
    if (given.flag == &flag) values.push_back(given.value);
  }
  return values;
}

std::optional<std::string> Arguments::text(const Flag& flag) const {
  std::vector<std::string> values = all(flag);
  return values.empty() ? std::nullopt : std::optional(std::move(values.back()));
}

std::optional<std::uint64_t> Arguments::number(const Flag& flag) const {
  return to_whole_number(text(flag).value_or(""));
}

}  // namespace loopcast::cli
