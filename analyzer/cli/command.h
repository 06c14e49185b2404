#pragma once

// A command is one file in commands/ that defines a Command, and one row of the table in commands.cpp.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "source/text.h"

namespace loopcast::cli {

class Session;

enum class ExitCode : std::uint8_t { kAnswered, kWrongAnswer, kBadInput, kIncomplete };

// A constant for each flag. Its address is its identity.
struct Flag {
  enum class Takes : std::uint8_t {
    kNothing,
    kText,
    kNumber,  // A whole one, not negative.
    kChoice,  // One of the words in `value`.
  };
  std::string_view names;  // "--order", or "-e,--eval"
  Takes takes = Takes::kNothing;
  std::string_view value;  // As help shows it: "N", or "text|markdown"
  const Phrase& help;
};

struct Command {
  std::string_view name;
  std::string_view operands;  // As help shows them: "FILE A B"
  const Phrase& summary;
  std::span<const Flag* const> flags;  // Besides the common ones.
  // It reports failures to the session, which keeps the exit code.
  void (*run)(Session& session);
};

// The first is the one that runs when none is named.
std::span<const Command* const> all_commands();

}  // namespace loopcast::cli
