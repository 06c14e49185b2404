// The calls that only the playground makes; playground/page/replies.mjs has their types. A page has to draw whatever it
// is sent, so no reply grows with the length of a run.

#include <algorithm>
#include <array>

#include "api/request.h"
#include "explain/answers/judge.h"
#include "explain/calls/calls.h"
#include "explain/compare.h"
#include "explain/orders.h"
#include "explain/puzzles/quiz.h"
#include "explain/story.h"
#include "explain/why.h"
#include "source/messages/compare.h"
#include "source/messages/playground.h"
#include "source/messages/puzzles.h"
#include "web/words.h"

namespace loopcast::api {
namespace {

using results::array_of;
using results::Json;
using results::Writer;

// A tab has less memory to spare than a process.
constexpr std::size_t kHeapBytes = std::size_t{256} << 20;
constexpr std::size_t kLines = 150'000;

constexpr std::uint64_t kMostQuickSteps = 1'000'000;
constexpr TraceLimits kTraceLimits{.steps = 1000, .events = 5000};
constexpr std::size_t kFirstLines = 200;  // Of the output.
constexpr std::size_t kLastLines = 50;
constexpr std::size_t kLinesInColumn = 30;
constexpr std::size_t kLinesBeforeDifference = 3;
constexpr std::size_t kLongestLine = 2000;  // In bytes.
constexpr std::size_t kMostCalls = 2000;
constexpr std::size_t kMostDiagnostics = 20;

// The first snippet of a request, answered on one runtime.
struct Topic {
  Request& request;
  Analysis& analysis;
  Answer answer;
  Writer writer;

