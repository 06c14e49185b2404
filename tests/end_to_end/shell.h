#pragma once

// Runs the built program as a user would, from a shell.

#include <sys/wait.h>

#include <cstdio>
#include <string>

namespace loopcast::end_to_end {

inline std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? "'\\''" : std::string(1, byte);
  return word + "'";
}

struct Ran {
  int exit_code = -1;
  std::string output;  // Standard output and standard error.
};

// In `commands`, `loopcast` is the built program. The locale is fixed, and standard input is empty.
inline Ran run_shell(const std::string& folder, const std::string& commands) {
  const std::string program = LOOPCAST_PROGRAM;
  const std::string script =
      "exec 2>&1 </dev/null; export LC_ALL=C PATH=" + shell_word(program.substr(0, program.rfind('/'))) +
      ":\"$PATH\"; cd " + shell_word(folder) + " || exit\n" + commands;
  FILE* pipe = popen(script.c_str(), "r");
  if (pipe == nullptr) return {};
  Ran ran;
  for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) ran.output += static_cast<char>(byte);
  const int status = pclose(pipe);
  ran.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return ran;
}

}  // namespace loopcast::end_to_end
