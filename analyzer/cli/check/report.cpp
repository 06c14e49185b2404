#include "cli/check/report.h"

#include <algorithm>

#include "cli/replace_file.h"
#include "explain/answers/fix.h"
#include "source/messages/check.h"

namespace loopcast::cli {
namespace {

using Obstacle = Judgement::Obstacle;
using Verdict = Judgement::Verdict;

Judgement failure(Obstacle obstacle, Text message, Span span = {}) {
  return {.verdict = Verdict::kNotJudged, .obstacle = obstacle, .span = span, .summary = std::move(message)};
}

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

std::size_t count_of(const FileReport& report, Verdict verdict) {
  return std::count_if(report.findings.begin(), report.findings.end(),
                       [&](const Finding& finding) { return finding.judgement.verdict == verdict; });
}

class FileChecker {
 public:
  FileChecker(const CheckInput& input, const CheckOptions& options, std::string text)
      : input_(input), options_(options), file_(sources_.add(input.path, std::move(text))) {}

  FileReport check() {
    std::vector<Snippet> snippets = find_snippets(file_);
    if (options_.typed_answer && snippets.size() > 1) return {.error = say(messages::check::kAnswerNeedsOneSnippet)};
    if (snippets[0].error && snippets[0].error->code == "unreadable") return without_snippets(*snippets[0].error);
    if (snippets[0].span != file_.span()) fences_ = find_fences(file_.text(), file_.span().begin);
    FileReport report{.snippets = snippets.size()};
    for (Snippet& snippet : snippets) {
      const Offset start = snippet.span.begin;
      std::vector<Judgement> judgements = judge(std::move(snippet));
      if (judgements.empty()) judgements.emplace_back();
      for (Judgement& judgement : judgements) {
        const Span span =
            judgement.mistake && judgement.mistake->span.is_known() ? judgement.mistake->span : judgement.span;
        report.findings.push_back(
            {std::move(judgement), file_.locate(span.is_known() ? span.begin : start), file_.locate(start).line});
      }
    }
    return report;
  }

  // The new text is checked again before it is written: each rewritten answer must have become right.
  void fix(FileReport& report) const {
    std::vector<Edit> edits;
    std::vector<Finding*> fixed;
    for (Finding& finding : report.findings) {
      if (finding.judgement.fix.empty()) continue;
      edits.insert(edits.end(), finding.judgement.fix.begin(), finding.judgement.fix.end());
      fixed.push_back(&finding);
    }
    if (fixed.empty()) return;
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& one, const Edit& other) { return one.span.begin < other.span.begin; });
    const std::string text = apply_edits(file_, edits);
    const FileReport after = FileChecker(input_, options_, text).check();
    if (after.snippets != report.snippets ||
        count_of(after, Verdict::kRight) < count_of(report, Verdict::kRight) + fixed.size())
      return;
    report.error = replace_file(input_.path, file_.text(), text);
    for (Finding* finding : fixed) finding->is_fixed = report.error.empty();
  }

 private:
  // A page of Markdown that has no code is nothing to complain of.
  [[nodiscard]] FileReport without_snippets(const Diagnostic& error) const {
    const bool is_text = file_.text().find('\0') == std::string_view::npos;
    if (is_text && input_.is_from_folder) return {};
    return {
        {{is_text && !options_.typed_answer ? Judgement() : failure(Obstacle::kUnreadable, error.message), {1, 1}}}};
  }

  std::vector<Judgement> judge(Snippet snippet) {
    const bool is_block = snippet.span != file_.span();
    const std::vector<StatedAnswer> answers = options_.typed_answer ? std::vector{typed_answer(*options_.typed_answer)}
                                                                    : find_stated_answers(file_, snippet, fences_);
    if (answers.empty() && (is_block || input_.is_from_folder)) return {};
    const bool has_folder = !input_.code && input_.path != "-";
    Analysis analysis(sources_, std::move(snippet), input_.path, options_.settings,
                      has_folder ? import_reader(sources_, input_.path) : nullptr);
    std::vector<Judgement> judgements = judge_answers(analysis, answers, options_.runtimes);
    if (judgements.empty() && !is_block && !input_.is_from_folder) return syntax_error_of(analysis);
    // Posts are full of blocks that are only part of a program.
    for (Judgement& judgement : judgements) {
      if (is_block && !options_.typed_answer && judgement.obstacle == Obstacle::kUnparsable)
        judgement.obstacle = Obstacle::kFragment;
    }
    return judgements;
  }

  static std::vector<Judgement> syntax_error_of(Analysis& analysis) {
    const Prediction prediction = analysis.answer(analysis.default_profile(), Search::kGlance).prediction;
    if (!prediction.orders.empty() || prediction.diagnostics[0].code == "unsupported") return {};
    return {failure(Obstacle::kUnparsable, prediction.diagnostics[0].message, prediction.diagnostics[0].span)};
  }

  const CheckInput& input_;
  const CheckOptions& options_;
  SourceMap sources_;
  const SourceFile& file_;
  std::vector<Fence> fences_;
};

}  // namespace

FileReport check_file(const CheckInput& input, const CheckOptions& options) {
  FileContents contents = input.code             ? FileContents{*input.code}
                          : !input.error.empty() ? FileContents{.error = input.error}
                                                 : read_file(input.path);
  FileReport report;
  if (contents.error.empty()) {
    FileChecker checker(input, options, std::move(contents.text));
    report = checker.check();
    if (options.fixes) checker.fix(report);
  } else {
    report.findings.push_back({failure(Obstacle::kUnreadable, std::move(contents.error)), {1, 1}});
  }
  if (!report.error.empty()) report.exit_code = ExitCode::kBadInput;
  for (const Finding& finding : report.findings) report.exit_code = std::max(report.exit_code, exit_code_of(finding));
  return report;
}

}  // namespace loopcast::cli
