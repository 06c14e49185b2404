#include "hosts/clock/samples.h"

#include <bit>
#include <numeric>
#include <utility>

namespace loopcast {
namespace {

// Knuth's linear congruential generator.
constexpr std::uint64_t next_random(std::uint64_t& state) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return state >> 33;
}

// For each draw, which rank each sample has, from the fastest to the slowest.
constexpr auto kShuffles = [] {
  std::array<Ranks, 62> shuffles{};
  std::uint64_t state = 1;
  for (Ranks& ranks : shuffles) {
    std::iota(ranks.begin(), ranks.end(), std::uint8_t{0});
    for (std::size_t left = kSamples; left > 1; --left) {
      std::swap(ranks[left - 1], ranks[next_random(state) % left]);
    }
  }
  return shuffles;
}();

constexpr std::int64_t kHalf = kSamples / 2;

// Delays have a long tail: few runs come near the slow end.
std::int64_t at_rank(const Cost& cost, std::int64_t rank) {
  if (rank < kHalf) return cost.fast + (cost.usual - cost.fast) * rank / kHalf;
  const std::int64_t above = rank - kHalf + 1;
  return cost.usual + (cost.slow - cost.usual) * above * above * above / (kHalf * kHalf * kHalf);
}

}  // namespace

void SampleTable::keep(SampleSet kept) {
  std::size_t size = 0;
  for (std::size_t start = 0; start < cells_.size(); start += width_) {
    for (std::size_t sample = 0; sample < width_; ++sample) {
      if (contains(kept, sample)) cells_[size++] = cells_[start + sample];
    }
  }
  cells_.resize(size);
  width_ = std::popcount(kept);
}

Sampler::Sampler() { std::iota(identities_.begin(), identities_.end(), std::uint8_t{0}); }

const Ranks& Sampler::next_ranks() { return kShuffles[draws_++ % (kShuffles.size() - 1)]; }

void Sampler::add(const Cost& cost, std::int64_t* totals) {
  if (cost.slow == 0) return;
  // Some machines are slow throughout, so a third of the draws rank the samples in one fixed way.
  const Ranks& drawn = next_ranks();
  add(cost, drawn[0] % 3 == 0 ? kShuffles.back() : drawn, totals);
}

void Sampler::add(const Cost& cost, const Ranks& ranks, std::int64_t* totals) const {
  for (std::size_t sample = 0; sample < count_; ++sample) {
    totals[sample] += varies_ ? at_rank(cost, ranks[identities_[sample]]) : cost.usual;
  }
}

void Sampler::add_uniform(std::int64_t low, std::int64_t high, std::int64_t* totals) {
  const Ranks& ranks = next_ranks();
  for (std::size_t sample = 0; sample < count_; ++sample) {
    totals[sample] += low + (high - low + 1) * (2 * ranks[identities_[sample]] + 1) / (4 * kHalf);
  }
}

std::int64_t Sampler::draw_uniform(std::int64_t low, std::int64_t high) {
  return low + static_cast<std::int64_t>(next_random(random_state_)) % (high - low + 1);
}

void Sampler::keep(SampleSet kept) {
  const std::size_t before = std::exchange(count_, 0);
  for (std::size_t sample = 0; sample < before; ++sample) {
    if (contains(kept, sample)) identities_[count_++] = identities_[sample];
  }
}

}  // namespace loopcast
