#include "web/page_data.h"

#include <algorithm>

#include "explain/compare.h"
#include "explain/json/writer.h"
#include "explain/orders.h"
#include "explain/runtimes.h"
#include "explain/story.h"
#include "web/packer.h"
#include "web/words.h"

namespace loopcast {
namespace {

using results::array_of;
using results::Json;

// The order that the page opens on is always traced. Others join it while the page stays small and quick to write.
constexpr std::size_t kRoomForTraces = 170'000;  // In bytes. A long first trace gets three times its own size.
constexpr std::size_t kMostEventsInAll = 60'000;
// Past this many steps of the machine, other runtimes are tried only if they are asked for.
constexpr std::uint64_t kLongSearch = 300'000;

struct Shown {
  Answer answer;
  const RuntimeGroup* difference = nullptr;  // From the runtime that the page opens on.
  std::vector<Json> traces;                  // For each order, the index of its entry, or null.
};

bool has_full_order(const Answer& answer) {
  return !answer.prediction.orders.empty() && !is_cut_short(answer.prediction.orders[0]);
}

class PageData {
 public:
  PageData(Analysis& analysis, const PageOptions& options)
      : analysis_(analysis),
        options_(options),
        base_(options.runtime != nullptr ? *options.runtime : analysis.default_profile()),
        usual_(options.answer != nullptr ? *options.answer : analysis.answer(base_)),
        writer_(analysis, std::nullopt) {}

  std::string write() {
    answer_runtimes();
    trace_orders();
    const std::size_t root =
        packer_.add({{"language", results::word_for(options_.language, "en zh")},
                     {"file", analysis_.path()},
                     {"runtime", base_.name},
                     {"order", opening_order()},
                     {"words", page_words()},
                     {"sources", array_of(files_of(analysis_), [&](const SourceFile* file) { return source(*file); })},
                     {"runtimes", array_of(shown_, [&](const Shown& shown) { return runtime(shown); })}});
    return R"({"root":)" + std::to_string(root) + R"(,"entries":)" + packer_.result() + "}";
  }

 private:
  [[nodiscard]] std::size_t opening_order() const {
    return options_.order < usual_.prediction.orders.size() ? options_.order : 0;
  }

  Runtimes choose_runtimes() {
    const Profile* base = find_profile(base_.name);
    const bool is_quick = !usual_.prediction.orders.empty() && usual_.prediction.steps <= kLongSearch;
    if (options_.runtimes.empty()) return is_quick ? suitable_runtimes(analysis_, base) : Runtimes{base};
    Runtimes named(options_.runtimes.begin(), options_.runtimes.end());
    named.push_back(base);
    return runtimes_to_compare(analysis_, named);
  }

  void answer_runtimes() {
    const Runtimes runtimes = choose_runtimes();
    if (runtimes.size() > 1) groups_ = compare_runtimes(analysis_, base_, runtimes);
    for (const Profile* profile : runtimes) {
      Shown& shown = shown_.emplace_back(Shown{profile->name == base_.name ? usual_ : analysis_.answer(*profile)});
      shown.traces.resize(shown.answer.prediction.orders.size());
      for (std::size_t index = 1; index < groups_.size(); ++index) {
        const auto& names = groups_[index].runtimes;
        if (std::find(names.begin(), names.end(), profile->name) != names.end()) shown.difference = &groups_[index];
      }
    }
  }

  // Lowest first: what tells the reader most.
  [[nodiscard]] int rank_of(const Shown& shown, std::size_t order) const {
    const std::string_view name = shown.answer.profile.name;
    const bool is_rare = shown.answer.prediction.orders[order].rare;
    if (name == base_.name && order == opening_order()) return 0;
    if (order == 0 && shown.difference != nullptr && shown.difference->answer.profile.name == name) return 1;
    if (name == base_.name) return is_rare ? 4 : 2;
    if (order == 0) return 3;
    return is_rare ? 6 : 5;
  }

