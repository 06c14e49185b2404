#include "builtins/array/timsort.h"

#include <algorithm>
#include <vector>

namespace loopcast {
namespace {

using Run = std::span<Value>;

constexpr std::size_t kWinsToGallop = 7;

std::size_t least_run_length(std::size_t length) {
  constexpr std::size_t kLongestInsertionSort = 63;
  std::size_t carry = 0;
  for (; length > kLongestInsertionSort; length /= 2) carry |= length % 2;
  return length + carry;
}

// Two neighbouring runs on their way back into their place, which is filled from one end.
class Merge {
 public:
  enum Side : std::uint8_t { kLeft, kRight };

  Merge(Run left, Run right)
      : place_(left.data(), left.size() + right.size()),
        copy_(place_.begin(), place_.end()),
        runs_{Run(copy_).first(left.size()), Run(copy_).last(right.size())},
        from_front_(left.size() <= right.size()) {}

  [[nodiscard]] bool from_front() const { return from_front_; }
  // The run whose item is known to go first. The other's last is known to go last.
  [[nodiscard]] Side leader() const { return from_front_ ? kRight : kLeft; }
  [[nodiscard]] Side follower() const { return from_front_ ? kLeft : kRight; }
  [[nodiscard]] Run run(Side side) const { return runs_[side]; }
  [[nodiscard]] Value head(Side side) const { return from_front_ ? runs_[side].front() : runs_[side].back(); }
  [[nodiscard]] bool is_decided() const { return run(leader()).empty() || run(follower()).size() <= 1; }

  // Returns whether the rest needs no comparing.
  bool take(Side side, std::size_t count) {
    const Run taken = cut(runs_[side], count);
    std::copy(taken.begin(), taken.end(), cut(place_, count).begin());
    return is_decided();
  }

 private:
  Run cut(Run& run, std::size_t count) const {
    const Run end = from_front_ ? run.first(count) : run.last(count);
    run = from_front_ ? run.subspan(count) : run.first(run.size() - count);
    return end;
  }

  Run place_;
  std::vector<Value> copy_;
  Run runs_[2];
  bool from_front_;
};

class Sorter {
 public:
  explicit Sorter(const Precedes& precedes) : precedes_(precedes) {}

  Completion<void> sort(Run rest) {
    const std::size_t least = least_run_length(rest.size());
    while (!rest.empty()) {
      const std::size_t sorted = TRY(straighten_run(rest));
      const Run run = rest.first(std::max(sorted, std::min(least, rest.size())));
      TRY(insert_rest(run, sorted));
      runs_.push_back(run);
      rest = rest.subspan(run.size());
      while (runs_.size() > 1 && is_unbalanced()) TRY(merge_near_top(is_outgrown(1) || is_outgrown(2)));
    }
    while (runs_.size() > 1) TRY(merge_near_top(true));
    return {};
  }

 private:
  // The length of the run at the front. It is reversed if it descends.
  Completion<std::size_t> straighten_run(Run items) const {
    if (items.size() == 1) return 1;
    const bool descends = TRY(precedes_(items[1], items[0]));
    std::size_t length = 2;
    while (length < items.size() && TRY(precedes_(items[length], items[length - 1])) == descends) ++length;
    if (descends) std::reverse(items.data(), items.data() + length);
    return length;
  }

  Completion<void> insert_rest(Run items, std::size_t sorted) const {
    for (; sorted < items.size(); ++sorted) {
      const std::size_t place = TRY(bisect(items, items[sorted], Merge::kLeft, 0, sorted));
      std::rotate(items.data() + place, items.data() + sorted, items.data() + sorted + 1);
    }
    return {};
  }

  // Whether an item of the run on `side` goes before `key`, which comes from the other side.
  Completion<bool> goes_before(Value item, Value key, Merge::Side side) const {
    if (side == Merge::kRight) return precedes_(item, key);
    return !TRY(precedes_(key, item));
  }

