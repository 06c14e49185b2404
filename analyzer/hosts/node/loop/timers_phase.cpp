#include <algorithm>
#include <bit>

#include "hosts/node/loop/node_loop.h"
#include "machine/listener.h"
#include "source/ascii.h"
#include "source/messages/loop.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;
namespace rules = messages::loop;

constexpr JobKind kResumeTimers{Queue::kNextTick, "timers"};
constexpr std::int64_t kUntilResumedMs = INT32_MAX;

}  // namespace

void Timers::skip_until_due() { loop_.clock().sleep_until(first_list().expiry, {}); }

void Timers::sleep_until_due() {
  look_for_alike();
  Clock& clock = loop_.clock();
  const Cost& lateness = loop_.profile().costs.wake_up;
  const bool oversleeps = loop_.quirks().sleeps_from_old_reading && has_run_phase_;
  clock.sleep_until(first_list().expiry, lateness, oversleeps ? std::optional(loop_time_) : std::nullopt);
  if (not_before_) clock.sleep_until(*not_before_, lateness);
  has_slept_ = true;
}

Completion<void> Timers::run_phase() {
  const bool is_first = !std::exchange(has_run_phase_, true);
  const bool has_slept = std::exchange(has_slept_, false);
  if (empty()) return {};
  look_for_alike();
  read_clock();
  if (!has_slept) {
    // With nothing else to do, a turn that finds no timer due is only a wait.
    if (holds_loop() && !loop_.has_other_work()) return {};
    if (!handle_is_due(loop_time_, is_first ? words::kDueAtStart : words::kDueInTurn,
                       is_first ? words::kNotDueAtStart : words::kNotDueInTurn)) {
      return {};
    }
  }
  loop_.enter_phase(Queue::kTimer);
  return loop_.quirks().timer_design == TimerDesign::kHandlePerList ? run_own_handles() : run_shared_handle();
}

bool Timers::handle_is_due(Instant now, const Phrase& yes, const Phrase& no) {
  Clock& clock = loop_.clock();
  // Which list is first is not asked while none is near.
  if (queue_.begin()->first.first - clock.doubt_ms() > clock.estimate_ms({now, 0})) return false;
  const TimerList& list = first_list();
  const Question question{yes, no, place_of(list)};
  if (clock.is_due(list.expiry, now, question) && (!not_before_ || clock.is_due(*not_before_, now, question)))
    return true;
  if (loop_.vm().listener() != nullptr && clock.may_be_before(list.expiry, {now, 2})) {
    loop_.remark(rules::kTimerNotDue, loop_.subject().sources().locate(question.first).line);
  }
  return false;
}

Completion<void> Timers::run_shared_handle() {
  const LoopQuirks& quirks = loop_.quirks();
  Instant armed_at = 0;
  do {
    const Instant now = loop_time_;
    do {
      const bool has_drained = TRY(run_list(first_list(), now));
      if (!has_drained) TRY(drain_after_timer());
    } while (!empty() && is_due(first_list(), first_list().expiry, now, words::kDueTogether, words::kDueApart));
    armed_at = time_before_drain_;
    const bool is_delayed = !empty() && armed_at != now && quirks.timer_design == TimerDesign::kSharedHandle &&
                            loop_.clock().may_be_due(first_list().expiry, armed_at);
    not_before_ = is_delayed ? std::optional(Deadline{armed_at, 1}) : std::nullopt;
  } while (quirks.reruns_timers_in_phase && !empty() && loop_time_ != armed_at && loop_.has_other_work() &&
           handle_is_due(loop_time_, words::kDueDuringCallbacks, words::kNotDueDuringCallbacks));
  return {};
}

Completion<void> Timers::drain_after_timer() {
  time_before_drain_ = loop_time_;
  TRY(loop_.drain(!empty() && loop_.clock().may_be_due(first_list().expiry, loop_time_)));
  check_alike_call(true);
  return {};
}

Completion<void> Timers::run_own_handles() {
  while (true) {
    TimerList& list = first_list();
    bool is_settled = true;
    if (list.resumes_from_tick) {
      resume_from_tick(list);
    } else {
      is_settled = TRY(run_list(list, loop_time_));
    }
    if (is_settled || !loop_.quirks().resumes_timers_from_tick) TRY(loop_.drain());
    if (empty()) return {};
    const TimerList& next = first_list();
    if (!is_due(next, next.expiry, loop_time_, words::kDueDuringCallbacks, words::kNotDueDuringCallbacks)) return {};
    read_clock();
  }
}

Completion<bool> Timers::run_list(TimerList& first, Instant now) {
  const LoopQuirks& quirks = loop_.quirks();
  const ListName name{first.key, first.serial};
  std::uint64_t turn = ++turns_;
  bool is_settled = true;
  time_before_drain_ = loop_time_;
  for (TimerList* list = &first; list != nullptr; list = find(name)) {
    Timer& timer = *list->first;
    const bool is_known_due = timer.deadline_ == list->expiry;
    const bool takes_turns = quirks.timer_design == TimerDesign::kByDeadline;
    if (takes_turns && timer.turn_ != list->turn) {
      schedule(*list, timer.deadline_, timer.turn_);
      break;
    }
    if (!is_known_due && !is_due(*list, timer.deadline_, now, words::kDueTogether, words::kDueApart)) {
      postpone(*list, turn);
      break;
    }
    if (loop_.has_work_to_drain())
      loop_.remark(is_settled ? rules::kWholeListFirst : rules::kDrainLost, loop_.profile().name);

    is_settled = TRY(fire(timer));
    turn = ++turns_;
    if (TimerList* const rest = find(name)) remove_if_empty(*rest);
    if (!is_settled && quirks.resumes_timers_from_tick) {
      postpone_after_throw(name);
      break;
    }
    // The list's own handle calls it again, with a fresh reading of the clock.
    if (!is_settled && quirks.timer_design == TimerDesign::kHandlePerList) now = read_clock();
    is_settled = is_settled || quirks.drains_after_throwing_timer;
    if (is_settled && quirks.drains_between_timers) TRY(drain_after_timer());
  }
  return is_settled;
}

