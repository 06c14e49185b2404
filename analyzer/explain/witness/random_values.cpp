#include "explain/witness/random_values.h"

#include <algorithm>
#include <random>

#include "explain/witness/prelude.h"

namespace loopcast {
namespace {

constexpr std::size_t kValues = 64;
constexpr std::size_t kMostTries = 2000;
constexpr std::size_t kTriesPerFullSearch = 25;
constexpr std::uint64_t kMostWork = 20'000'000;  // In steps and in bytes parsed.

Analysis analysis_with(Analysis& original, SourceMap& sources, std::span<const double> values) {
  const SourceFile& file = sources.add(original.path(), with_prelude(random_prelude(values), original.snippet().text));
  Snippet snippet{.form = original.snippet().form, .span = file.span(), .text = std::string(file.text())};
  return {sources, std::move(snippet), original.path(), original.settings()};
}

// Hill climbing on the number of lines that come out right.
class ValueSearch {
 public:
  ValueSearch(Analysis& analysis, const Profile& profile, const Order& wanted)
      : analysis_(analysis), profile_(profile), wanted_(wanted) {}

  std::unique_ptr<FixedRun> run() {
    std::vector<double> best(kValues);
    for (double& value : best) value = any_value();
    std::size_t best_score = 0;
    for (std::size_t tries = 1; tries <= kMostTries && work_ < kMostWork; ++tries) {
      // The order may need a stall as well, which only the full search finds.
      const Search search = tries % kTriesPerFullSearch == 0 ? Search::kAllOrders : Search::kFirstOrder;
      auto run = std::make_unique<FixedRun>(analysis_, changed(best));
      const std::size_t score = best_score_of(*run, search);
      if (score > wanted_.lines.size()) return shortened(std::move(run), search);
      if (score >= best_score) std::tie(best, best_score) = std::pair(run->values, score);
    }
    return nullptr;
  }

 private:
  // Two digits read well, and the ends reach most tests for an unlikely event.
  double any_value() {
    const std::uint64_t hundredths = random_() % 108;
    return hundredths < 100 ? static_cast<double>(hundredths) / 100 : hundredths < 104 ? 0 : 0.999999;
  }

  // Most snippets draw only the first few values.
  std::vector<double> changed(std::vector<double> values) {
    const std::size_t reach = kValues >> (random_() % 6);
    for (std::size_t changes = 1 + random_() % 4; changes != 0; --changes) {
      const double value = any_value();
      values[random_() % reach] = value;
    }
    return values;
  }

  // One more than the number of lines for the order that is wanted.
  [[nodiscard]] std::size_t score_of(const Order& order, Offset snippet_end) const {
    const auto is_alike = [&](const Line& wanted, const Line& line) {
      const std::size_t unknown = wanted.text.find("⟨");
      return analysis_.snippet().span.end - wanted.site.span.begin == snippet_end - line.site.span.begin &&
             wanted.text.compare(0, unknown, line.text, 0, unknown) == 0;
    };
    const auto [wanted, printed] = std::ranges::mismatch(wanted_.lines, order.lines, is_alike);
    const bool is_whole = wanted == wanted_.lines.end() && printed == order.lines.end() && order.end == wanted_.end;
    return static_cast<std::size_t>(wanted - wanted_.lines.begin()) + (is_whole ? 1 : 0);
  }

  std::size_t best_score_of(FixedRun& run, Search search) {
    run.answer = run.analysis.answer_exactly(profile_, search);
    const Prediction& prediction = run.answer.prediction;
    work_ += prediction.steps + prediction.runs * run.analysis.snippet().text.size();
    std::size_t best = 0;
    for (std::size_t at = 0; at < prediction.orders.size(); ++at) {
      const std::size_t score = score_of(prediction.orders[at], run.analysis.snippet().span.end);
      if (score > best) std::tie(best, run.order) = std::pair(score, at);
    }
    return best;
  }

  std::unique_ptr<FixedRun> shortened(std::unique_ptr<FixedRun> found, Search search) {
    for (std::size_t count = 1; count < kValues && work_ < kMostWork; ++count) {
      auto run = std::make_unique<FixedRun>(analysis_, std::vector(found->values.data(), found->values.data() + count));
      if (best_score_of(*run, search) > wanted_.lines.size()) return run;
    }
    return found;
  }

  Analysis& analysis_;
  const Profile& profile_;
  const Order& wanted_;
  std::mt19937_64 random_{wanted_.lines.size()};
  std::uint64_t work_ = 0;
};

}  // namespace

FixedRun::FixedRun(Analysis& original, std::vector<double> random_values)
    : values(std::move(random_values)), analysis(analysis_with(original, sources, values)) {}

std::unique_ptr<FixedRun> fix_random_values(Analysis& analysis, const Answer& answer, const Order& order) {
  return ValueSearch(analysis, answer.profile, order).run();
}

}  // namespace loopcast
