#include "lsp/actions.h"

#include <algorithm>

#include "explain/promise_form/promise_form.h"
#include "explain/wording.h"
#include "lsp/findings.h"
#include "source/messages/editor.h"
#include "web/page.h"

namespace loopcast::lsp {
namespace {

using namespace messages::editor;

constexpr std::size_t kLongestAnswer = 200;

// What a snippet's first line has in front of its code: the indent of a list, or the marks of a block quote.
std::string_view margin_of(const SourceFile& file, const Study& study) {
  if (study.span() == file.span()) return "";
  const std::string_view fence = file.text(file.line_span(file.locate(study.span().begin - 1).line));
  return fence.substr(0, fence.find_first_not_of("> \t"));
}

// A comment at the end of the snippet, if its output is certain and fits in one.
std::optional<Edit> answer_to_insert(const Review& review, const Study& study) {
  const Prediction& prediction = study.answer.prediction;
  const Order& order = prediction.orders[0];
  const bool is_certain = prediction.complete && (prediction.orders.size() == 1 || prediction.orders[1].rare);
  const bool is_whole =
      order.end != End::kEndless && order.end != End::kStarved && order.lines.size() <= kLongestAnswer;
  const bool is_code = study.analysis->snippet().form != Snippet::Form::kPage;
  if (!is_certain || !is_whole || !is_code || order.lines.empty()) return std::nullopt;

  const std::string_view code = review.file().text(study.span());
  const std::string line_end = code.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  const std::string margin(margin_of(review.file(), study));
  std::string comment;
  const auto add_row = [&](std::string_view row) { comment.append(line_end).append(margin).append("// ").append(row); };
  add_row(review.in_language(say(kOutputLabel)));
  for (const Line& line : order.lines) {
    for (const std::string_view row : split(line.text, '\n')) {
      // Some control characters would end the comment.
      if (visible(row) != row || row.find("⟨") != std::string_view::npos) return std::nullopt;
      add_row(row);
    }
  }
  const auto end = static_cast<Offset>(study.span().begin + code.find_last_not_of("\r\n") + 1);
  return Edit{{end, end}, comment};
}

void add_answer_actions(std::vector<Action>& actions, Review& review, Study& study) {
  bool has_answer = false;
  for (Judgement& judgement : judge_stated_answers(review, study)) {
    has_answer = has_answer || judgement.verdict != Judgement::Verdict::kNoAnswer;
    if (judgement.fix.empty()) continue;
    actions.push_back({"quickfix", review.in_language(say(kFixAnswer)), std::move(judgement.fix)});
  }
  if (std::optional<Edit> edit = has_answer ? std::nullopt : answer_to_insert(review, study)) {
    actions.push_back({"refactor", review.in_language(say(kInsertAnswer)), {std::move(*edit)}});
  }
}

// A snippet's text has spaces where its margin was.
std::string with_margin(std::string_view code, std::string_view margin) {
  std::string lines;
  for (std::string_view line : split(code, '\n')) {
    line.remove_prefix(std::min({line.find_first_not_of(' '), line.size(), margin.size()}));
    lines.append(margin).append(line).append("\n");
  }
  lines.resize(lines.size() - 1 - (code.ends_with('\n') ? margin.size() : 0));
  return lines;
}

void add_rewrite(std::vector<Action>& actions, const Review& review, Study& study) {
  const PromiseForm form = to_promise_form(*study.analysis, study.answer.profile);
  if (!form.code || form.functions.empty()) return;
  const std::string_view written = review.file().text(study.span());
  const std::string& read = study.analysis->snippet().text;
  const auto is_kept = [](char as_written, char as_read) { return as_written == as_read || as_written == '>'; };
  const bool has_types = !std::equal(written.begin(), written.end(), read.begin(), read.end(), is_kept);
  actions.push_back({"refactor.rewrite",
                     review.in_language(say(has_types ? kRewriteWithoutTypes : kRewrite)),
                     {{study.span(), with_margin(*form.code, margin_of(review.file(), study))}}});
}

// In Markdown, a snippet's answer follows it.
Study* study_at_or_above(Review& review, Offset offset) {
  Study* above = nullptr;
  for (Study& study : review.studies()) {
    if (study.span().begin <= offset) above = &study;
  }
  return above;
}

}  // namespace

std::vector<Action> actions_at(Review& review, Offset offset) {
  std::vector<Action> actions;
  Study* study = study_at_or_above(review, offset);
  if (study == nullptr || study->calls.empty()) return actions;
  add_answer_actions(actions, review, *study);
  if (!study->holds({offset, offset})) {
    std::erase_if(actions, [](const Action& action) { return action.kind != "quickfix"; });
    return actions;
  }
  add_rewrite(actions, review, *study);
  actions.push_back({"refactor", review.in_language(say(kOpenStepper))});
  return actions;
}

std::optional<std::string> stepper_page_at(Review& review, Offset offset) {
  Study* study = study_at_or_above(review, offset);
  if (study == nullptr && !review.studies().empty()) study = &review.studies().front();
  if (study == nullptr || study->answer.prediction.orders.empty()) return std::nullopt;
  return stepper_page(*study->analysis,
                      {.runtime = find_profile(study->answer.profile.name), .language = review.preferences().language});
}

}  // namespace loopcast::lsp
