#include "explain/answers/findings.h"

#include "explain/wording.h"
#include "source/messages/check.h"

namespace loopcast {
namespace {

using Obstacle = Judgement::Obstacle;

Judgement failure(Obstacle obstacle, Text message, Span span = {}) {
  return {.verdict = Judgement::Verdict::kNotJudged, .obstacle = obstacle, .span = span, .summary = std::move(message)};
}

Judgement past_limit(const Diagnostic& limit) {
  Judgement judgement = failure(Obstacle::kIncomplete, limit.message, limit.span);
  judgement.reasons = {sentence(limit.help)};
  return judgement;
}

std::vector<Judgement> syntax_error_of(Analysis& analysis) {
  const Prediction prediction = analysis.answer(analysis.default_profile(), Search::kGlance).prediction;
  if (is_past_source_limit(prediction)) return {past_limit(prediction.diagnostics[0])};
  if (!prediction.orders.empty() || prediction.diagnostics[0].code == "unsupported") return {};
  return {failure(Obstacle::kUnparsable, prediction.diagnostics[0].message, prediction.diagnostics[0].span)};
}

struct FileChecker {
  const SourceMap& sources;
  const SourceFile& file;
  bool is_from_folder;
  const CheckOptions& options;
  const ModuleFiles::Reader& reader;
  std::vector<Fence> fences;

  Findings check() {
    std::vector<Snippet> snippets = find_snippets(file, options.settings.predict.run.max_heap_bytes);
    if (options.typed_answer && snippets.size() > 1) return {.error = say(messages::check::kAnswerNeedsOneSnippet)};
    if (const auto& error = snippets[0].error; error && error->code == "unreadable") return without_snippets(*error);
    if (const auto& error = snippets[0].error; error && error->code == "limit") return {{{past_limit(*error), {1, 1}}}};
    if (snippets[0].span != file.span()) fences = find_fences(file.text(), file.span().begin);
    Findings findings{.snippets = snippets.size()};
    for (Snippet& snippet : snippets) {
      const Offset start = snippet.span.begin;
      std::vector<Judgement> judgements = judge(std::move(snippet));
      if (judgements.empty()) judgements.emplace_back();
      for (Judgement& judgement : judgements) {
        const Span span =
            judgement.mistake && judgement.mistake->span.is_known() ? judgement.mistake->span : judgement.span;
        findings.list.push_back(
            {std::move(judgement), file.locate(span.is_known() ? span.begin : start), file.locate(start).line});
      }
    }
    return findings;
  }

  // A page of Markdown that has no code is nothing to complain of.
  [[nodiscard]] Findings without_snippets(const Diagnostic& error) const {
    const bool is_text = file.text().find('\0') == std::string_view::npos;
    if (is_text && is_from_folder) return {};
    return {{is_text && !options.typed_answer ? Finding{.location = {1, 1}} : unreadable_file(error.message)}};
  }

  [[nodiscard]] std::vector<Judgement> judge(Snippet snippet) const {
    const bool is_block = snippet.span != file.span();
    const std::vector<StatedAnswer> answers = options.typed_answer ? std::vector{typed_answer(*options.typed_answer)}
                                                                   : find_stated_answers(file, snippet, fences);
    if (answers.empty() && (is_block || is_from_folder)) return {};
    Analysis analysis(sources, std::move(snippet), file.name(), options.settings, reader);
    std::vector<Judgement> judgements = judge_answers(analysis, answers, options.runtimes);
    if (judgements.empty() && !is_block && !is_from_folder) return syntax_error_of(analysis);
    // Posts are full of blocks that are only part of a program.
    for (Judgement& judgement : judgements) {
      if (is_block && !options.typed_answer && judgement.obstacle == Obstacle::kUnparsable)
        judgement.obstacle = Obstacle::kFragment;
    }
    return judgements;
  }
};

}  // namespace

Findings check_answers(const SourceMap& sources, const SourceFile& file, FileOrigin origin, const CheckOptions& options,
                       const ModuleFiles::Reader& reader) {
  return FileChecker{sources, file, origin == FileOrigin::kFolder, options, reader}.check();
}

Finding unreadable_file(Text reason) { return {failure(Obstacle::kUnreadable, std::move(reason)), {1, 1}}; }

}  // namespace loopcast
