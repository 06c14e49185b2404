#include "cli/session.h"

#include <algorithm>
#include <cstdlib>

#include "cli/diagnostics.h"
#include "cli/flags.h"
#include "explain/json/results.h"
#include "explain/settings.h"
#include "source/ascii.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::cli;

// https://pubs.opengroup.org/onlinepubs/9799919799/basedefs/V1_chap08.html#tag_08_02
std::string locale_name() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return "";
}

// The flags that are no settings, such as --json, are passed over.
Settings settings_of(const Arguments& arguments) {
  Settings settings;
  for (const Flag* flag : flags::kCommon) {
    for (const std::string& value : arguments.all(*flag)) set_option(settings, flag->names.substr(2), value);
  }
  return settings;
}

ExitCode exit_code_of(const Prediction& prediction) {
  if (!prediction.orders.empty()) return prediction.complete ? ExitCode::kAnswered : ExitCode::kIncomplete;
  const bool is_beyond_model =
      std::any_of(prediction.diagnostics.begin(), prediction.diagnostics.end(),
                  [](const Diagnostic& said) { return is_one_of(said.code, "unsupported limit"); });
  return is_beyond_model ? ExitCode::kIncomplete : ExitCode::kBadInput;
}

std::string work_done(const Answer& answer) {
  const Prediction& prediction = answer.prediction;
  return std::string(answer.profile.name) + ": orders " + std::to_string(prediction.orders.size()) + ", runs " +
         std::to_string(prediction.runs) + ", steps " + std::to_string(prediction.steps);
}

}  // namespace

Session::Session(Arguments arguments)
    : arguments_(std::move(arguments)),
      out_(stdout, language_named(arguments_.text(flags::kLang).value_or(locale_name()))),
      err_(stderr, out_.language()),
      settings_(settings_of(arguments_)) {
  if (arguments_.has(flags::kVerbose)) log_.start();
  if (arguments_.error().empty()) {
    read_runtimes();
  } else {
    refuse(arguments_.error());
  }
}

void Session::read_runtimes() {
  for (const std::string& list : arguments_.all(flags::kRuntime)) {
    if (const auto error = add_runtimes(list, runtimes_)) return refuse(error->message, error->help);
  }
}

bool Session::wants_json() const { return arguments_.has(flags::kJson); }

void Session::refuse(const Text& message, Text help) {
  const std::string command(arguments_.command().name);
  if (help.empty()) help = say(phrases::kSeeHelp, command.empty() ? "loopcast" : "loopcast " + command);
  print_diagnostic(err_, {.code = "usage", .message = message, .help = std::move(help)}, SourceMap(), "loopcast");
  raise_exit_code(ExitCode::kBadInput);
}

void Session::refuse_for(const Analysis& analysis, const Text& message, const Text& help) {
  print_diagnostic(err_, {.code = "usage", .message = message, .help = help}, analysis.sources(), analysis.path());
  raise_exit_code(ExitCode::kBadInput);
}

void Session::for_each_snippet(std::span<const std::string> paths, const std::function<void(Analysis&)>& visit) {
  const std::vector<std::string> inline_code = arguments_.all(flags::kEval);
  if (paths.empty() && inline_code.empty()) return refuse(say(phrases::kNoInput));
  has_several_files_ = paths.size() + inline_code.size() > 1;
  for (const std::string& code : inline_code) visit_snippets(std::string(kInlineName), {code}, false, visit);
  const std::size_t most_bytes = max_source_bytes(settings_.predict.run.max_heap_bytes);
  for (const std::string& path : paths) visit_snippets(path, read_file(path, most_bytes), path != "-", visit);
}

void Session::visit_snippets(const std::string& path, FileContents contents, bool has_folder,
                             const std::function<void(Analysis&)>& visit) {
  SourceMap sources;
  const ModuleFiles::Reader read_import = import_reader(sources, path, log_);
  log_.info(path, std::to_string(contents.text.size()) + " bytes read");
  std::vector<Snippet> snippets =
      contents.error.empty()
          ? find_snippets(sources.add(path, std::move(contents.text)), settings_.predict.run.max_heap_bytes)
          : std::vector{Snippet{.error = Diagnostic{.code = "unreadable", .message = contents.error}}};
  file_has_several_snippets_ = snippets.size() > 1;
  for (Snippet& snippet : snippets) {
    Analysis analysis(sources, std::move(snippet), path, settings_, has_folder ? read_import : nullptr);
    visit(analysis);
    // An interrupt then loses no finished answer.
    std::fflush(stdout);
  }
}

void Session::for_each_answer(std::span<const std::string> paths,
                              const std::function<void(Analysis&, const Answer&)>& visit, Search search) {
  for_each_snippet(paths, [&](Analysis& analysis) {
    std::vector<Diagnostic> failure;  // The same error is shown once, not for each runtime.
    for (const Profile* runtime : runtimes_to_answer(analysis, runtimes_)) {
      const Answer answer = analysis.answer(*runtime, search);
      if (log_.is_on()) log_.info(analysis.path(), work_done(answer));
      if (!answer.prediction.orders.empty()) {
        visit(analysis, answer);
      } else if (wants_json()) {
        out_.write_raw(answer_json(analysis, answer, out_.language()));
      } else if (std::exchange(failure, answer.prediction.diagnostics) == answer.prediction.diagnostics) {
        continue;
      }
      conclude(analysis, answer.prediction);
    }
  });
}

void Session::conclude(const Analysis& analysis, const Prediction& prediction) {
  raise_exit_code(exit_code_of(prediction));
  if (wants_json()) return;
  for (const Diagnostic& diagnostic : prediction.diagnostics) {
    // The orders themselves show a race.
    if (diagnostic.code != "race") print_diagnostic(err_, diagnostic, analysis.sources(), analysis.path());
  }
}

std::optional<std::size_t> Session::chosen_order(const Analysis& analysis, const Answer& answer) {
  const std::uint64_t number = arguments_.number(flags::kOrder).value_or(1);
  const Text error = missing_order(answer, number);
  if (error.empty()) return number - 1;
  refuse_for(analysis, error);
  return std::nullopt;
}

void Session::start_section(const Analysis& analysis) {
  if (std::exchange(has_section_, true)) out_.end_line();
  if (!has_several_files_ && !file_has_several_snippets_) return;
  const std::uint32_t line = analysis.sources().locate(analysis.snippet().span.begin).line;
  out_.print(analysis.path() + (file_has_several_snippets_ ? ":" + std::to_string(line) : ""), Style::kBold).end_line();
}

}  // namespace loopcast::cli
