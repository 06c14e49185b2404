#pragma once

// The clock follows several concrete runs at once. Each has its own phase within the millisecond and draws its own
// costs, so the share of them that gives an answer says how likely that answer is.

#include <array>
#include <cstdint>
#include <vector>

#include "hosts/clock/cost.h"

namespace loopcast {

inline constexpr std::size_t kSamples = 64;
inline constexpr std::int64_t kMicrosecondsPerMs = 1000;

using SampleSet = std::uint64_t;  // A bit for each sample that is left, by its position.
using Ranks = std::array<std::uint8_t, kSamples>;
using PerSample = std::array<std::int64_t, kSamples>;

constexpr SampleSet only(std::size_t sample) { return SampleSet{1} << sample; }
constexpr bool contains(SampleSet set, std::size_t sample) { return (set & only(sample)) != 0; }

// Rows of one number per sample.
class SampleTable {
 public:
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::int64_t* row(std::size_t index) { return cells_.data() + index * width_; }
  [[nodiscard]] const std::int64_t* row(std::size_t index) const { return cells_.data() + index * width_; }
  void add_row(const PerSample& values) { cells_.insert(cells_.end(), values.data(), values.data() + width_); }
  void keep(SampleSet kept);

 private:
  std::size_t width_ = kSamples;
  std::vector<std::int64_t> cells_;
};

// Draws costs. The same calls give the same numbers in every replay.
class Sampler {
 public:
  Sampler();
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] SampleSet all() const { return ~SampleSet{0} >> (kSamples - count_); }
  // Together the samples cover the whole range of each draw.
  void add(const Cost& cost, std::int64_t* totals);
  void add_independent(const Cost& cost, std::int64_t* totals) { add(cost, next_ranks(), totals); }
  void add_uniform(std::int64_t low, std::int64_t high, std::int64_t* totals);
  // For one sample alone. Unlike the others, these draws do not soon repeat.
  std::int64_t draw_uniform(std::int64_t low, std::int64_t high);
  void keep(SampleSet kept);
  // From now on everything costs what it usually does.
  void stop_varying() { varies_ = false; }
  [[nodiscard]] bool varies() const { return varies_; }

 private:
  const Ranks& next_ranks();
  void add(const Cost& cost, const Ranks& ranks, std::int64_t* totals) const;

  Ranks identities_{};
  std::size_t count_ = kSamples;
  std::size_t draws_ = 0;
  std::uint64_t random_state_ = 1;
  bool varies_ = true;
};

}  // namespace loopcast
