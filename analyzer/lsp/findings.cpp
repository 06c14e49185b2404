#include "lsp/findings.h"

#include <algorithm>
#include <set>

#include "explain/compare.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/ascii.h"
#include "source/messages/editor.h"

namespace loopcast::lsp {
namespace {

using namespace messages::editor;

constexpr std::string_view kPassedOn = "starved never-runs never-resumes missing-global missing-syntax";
constexpr std::size_t kWidestReason = 80;
constexpr float kWholeShare = 1.01F;  // With room for rounding.

// The first line of `one` that `other` does not have in its place, or else the one that `other` has more.
const Line* first_difference(const Order& one, const Order& other) {
  const std::size_t same = overlap_of(one.lines, other.lines).first_lines;
  if (same < one.lines.size()) return &one.lines[same];
  return same < other.lines.size() ? &other.lines[same] : nullptr;
}

// Orders also differ when the code merely branches on an unknown value, or when a request fails. In a race, time
// decides or lines swap.
bool is_race(const Order& usual, const Order& other, bool makes_requests) {
  // Time divides the runs among orders, while each way of a branch counts in full.
  if (!makes_requests && usual.share + other.share < kWholeShare) return true;
  const std::size_t same = overlap_of(usual.lines, other.lines).first_lines;
  if (same >= std::min(usual.lines.size(), other.lines.size())) return false;
  const auto comes_later = [&](const Line& wanted, const Order& order) {
    return std::ranges::any_of(std::span(order.lines).subspan(same),
                               [&](const Line& line) { return is_same_line(line, wanted); });
  };
  return comes_later(usual.lines[same], other) && comes_later(other.lines[same], usual);
}

std::optional<Diagnostic> find_race(const Study& study) {
  const std::vector<Order>& orders = study.answer.prediction.orders;
  for (std::size_t other = 1; other < orders.size(); ++other) {
    const Line* line = orders[other].rare ? nullptr : first_difference(orders[0], orders[other]);
    if (line == nullptr || !is_race(orders[0], orders[other], study.outline.makes_requests)) continue;
    const Text& when = orders[other].when;
    return Diagnostic{Severity::kWarning, "race", say(kRace, quote(line->text)), line->site.span,
                      when.empty() ? Text() : say(kOtherOrderIf, when)};
  }
  return std::nullopt;
}

void add_rejections(std::vector<Diagnostic>& found, const Prediction& prediction) {
  std::set<Offset> seen;
  for (const Order& order : prediction.orders) {
    for (const Line& line : order.lines) {
      // Any request or read may fail, so that alone is not worth a mark.
      const bool is_accident = &order != &prediction.orders[0] && line.text.find("⟨") != std::string::npos;
      if (order.rare || line.stream != Stream::kRuntime || is_accident) continue;
      for (const std::string_view report : {"Uncaught (in promise) ", "UnhandledPromiseRejectionWarning: "}) {
        if (!line.text.starts_with(report) || !seen.insert(line.site.span.begin).second) continue;
        const Text reason = quote(std::string_view(line.text).substr(report.size()), kWidestReason);
        found.push_back({Severity::kWarning, "unhandled-rejection", say(kUnhandled, reason), line.site.span,
                         order.end == End::kUnhandledRejection ? ending_of(order) : Text()});
      }
    }
  }
}

std::optional<Diagnostic> find_difference(Study& study) {
  const std::optional<RuntimeGroup> group = main_difference(*study.analysis, study.answer);
  if (!group) return std::nullopt;
  const Order& usual = study.answer.prediction.orders[0];
  const Order& other = group->answer.prediction.orders[0];
  const Line* line = first_difference(usual, other);
  // Most modern code needs something that the oldest runtimes lack.
  const bool only_lacks_feature = other.end == End::kUncaught && usual.end != End::kUncaught;
  if (line == nullptr || only_lacks_feature) return std::nullopt;
  return Diagnostic{Severity::kNote, "runtime-difference", describe(*group), line->site.span};
}

void add_wrong_answers(std::vector<Diagnostic>& found, Review& review, Study& study) {
  for (const Judgement& judgement : judge_stated_answers(review, study)) {
    if (judgement.verdict != Judgement::Verdict::kWrong) continue;
    const bool has_place = judgement.mistake && judgement.mistake->span.is_known();
    found.push_back({Severity::kError, "wrong-answer", headline_of(judgement),
                     has_place ? judgement.mistake->span : judgement.span, join_sentences(judgement.reasons)});
  }
}

// A mark has to be in the document, and wide enough to see.
Span visible_span(const SourceFile& file, const Study& study, Span span) {
  if (!span.is_known() || span.end > file.span().end) span = {study.span().begin, study.span().begin};
  const auto is_word_at = [&](Offset at) { return is_ascii_letter(file.text({at, at + 1})[0]); };
  if (span.begin != span.end) return span;
  while (span.end < file.span().end && is_word_at(span.end)) ++span.end;
  return span;
}

}  // namespace

std::vector<Judgement> judge_stated_answers(Review& review, Study& study) {
  const std::vector<StatedAnswer> stated =
      find_stated_answers(review.file(), study.analysis->snippet(), review.fences());
  std::vector<const Profile*> runtimes;
  if (review.preferences().runtime != nullptr) runtimes.push_back(find_profile(study.answer.profile.name));
  return judge_answers(*study.analysis, stated, runtimes);
}

std::vector<Diagnostic> findings_of(Review& review) {
  std::vector<Diagnostic> all;
  for (Study& study : review.studies()) {
    if (study.standing != Study::Standing::kJudged || review.is_cancelled()) continue;
    const Prediction& prediction = study.answer.prediction;
    std::vector<Diagnostic> found;
    for (const Diagnostic& said : prediction.diagnostics) {
      if (is_one_of(said.code, kPassedOn)) found.push_back({said.severity, said.code, said.message, said.span});
    }
    if (std::optional<Diagnostic> race = find_race(study)) found.push_back(std::move(*race));
    add_rejections(found, prediction);
    if (std::optional<Diagnostic> difference = find_difference(study)) found.push_back(std::move(*difference));
    add_wrong_answers(found, review, study);
    for (Diagnostic& finding : found) {
      finding.span = visible_span(review.file(), study, finding.span);
      all.push_back(std::move(finding));
    }
  }
  return all;
}

}  // namespace loopcast::lsp
