#include "cli/check/report.h"

#include <algorithm>

#include "cli/replace_file.h"
#include "explain/answers/fix.h"

namespace loopcast::cli {
namespace {

using Obstacle = Judgement::Obstacle;
using Verdict = Judgement::Verdict;

ExitCode exit_code_of(const Finding& finding) {
  switch (finding.judgement.obstacle) {
    case Obstacle::kUnreadable:
    case Obstacle::kUnparsable: return ExitCode::kBadInput;
    case Obstacle::kIncomplete: return ExitCode::kIncomplete;
    default:
      return finding.judgement.verdict == Verdict::kWrong && !finding.is_fixed ? ExitCode::kWrongAnswer
                                                                               : ExitCode::kAnswered;
  }
}

std::size_t right_answers(const Findings& findings) {
  return std::count_if(findings.list.begin(), findings.list.end(),
                       [](const Finding& finding) { return finding.judgement.verdict == Verdict::kRight; });
}

// One text of a file, with the verdicts on it.
class CheckedText {
 public:
  CheckedText(const CheckInput& input, const CheckOptions& options, std::string text)
      : input_(input), options_(options), file_(sources_.add(input.path, std::move(text))) {
    const bool has_folder = !input.code && input.path != "-";
    findings_ = check_answers(sources_, file_, input.is_from_folder ? FileOrigin::kFolder : FileOrigin::kNamed, options,
                              has_folder ? import_reader(sources_, input.path) : nullptr);
  }

  Findings take_findings() { return std::move(findings_); }

  // The new text is checked again before it is written: each rewritten answer must have become right.
  void fix() {
    std::vector<Edit> edits;
    std::vector<Finding*> fixed;
    for (Finding& finding : findings_.list) {
      if (finding.judgement.fix.empty()) continue;
      edits.insert(edits.end(), finding.judgement.fix.begin(), finding.judgement.fix.end());
      fixed.push_back(&finding);
    }
    if (fixed.empty()) return;
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& one, const Edit& other) { return one.span.begin < other.span.begin; });
    const std::string text = apply_edits(file_, edits);
    const Findings after = CheckedText(input_, options_, text).take_findings();
    if (after.snippets != findings_.snippets || right_answers(after) < right_answers(findings_) + fixed.size()) return;
    findings_.error = replace_file(input_.path, file_.text(), text);
    for (Finding* finding : fixed) finding->is_fixed = findings_.error.empty();
  }

 private:
  const CheckInput& input_;
  const CheckOptions& options_;
  SourceMap sources_;
  const SourceFile& file_;
  Findings findings_;
};

}  // namespace

Findings check_file(const CheckInput& input, const CheckOptions& options, WrongAnswers wrong_answers) {
  const std::size_t most_bytes = max_source_bytes(options.settings.predict.run.max_heap_bytes);
  FileContents contents = input.code             ? FileContents{*input.code}
                          : !input.error.empty() ? FileContents{.error = input.error}
                                                 : read_file(input.path, most_bytes);
  if (!contents.error.empty()) return {{unreadable_file(std::move(contents.error))}};
  CheckedText checked(input, options, std::move(contents.text));
  if (wrong_answers == WrongAnswers::kFix) checked.fix();
  return checked.take_findings();
}

ExitCode exit_code_of(const Findings& findings) {
  ExitCode code = findings.error.empty() ? ExitCode::kAnswered : ExitCode::kBadInput;
  for (const Finding& finding : findings.list) code = std::max(code, exit_code_of(finding));
  return code;
}

}  // namespace loopcast::cli
