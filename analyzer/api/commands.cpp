// A call for each command that has --json.

#include <array>

#include "api/request.h"
#include "explain/answers/findings.h"
#include "explain/compare.h"
#include "explain/json/results.h"
#include "explain/promise_form/promise_form.h"
#include "explain/puzzles/generator.h"
#include "explain/trace.h"
#include "explain/why.h"
#include "explain/witness/witness.h"
#include "source/messages/api.h"
#include "source/messages/promise_form.h"

namespace loopcast::api {
namespace {

void serve_predict(Request& request) {
  request.for_each_answer([&](Analysis& analysis, const Answer& answer) {
    request.reply(answer_json(analysis, answer, request.language()));
  });
}

void serve_explain(Request& request) {
  request.for_each_answer([&](Analysis& analysis, const Answer& answer) {
    const std::optional<std::size_t> order = request.chosen_order(answer);
    if (!order) return;
    const Trace trace = trace_order(analysis, answer, answer.prediction.orders[*order]);
    request.reply(trace_json(analysis, answer, *order, trace, request.language()));
  });
}

void serve_why(Request& request) {
  const std::string first = request.needed_text("first");
  const std::string second = request.needed_text("second");
  request.for_each_answer([&](Analysis& analysis, const Answer& answer) {
    const std::optional<std::size_t> order = request.number("order") ? request.chosen_order(answer) : std::nullopt;
    request.reply(why_json(analysis, answer, explain_why(analysis, answer, first, second, order), request.language()));
  });
}

void serve_compare(Request& request) {
  request.for_each_snippet([&](Analysis& analysis) {
    const Runtimes& named = request.named_runtimes();
    const Runtimes runtimes = runtimes_to_compare(analysis, named);
    const std::vector<RuntimeGroup> groups = compare_runtimes(analysis, base_runtime(analysis, named), runtimes);
    request.reply(comparison_json(analysis, groups, request.language()));
  });
}

void serve_check(Request& request) {
  SourceMap sources;
  const SourceFile& file = request.add_source(sources);
  const CheckOptions options{request.settings(), request.named_runtimes(), request.text("answer")};
  if (request.is_refused()) return;
  const Findings findings =
      check_answers(sources, file, FileOrigin::kNamed, options, request.import_reader(sources, file));
  if (!findings.error.empty()) return request.refuse(findings.error);
  for (const Finding& finding : findings.list) request.reply(finding_json(file.name(), finding, request.language()));
}

void serve_witness(Request& request) {
  request.for_each_answer([&](Analysis& analysis, const Answer& answer) {
    const std::optional<std::size_t> order = request.chosen_order(answer);
    if (!order) return;
    const Witness witness = make_witness(analysis, answer, *order, request.language());
    request.reply(witness_json(analysis, answer, *order, witness, request.language()));
  });
}

void serve_generate(Request& request) {
  const std::uint64_t level = request.number("level").value_or(kHighestLevel);
  if (level < 1 || level > kHighestLevel) return request.refuse(say(messages::api::kBadMember, "level", level));
  const Recipe recipe{.seed = request.number("seed").value_or(1),
                      .level = static_cast<int>(level),
                      .is_steady = request.boolean("steady").value_or(false)};
  request.reply(generated_json(recipe, generate_program(recipe)));
}

void serve_runtimes(Request& request) {
  const Runtimes& named = request.named_runtimes();
  for (const Profile* profile : named.empty() ? all_runtimes() : named) {
    request.reply(profile_json(*profile, request.language()));
  }
}

constexpr auto kCalls = std::to_array<Call>({
    {"predict", "", serve_predict},
    {"explain", "order", serve_explain},
    {"why", "first second order", serve_why},
    {"compare", "", serve_compare},
    {"lower", "", serve_lower},
    {"check", "answer", serve_check},
    {"witness", "order", serve_witness},
    {"generate", "seed level steady", serve_generate},
    {"runtimes", "", serve_runtimes},
});

}  // namespace

void serve_lower(Request& request) {
  if (request.named_runtimes().size() > 1) return request.refuse(say(messages::promise_form::kOneRuntime));
  request.for_each_snippet([&](Analysis& analysis) {
    const Profile profile = profile_to_lower_for(analysis, request.named_runtimes());
    request.reply(promise_form_json(analysis, profile, to_promise_form(analysis, profile), request.language()));
  });
}

std::span<const Call> command_calls() { return kCalls; }

}  // namespace loopcast::api
