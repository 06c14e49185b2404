#include <unistd.h>

#include <algorithm>
#include <array>

#include "cli/check/batch.h"
#include "cli/diagnostics.h"
#include "cli/flags.h"
#include "cli/session.h"
#include "explain/json/results.h"
#include "explain/wording.h"
#include "lsp/uris.h"
#include "source/ascii.h"
#include "source/messages/check.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::check;
using Verdict = Judgement::Verdict;

constexpr Flag kAnswer{"--answer", Flag::Takes::kText, "LIST", phrases::kAnswerHelp};
constexpr Flag kFix{"--fix", Flag::Takes::kNothing, "", phrases::kFixHelp};
constexpr Flag kFormat{"--format", Flag::Takes::kChoice, "text|github", phrases::kFormatHelp};
constexpr std::array kFlags = {&kAnswer, &kFix, &kFormat};

// No one states the output of a long run, and one runaway snippet should not hold up a folder.
constexpr std::uint64_t kFolderSteps = 2'000'000;
constexpr std::size_t kFolderHeapBytes = std::size_t{32} << 20;
constexpr std::size_t kFolderLines = 3000;

constexpr std::size_t kBarColumns = 24;
// In the order of the verdicts.
constexpr std::array kStyles = {Style::kGreen, Style::kYellow, Style::kYellow, Style::kRed, Style::kDim, Style::kPlain};

// https://docs.github.com/en/actions/reference/workflows-and-actions/workflow-commands
std::string github_escaped(std::string_view text, std::string_view special) {
  return lsp::percent_encoded(visible(text), [&](char byte) { return special.find(byte) != std::string_view::npos; });
}

class Printer {
 public:
  Printer(Session& session, std::size_t files, bool has_folder)
      : session_(session),
        out_(session.out()),
        files_(files),
        has_folder_(has_folder),
        shows_progress_(has_folder && isatty(STDERR_FILENO) == 1) {}

  void print(const CheckInput& input, const Findings& report) {
    for (const Finding& finding : report.list) {
      ++(finding.is_fixed ? fixed_ : counts_[static_cast<std::size_t>(finding.judgement.verdict)]);
      if (session_.wants_json()) {
        erase_progress();
        out_.write_raw(finding_json(input.path, finding, out_.language()));
      } else if (session_.arguments().text(kFormat) == "github") {
        print_annotation(input, finding);
      } else if (is_worth_a_line(input, report, finding)) {
        print_text(input, finding);
      }
    }
    if (!report.error.empty()) {
      erase_progress();
      print_diagnostic(session_.err(), {.code = "usage", .message = report.error}, SourceMap(), input.path);
    }
    session_.raise_exit_code(exit_code_of(report));
    snippets_ += report.snippets;
    ++files_done_;
    // An interrupt then hides no file that was fixed.
    std::fflush(stdout);
    if (shows_progress_) draw_progress();
  }

