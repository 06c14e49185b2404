#include "explain/compare.h"

#include <algorithm>
#include <map>

#include "explain/orders.h"
#include "explain/runtimes.h"
#include "explain/wording.h"
#include "source/messages/compare.h"

namespace loopcast {
namespace {

using namespace messages::compare;
using Lines = std::vector<const Line*>;

// Past this, a run on every other runtime would be felt.
constexpr std::uint64_t kLongRunSteps = kGlanceSteps / 2;
constexpr std::size_t kLongRunLines = 500;
constexpr std::size_t kWidestError = 100;

// Each runtime words its own reports differently, so they do not count as output.
Lines printed_lines(const Order& order) {
  Lines lines;
  for (const Line& line : order.lines) {
    if (line.stream != Stream::kRuntime) lines.push_back(&line);
  }
  return lines;
}

bool has_same_text(const Line* one, const Line* other) { return one->text == other->text; }

// Two runs that meet a limit may get unequally far.
bool prints_the_same(const Order& one, const Order& other) {
  Lines ours = printed_lines(one);
  Lines theirs = printed_lines(other);
  if (one.end == End::kLimit && other.end == End::kLimit) {
    ours.resize(std::min(ours.size(), theirs.size()));
    theirs.resize(ours.size());
  }
  return std::ranges::equal(ours, theirs, has_same_text);
}

bool behaves_the_same(const Answer& one, const Answer& other) {
  const auto& ours = one.prediction.orders;
  const auto& theirs = other.prediction.orders;
  if (ours.empty() || theirs.empty()) return ours.empty() && theirs.empty();
  return ours[0].end == theirs[0].end && prints_the_same(ours[0], theirs[0]);
}

bool can_print(const Answer& answer, const Order& wanted) {
  const auto& orders = answer.prediction.orders;
  return std::any_of(orders.begin(), orders.end(), [&](const Order& order) { return prints_the_same(order, wanted); });
}

std::map<std::string_view, int> count_texts(const Lines& lines) {
  std::map<std::string_view, int> counts;
  for (const Line* line : lines) ++counts[line->text];
  return counts;
}

bool is_reordering(const Order& one, const Order& other) {
  return count_texts(printed_lines(one)) == count_texts(printed_lines(other));
}

Text difference_in_ending(const Order& order) {
  switch (order.end) {
    case End::kExit: return say(kRunsToEnd);
    case End::kUncaught: return say(kDiesOfError);
    case End::kUnhandledRejection: return say(kDiesOfRejection);
    case End::kStarved:
    case End::kEndless: return say(kNeverEnds);
    default: return say(kCannotTell);
  }
}

Text difference_between(const Order& base, const Order& order) {
  const Lines usual = printed_lines(base);
  const Lines ours = printed_lines(order);
  const auto [expected, found] = std::mismatch(usual.begin(), usual.end(), ours.begin(), ours.end(), has_same_text);
  const auto holds = [](auto begin, auto end, const Line* line) {
    return std::any_of(begin, end, [&](const Line* other) { return has_same_text(line, other); });
  };
  if (found == ours.end() && order.end != base.end) return difference_in_ending(order);
  if (found == ours.end()) return say(kNeverPrinted, quote((*expected)->text));
  if (expected == usual.end()) return say(kAlsoPrinted, quote((*found)->text));
  const bool expected_comes_later = holds(found, ours.end(), *expected);
  const bool found_was_later = holds(expected, usual.end(), *found);
  if (expected_comes_later && found_was_later) {
    return say(kComesBefore, quote((*found)->text), quote((*expected)->text));
  }
  if (expected_comes_later) return say(kAlsoPrinted, quote((*found)->text));
  if (found_was_later) return say(kNeverPrinted, quote((*expected)->text));
  return say(kPrintedInstead, quote((*found)->text), quote((*expected)->text));
}

std::vector<const Quirk*> differing_quirks(const Profile& base, const Profile& other) {
  std::vector<const Quirk*> quirks;
  for (const Quirk& quirk : all_quirks()) {
    if (quirk.applies_to(other) && !quirk.same(base, other)) quirks.push_back(&quirk);
  }
  return quirks;
}

// The error that ends a run, as the runtime reports it.
Text fatal_error_of(const Order& order) {
  if (order.end != End::kUncaught) return {};
  const auto report = std::find_if(order.lines.rbegin(), order.lines.rend(),
                                   [](const Line& line) { return line.stream == Stream::kRuntime; });
  return report != order.lines.rend() ? quote(report->text, kWidestError) : Text();
}

// Gives the runtime the base's value of its quirks, and keeps each change that makes no difference. Few quirks do, so
// it tries many at once, and halves them where that fails.
class CauseFinder {
 public:
  CauseFinder(Analysis& analysis, const Profile& base, const Answer& answer)
      : analysis_(analysis), base_(base), answer_(answer), nearest_(answer.profile) {}

