#include "lsp/review.h"

#include <algorithm>

#include "source/ascii.h"

namespace loopcast::lsp {
namespace {

using Standing = Study::Standing;

bool says_any(const Prediction& prediction, std::string_view codes) {
  return std::any_of(prediction.diagnostics.begin(), prediction.diagnostics.end(),
                     [&](const Diagnostic& said) { return is_one_of(said.code, codes); });
}

Standing standing_of(const Prediction& prediction) {
  if (says_any(prediction, "syntax-error undefined-name")) return Standing::kHalfTyped;
  const bool is_whole = prediction.complete || says_any(prediction, "limit");
  const bool lacks_parts =
      says_any(prediction, "unsupported unknown-package missing-import assumed-defined assumption");
  if (prediction.runs == 0 || !is_whole || lacks_parts) return Standing::kBeyondUs;
  const Order& usual = prediction.orders[0];
  return usual.end == End::kUncaught && !prints(usual) ? Standing::kBeyondUs : Standing::kJudged;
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
  study.calls = find_calls(analysis, study.answer, study.outline);
  return study;
}

}  // namespace loopcast::lsp
