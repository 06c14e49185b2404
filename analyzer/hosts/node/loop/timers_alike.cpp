// Timers that all make the same call are alike: the first to fire does the same, whichever it is, and so does the
// second. Their races cannot show, as long as nothing else comes between them and none of them touches the loop.

#include <algorithm>

#include "hosts/node/loop/node_loop.h"
#include "lowering/operands.h"
#include "machine/choice.h"
#include "machine/function.h"

namespace loopcast {
namespace {

// The search soon tries the races of fewer.
constexpr std::size_t kFewestAlike = 32;

// Whether to pass over their races. No real run depends on it, which the share of 0 says. The search takes the other
// way if one of the timers turns out to touch the loop.
class Shortcut final : public Choice {
 public:
  [[nodiscard]] std::size_t alternatives() const override { return 2; }
  [[nodiscard]] Departure departure(std::size_t alternative) const override {
    return {.share = alternative == 0 ? 1.0F : 0.0F};
  }
  [[nodiscard]] Text condition(std::size_t /*alternative*/) const override { return {}; }
};

bool calls(const Timer& timer, const Closure& model) {
  const auto* const callback = timer.callback().as<Closure>();
  return callback != nullptr && &callback->code() == &model.code() && callback->environment() == model.environment() &&
         timer.has_ref() && !timer.delay().repeats;
}

}  // namespace

void Timers::look_for_alike() {
  if (alike_left_ != 0 || count_ < kFewestAlike || timers_set_ < next_look_for_alike_) return;
  if (loop_.has_other_work() || loop_.has_work_to_drain()) return;
  next_look_for_alike_ = timers_set_ + count_ / 2;
  const std::size_t count = count_alike();
  if (count < kFewestAlike) return;
  if (loop_.vm().chooser().choose(Shortcut()) != 0) {
    next_look_for_alike_ = UINT64_MAX;
    return;
  }
  alike_left_ = count;
  loop_.clock().pass_over_races();
}

// Those that are like the earliest timer, or 0 if another could come between them.
std::size_t Timers::count_alike() const {
  const Timer* const earliest = queue_.begin()->second->first;
  const auto* const model = earliest != nullptr ? earliest->callback().as<Closure>() : nullptr;
  if (model == nullptr || reads_its_call(model->code())) return 0;

  const Clock& clock = loop_.clock();
  std::size_t count = 0;
  Deadline bound;  // The latest start and the longest delay.
  std::int64_t latest_ms = 0;
  std::vector<const TimerList*> other_lists;
  for (const auto& [key, list] : lists_) {
    const std::size_t before = count;
    bool has_others = false;
    for (const Timer* timer = list.first; timer != nullptr; timer = timer->following_) {
      if (timer->delay_.duration.is_unknown()) return 0;
      if (!calls(*timer, *model)) {
        has_others = true;
        continue;
      }
      ++count;
      bound = {std::max(bound.from, timer->deadline_.from), std::max(bound.ms, timer->deadline_.ms)};
      latest_ms = std::max(latest_ms, clock.estimate_ms(timer->deadline_));
    }
    if (has_others && count != before) return 0;
    if (has_others) other_lists.push_back(&list);
  }
  // A list with a handle of its own goes behind the others when it is late.
  const bool keeps_order = loop_.quirks().timer_design != TimerDesign::kHandlePerList;
  const auto comes_after = [&](const TimerList* list) {
    return keeps_order && ((list->expiry.from >= bound.from && list->expiry.ms > bound.ms) ||
                           clock.estimate_ms(list->expiry) > latest_ms + clock.doubt_ms());
  };
  return std::ranges::all_of(other_lists, comes_after) ? count : 0;
}

// The last of them may do anything.
void Timers::begin_alike_call() {
  reading_before_call_ = loop_.clock().latest_reading();
  if (alike_left_ != 0 && --alike_left_ == 0) loop_.clock().heed_races(true);
}

void Timers::check_alike_call(bool has_returned) {
  if (alike_left_ == 0) return;
  const bool leaves_jobs = !loop_.quirks().drains_between_timers && loop_.has_work_to_drain();
  if (!has_returned || leaves_jobs || loop_.has_other_work() || loop_.clock().latest_reading() != reading_before_call_)
    tell_apart();
}

void Timers::tell_apart() {
  if (std::exchange(alike_left_, 0) != 0) loop_.clock().heed_races(false);
}

}  // namespace loopcast
