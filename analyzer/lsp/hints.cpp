#include "lsp/hints.h"

#include <algorithm>

#include "source/messages/editor.h"

namespace loopcast::lsp {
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

}  // namespace

Text label_of(const Prediction& prediction, const Call& call) {
  const Text label = places_in_usual_orders(prediction, call);
  return prediction.complete ? label : say(kUnsure, label);
}

Hints hints_of(Review& review) {
  Hints hints;
  for (const Study& study : review.studies()) {
    if (study.standing == Study::Standing::kHalfTyped) hints.half_typed.push_back(study.span());
    for (const Call& call : study.calls) {
      hints.all.push_back({call.span.end, review.in_language(label_of(study.answer.prediction, call))});
    }
  }
  return hints;
}

void Hints::follow(const Splice& splice) {
  const auto [begin, end] = splice.removed;
  std::erase_if(all, [&](const Hint& hint) { return splice.removed.begin < hint.at && hint.at <= splice.removed.end; });
  for (Hint& hint : all) {
    hint.is_stale = true;
    if (hint.at > end) hint.at += splice.inserted - (end - begin);
  }
}

void Hints::fill_in_from(const Hints& older) {
  const auto fresh = static_cast<std::ptrdiff_t>(all.size());
  for (const Span snippet : half_typed) {
    std::copy_if(older.all.begin(), older.all.end(), std::back_inserter(all),
                 [&](const Hint& hint) { return snippet.begin < hint.at && hint.at <= snippet.end; });
  }
  std::inplace_merge(all.begin(), all.begin() + fresh, all.end(),
                     [](const Hint& one, const Hint& other) { return one.at < other.at; });
}

}  // namespace loopcast::lsp