  void trace_orders() {
    std::vector<std::tuple<int, std::size_t, Shown*>> wanted;
    for (Shown& shown : shown_) {
      for (std::size_t order = 0; order < shown.traces.size(); ++order) {
        wanted.emplace_back(rank_of(shown, order), order, &shown);
      }
    }
    std::sort(wanted.begin(), wanted.end());
    std::size_t room = kRoomForTraces;
    std::size_t events = 0;
    for (const auto& [rank, order, shown] : wanted) {
      if (packer_.size() > room || events > kMostEventsInAll) break;
      const Trace trace = trace_order(analysis_, shown->answer, shown->answer.prediction.orders[order]);
      shown->traces[order] = packer_.add(traced_order(*shown, order, trace));
      for (const TraceStep& step : trace.steps) events += 1 + step.events.size();
      if (rank == 0 && packer_.size() > room) room = 3 * packer_.size();
    }
  }

  [[nodiscard]] Json traced_order(const Shown& shown, std::size_t index, const Trace& trace) const {
    const Order& order = shown.answer.prediction.orders[index];
    const auto lines = std::span(trace.lines).first(trace.step_of_line.size());
    Json json = writer_.trace(trace);
    json["lines"] = array_of(lines, [&](const Line& line) { return writer_.line(line); });
    json["ending"] = writer_.text(join_sentences(tell_ending(trace, order)));
    json["moved"] = moved_lines(shown, index, lines.size());
    return json;
  }

  // A first order is set against that of the opening runtime, and any other against its own runtime's first.
  [[nodiscard]] std::vector<std::size_t> moved_lines(const Shown& shown, std::size_t index, std::size_t count) const {
    const auto& orders = shown.answer.prediction.orders;
    const auto& reference = index == 0 ? usual_.prediction.orders : orders;
    if (reference.empty() || (index == 0 && shown.difference == nullptr)) return {};
    const std::vector<bool> changed = changes_between(reference[0].lines, orders[index].lines).in_other;
    std::vector<std::size_t> moved;
    for (std::size_t line = 0; line < std::min(count, changed.size()); ++line) {
      if (changed[line]) moved.push_back(line);
    }
    return moved;
  }

  [[nodiscard]] Json runtime(const Shown& shown) const {
    const Prediction& prediction = shown.answer.prediction;
    Json orders = Json::array();
    for (std::size_t index = 0; index < shown.traces.size(); ++index) {
      if (shown.traces[index].is_null()) continue;
      orders.push_back(
          {{"index", index}, {"title", writer_.text(title_of(prediction, index))}, {"trace", shown.traces[index]}});
    }
    return {{"name", shown.answer.profile.name},
            {"host", shown.answer.profile.host == HostKind::kBrowser ? "browser" : "node"},
            {"difference", shown.difference != nullptr ? writer_.text(describe(*shown.difference)) : Json()},
            {"comparable", has_full_order(usual_) && has_full_order(shown.answer)},
            {"order_count", shown.traces.size()},
            {"orders", std::move(orders)},
            {"diagnostics", writer_.diagnostics(shown.answer)}};
  }

  // Of a Markdown file, only the snippet's own lines.
  [[nodiscard]] Json source(const SourceFile& file) const {
    const Span own = analysis_.snippet().span;
    const Span span = analysis_.sources().file_at(own.begin) == &file ? own : file.span();
    const std::uint32_t first = file.locate(span.begin).line;
    const std::uint32_t last = file.locate(span.end > span.begin ? span.end - 1 : span.end).line;
    std::string text;
    for (std::uint32_t line = first; line <= last; ++line) {
      text.append(line > first ? "\n" : "").append(file.text(file.line_span(line)));
    }
    return {{"file", file.name()}, {"first_line", first}, {"text", std::move(text)}};
  }

  Analysis& analysis_;
  const PageOptions& options_;
  const Profile& base_;
  Answer usual_;
  results::Writer writer_;
  std::vector<RuntimeGroup> groups_;
  std::vector<Shown> shown_;
  Packer packer_;
};

}  // namespace

std::string page_data(Analysis& analysis, const PageOptions& options) { return PageData(analysis, options).write(); }

std::vector<const SourceFile*> files_of(const Analysis& analysis) {
  const SourceMap& sources = analysis.sources();
  std::vector<const SourceFile*> files;
  for (const SourceFile* file = sources.file_at(analysis.snippet().span.begin); file != nullptr;
       file = sources.file_at(file->span().end + 1)) {
    files.push_back(file);
  }
  return files;
}

}  // namespace loopcast