  [[nodiscard]] const std::vector<Order>& orders() const { return answer.prediction.orders; }
};

template <Json (*Reply)(Topic&)>
void serve(Request& request) {
  SourceMap sources;
  const SourceFile& file = request.add_source(sources);
  std::vector<Snippet> snippets = find_snippets(file);
  Settings settings = request.settings();
  settings.predict.run.max_heap_bytes = kHeapBytes;
  settings.predict.run.max_lines = kLines;
  Analysis analysis(sources, std::move(snippets[0]), file.name(), std::move(settings));
  Topic topic{request, analysis, analysis.answer(base_runtime(analysis, request.named_runtimes())),
              Writer(analysis, request.language())};
  if (snippets.size() > 1) {
    topic.answer.prediction.diagnostics.push_back(
        {Severity::kNote, "several-snippets", say(messages::playground::kFirstSnippet, snippets.size())});
  }
  request.reply(results::as_line(Reply(topic)));
}

Json texts_json(const Topic& topic, const std::vector<Text>& texts) {
  return array_of(texts, [&](const Text& text) { return topic.writer.text(text); });
}

std::string clipped(const std::string& text) {
  if (text.size() <= kLongestLine) return text;
  std::size_t size = kLongestLine;
  while ((text[size] & 0xC0) == 0x80 && size > 0) --size;
  return text.substr(0, size) + "…";
}

// The lines from `first` on, `count` at most, and the last `tail`. Those that differ from `reference` are `moved`.
Json log_json(const Topic& topic, const Order& order, const Order& reference, std::size_t first, std::size_t count,
              std::size_t tail = 0) {
  const std::vector<bool> moved = changes_between(reference.lines, order.lines).in_other;
  Json lines = Json::array();
  for (std::size_t index = first; index < order.lines.size(); ++index) {
    if (index >= first + count && index + tail < order.lines.size()) continue;
    Line line = order.lines[index];
    line.text = clipped(line.text);
    Json& json = lines.emplace_back(topic.writer.line(line));
    json["index"] = index;
    json["origin"] = topic.writer.text(origin_of(line, topic.analysis.sources()));
    json["moved"] = static_cast<bool>(moved[index]);
  }
  return {{"count", order.lines.size()}, {"lines", std::move(lines)}, {"ending", topic.writer.text(ending_of(order))}};
}

Json calls_json(Topic& topic, std::size_t order) {
  std::vector<loopcast::Call> calls = find_calls(topic.analysis, topic.answer, outline_of(topic.analysis.snippet()));
  calls.resize(std::min(calls.size(), kMostCalls));
  std::ranges::sort(calls, {}, [](const loopcast::Call& call) { return call.span.begin; });
  return array_of(calls, [&](const loopcast::Call& call) {
    const std::vector<std::uint32_t>& lines = call.lines[order];
    return Json{{"line", topic.analysis.sources().locate(call.span.begin).line},
                {"label", topic.writer.text(label_of(topic.answer.prediction, call))},
                {"queue", lines.empty() ? "" : name_of(topic.orders()[order].lines[lines[0]].job_kind->queue)}};
  });
}

// Those that have a place get an `end`.
Json diagnostics_json(Topic& topic) {
  std::vector<Diagnostic>& diagnostics = topic.answer.prediction.diagnostics;
  diagnostics.resize(std::min(diagnostics.size(), kMostDiagnostics));
  Json list = topic.writer.diagnostics(topic.answer);
  for (std::size_t index = 0; index < diagnostics.size(); ++index) {
    const Span span = diagnostics[index].span;
    if (span.is_known()) list[index]["end"] = topic.writer.placed(Json::object(), span.end);
  }
  return list;
}

// All that the editor and the output need.
Json forecast(Topic& topic) {
  const Prediction& prediction = topic.answer.prediction;
  Json json = {{"runtime", topic.answer.profile.name},
               {"default_runtime", topic.analysis.default_profile().name},
               {"host", topic.answer.profile.host == HostKind::kBrowser ? "browser" : "node"},
               {"is_quick", prediction.steps <= kMostQuickSteps},
               {"headline", ""},
               {"orders", Json::array()},
               {"order", 0},
               {"log", nullptr},
               {"calls", Json::array()},
               {"diagnostics", diagnostics_json(topic)}};
  if (topic.orders().empty()) return json;
  const std::size_t order = topic.request.chosen_order(topic.answer).value_or(0);
  for (std::size_t index = 0; index < topic.orders().size(); ++index) {
    json["orders"].push_back(topic.writer.text(title_of(prediction, index)));
  }
  json["headline"] = topic.writer.text(headline_of(topic.answer.profile.name, prediction));
  json["order"] = order;
  json["log"] = log_json(topic, topic.orders()[order], topic.orders()[0], 0, kFirstLines, kLastLines);
  json["calls"] = calls_json(topic, order);
  return json;
}

Json difference(Topic& topic) {
  const std::optional<RuntimeGroup> group = main_difference(topic.analysis, topic.answer);
  return {{"text", topic.writer.text(group ? describe(*group) : Text())}};
}

// As in the page of `view`, the prose is in both languages.
Json steps(Topic& topic) {
  const std::optional<std::size_t> index = topic.request.chosen_order(topic.answer);
  if (!index) return {};
  const Order& order = topic.orders()[*index];
  const Trace trace = trace_order(topic.analysis, topic.answer, order, kTraceLimits);
  const Writer writer(topic.analysis, std::nullopt);
  Json json = writer.trace(trace);
  json["ending"] = writer.text(join_sentences(tell_ending(trace, order)));
  json["lines"] = json["moved"] = Json::array();  // The forecast has them.
  return json;
}

struct Column {
  Text title;
  Text note;
  const Answer* answer = nullptr;
  std::size_t order = 0;

