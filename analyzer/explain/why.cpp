#include "explain/why.h"

#include <algorithm>
#include <charconv>

#include "explain/causes.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/why.h"

namespace loopcast {
namespace {

using namespace messages::why;

// What the user wrote to name a printed line.
class LineName {
 public:
  LineName(const Analysis& analysis, const Prediction& prediction, std::string name)
      : analysis_(analysis), name_(std::move(name)) {
    const auto prints_it = [&](const Order& order) { return !matches_in(order).empty(); };
    is_printed_ = std::any_of(prediction.orders.begin(), prediction.orders.end(), prints_it);
    if (is_printed_) return;
    const char* const end = name_.data() + name_.size();
    const bool is_place = name_.starts_with(':') && std::from_chars(name_.data() + 1, end, line_).ptr == end;
    if (!is_place) line_ = 0;
    is_partial_ = line_ == 0 && !name_.empty();
    is_printed_ = std::any_of(prediction.orders.begin(), prediction.orders.end(), prints_it);
  }

  // A line that was pointed at. In another order it is the same call printing the same text, as often before.
  LineName(const Analysis& analysis, const Order& order, std::size_t index)
      : analysis_(analysis), name_(order.lines[index].text), picked_(&order.lines[index]), is_printed_(true) {
    repeats_ =
        std::ranges::count_if(std::span(order.lines).first(index), [&](const Line& line) { return is_match(line); });
  }

  [[nodiscard]] bool is_printed() const { return is_printed_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Text as_asked() const { return line_ != 0 ? say(kOutputOfLine, line_) : quote(name_); }

  // Whether the snippet has something of this name, printed or not.
  [[nodiscard]] bool is_in_source() const {
    const Snippet& snippet = analysis_.snippet();
    if (line_ == 0) return snippet.text.find(name_) != std::string::npos;
    const SourceMap& sources = analysis_.sources();
    return sources.locate(snippet.span.begin).line <= line_ && line_ <= sources.locate(snippet.span.end).line;
  }

  [[nodiscard]] std::vector<std::size_t> matches_in(const Order& order) const {
    std::vector<std::size_t> matches;
    for (std::size_t at = 0; at < order.lines.size(); ++at) {
      if (is_match(order.lines[at])) matches.push_back(at);
    }
    if (picked_ == nullptr) return matches;
    return repeats_ < matches.size() ? std::vector{matches[repeats_]} : std::vector<std::size_t>();
  }

 private:
  [[nodiscard]] bool is_match(const Line& line) const {
    if (picked_ != nullptr) return is_same_line(line, *picked_);
    if (line_ == 0) return is_partial_ ? line.text.find(name_) != std::string::npos : line.text == name_;
    const SourceMap& sources = analysis_.sources();
    return line.site.span.begin <= analysis_.snippet().span.end && sources.locate(line.site.span.begin).line == line_;
  }

  const Analysis& analysis_;
  std::string name_;
  const Line* picked_ = nullptr;
  std::size_t repeats_ = 0;
  std::uint32_t line_ = 0;
  bool is_partial_ = false;
  bool is_printed_ = false;
};

// Where one order prints the two lines.
struct Sighting {
  std::size_t order = 0;
  std::size_t first = 0;
  std::size_t second = 0;

