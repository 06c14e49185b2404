#include "explain/witness/witness.h"

#include <algorithm>

#include "explain/witness/pacing.h"
#include "explain/witness/prelude.h"
#include "explain/witness/random_values.h"
#include "explain/wording.h"
#include "source/messages/witness.h"

namespace loopcast {
namespace {

namespace words = messages::witness;

constexpr std::size_t kMostStalls = 5000;

// Forces the timing of one order, and notes what is out of its reach.
class TimingForcer {
 public:
  // The user's snippet ends where that of `analysis` does, on `last_line`.
  TimingForcer(Analysis& analysis, std::uint32_t last_line, std::vector<Text>& obstacles)
      : analysis_(analysis), last_line_(last_line), obstacles_(obstacles) {}

  std::string prelude(const Answer& answer, const Order& order, Language language) {
    if (order.input_test != 0) note(words::kNeedsInput, order.input_test);
    const Pacing pacing = pace_order(analysis_, answer, order);
    const Schedule& schedule = pacing.schedule;
    std::string clocks = fixed_clocks(schedule);
    if (schedule.outside_race) {
      obstacles_.push_back(*schedule.outside_race != 0 ? at_line(words::kRacesWork, *schedule.outside_race)
                                                       : say(words::kRacesRuntime));
    }
    if (!schedule.has_timer_race) return clocks;
    if (answer.profile.host == HostKind::kBrowser) {
      obstacles_.push_back(say(words::kBrowserTimers));
    } else if (pacing.stalls.size() + pacing.deferred_stalls.size() > kMostStalls) {
      obstacles_.push_back(say(words::kTooManyStalls, kMostStalls));
    } else if (pacing.hidden_timer != 0) {
      note(words::kHiddenTimer, pacing.hidden_timer);
    } else {
      return clocks + stall_prelude(pacing, language);
    }
    return clocks;
  }

 private:
  [[nodiscard]] Text at_line(const Phrase& phrase, Offset place) const {
    const SourceMap& sources = analysis_.sources();
    const Offset end = analysis_.snippet().span.end;
    const std::uint32_t line = sources.locate(place).line;
    return say(phrase, place <= end ? line + last_line_ - sources.locate(end).line : line);
  }

  void note(const Phrase& phrase, Offset place) { obstacles_.push_back(at_line(phrase, place)); }

  // The clock that the call at a place reads, if a script can replace it.
  [[nodiscard]] std::string_view clock_at(Offset place) const {
    const Snippet& snippet = analysis_.snippet();
    if (place < snippet.span.begin || place >= snippet.span.end) return "";
    const std::string_view before = std::string_view(snippet.text).substr(0, place - snippet.span.begin);
    const std::string_view call = std::string_view(snippet.text).substr(before.size());
    if (before.ends_with("Date.") || call.starts_with("new Date")) return "Date";
    return before.ends_with("performance.") ? "performance" : "";
  }

  std::string fixed_clocks(const Schedule& schedule) {
    if (schedule.open_tests.empty()) return "";
    std::map<std::string_view, std::vector<std::int64_t>> times;
    for (const Schedule::Read& read : schedule.reads)
      times[clock_at(read.place)].push_back(schedule.at_ms[read.reading]);
    // How often a spin reads the clock is not known, so later values could not be told apart.
    if (schedule.has_spun || times.contains("") || schedule.reads.size() > kMostStalls) {
      note(words::kNeedsClock, schedule.open_tests.front());
      return "";
    }
    return clock_prelude("Date", times["Date"]) + clock_prelude("performance", times["performance"]);
  }

  Analysis& analysis_;
  std::uint32_t last_line_;
  std::vector<Text>& obstacles_;
};

std::string prelude_for(Analysis& analysis, const Answer& answer, const Order& order, Language language,
                        std::vector<Text>& obstacles) {
  const std::uint32_t last_line = analysis.sources().locate(analysis.snippet().span.end).line;
  if (analysis.snippet().text.find("Math.random") == std::string::npos) {
    return TimingForcer(analysis, last_line, obstacles).prelude(answer, order, language);
  }
  const std::unique_ptr<FixedRun> fixed = fix_random_values(analysis, answer, order);
  if (fixed == nullptr) {
    obstacles.push_back(say(words::kNoRandomValues));
    return "";
  }
  const Order& same = fixed->answer.prediction.orders[fixed->order];
  return random_prelude(fixed->values) +
         TimingForcer(fixed->analysis, last_line, obstacles).prelude(fixed->answer, same, language);
}

}  // namespace

Witness make_witness(Analysis& analysis, const Answer& answer, std::size_t order, Language language) {
  const Snippet& snippet = analysis.snippet();
  const Prediction& prediction = answer.prediction;
  const bool is_only_order = prediction.orders.size() == 1;
  if (snippet.form == Snippet::Form::kPage) {
    return {snippet.text, is_only_order ? std::vector<Text>() : std::vector{say(words::kPage)}};
  }
  Witness witness;
  const auto comment = [&](const Text& text) { return "// " + text.in(language) + "\n"; };
  std::string prelude = comment(say(is_only_order ? words::kOnlyOrder : words::kHeading, order + 1,
                                    prediction.orders.size(), answer.profile.name));
  if (!is_only_order) {
    const std::string code = prelude_for(analysis, answer, prediction.orders[order], language, witness.obstacles);
    for (const Text& obstacle : witness.obstacles) prelude += comment(sentence(say(words::kNotForced, obstacle)));
    prelude += code + "\n" + comment(say(words::kSnippet));
  }
  witness.script = with_prelude(prelude, snippet.text);
  if (!witness.script.ends_with('\n')) witness.script += '\n';
  return witness;
}

}  // namespace loopcast
