#pragma once

// Node keeps a first-in, first-out list of timers for each duration. A list that has expired runs all of its timers
// that are due, even ahead of earlier deadlines in other lists.

#include <map>
#include <optional>
#include <vector>

#include "hosts/clock/clock.h"
#include "machine/job.h"

namespace loopcast {

class NodeLoop;
class Timer;

struct TimerList {
  std::uint64_t key = 0;
  std::uint64_t serial = 0;  // Tells it from a later list with the same key.
  Timer* first = nullptr;
  Timer* last = nullptr;
  Deadline expiry;
  std::uint64_t turn = 0;  // Of two lists that expire together, the one with the lower turn runs first.
  bool resumes_from_tick = false;
};

class Timer final : public CallbackJob {
 public:
  struct Delay {
    Value duration;  // In milliseconds and at least 1, or an unknown.
    std::optional<double> as_written;
    bool repeats = false;
  };
  Timer(Vm& vm, const JobKind& kind, Value callback, Values arguments, Value this_value, const Delay& delay)
      : CallbackJob(vm, kind, callback, arguments, this_value), delay_(delay) {}

  [[nodiscard]] std::optional<double> delay_ms() const override { return delay_.as_written; }
  [[nodiscard]] const Delay& delay() const { return delay_; }
  [[nodiscard]] bool has_ref() const { return has_ref_; }
  [[nodiscard]] bool is_destroyed() const { return is_cleared_ || (list_ == nullptr && !is_running_); }
  void trace(Tracer& tracer) const override;

 private:
  friend class Timers;
  Delay delay_;
  Instant start_ = 0;
  Deadline deadline_;
  std::uint64_t number_ = 0;  // Counts the timers that the snippet sets.
  std::uint64_t turn_ = 0;
  TimerList* list_ = nullptr;
  Timer* previous_ = nullptr;
  Timer* following_ = nullptr;
  bool has_ref_ = true;
  bool has_own_list_ = false;
  bool is_running_ = false;
  bool is_cleared_ = false;
};

inline Offset place_of(const TimerList& list) { return list.first != nullptr ? list.first->made_at() : 0; }

// The timers phase. timers.cpp keeps the lists, timers_phase.cpp runs them, and timers_alike.cpp finds those whose
// order cannot show.
class Timers {
 public:
  explicit Timers(NodeLoop& loop) : loop_(loop) {}

  void start(Timer& timer);
  void refresh(Timer& timer);
  void clear(Timer& timer);
  void set_ref(Timer& timer, bool has_ref);
  // The snippet looks at the state of one timer, or changes it.
  void tell_apart();

  [[nodiscard]] bool empty() const { return queue_.empty(); }
  [[nodiscard]] bool holds_loop() const { return refs_ != 0; }
  Completion<void> run_phase();
  // For the poll phase, while there are timers.
  const TimerList& earliest() { return first_list(); }
  void sleep_until_due();
  void skip_until_due();  // For a loop that would turn all the while.

  void list_jobs(std::vector<const Job*>& jobs) const;
  void trace(Tracer& tracer) const;

 private:
  using QueueKey = std::pair<std::int64_t, std::uint64_t>;  // The estimate of the expiry, and the turn.
  struct ListName {
    std::uint64_t key;
    std::uint64_t serial;
  };

  Instant read_clock();
  Deadline deadline_from(Instant start, Timer& timer);
  void insert(Timer& timer, Deadline deadline);
  void unlink(Timer& timer);
  void remove_if_empty(TimerList& list);
  void schedule(TimerList& list, Deadline expiry, std::uint64_t turn);
  [[nodiscard]] QueueKey queue_key(const TimerList& list) const;
  TimerList* find(ListName name);
  TimerList& first_list();
  bool expires_before(const TimerList& list, const TimerList& other);
  bool expires_strictly_before(const TimerList& list, const TimerList& other);

  bool handle_is_due(Instant now, const Phrase& yes, const Phrase& no);
  Completion<void> run_shared_handle();
  Completion<void> run_own_handles();
  Completion<void> drain_after_timer();
  // False if a callback threw and no drain has made up for it.
  Completion<bool> run_list(TimerList& first, Instant now);
  Completion<bool> fire(Timer& timer);
  void rearm(Timer& timer, Instant start);
  void postpone(TimerList& list, std::uint64_t turn);
  void postpone_after_throw(ListName name);
  void resume_from_tick(TimerList& list);
  bool is_due(const TimerList& list, Deadline deadline, Instant now, const Phrase& yes, const Phrase& no);
  bool split_can_show(const TimerList& list, Deadline deadline, Instant now);
  bool may_run_between_timers();

  void look_for_alike();
  [[nodiscard]] std::size_t count_alike() const;
  void begin_alike_call();
  void check_alike_call(bool has_returned);

  NodeLoop& loop_;
  std::map<std::uint64_t, TimerList> lists_;
  std::map<QueueKey, TimerList*> queue_;
  TimerList* first_list_ = nullptr;  // Null when it has to be worked out again.
  std::uint64_t turns_ = 0;
  std::uint64_t timers_set_ = 0;
  std::size_t count_ = 0;
  std::size_t refs_ = 0;
  std::size_t alike_left_ = 0;
  std::uint64_t next_look_for_alike_ = 0;  // In timers set.
  Instant reading_before_call_ = 0;
  Instant loop_time_ = 0;  // libuv's, which setting a timer refreshes.
  Instant time_before_drain_ = 0;
  std::optional<Deadline> not_before_;  // The shared handle is never set for less than 1 ms.
  std::optional<bool> may_run_between_timers_;
  bool has_slept_ = false;
  bool has_run_phase_ = false;
};

}  // namespace loopcast
