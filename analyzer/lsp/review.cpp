#include "lsp/review.h"

#include <algorithm>
#include <map>

#include "explain/trace.h"
#include "source/ascii.h"

namespace loopcast::lsp {
namespace {

using Standing = Study::Standing;

bool says_any(const Prediction& prediction, std::string_view codes) {
  return std::any_of(prediction.diagnostics.begin(), prediction.diagnostics.end(),
                     [&](const Diagnostic& said) { return is_one_of(said.code, codes); });
}

bool prints(const Order& order) {
  return std::any_of(order.lines.begin(), order.lines.end(),
                     [](const Line& line) { return line.stream != Stream::kRuntime; });
}

Standing standing_of(const Prediction& prediction) {
  if (says_any(prediction, "syntax-error undefined-name")) return Standing::kHalfTyped;
  const bool is_whole = prediction.complete || says_any(prediction, "limit");
  const bool lacks_parts =
      says_any(prediction, "unsupported unknown-package missing-import assumed-defined assumption");
  if (prediction.orders.empty() || !is_whole || lacks_parts) return Standing::kBeyondUs;
  const Order& usual = prediction.orders[0];
  return usual.end == End::kUncaught && !prints(usual) ? Standing::kBeyondUs : Standing::kJudged;
}

// A file that only defines things is there for other code to call.
bool does_something(Study& study) {
  const std::vector<Order>& orders = study.answer.prediction.orders;
  if (orders[0].end != End::kExit || std::any_of(orders.begin(), orders.end(), prints)) return true;
  const std::vector<TracedJob> jobs = trace_order(*study.analysis, study.answer, orders[0]).jobs;
  return std::any_of(jobs.begin(), jobs.end(), [](const TracedJob& job) {
    return job.role != JobRole::kScript && job.role != JobRole::kInternal;
  });
}

std::vector<Call> find_calls(Study& study) {
  const Prediction& prediction = study.answer.prediction;
  std::map<Offset, Call> by_end;
  const auto call_at = [&](Span span) -> Call& {
    Call& call = by_end[span.end];
    call.span = span;
    call.lines.resize(prediction.orders.size());
    return call;
  };
  // "Never" is a promise about every run, so it needs all of them, and no caller out of sight.
  const Outline& outline = study.outline;
  const bool is_closed =
      !outline.exports && (!outline.listens || !study.analysis->settings().predict.run.clicks.empty());
  if (prediction.complete && is_closed && !outline.console_calls.empty() && does_something(study)) {
    for (const Span span : outline.console_calls) call_at(span);
  }
  for (std::size_t order = 0; order < prediction.orders.size(); ++order) {
    const std::vector<Line>& lines = prediction.orders[order].lines;
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
      const Line& line = lines[index];
      if (line.stream == Stream::kRuntime || !study.holds(line.site.span)) continue;
      call_at(line.site.span).lines[order].push_back(index);
    }
  }
  std::vector<Call> calls;
  calls.reserve(by_end.size());
  for (auto& [end, call] : by_end) calls.push_back(std::move(call));
  return calls;
}

}  // namespace

Review::Review(std::string path, std::string text, Preferences preferences, ImportReader reader)
    : file_(sources_.add(std::move(path), text.size() <= kLargestDocument ? std::move(text) : "")),
      preferences_(std::move(preferences)),
      reader_(std::move(reader)) {
  preferences_.settings.predict.run.cancelled = &is_cancelled_;
}

std::vector<Study>& Review::studies() {
  if (studies_) return *studies_;
  std::vector<Study>& studies = studies_.emplace();
  if (is_cancelled()) return studies;
  for (Snippet& snippet : find_snippets(file_)) {
    if (!is_cancelled()) studies.push_back(study(std::move(snippet)));
  }
  return studies;
}

Study* Review::study_at(Offset offset) {
  for (Study& study : studies()) {
    if (study.holds({offset, offset})) return &study;
  }
  return nullptr;
}

const std::vector<Fence>& Review::fences() {
  if (fences_) return *fences_;
  const bool is_markdown = !studies().empty() && studies()[0].span() != file_.span();
  return fences_.emplace(is_markdown ? find_fences(file_.text(), file_.span().begin) : std::vector<Fence>());
}

Study Review::study(Snippet snippet) {
  const ModuleFiles::Reader read_import = [this](const std::string& relative) -> const SourceFile* {
    std::optional<std::string> text = reader_(file_.name(), relative);
    return text ? &sources_.add(relative, std::move(*text)) : nullptr;
  };
  Study study{std::make_unique<Analysis>(sources_, std::move(snippet), file_.name(), preferences_.settings,
                                         reader_ ? read_import : nullptr)};
  Analysis& analysis = *study.analysis;
  // One setting serves a whole project, in which a page still needs a browser.
  const Profile* wanted = preferences_.runtime;
  const bool is_usable =
      wanted != nullptr && (wanted->host == HostKind::kBrowser || analysis.needed_host() != HostKind::kBrowser);
  study.answer = analysis.answer(is_usable ? *wanted : analysis.default_profile());
  if (!is_cancelled()) study.standing = standing_of(study.answer.prediction);
  if (study.standing != Standing::kJudged) return study;
  study.outline = outline_of(analysis.snippet());
  study.calls = find_calls(study);
  return study;
}

}  // namespace loopcast::lsp