  [[nodiscard]] bool is_as_asked() const { return first < second; }
};

// A name that fits several lines means the first of them that the other name has not taken.
std::optional<Sighting> find_both(const Prediction& prediction, std::size_t order, const LineName& first,
                                  const LineName& second) {
  const std::vector<std::size_t> firsts = first.matches_in(prediction.orders[order]);
  for (const std::size_t other : second.matches_in(prediction.orders[order])) {
    if (!firsts.empty() && firsts[0] != other) return Sighting{order, firsts[0], other};
  }
  return std::nullopt;
}

Why explain_absence(const Answer& answer, const LineName& first, const LineName& second) {
  const LineName& missing = first.is_printed() ? second : first;
  if (missing.is_printed()) {
    return {Why::Verdict::kNeverBoth,
            sentence(say(kNeverBoth, answer.profile.name, first.as_asked(), second.as_asked()))};
  }
  const Order& usual = answer.prediction.orders[0];
  if (!missing.is_in_source()) {
    return {Why::Verdict::kNoSuchLine, say(kNoSuchLine, missing.as_asked()), {}, {recall_output(usual.lines)}};
  }
  const Phrase& absence = answer.prediction.complete ? kNeverPrinted : kNotSeenPrinted;
  Why why{Why::Verdict::kNeverBoth, sentence(say(absence, answer.profile.name, missing.as_asked()))};
  why.notes.push_back(recall_output(usual.lines));
  if (Text ending = ending_of(usual); !ending.empty()) why.notes.push_back(std::move(ending));
  return why;
}

Why::Case explain_case(Analysis& analysis, const Answer& answer, const Sighting& sighting, const Text& circumstance) {
  const Trace trace = trace_order(analysis, answer, answer.prediction.orders[sighting.order]);
  const auto [earlier, later] = std::minmax(sighting.first, sighting.second);
  Why::Case told{sighting.order, sighting.is_as_asked()};
  told.chain = chain_of_causes(trace, analysis.sources(), answer.profile, earlier, later);
  if (!circumstance.empty()) told.title = say(kComesFirstIn, circumstance, quote(trace.lines[earlier].text));
  return told;
}

Why explain_named(Analysis& analysis, const Answer& answer, const LineName& first_name, const LineName& second_name,
                  std::optional<std::size_t> only_order) {
  const Prediction& prediction = answer.prediction;
  std::vector<Sighting> ways;  // The likeliest of each way round.
  bool is_always_printed = true;
  for (std::size_t order = 0; order < prediction.orders.size(); ++order) {
    if (order != only_order.value_or(order)) continue;
    const std::optional<Sighting> sighting = find_both(prediction, order, first_name, second_name);
    is_always_printed = is_always_printed && sighting;
    if (sighting && (ways.empty() || (ways.size() == 1 && ways[0].is_as_asked() != sighting->is_as_asked()))) {
      ways.push_back(*sighting);
    }
  }
  if (ways.empty()) return explain_absence(answer, first_name, second_name);

  const Sighting& usual = ways[0];
  const Order& order = prediction.orders[usual.order];
  const Text earlier = quote(order.lines[std::min(usual.first, usual.second)].text);
  const Text later = quote(order.lines[std::max(usual.first, usual.second)].text);
  const bool is_either = ways.size() > 1;
  const Phrase& fact = !is_either ? kIsBefore : prediction.orders[ways[1].order].rare ? kIsUsuallyBefore : kEitherWay;
  Why why{is_either             ? Why::Verdict::kEither
          : usual.is_as_asked() ? Why::Verdict::kBefore
                                : Why::Verdict::kAfter,
          sentence(say(fact, answer.profile.name, earlier, later))};
  if (!usual.is_as_asked() && &fact != &kEitherWay) why.summary = join_sentences({say(kOtherWayRound), why.summary});
  for (const Sighting& way : ways) {
    Text circumstance = is_either || only_order || way.order != 0 ? title_of(prediction, way.order) : Text();
    if (&fact == &kIsUsuallyBefore && &way == &usual) circumstance = say(kUsually);
    why.cases.push_back(explain_case(analysis, answer, way, circumstance));
  }
  for (const LineName* name : {&first_name, &second_name}) {
    const std::size_t count = name->matches_in(order).size();
    if (count > 1 && first_name.name() != second_name.name())
      why.notes.push_back(sentence(say(kSeveralMatches, name->as_asked(), count)));
  }
  if (!is_always_printed) why.notes.push_back(say(kNotAlwaysBoth));
  if (!prediction.complete) why.notes.push_back(say(kMayBeOthers));
  return why;
}

}  // namespace

Why explain_why(Analysis& analysis, const Answer& answer, const std::string& first, const std::string& second,
                std::optional<std::size_t> only_order) {
  const Prediction& prediction = answer.prediction;
  return explain_named(analysis, answer, {analysis, prediction, first}, {analysis, prediction, second}, only_order);
}

Why explain_why(Analysis& analysis, const Answer& answer, const Order& order, std::size_t first, std::size_t second) {
  return explain_named(analysis, answer, {analysis, order, first}, {analysis, order, second}, std::nullopt);
}

}  // namespace loopcast