  std::vector<Cause> find() {
    const std::vector<const Quirk*> quirks = differing_quirks(base_, answer_.profile);
    // The table starts with the await mode, which is the cause more often than all others together.
    const bool is_in_rest = !quirks.empty() && sift(std::span(quirks).first(1), false);
    if (quirks.size() > 1) sift(std::span(quirks).subspan(1), is_in_rest);
    return std::move(causes_);
  }

 private:
  // True if all of them could be changed. If one half could, the cause is in the other.
  bool sift(std::span<const Quirk* const> quirks, bool is_likely_to_fail) {
    Profile changed = nearest_;
    for (const Quirk* quirk : quirks) quirk->copy(base_, changed);
    if ((!is_likely_to_fail && behaves_the_same(analysis_.answer_exactly(changed, Search::kFirstOrder), answer_)) ||
        (quirks.size() == 1 && only_tips_race(changed))) {
      nearest_ = changed;
      return true;
    }
    if (quirks.size() == 1) {
      causes_.push_back({quirks[0]->name, quirks[0]->describe(answer_.profile), quirks[0]->describe(base_)});
      return false;
    }
    const std::size_t half = quirks.size() / 2;
    const bool is_in_second_half = sift(quirks.first(half), false);
    return sift(quirks.subspan(half), is_in_second_half) && is_in_second_half;
  }

  bool only_tips_race(const Profile& changed) {
    const Order& wanted = answer_.prediction.orders[0];
    return std::ranges::any_of(
        analysis_.answer_exactly(changed, Search::kAllOrders).prediction.orders,
        [&](const Order& order) { return !order.rare && order.end == wanted.end && prints_the_same(order, wanted); });
  }