Completion<bool> Timers::fire(Timer& timer) {
  const LoopQuirks& quirks = loop_.quirks();
  const RootScope scope(loop_.vm());
  loop_.vm().keep(&timer);
  unlink(timer);
  const Instant start = timer.delay_.repeats ? read_clock() : 0;
  timer.is_running_ = true;
  begin_alike_call();
  const bool returned = TRY(loop_.run_job(&timer));
  check_alike_call(returned);
  timer.is_running_ = false;
  if (timer.delay_.repeats && !timer.is_cleared_ && (returned || quirks.interval_survives_throw)) rearm(timer, start);
  return returned;
}

void Timers::rearm(Timer& timer, Instant start) {
  const LoopQuirks& quirks = loop_.quirks();
  const bool was_refreshed = timer.list_ != nullptr;
  if (was_refreshed) unlink(timer);
  timer.renew(loop_.vm(), timer.job_kind(), timer.made_at());
  insert(timer, deadline_from(quirks.interval_starts_after_callback ? read_clock() : start, timer));
  if (Listener* listener = loop_.vm().listener(); listener != nullptr && !was_refreshed)
    listener->job_queued(timer, nullptr);
}

// Sets a list for its first timer, which is not due.
void Timers::postpone(TimerList& list, std::uint64_t turn) {
  Deadline expiry = list.first->deadline_;
  if (loop_.quirks().timer_design == TimerDesign::kHandlePerList) {
    const Instant now = read_clock();
    const Deadline overdue{expiry.from, expiry.ms + (loop_.quirks().reruns_list_due_just_now ? 1 : 0)};
    const Question question{words::kDueDuringCallbacks, words::kNotDueDuringCallbacks, place_of(list)};
    const bool is_overdue = split_can_show(list, overdue, now) ? loop_.clock().is_due(overdue, now, question)
                                                               : loop_.clock().is_usually_due(overdue, now);
    if (is_overdue) expiry = {now, 1};
  }
  schedule(list, expiry, turn);
}

// The rest of the list, and every list of a longer duration, now runs from a tick.
void Timers::postpone_after_throw(ListName name) {
  const Value duration = std::bit_cast<Value>(name.key);
  for (auto& [key, list] : lists_) {
    const Value other = std::bit_cast<Value>(key);
    list.resumes_from_tick = duration.is_number() && other.is_number() && other.as_number() > duration.as_number();
  }
  if (TimerList* const list = find(name)) resume_from_tick(*list);
}

void Timers::resume_from_tick(TimerList& list) {
  list.resumes_from_tick = false;
  schedule(list, {read_clock(), kUntilResumedMs}, ++turns_);
  const auto resume = [](Vm& vm, Values values) -> Completion<void> {
    Timers& timers = NodeLoop::of(vm).timers();
    if (TimerList* const waiting = values[0].as<Timer>()->list_) TRY(timers.run_list(*waiting, timers.read_clock()));
    return {};
  };
  const RootScope scope(loop_.vm());
  loop_.next_tick(new_step(loop_.vm(), kResumeTimers, resume, {Value::internal(list.first)}));
}

// Where the answer cannot show, the usual one is taken and no choice is made.
bool Timers::is_due(const TimerList& list, Deadline deadline, Instant now, const Phrase& yes, const Phrase& no) {
  Clock& clock = loop_.clock();
  if (split_can_show(list, deadline, now)) return clock.is_due(deadline, now, {yes, no, place_of(list)});
  if (!clock.is_usually_due(deadline, now)) return false;
  clock.sleep_until(deadline, {});
  return true;
}

// Whether it can matter that a timer runs in this turn rather than in the next: something may run in between, or the
// next turn's later reading of the clock lets other timers run ahead of something.
bool Timers::split_can_show(const TimerList& list, Deadline deadline, Instant now) {
  if (loop_.has_other_work() || loop_.has_work_to_drain() || refs_ != count_) return true;
  Clock& clock = loop_.clock();
  const auto other = queue_.begin()->second == &list ? std::next(queue_.begin()) : queue_.begin();
  const bool other_is_near =
      other != queue_.end() &&
      other->first.first - clock.doubt_ms() <= std::max(clock.estimate_ms(deadline), clock.estimate_now_ms());
  if (!may_run_between_timers()) return other_is_near && (count_ > lists_.size() || deadline != list.expiry);
  return other_is_near || list.last->deadline_.from > now;
}

// A snippet that names none of these has nothing that could come between two of its timers.
bool Timers::may_run_between_timers() {
  if (!may_run_between_timers_) {
    const std::string_view text = loop_.subject().text();
    may_run_between_timers_ = contains_any(text, {"Immediate", "require", "import", "Channel", "fetch", "uncaught"}) ||
                              (!loop_.quirks().drains_between_timers &&
                               contains_any(text, {"Promise", "async", "nextTick", "queueMicrotask"}));
  }
  return *may_run_between_timers_;
}

}  // namespace loopcast
