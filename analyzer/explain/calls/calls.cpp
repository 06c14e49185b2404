#include "explain/calls/calls.h"

#include <algorithm>
#include <map>

#include "explain/trace.h"
#include "source/messages/editor.h"

namespace loopcast {
namespace {

using namespace messages::editor;
using Indices = std::vector<std::uint32_t>;

constexpr std::size_t kMostStretches = 4;
constexpr std::size_t kMostAlternatives = 3;

// A run with no end is cut off after some rounds, so a call that recurs in its later half is part of the round.
bool goes_on(const Order& order, const Indices& lines) {
  const bool has_no_end = order.end == End::kEndless || order.end == End::kStarved;
  return has_no_end && lines.size() > 1 && lines.back() >= order.lines.size() / 2;
}

Text places_in(const Order& order, const Indices& lines) {
  if (lines.empty()) return say(kNever);
  const bool is_endless = goes_on(order, lines);
  std::string label;
  std::size_t first = 0;
  for (std::size_t stretches = 0; first < lines.size() && stretches < kMostStretches; ++stretches) {
    std::size_t last = first;
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    label += (first == 0 ? "#" : ", #") + std::to_string(lines[first] + 1);
    if (is_endless && last + 1 == lines.size()) break;
    if (last > first) label += "–" + std::to_string(lines[last] + 1);
    first = last + 1;
  }
  if (is_endless) return say(kAndOn, label);
  return first < lines.size() ? say(kAndUpTo, label, lines.back() + 1) : verbatim(label);
}

Text places_in_usual_orders(const Prediction& prediction, const Call& call) {
  std::vector<std::size_t> ways;
  for (std::size_t order = 0; order < prediction.orders.size(); ++order) {
    const auto is_alike = [&](std::size_t way) { return call.lines[way] == call.lines[order]; };
    if (!prediction.orders[order].rare && std::none_of(ways.begin(), ways.end(), is_alike)) ways.push_back(order);
  }
  const auto is_silent = [&](std::size_t way) { return call.lines[way].empty(); };
  const bool may_be_silent = std::erase_if(ways, is_silent) > 0;
  if (ways.empty()) {
    const bool is_ever_printed =
        std::any_of(call.lines.begin(), call.lines.end(), [](const Indices& lines) { return !lines.empty(); });
    return say(is_ever_printed ? kRarely : kNever);
  }
  std::sort(ways.begin(), ways.end(), [&](auto one, auto other) { return call.lines[one] < call.lines[other]; });

  Text label;
  if (ways.size() > kMostAlternatives) {
    std::uint32_t last = 0;
    for (const std::size_t way : ways) last = std::max(last, call.lines[way].back());
    label = say(kBetween, call.lines[ways[0]][0] + 1, last + 1);
  } else {
    for (const std::size_t way : ways) {
      const Text places = places_in(prediction.orders[way], call.lines[way]);
      label = label.empty() || label == places ? places : say(kOr, label, places);
    }
  }
  return may_be_silent ? say(kOr, label, say(kNever)) : label;
}

// A file that only defines things is there for other code to call.
bool does_something(Analysis& analysis, const Answer& answer) {
  const std::vector<Order>& orders = answer.prediction.orders;
  if (orders[0].end != End::kExit || std::any_of(orders.begin(), orders.end(), prints)) return true;
  const std::vector<TracedJob> jobs = trace_order(analysis, answer, orders[0]).jobs;
  return std::any_of(jobs.begin(), jobs.end(), [](const TracedJob& job) {
    return job.role != JobRole::kScript && job.role != JobRole::kInternal;
  });
}

}  // namespace

bool prints(const Order& order) {
  return std::any_of(order.lines.begin(), order.lines.end(),
                     [](const Line& line) { return line.stream != Stream::kRuntime; });
}

std::vector<Call> find_calls(Analysis& analysis, const Answer& answer, const Outline& outline) {
  const Prediction& prediction = answer.prediction;
  std::map<Offset, Call> by_end;
  const auto call_at = [&](Span span) -> Call& {
    Call& call = by_end[span.end];
    call.span = span;
    call.lines.resize(prediction.orders.size());
    return call;
  };
  // "Never" is a promise about every run, so it needs all of them, and no caller out of sight.
  const bool is_closed = !outline.exports && (!outline.listens || !analysis.settings().predict.run.clicks.empty());
  if (prediction.complete && is_closed && !outline.console_calls.empty() && does_something(analysis, answer)) {
    for (const Span span : outline.console_calls) call_at(span);
  }
  const Span own = analysis.snippet().span;
  for (std::size_t order = 0; order < prediction.orders.size(); ++order) {
    const std::vector<Line>& lines = prediction.orders[order].lines;
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
      const Line& line = lines[index];
      if (line.stream == Stream::kRuntime || line.site.span.begin < own.begin || line.site.span.end > own.end) continue;
      call_at(line.site.span).lines[order].push_back(index);
    }
  }
  std::vector<Call> calls;
  calls.reserve(by_end.size());
  for (auto& [end, call] : by_end) calls.push_back(std::move(call));
  return calls;
}

Text label_of(const Prediction& prediction, const Call& call) {
  const Text label = places_in_usual_orders(prediction, call);
  return prediction.complete ? label : say(kUnsure, label);
}

}  // namespace loopcast
