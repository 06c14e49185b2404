#pragma once

// Which task runs next. A task is either ready when it is posted, or ready at a moment that only the clock knows.

#include <array>
#include <map>
#include <set>
#include <variant>

#include "hosts/clock/clock.h"
#include "machine/job.h"

namespace loopcast {

class GlobalScope;
struct BrowserQuirks;

// From the most urgent. A continuation is what scheduler.yield() waits for.
enum class Priority : std::uint8_t {
  kRendering,
  kBlockingContinuation,
  kUserBlocking,
  kContinuation,
  kNormal,
  kBackgroundContinuation,
  kBackground,
  kIdle,
};

// Where a ready task joins those of its priority.
enum class Route : std::uint8_t {
  kInOrder,
  kWithItsKind,      // Right behind the waiting tasks of its JobKind's queue, which run as a batch.
  kAheadOfThisTask,  // Ahead of all that the current task has posted.
  kAfterThisTask,    // Behind all that the current task will post.
  kByDetour,         // The same, and then once more through the queue.
};

// Tasks of one stream keep their order, whatever the clock says.
struct TaskStream {
  enum class Kind : std::uint8_t { kAlone, kTimers, kIntervals, kSource, kToScope, kIdle };
  Kind kind = Kind::kAlone;
  std::uint64_t number = 0;  // For timers, and for the later rounds of intervals, their delay in microseconds.
  auto operator<=>(const TaskStream&) const = default;
};

using Moment = std::variant<Arrival, Deadline>;

struct Due {
  Moment moment;
  Interval estimate_ms;  // For sorting, never for deciding.
  TaskStream stream;
};

// A ready task can be overtaken only by one that was posted before `cutoff` and is due by `ready_at`.
struct QueuePlace {
  std::uint64_t rank = 0;
  std::uint64_t cutoff = 0;
  Arrival ready_at;
};

class Task final : public Cell {
 public:
  Task(Job* its_job, GlobalScope* its_scope, Priority urgency) : job(its_job), scope(its_scope), priority(urgency) {}
  void trace(Tracer& tracer) const override;

  Job* job;
  GlobalScope* scope;
  Priority priority;
  bool is_silent = false;  // The browser's own work, which runs the snippet's callbacks as jobs of their own.
  std::uint32_t timer_nesting = 0;
  Value scheduling;  // For a task of `scheduler`, its options, which its continuations inherit.

 private:
  friend class TaskQueue;
  std::uint64_t sequence_ = 0;
  QueuePlace place_;
  std::optional<Due> due_;
  bool takes_detour_ = false;
};

class TaskQueue {
 public:
  TaskQueue(Vm& vm, Clock& clock, const BrowserQuirks& quirks) : vm_(vm), clock_(clock), quirks_(quirks) {}

  void post(Task* task, Route route = Route::kInOrder);
  void post(Task* task, const Due& due);
  [[nodiscard]] Due after(const Cost& latency, TaskStream stream = {});
  // Takes the last place for a batch of such tasks, unless one has a place already.
  void open_batch(Queue queue);
  void cancel(Task* task);  // Does nothing if it does not wait.
  void change_priority(Task* task, Priority priority);
  void hurry(Task* task);  // It is ready now.

  void end_turn();
  // Waits for the next task and removes it. Null if there is none.
  Task* take();
  [[nodiscard]] const Task* first_ready() const;
  [[nodiscard]] std::vector<Task*> all() const;
  void trace(Tracer& tracer) const { tracer.visit_all(all()); }

 private:
  struct ByRank {
    bool operator()(const Task* left, const Task* right) const;
  };
  struct ByEstimate {
    bool operator()(const Task* left, const Task* right) const;
  };
  struct Lane {
    std::set<Task*, ByRank> ready;
    std::map<TaskStream, std::set<Task*, ByRank>> streams;
    std::set<Task*, ByEstimate> heads;  // The first of each stream.
  };

  Lane& lane_of(const Task& task) { return lanes_[static_cast<std::size_t>(task.priority)]; }
  void announce(Task* task);
  void place_last(Task* task);
  bool passes_on_detour(const Task& task, const Task& earlier);
  QueuePlace last_place();
  void insert(Task* task);
  bool remove(Task* task);
  void interrupt_batch(std::uint64_t rank);
  Task* choose();
  Task* first_of(const Lane& lane);
  bool is_due_before(const Task& first, const Task& second);
  bool overtakes(const Task& delayed, const Task& ready);
  bool is_due(const Task& task, const Task& rival);

  Vm& vm_;
  Clock& clock_;
  const BrowserQuirks& quirks_;
  std::array<Lane, static_cast<std::size_t>(Priority::kIdle) + 1> lanes_;
  std::vector<Task*> after_turn_;
  std::map<Queue, QueuePlace> open_batches_;  // That a new task of their kind would join.
  std::size_t delayed_count_ = 0;
  std::size_t scheduled_count_ = 0;
  std::uint64_t last_sequence_ = 0;
  QueuePlace turn_;  // At which the current task began.
  std::uint64_t taken_rank_ = 0;
};

}  // namespace loopcast