  Completion<std::size_t> bisect(Run run, Value key, Merge::Side side, std::size_t low, std::size_t high) const {
    while (low < high) {
      const std::size_t middle = low + (high - low) / 2;
      if (TRY(goes_before(run[middle], key, side))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  // Where `key` belongs in `run`, searching from one end in ever longer strides.
  Completion<std::size_t> gallop(Run run, Value key, Merge::Side side, bool from_front) const {
    const std::size_t start = from_front ? 0 : run.size() - 1;
    const bool goes_up = TRY(goes_before(run[start], key, side));
    const std::size_t room = goes_up ? run.size() - start : start + 1;
    std::size_t passed = 0;
    std::size_t stride = 1;
    while (stride < room && TRY(goes_before(run[goes_up ? start + stride : start - stride], key, side)) == goes_up) {
      passed = stride;
      stride = stride * 2 + 1;
    }
    stride = std::min(stride, room);
    if (goes_up) return bisect(run, key, side, start + passed + 1, start + stride);
    return bisect(run, key, side, start + 1 - stride, start - passed);
  }

  [[nodiscard]] std::size_t length_at(std::size_t depth) const { return runs_[runs_.size() - 1 - depth].size(); }
  [[nodiscard]] bool is_outgrown(std::size_t depth) const {
    return depth + 1 < runs_.size() && length_at(depth + 1) <= length_at(depth) + length_at(depth - 1);
  }
  [[nodiscard]] bool is_unbalanced() const { return is_outgrown(1) || is_outgrown(2) || length_at(1) <= length_at(0); }

  Completion<void> merge_near_top(bool may_go_deeper) {
    const bool goes_deeper = may_go_deeper && runs_.size() > 2 && length_at(2) < length_at(0);
    const auto at = runs_.end() - (goes_deeper ? 3 : 2);
    Run left = at[0];
    Run right = at[1];
    *at = Run(left.data(), left.size() + right.size());
    runs_.erase(at + 1);

    left = left.subspan(TRY(gallop(left, right.front(), Merge::kLeft, true)));
    if (left.empty()) return {};
    right = right.first(TRY(gallop(right, left.back(), Merge::kRight, false)));
    if (right.empty()) return {};

    Merge merge(left, right);
    merge.take(merge.leader(), 1);
    while (!merge.is_decided()) {
      TRY(merge_one_by_one(merge));
      if (!merge.is_decided()) TRY(merge_by_galloping(merge));
    }
    for (const Merge::Side side : {merge.leader(), merge.follower()}) merge.take(side, merge.run(side).size());
    return {};
  }

  // Until one run keeps winning.
  Completion<void> merge_one_by_one(Merge& merge) const {
    Merge::Side last_winner = Merge::kLeft;
    for (std::size_t wins = 0; wins < patience_;) {
      const bool is_inverted = TRY(precedes_(merge.head(Merge::kRight), merge.head(Merge::kLeft)));
      const Merge::Side winner = is_inverted ? merge.leader() : merge.follower();
      if (merge.take(winner, 1)) break;
      wins = winner == std::exchange(last_winner, winner) ? wins + 1 : 1;
    }
    return {};
  }

  // Until neither does.
  Completion<void> merge_by_galloping(Merge& merge) {
    ++patience_;
    for (std::size_t most_wins = kWinsToGallop; most_wins >= kWinsToGallop;) {
      patience_ = std::max<std::size_t>(patience_ - 1, 1);
      most_wins = 0;
      for (const auto& [side, other] :
           {std::pair(Merge::kLeft, Merge::kRight), std::pair(Merge::kRight, Merge::kLeft)}) {
        const std::size_t place = TRY(gallop(merge.run(side), merge.head(other), side, merge.from_front()));
        const std::size_t wins = merge.from_front() ? place : merge.run(side).size() - place;
        if (merge.take(side, wins) || merge.take(other, 1)) return {};
        most_wins = std::max(most_wins, wins);
      }
    }
    ++patience_;
    return {};
  }

  const Precedes& precedes_;
  std::vector<Run> runs_;
  std::size_t patience_ = kWinsToGallop;
};

}  // namespace

Completion<void> timsort(std::span<Value> items, const Precedes& precedes) { return Sorter(precedes).sort(items); }

}  // namespace loopcast
