#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace loopcast::cli {

// A command line, read and checked against the flags of its command.
class Arguments {
 public:
  // `words` leaves out the program's name.
  explicit Arguments(std::vector<std::string> words);

  [[nodiscard]] const Text& error() const { return error_; }  // Empty if the line is well formed.
  [[nodiscard]] const Command& command() const { return *command_; }
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

  [[nodiscard]] bool has(const Flag& flag) const { return !all(flag).empty(); }
  [[nodiscard]] std::vector<std::string> all(const Flag& flag) const;
  // The last of a repeated flag counts.
  [[nodiscard]] std::optional<std::string> text(const Flag& flag) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const Flag& flag) const;

 private:
  struct Given {
    const Flag* flag;
    std::string value;
  };
  void add(const Flag& flag, const std::string& value);
  void add_operands(const std::vector<std::string>& words);

  const Command* command_;
  std::vector<std::string> operands_;
  std::vector<Given> given_;
  Text error_;
};

}  // namespace loopcast::cli
