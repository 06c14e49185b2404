#include "hosts/node/loop/timers.h"

#include <algorithm>
#include <cmath>

#include "hosts/node/loop/node_loop.h"
#include "machine/listener.h"
#include "machine/unknown.h"
#include "machine/unknown/difference.h"
#include "source/messages/timing.h"

namespace loopcast {

namespace {

namespace words = messages::timing;

// Relating unknown delays to each other costs more than the square of their number.
constexpr std::size_t kMostRelatedLists = 6;
constexpr double kWidestKnownGapMs = 60;

// Once the code that sets timers is compiled.
constexpr std::uint64_t kColdTimers = 100;
constexpr Cost kSetWarmTimer{1, 1, 3};

constexpr Question kByNumber{words::kFirstNumberEarlier, words::kSecondNumberEarlier};

}  // namespace

void Timer::trace(Tracer& tracer) const {
  CallbackJob::trace(tracer);
  tracer.visit(delay_.duration);
  tracer.visit(following_);
}

Instant Timers::read_clock() { return loop_time_ = loop_.clock().read(); }

Deadline Timers::deadline_from(Instant start, Timer& timer) {
  timer.start_ = start;
  Value& duration = timer.delay_.duration;
  if (duration.is_unknown()) {
    const Interval range = duration.as_unknown()->range();
    const Interval ms{std::clamp<double>(range.low, 1, INT32_MAX), std::clamp<double>(range.high, 1, INT32_MAX)};
    const std::optional<double> drawn = loop_.clock().draw_delay(ms);
    if (!drawn) return loop_.clock().after_unknown_delay(start, ms);
    duration = Value::number(*drawn);
  }
  return {start, static_cast<std::int64_t>(std::ceil(duration.as_number()))};
}

void Timers::start(Timer& timer) {
  const Costs& costs = loop_.profile().costs;
  timer.number_ = ++timers_set_;
  // Its next round can be due before a timer that its callback sets.
  if (timer.delay_.repeats && loop_.quirks().timer_design == TimerDesign::kByDeadline) timer.has_own_list_ = true;
  insert(timer, deadline_from(read_clock(), timer));
  if (timers_set_ == 1) loop_.clock().spend(costs.set_first_timer);
  loop_.clock().spend(timers_set_ <= kColdTimers ? costs.set_timer : kSetWarmTimer);
  if (Listener* listener = loop_.vm().listener()) listener->job_queued(timer, nullptr);
}

void Timers::insert(Timer& timer, Deadline deadline) {
  const std::uint64_t key = timer.has_own_list_ ? Value::internal(&timer).bits() : timer.delay_.duration.bits();
  timer.deadline_ = deadline;
  timer.turn_ = ++turns_;
  const auto [entry, is_new] = lists_.try_emplace(key, TimerList{.key = key, .serial = turns_});
  TimerList& list = entry->second;
  if (is_new) schedule(list, deadline, turns_);
  timer.list_ = &list;
  timer.previous_ = list.last;
  (list.last != nullptr ? list.last->following_ : list.first) = &timer;
  list.last = &timer;
  ++count_;
  refs_ += timer.has_ref_ ? 1 : 0;
}

void Timers::unlink(Timer& timer) {
  TimerList& list = *std::exchange(timer.list_, nullptr);
  (timer.previous_ != nullptr ? timer.previous_->following_ : list.first) = timer.following_;
  (timer.following_ != nullptr ? timer.following_->previous_ : list.last) = timer.previous_;
  timer.previous_ = timer.following_ = nullptr;
  --count_;
  refs_ -= timer.has_ref_ ? 1 : 0;
}

void Timers::remove_if_empty(TimerList& list) {
  if (list.first != nullptr) return;
  first_list_ = nullptr;
  queue_.erase(queue_key(list));
  lists_.erase(std::uint64_t{list.key});
}

Timers::QueueKey Timers::queue_key(const TimerList& list) const {
  return {loop_.clock().estimate_ms(list.expiry), list.turn};
}

void Timers::schedule(TimerList& list, Deadline expiry, std::uint64_t turn) {
  first_list_ = nullptr;
  queue_.erase(queue_key(list));
  list.expiry = expiry;
  list.turn = turn;
  queue_.emplace(queue_key(list), &list);
}

TimerList* Timers::find(ListName name) {
  const auto entry = lists_.find(name.key);
  return entry != lists_.end() && entry->second.serial == name.serial ? &entry->second : nullptr;
}

// Its list keeps the expiry that it has.
void Timers::refresh(Timer& timer) {
  if (timer.is_cleared_) return;
  const LoopQuirks& quirks = loop_.quirks();
  const bool loses_ref = timer.is_running_ ? !quirks.refresh_in_callback_holds_loop
                                           : timer.is_destroyed() && !quirks.refresh_after_firing_holds_loop;
  if (loses_ref && !timer.delay_.repeats) timer.has_ref_ = false;
  if (timer.list_ != nullptr) {
    unlink(timer);
    if (Listener* listener = loop_.vm().listener()) listener->job_cancelled(timer);
  }
  timer.renew(loop_.vm(), timer.job_kind(), timer.made_at());
  start(timer);
}

void Timers::clear(Timer& timer) {
  tell_apart();
  timer.is_cleared_ = true;
  TimerList* const list = timer.list_;
  if (list == nullptr) return;
  unlink(timer);
  remove_if_empty(*list);
  if (Listener* listener = loop_.vm().listener()) listener->job_cancelled(timer);
}

void Timers::set_ref(Timer& timer, bool has_ref) {
  if (timer.has_ref_ == has_ref) return;
  tell_apart();
  TimerList* const list = timer.list_;
  if (list != nullptr) refs_ = has_ref ? refs_ + 1 : refs_ - 1;
  timer.has_ref_ = has_ref;
  if (loop_.quirks().timer_design != TimerDesign::kHandlePerList || std::exchange(timer.has_own_list_, true)) return;
  if (list == nullptr) return;
  unlink(timer);
  remove_if_empty(*list);
  read_clock();
  insert(timer, timer.deadline_);
}

bool Timers::expires_before(const TimerList& list, const TimerList& other) {
  return list.turn < other.turn ? !expires_strictly_before(other, list) : expires_strictly_before(list, other);
}

bool Timers::expires_strictly_before(const TimerList& list, const TimerList& other) {
  Clock& clock = loop_.clock();
  const Timer& timer = *list.first;
  const Timer& rival = *other.first;
  const Question question{
      words::kFirstTimerEarlier,     words::kSecondTimerEarlier, timer.made_at(), rival.made_at(), &kByNumber,
      {timer.number_, rival.number_}};
  const auto ask = [&] { return clock.is_before(list.expiry, other.expiry, question); };

  // The clock knows only the range of an unknown delay. The machine knows how it relates to the snippet's other
  // values, so the two have to agree on the answer.
  const bool has_unknown = timer.delay_.duration.is_unknown() || rival.delay_.duration.is_unknown();
  if (!has_unknown || lists_.size() > kMostRelatedLists || timer.deadline_ != list.expiry ||
      rival.deadline_ != other.expiry)
    return ask();
  const Interval head_start = clock.elapsed(timer.start_, rival.start_);
  if (head_start.high - head_start.low > kWidestKnownGapMs) return ask();
  const auto usual_head_start =
      static_cast<double>(clock.estimate_ms({rival.start_, 0}) - clock.estimate_ms({timer.start_, 0}));
  const Difference difference{timer.delay_.duration, rival.delay_.duration, usual_head_start};
  if (const std::optional<bool> known = difference.is_known_below())
    clock.require_order(list.expiry, other.expiry, *known);
  const bool is_before = ask();
  difference.establish(is_before);
  return is_before;
}

TimerList& Timers::first_list() {
  if (first_list_ != nullptr) return *first_list_;
  auto entry = queue_.begin();
  const std::int64_t horizon = entry->first.first + loop_.clock().doubt_ms();
  first_list_ = entry->second;
  for (++entry; entry != queue_.end() && entry->first.first <= horizon; ++entry) {
    if (expires_before(*entry->second, *first_list_)) first_list_ = entry->second;
  }
  return *first_list_;
}

void Timers::list_jobs(std::vector<const Job*>& jobs) const {
  for (const auto& [key, list] : queue_) {
    for (const Timer* timer = list->first; timer != nullptr; timer = timer->following_) jobs.push_back(timer);
  }
}

void Timers::trace(Tracer& tracer) const {
  for (const auto& [key, list] : lists_) tracer.visit(list.first);
}

}  // namespace loopcast