  void finish() {
    erase_progress();
    if (session_.wants_json() || (!has_folder_ && files_ == 1 && snippets_ <= 1)) return;
    if (has_printed_) out_.end_line();
    out_.paragraph(say(phrases::kTotals, files_, snippets_), Style::kBold);
    Table table({Table::Align::kRight, Table::Align::kLeft});
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      const Text name = headline_of(Judgement{static_cast<Verdict>(at)});
      if (counts_[at] != 0) table.add({{std::to_string(counts_[at])}, {out_.in_language(name), kStyles[at]}});
    }
    if (fixed_ != 0) table.add({{std::to_string(fixed_)}, {out_.in_language(say(phrases::kFixed)), Style::kGreen}});
    table.print(out_);
  }

 private:
  // Of a folder, only what needs attention or explains the exit code.
  static bool is_worth_a_line(const CheckInput& input, const Findings& report, const Finding& finding) {
    const Judgement& judgement = finding.judgement;
    if (judgement.verdict == Verdict::kNoAnswer) return !input.is_from_folder && report.list.size() == 1;
    return !input.is_from_folder ||
           (judgement.verdict != Verdict::kRight && judgement.obstacle < Judgement::Obstacle::kFragment);
  }

  [[nodiscard]] std::vector<Text> reasons_of(const Finding& finding) const {
    std::vector<Text> reasons = finding.judgement.reasons;
    if (finding.judgement.verdict == Verdict::kWrong && session_.arguments().has(kFix)) {
      reasons.push_back(finding.is_fixed ? sentence(say(phrases::kFixed)) : say(phrases::kNotFixed));
    }
    return reasons;
  }

  void print_text(const CheckInput& input, const Finding& finding) {
    erase_progress();
    has_printed_ = true;
    out_.print(input.path + ":" + to_string(finding.location) + ": ", Style::kBold);
    out_.print(headline_of(finding.judgement), kStyles[static_cast<std::size_t>(finding.judgement.verdict)]).end_line();
    for (const Text& reason : reasons_of(finding)) out_.spaces(2).paragraph(reason);
  }

  void print_annotation(const CheckInput& input, const Finding& finding) {
    const Judgement& judgement = finding.judgement;
    if (judgement.verdict == Verdict::kRight || judgement.verdict == Verdict::kNoAnswer) return;
    erase_progress();
    const bool is_bad_file = judgement.obstacle == Judgement::Obstacle::kUnreadable ||
                             judgement.obstacle == Judgement::Obstacle::kUnparsable;
    const bool is_error = is_bad_file || (judgement.verdict == Verdict::kWrong && !finding.is_fixed);
    std::string line = is_error                                                       ? "::error"
                       : judgement.verdict == Verdict::kNotJudged || finding.is_fixed ? "::notice"
                                                                                      : "::warning";
    line +=
        " file=" + github_escaped(std::string_view(input.path).substr(input.path.starts_with("./") ? 2 : 0), "%:,") +
        ",line=" + std::to_string(finding.location.line) + ",col=" + std::to_string(finding.location.column) +
        ",title=loopcast::" + github_escaped(out_.in_language(headline_of(judgement)), "%");
    for (const Text& reason : reasons_of(finding)) line += "%0A" + github_escaped(out_.in_language(reason), "%");
    out_.write_raw(line + "\n");
  }

  void draw_progress() {
    const std::size_t percent = files_done_ * 100 / files_;
    if (has_bar_ && percent == (files_done_ - 1) * 100 / files_) return;
    const std::size_t filled = files_done_ * kBarColumns / files_;
    session_.err().write_raw("\r[" + std::string(filled, '#') + std::string(kBarColumns - filled, ' ') + "] " +
                             std::to_string(files_done_) + "/" + std::to_string(files_));
    has_bar_ = true;
  }

  void erase_progress() {
    const std::size_t columns = kBarColumns + 4 + 2 * std::to_string(files_).size();
    if (std::exchange(has_bar_, false)) session_.err().write_raw("\r" + std::string(columns, ' ') + "\r");
  }

  Session& session_;
  Terminal& out_;
  std::size_t files_;
  bool has_folder_;
  bool shows_progress_;
  std::size_t files_done_ = 0;
  std::size_t snippets_ = 0;
  std::array<std::size_t, kStyles.size()> counts_{};
  std::size_t fixed_ = 0;
  bool has_bar_ = false;
  bool has_printed_ = false;
};

const Phrase* misuse_of(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands();
  const bool has_unnamed_input =
      arguments.has(flags::kEval) || std::find(paths.begin(), paths.end(), "-") != paths.end();
  if (paths.empty() && !has_unnamed_input) return &messages::cli::kNoInput;
  if (arguments.has(kFix) && (has_unnamed_input || arguments.has(kAnswer))) return &phrases::kFixNeedsFiles;
  if (arguments.has(kFormat) && arguments.has(flags::kJson)) return &phrases::kOneFormat;
  return trim_ascii(arguments.text(kAnswer).value_or("any")).empty() ? &phrases::kEmptyAnswer : nullptr;
}

void run(Session& session) {
  const Arguments& arguments = session.arguments();
  if (const Phrase* misuse = misuse_of(arguments)) return session.refuse(say(*misuse));
  std::vector<CheckInput> inputs;
  for (std::string& code : arguments.all(flags::kEval)) inputs.push_back({std::string(kInlineName), std::move(code)});
  bool has_folder = false;
  for (const std::string& path : arguments.operands()) {
    const bool is_folder = add_folder(path, inputs);
    if (!is_folder) inputs.push_back({path});
    has_folder = has_folder || is_folder;
  }
  if (has_folder && arguments.has(kAnswer)) return session.refuse(say(phrases::kAnswerNeedsOneSnippet));

  CheckOptions options{session.settings(), session.named_runtimes(), arguments.text(kAnswer)};
  if (has_folder && !arguments.has(flags::kMaxSteps)) {
    RunOptions& budgets = options.settings.predict.run;
    budgets.max_steps = kFolderSteps;
    if (!arguments.has(flags::kMaxMemory)) budgets.max_heap_bytes = kFolderHeapBytes;
    if (!arguments.has(flags::kMaxLines)) budgets.max_lines = kFolderLines;
  }
  Printer printer(session, inputs.size(), has_folder);
  check_files(inputs, options, arguments.has(kFix) ? WrongAnswers::kFix : WrongAnswers::kReport,
              [&](const CheckInput& input, const Findings& report) { printer.print(input, report); });
  printer.finish();
}

}  // namespace

extern constexpr Command kCheckCommand{"check", "PATH...", phrases::kHelp, kFlags, run};

}  // namespace loopcast::cli