  Analysis& analysis_;
  const Profile& base_;
  const Answer& answer_;
  Profile nearest_;
  std::vector<Cause> causes_;
};

// Such as a name that the runtime lacks.
const Diagnostic* own_diagnostic(const Answer& base, const Answer& answer) {
  const auto& shared = base.prediction.diagnostics;
  for (const Diagnostic& diagnostic : answer.prediction.diagnostics) {
    const bool is_shared = std::any_of(shared.begin(), shared.end(), [&](const Diagnostic& other) {
      return other.code == diagnostic.code && other.span == diagnostic.span;
    });
    if (!is_shared && diagnostic.severity != Severity::kNote && diagnostic.code != "race") return &diagnostic;
  }
  return nullptr;
}

void explain_difference(Analysis& analysis, const Answer& base, RuntimeGroup& group) {
  const Answer& answer = group.answer;
  const auto& orders = answer.prediction.orders;
  const bool both_run = !orders.empty() && !base.prediction.orders.empty();
  group.difference = both_run ? difference_between(base.prediction.orders[0], orders[0]) : say(kCannotTell);
  if (both_run) group.causes = CauseFinder(analysis, base.profile, answer).find();

  std::vector<Text> reasons;
  reasons.reserve(group.causes.size());
  for (const Cause& cause : group.causes) reasons.push_back(cause.here);
  const Diagnostic* diagnostic = own_diagnostic(base, answer);
  if (diagnostic != nullptr && (reasons.empty() || diagnostic->code.starts_with("missing-"))) {
    group.reason = diagnostic->message;
  } else if (!reasons.empty()) {
    group.reason = join_clauses(reasons);
  } else if (both_run && !prints_the_same(orders[0], base.prediction.orders[0]) && can_print(base, orders[0])) {
    group.reason = say(kOnlyTiming, base.profile.name);
  } else if (both_run && orders[0].end == End::kUncaught && base.prediction.orders[0].end != End::kUncaught) {
    group.reason = fatal_error_of(orders[0]);
  } else if (answer.profile.host != base.profile.host) {
    group.reason = say(answer.profile.host == HostKind::kBrowser ? kIsBrowser : kIsNotBrowser);
  }
}

// The member with the fewest quirks of its own speaks for a group.
void join_group(std::vector<RuntimeGroup>& groups, const Profile& base, Answer answer) {
  auto group = std::find_if(groups.begin(), groups.end(),
                            [&](const RuntimeGroup& known) { return behaves_the_same(known.answer, answer); });
  if (group == groups.end()) {
    groups.push_back({{answer.profile.name}, std::move(answer)});
    return;
  }
  group->runtimes.push_back(answer.profile.name);
  const auto distance = [&](const Profile& profile) {
    return std::pair(profile.host != base.host, differing_quirks(base, profile).size());
  };
  if (distance(answer.profile) < distance(group->answer.profile)) group->answer = std::move(answer);
}

}  // namespace

bool is_cut_short(const Order& order) { return order.end == End::kLimit || order.end == End::kUnsupported; }

std::vector<RuntimeGroup> compare_runtimes(Analysis& analysis, const Profile& base,
                                           std::span<const Profile* const> runtimes) {
  const Answer usual = analysis.answer(base);
  std::vector<RuntimeGroup> groups = {{{}, usual}};
  for (const Profile* runtime : runtimes) {
    if (runtime->name == base.name) {
      groups[0].runtimes.push_back(base.name);
    } else {
      join_group(groups, usual.profile, analysis.answer(*runtime, Search::kFirstOrder));
    }
  }
  for (RuntimeGroup& group : std::span(groups).subspan(1)) {
    group.answer = analysis.answer_exactly(group.answer.profile, Search::kAllOrders);
    explain_difference(analysis, usual, group);
  }
  return groups;
}

Text list_runtimes(const std::vector<std::string_view>& runtimes) {
  const auto follows = [](std::string_view earlier, std::string_view later) {
    const Profile* profile = find_profile(earlier);
    return profile + 1 == find_profile(later) && profile->product == profile[1].product;
  };
  std::vector<Text> parts;
  for (std::size_t first = 0, last = 0; first < runtimes.size(); first = last + 1) {
    for (last = first; last + 1 < runtimes.size() && follows(runtimes[last], runtimes[last + 1]);) ++last;
    if (last - first < 3) last = first;
    parts.push_back(last == first ? verbatim(runtimes[first]) : say(kRange, runtimes[first], runtimes[last]));
  }
  return join_with_and(parts);
}

Text describe(const RuntimeGroup& group) {
  const Text difference = say(kOn, list_runtimes(group.runtimes), group.difference);
  return sentence(group.reason.empty() ? difference : say(kBecause, difference, group.reason));
}

std::optional<RuntimeGroup> main_difference(Analysis& analysis, const Answer& answer) {
  const Prediction& prediction = answer.prediction;
  if (prediction.orders.empty() || !prediction.complete) return std::nullopt;
  const Order& usual = prediction.orders[0];
  if (prediction.steps > kLongRunSteps * prediction.runs || usual.lines.size() > kLongRunLines) return std::nullopt;

  std::vector<RuntimeGroup> groups;
  for (const Profile* profile : suitable_runtimes(analysis)) {
    if (profile->name == answer.profile.name) continue;
    Answer other = analysis.answer(*profile, Search::kGlance);
    const auto& orders = other.prediction.orders;
    if (orders.empty() || is_cut_short(orders[0]) || can_print(answer, orders[0])) continue;
    join_group(groups, answer.profile, std::move(other));
  }
  if (groups.empty()) return std::nullopt;

  // Another order surprises more than a missing feature or another format.
  const auto weight = [&](const RuntimeGroup& group) {
    return std::pair(is_reordering(usual, group.answer.prediction.orders[0]), group.runtimes.size());
  };
  RuntimeGroup& group = *std::max_element(
      groups.begin(), groups.end(), [&](const auto& one, const auto& other) { return weight(one) < weight(other); });
  explain_difference(analysis, answer, group);
  return std::move(group);
}

}  // namespace loopcast
