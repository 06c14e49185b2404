#include "hosts/clock/readings.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace loopcast {
namespace {

// Bellman-Ford: difference constraints have a solution unless they keep pushing one another.
bool is_satisfiable(const std::vector<Gap>& gaps, std::size_t count) {
  std::vector<std::int64_t> values(count);
  for (std::size_t round = 0; round <= count; ++round) {
    bool has_changed = false;
    for (const Gap& gap : gaps) {
      if (values[gap.later] >= values[gap.earlier] + gap.ms) continue;
      values[gap.later] = values[gap.earlier] + gap.ms;
      has_changed = true;
    }
    if (!has_changed) return true;
  }
  return false;
}

TEST(Readings, WidenExactlyWhenTheConstraintsAllowIt) {
  constexpr Instant kCount = 6;
  const auto property = [] {
    Readings readings;
    for (Instant reading = 0; reading < kCount; ++reading) readings.add({}, {});
    std::vector<Gap> required;
    for (int attempt = 0; attempt < 20; ++attempt) {
      const auto pick = [](int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); };
      const Gap gap{static_cast<Instant>(pick(0, kCount)), static_cast<Instant>(pick(0, kCount)), pick(-5, 6)};
      required.push_back(gap);
      const bool is_possible = is_satisfiable(required, kCount);
      RC_ASSERT(readings.widen(gap, 0, Give::kStall) == is_possible);
      if (is_possible) {
        readings.require(gap);
      } else {
        required.pop_back();
      }
      for (const Gap& kept : required) RC_ASSERT(readings.shortfall(kept, 0) <= 0);
    }
  };
  const auto result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1});
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << rc::toString(result);
}

}  // namespace
}  // namespace loopcast
