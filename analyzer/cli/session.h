#pragma once

// What a command works with: its arguments, its two terminals, its inputs and the exit code so far.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cli/arguments.h"
#include "cli/files.h"
#include "cli/log.h"
#include "cli/terminal.h"
#include "explain/runtimes.h"

namespace loopcast::cli {

class Session {
 public:
  explicit Session(Arguments arguments);

  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] bool wants_json() const;
  [[nodiscard]] Terminal& out() { return out_; }
  [[nodiscard]] Terminal& err() { return err_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  // Those that --runtime names, in its order. Empty without it.
  [[nodiscard]] const Runtimes& named_runtimes() const { return runtimes_; }

  // The highest code wins.
  [[nodiscard]] ExitCode exit_code() const { return exit_code_; }
  void raise_exit_code(ExitCode code) { exit_code_ = std::max(exit_code_, code); }
  // Reports bad usage. The help defaults to a pointer at --help.
  void refuse(const Text& message, Text help = {});
  // Reports a request that this snippet cannot meet.
  void refuse_for(const Analysis& analysis, const Text& message, const Text& help = {});

  // Each snippet of -e and of the files. A file that cannot be read is a snippet whose every answer is that error.
  void for_each_snippet(std::span<const std::string> paths, const std::function<void(Analysis&)>& visit);
  // The same on each runtime, for the answers that have orders. It reports the others, and all diagnostics.
  void for_each_answer(std::span<const std::string> paths, const std::function<void(Analysis&, const Answer&)>& visit,
                       Search search = Search::kAllOrders);

  // Prints an answer's diagnostics, unless they are part of the JSON, and raises the exit code to suit it.
  void conclude(const Analysis& analysis, const Prediction& prediction);
  // The index of the order that --order picks, or else 0. It refuses one that does not exist.
  std::optional<std::size_t> chosen_order(const Analysis& analysis, const Answer& answer);
  // Sets the text about one snippet apart from the last, under its name if there are several.
  void start_section(const Analysis& analysis);

 private:
  void read_runtimes();
  void visit_snippets(const std::string& path, FileContents contents, bool has_folder,
                      const std::function<void(Analysis&)>& visit);

  Arguments arguments_;
  Terminal out_;
  Terminal err_;
  Log log_;
  Settings settings_;
  Runtimes runtimes_;
  ExitCode exit_code_ = ExitCode::kAnswered;
  bool has_several_files_ = false;
  bool file_has_several_snippets_ = false;
  bool has_section_ = false;
};

}  // namespace loopcast::cli