  [[nodiscard]] const Order& shown() const { return answer->prediction.orders[order]; }
};

// Each is set against the first. Long logs start just before the first line in which any two differ.
Json columns_json(const Topic& topic, const Text& summary, const std::vector<Column>& columns) {
  const Order nothing;
  const auto order_of = [&](const Column& column) -> const Order& {
    return column.answer->prediction.orders.empty() ? nothing : column.shown();
  };
  const Order& usual = order_of(columns[0]);
  std::size_t same = usual.lines.size() > kLinesInColumn && columns.size() > 1 ? usual.lines.size() : 0;
  for (const Column& column : columns) {
    if (!order_of(column).lines.empty())
      same = std::min(same, overlap_of(usual.lines, column.shown().lines).first_lines);
  }
  const std::size_t first = same - std::min(same, kLinesBeforeDifference);
  const auto column_json = [&](const Column& column) {
    return Json{{"title", topic.writer.text(column.title)},
                {"note", topic.writer.text(column.note)},
                {"runtime", column.answer->profile.name},
                {"order", column.order},
                {"log", log_json(topic, order_of(column), usual, first, kLinesInColumn)}};
  };
  return {{"summary", topic.writer.text(summary)}, {"columns", array_of(columns, column_json)}};
}

Json orders_side_by_side(Topic& topic) {
  if (!topic.request.chosen_order(topic.answer)) return {};
  std::vector<Column> columns;
  for (std::size_t index = 0; index < topic.orders().size(); ++index) {
    columns.push_back({title_of(topic.answer.prediction, index), {}, &topic.answer, index});
  }
  return columns_json(topic, headline_of(topic.answer.profile.name, topic.answer.prediction), columns);
}

Json runtimes_side_by_side(Topic& topic) {
  using namespace messages::compare;
  const Runtimes& named = topic.request.named_runtimes();
  const Runtimes runtimes = runtimes_to_compare(topic.analysis, named);
  const auto groups = compare_runtimes(topic.analysis, base_runtime(topic.analysis, named), runtimes);
  std::vector<Column> columns;
  for (const RuntimeGroup& group : groups) {
    std::vector<Text> notes;
    if (!group.difference.empty()) {
      notes.push_back(
          sentence(group.reason.empty() ? group.difference : say(kBecause, group.difference, group.reason)));
    }
    const auto usual = std::ranges::count(group.answer.prediction.orders, false, &Order::rare);
    if (usual > 1) notes.push_back(say(kLikeliestOf, usual, group.answer.profile.name));
    columns.push_back({list_runtimes(group.runtimes), join_sentences(notes), &group.answer});
  }
  return columns_json(topic, say(groups.size() == 1 ? kAllTheSame : kGroups, runtimes.size(), groups.size()), columns);
}

// The two lines count from 0.
Json why_picked(Topic& topic) {
  const std::optional<std::size_t> index = topic.request.chosen_order(topic.answer);
  if (!index) return {};
  const Order& order = topic.orders()[*index];
  const std::uint64_t first = topic.request.number("firstLine").value_or(0);
  const std::uint64_t second = topic.request.number("secondLine").value_or(0);
  if (std::max(first, second) >= order.lines.size()) return {};
  const Why why = explain_why(topic.analysis, topic.answer, order, static_cast<std::size_t>(first),
                              static_cast<std::size_t>(second));
  const auto told = [&](const Why::Case& one) {
    return Json{{"title", topic.writer.text(one.title)}, {"chain", texts_json(topic, one.chain)}};
  };
  return {{"summary", topic.writer.text(why.summary)},
          {"cases", array_of(why.cases, told)},
          {"notes", texts_json(topic, why.notes)}};
}

Json mark(Topic& topic) {
  const Judgement judgement =
      judge_typed_answer(topic.analysis, topic.request.needed_text("answer"), topic.request.named_runtimes());
  return {{"verdict", name_of(judgement.verdict)},
          {"message", topic.writer.text(sentence(headline_of(judgement)))},
          {"reasons", texts_json(topic, judgement.reasons)}};
}

void serve_puzzle(Request& request) {
  const auto level = static_cast<int>(std::clamp<std::uint64_t>(request.number("level").value_or(2), 1, 3));
  const std::optional<std::string> code = generate_puzzle(request.number("seed").value_or(0), level);
  if (!code) return request.refuse(say(messages::puzzles::kNoPuzzleFound));
  request.reply(results::as_line({{"code", *code}}));
}

// What the site's build writes into the page, so that it shows before the core has loaded.
void serve_site(Request& request) {
  namespace words = messages::playground;
  const auto example = [](const words::Example& one) {
    return Json{{"file", one.file},
                {"title", results::in_both_languages(say(one.title))},
                {"rule", results::in_both_languages(say(one.rule))}};
  };
  request.reply(results::as_line({{"words", page_words(words::kWords)},
                                  {"runtimes", array_of(all_profiles(), [](const Profile& one) { return one.name; })},
                                  {"gallery", array_of(words::kGallery, example)}}));
}

constexpr auto kCalls = std::to_array<Call>({
    {"forecast", "order", serve<forecast>},
    {"difference", "order", serve<difference>},
    {"steps", "order", serve<steps>},
    {"ordersSideBySide", "order", serve<orders_side_by_side>},
    {"runtimesSideBySide", "order", serve<runtimes_side_by_side>},
    {"whyPicked", "order firstLine secondLine", serve<why_picked>},
    {"mark", "order answer", serve<mark>},
    {"lower", "", serve_lower},
    {"puzzle", "seed level", serve_puzzle},
    {"site", "", serve_site},
});

}  // namespace

std::span<const Call> playground_calls() { return kCalls; }

}  // namespace loopcast::api
