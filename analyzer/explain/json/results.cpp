#include "explain/json/results.h"

#include "explain/answers/findings.h"
#include "explain/compare.h"
#include "explain/json/writer.h"
#include "explain/promise_form/promise_form.h"
#include "explain/puzzles/generator.h"
#include "explain/why.h"
#include "explain/witness/witness.h"

namespace loopcast {

using namespace results;

std::string answer_json(const Analysis& analysis, const Answer& answer, Language language) {
  const Writer writer(analysis, language);
  return writer.result(answer, {{"orders", writer.orders(answer)}});
}

std::string trace_json(const Analysis& analysis, const Answer& answer, std::size_t order, const Trace& trace,
                       Language language) {
  const Writer writer(analysis, language);
  Json body = {{"order", order + 1}, {"order_count", answer.prediction.orders.size()}};
  body.update(writer.order(answer.prediction.orders[order]));
  body.update(writer.trace(trace));
  return writer.result(answer, std::move(body));
}

std::string why_json(const Analysis& analysis, const Answer& answer, const Why& why, Language language) {
  const Writer writer(analysis, language);
  const auto text = [&](const Text& prose) { return writer.text(prose); };
  const auto told = [&](const Why::Case& one) {
    return Json{{"order", one.order + 1},
                {"as_asked", one.is_as_asked},
                {"when", text(answer.prediction.orders[one.order].when)},
                {"chain", array_of(one.chain, text)}};
  };
  return writer.result(answer, {{"verdict", word_for(why.verdict, "before after either never-both no-such-line")},
                                {"summary", text(why.summary)},
                                {"cases", array_of(why.cases, told)},
                                {"notes", array_of(why.notes, text)}});
}

std::string comparison_json(const Analysis& analysis, const std::vector<RuntimeGroup>& groups, Language language) {
  if (groups[0].answer.prediction.orders.empty()) return answer_json(analysis, groups[0].answer, language);
  const Writer writer(analysis, language);
  const auto group = [&](const RuntimeGroup& listed) { return writer.group(listed); };
  return writer.result(groups[0].answer, {{"groups", array_of(groups, group)}});
}

std::string witness_json(const Analysis& analysis, const Answer& answer, std::size_t order, const Witness& witness,
                         Language language) {
  const Writer writer(analysis, language);
  const auto text = [&](const Text& prose) { return writer.text(prose); };
  return writer.result(answer, {{"order", order + 1},
                                {"forced", witness.obstacles.empty()},
                                {"obstacles", array_of(witness.obstacles, text)},
                                {"script", witness.script}});
}

std::string generated_json(const Recipe& recipe, const Generated& program) {
  return as_line({{"seed", recipe.seed}, {"statements", program.statements}, {"code", program.code}});
}

std::string finding_json(const std::string& path, const Finding& finding, Language language) {
  const Judgement& judgement = finding.judgement;
  const auto or_null = [](const std::optional<std::string>& text) { return text ? Json(*text) : Json(); };
  Json json = {{"file", path},
               {"line", finding.location.line},
               {"column", finding.location.column},
               {"snippet_line", finding.snippet_line},
               {"verdict", name_of(judgement.verdict)},
               {"message", headline_of(judgement).in(language)},
               {"reasons", array_of(judgement.reasons, [&](const Text& reason) { return reason.in(language); })}};
  if (!judgement.runtime.empty()) json["runtime"] = judgement.runtime;
  if (!judgement.right_on.empty()) json["right_on"] = judgement.right_on;
  if (judgement.obstacle != Judgement::Obstacle::kNone) json["obstacle"] = name_of(judgement.obstacle);
  if (const std::optional<Mistake>& mistake = judgement.mistake) {
    json["mistake"] = {
        {"position", mistake->position}, {"stated", or_null(mistake->stated)}, {"printed", or_null(mistake->printed)}};
    json["output"] = judgement.output;
  }
  if (judgement.verdict == Judgement::Verdict::kWrong) {
    json["fixable"] = !judgement.fix.empty();
    json["fixed"] = finding.is_fixed;
  }
  return as_line(json);
}

std::string promise_form_json(const Analysis& analysis, const Profile& profile, const PromiseForm& form,
                              Language language) {
  static constexpr std::string_view kModes[] = {"modern", "legacy", "node8"};
  static constexpr std::string_view kForms[] = {"chain", "callbacks", "generator"};
  const auto function = [&](const RewrittenFunction& each) {
    return Json{{"line", each.location.line},
                {"column", each.location.column},
                {"form", kForms[static_cast<std::size_t>(each.form)]},
                {"reason", each.reason.in(language)}};
  };
  const Answer answer{profile, {.complete = form.code.has_value(), .diagnostics = form.diagnostics}};
  return Writer(analysis, language)
      .result(answer, {{"await", kModes[static_cast<std::size_t>(profile.engine.await_mode)]},
                       {"code", form.code ? Json(*form.code) : Json()},
                       {"functions", array_of(form.functions, function)}});
}

std::string profile_json(const Profile& profile, Language language) {
  Json quirks = Json::object();
  for (const Quirk& quirk : all_quirks()) {
    if (quirk.applies_to(profile)) quirks[std::string(quirk.name)] = quirk.describe(profile).in(language);
  }
  return as_line({{"runtime", profile.name},
                  {"product", profile.product},
                  {"version", profile.version},
                  {"first_major", profile.first_major},
                  {"host", profile.host == HostKind::kBrowser ? "browser" : "node"},
                  {"quirks", std::move(quirks)}});
}

}  // namespace loopcast
