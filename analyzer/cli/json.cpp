#include "cli/json.h"

#include <nlohmann/json.hpp>

#include "cli/check/report.h"
#include "cli/diagnostics.h"
#include "explain/compare.h"
#include "explain/naming.h"
#include "explain/narration.h"
#include "explain/orders.h"
#include "explain/promise_form/promise_form.h"
#include "explain/puzzles/generator.h"
#include "explain/why.h"
#include "explain/wording.h"

namespace loopcast::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string as_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

template <typename Items, typename Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

// Writes the results about one snippet.
class Writer {
 public:
  Writer(const Analysis& analysis, Language language) : analysis_(analysis), language_(language) {}

  // The members that every result starts and ends with, around those of `body`.
  [[nodiscard]] std::string result(const Answer& answer, Json body) const {
    Json json = {
        {"file", analysis_.path()}, {"runtime", answer.profile.name}, {"complete", answer.prediction.complete}};
    for (const auto& member : body.items()) json[member.key()] = std::move(member.value());
    json["diagnostics"] = diagnostics(answer);
    json["snippet_line"] = std::max(analysis_.sources().locate(analysis_.snippet().span.begin).line, 1U);
    return as_line(json);
  }

  [[nodiscard]] Json orders(const Answer& answer) const {
    return array_of(answer.prediction.orders, [&](const Order& listed) { return order(listed); });
  }

  [[nodiscard]] Json group(const RuntimeGroup& group) const {
    const auto cause = [&](const Cause& cause) {
      return Json{{"quirk", cause.quirk}, {"here", text(cause.here)}, {"base", text(cause.on_base)}};
    };
    return {{"runtimes", group.runtimes},
            {"runtime", group.answer.profile.name},
            {"complete", group.answer.prediction.complete},
            {"orders", orders(group.answer)},
            {"difference", text(group.difference)},
            {"reason", text(group.reason)},
            {"causes", array_of(group.causes, cause)},
            {"diagnostics", diagnostics(group.answer)}};
  }

  [[nodiscard]] const std::string& text(const Text& prose) const { return prose.in(language_); }

  // What has no place of its own is at the start of the snippet. `file` is there only for an imported one.
  [[nodiscard]] Json placed(Json json, Offset offset) const {
    const SourceMap& sources = analysis_.sources();
    const SourceFile* file = sources.file_at(offset != 0 ? offset : analysis_.snippet().span.begin);
    const Location location =
        file != nullptr ? file->locate(std::max(offset, analysis_.snippet().span.begin)) : Location{1, 1};
    json["line"] = location.line;
    json["column"] = location.column;
    if (file != nullptr && file->name() != analysis_.path()) json["file"] = file->name();
    return json;
  }

  [[nodiscard]] Json line(const Line& line) const {
    Json json = Json::object();
    json["text"] = line.text;
    json["stream"] = name_of(line.stream);
    json = placed(std::move(json), line.site.span.begin);
    json["queue"] = name_of(line.job_kind->queue);
    return json;
  }

  [[nodiscard]] Json order(const Order& order) const {
    Json json = Json::object();
    json["lines"] = array_of(order.lines, [&](const Line& printed) { return line(printed); });
    json["end"] = name_of(order.end);
    json["exit_code"] = order.exit_code;
    json["rare"] = order.rare;
    json["when"] = text(order.when);
    return json;
  }

  [[nodiscard]] Json diagnostics(const Answer& answer) const {
    return array_of(answer.prediction.diagnostics, [&](const Diagnostic& diagnostic) {
      Json json = placed({{"severity", severity_name(diagnostic.severity)},
                          {"code", diagnostic.code},
                          {"message", text(diagnostic.message)}},
                         diagnostic.span.begin);
      if (!diagnostic.help.empty()) json["help"] = text(diagnostic.help);
      return json;
    });
  }

 private:
  const Analysis& analysis_;
  Language language_;
};

Json id_json(TraceId id) { return id != kNoId ? Json(id) : Json(); }

template <typename Enum>
std::string_view word_for(Enum value, std::string_view words) {
  return split(words, ' ')[static_cast<std::size_t>(value)];
}

class TraceWriter : public Writer {
 public:
  TraceWriter(const Analysis& analysis, const Trace& trace, Language language)
      : Writer(analysis, language), trace_(trace), names_(trace, analysis.sources()) {}

