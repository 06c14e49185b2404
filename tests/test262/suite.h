#pragma once

// Reads a clone of https://github.com/tc39/test262; see INTERPRETING.md there.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcast::test262 {

struct Test {
  std::string path;  // Below the suite's test/ folder.
  std::string source;
  std::vector<std::string> flags;
  std::vector<std::string> includes;
  std::vector<std::string> features;
  std::string failing_phase;  // Empty unless it is meant to fail.
  std::string failing_type;

  [[nodiscard]] bool has_flag(std::string_view flag) const;
  // Whether it is about something other than ECMAScript 2025 in one realm and on one thread.
  [[nodiscard]] bool is_out_of_scope() const;
};

std::optional<std::string> read_text(const std::string& path);

// The tests in these files or folders, sorted. All paths are below `suite`/test.
std::vector<std::string> find_tests(const std::string& suite, const std::vector<std::string>& places);

Test read_test(const std::string& suite, const std::string& path);

}  // namespace loopcast::test262