  [[nodiscard]] Json steps(const std::vector<Passage>& passages) const {
    return array_of(trace_.steps,
                    [&](const TraceStep& one) { return step(one, passages[&one - trace_.steps.data()]); });
  }
  [[nodiscard]] Json jobs() const {
    return array_of(trace_.jobs, [&](const TracedJob& one) { return job(one, &one - trace_.jobs.data()); });
  }
  [[nodiscard]] Json promises() const {
    return array_of(trace_.promises,
                    [&](const TracedPromise& one) { return promise(one, &one - trace_.promises.data()); });
  }

 private:
  [[nodiscard]] Json step(const TraceStep& step, const Passage& passage) const {
    const auto queue = [](const QueueContents& contents) {
      return Json{{"queue", contents.queue ? name_of(*contents.queue) : "waiting"},
                  {"size", contents.size},
                  {"jobs", contents.first_jobs}};
    };
    return {{"job", id_json(step.job)},
            {"phase", name_of(step.phase)},
            {"clock_ms", step.clock_ms},
            {"text", text(passage.heading)},
            {"events", array_of(passage.notes, [&](const Note& one) { return note(one); })},
            {"queues", array_of(step.queues, queue)}};
  }

  [[nodiscard]] Json note(const Note& note) const {
    if (note.event == nullptr) return {{"kind", "remark"}, {"text", text(note.text)}};
    const TraceEvent& event = *note.event;
    Json json = placed(
        {{"kind", word_for(event.kind, "printed waits queued cancelled settled remark")}, {"text", text(note.text)}},
        event.at);
    if (event.kind != TraceEvent::Kind::kRemark)
      json[std::string(word_for(event.kind, "index job job job promise"))] = event.subject;
    json["stack"] = array_of(event.stack, [&](const StackFrame& frame) {
      return placed({{"name", text(frame_name(frame))}}, frame.at);
    });
    json["depth"] = event.depth;
    return json;
  }

  [[nodiscard]] Json job(const TracedJob& job, TraceId id) const {
    return placed({{"label", text(names_.label(id))},
                   {"queue", name_of(job.queue)},
                   {"api", job.api},
                   {"hidden", job.is_hidden()},
                   {"delay_ms", job.delay_ms ? Json(*job.delay_ms) : Json()},
                   {"promise", id_json(job.promise)},
                   {"made_in", id_json(job.made_in)},
                   {"queued_in", id_json(job.queued_in)},
                   {"started_in", id_json(job.started_in)},
                   {"behind", id_json(job.behind)},
                   {"cancelled", job.is_cancelled},
                   {"prints", job.lines}},
                  job.made_at);
  }

  [[nodiscard]] Json promise(const TracedPromise& promise, TraceId id) const {
    return placed({{"label", text(names_.promise(id))},
                   {"state", word_for(promise.state, "pending fulfilled rejected")},
                   {"made_in", id_json(promise.made_in)},
                   {"settled_in", id_json(promise.settled_in)}},
                  promise.made_at);
  }

  const Trace& trace_;
  Naming names_;
};

}  // namespace

std::string answer_json(const Analysis& analysis, const Answer& answer, Language language) {
  const Writer writer(analysis, language);
  return writer.result(answer, {{"orders", writer.orders(answer)}});
}

std::string trace_json(const Analysis& analysis, const Answer& answer, std::size_t order, const Trace& trace,
                       Language language) {
  const TraceWriter writer(analysis, trace, language);
  Json body = {{"order", order + 1}, {"order_count", answer.prediction.orders.size()}};
  body.update(writer.order(answer.prediction.orders[order]));
  body["steps"] = writer.steps(narrate(trace, analysis.sources()));
  body["jobs"] = writer.jobs();
  body["promises"] = writer.promises();
  body["cut_short"] = trace.is_cut_short;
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
  const Writer writer(analysis, language);
  const auto group = [&](const RuntimeGroup& listed) { return writer.group(listed); };
  return writer.result(groups[0].answer, {{"groups", array_of(groups, group)}});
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

std::string promise_form_json(const Analysis& analysis, const Answer& answer, const PromiseForm& form,
                              Language language) {
  static constexpr std::string_view kModes[] = {"modern", "legacy", "node8"};
  static constexpr std::string_view kForms[] = {"chain", "callbacks", "generator"};
  const auto function = [&](const RewrittenFunction& each) {
    return Json{{"line", each.location.line},
                {"column", each.location.column},
                {"form", kForms[static_cast<std::size_t>(each.form)]},
                {"reason", each.reason.in(language)}};
  };
  return Writer(analysis, language)
      .result(answer, {{"await", kModes[static_cast<std::size_t>(answer.profile.engine.await_mode)]},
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

}  // namespace loopcast::cli
