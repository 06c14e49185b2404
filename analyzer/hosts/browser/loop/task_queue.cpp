#include "hosts/browser/loop/task_queue.h"

#include <algorithm>

#include "hosts/browser/global_scope.h"
#include "hosts/browser/quirks.h"
#include "machine/choice.h"
#include "machine/listener.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

namespace words = messages::browser;

// A task that may take so long is weighed against all others. Past so many, they come in the order of their posting.
constexpr double kWideEstimateMs = 100;
constexpr std::size_t kMostRacingTasks = 128;
constexpr TaskStream kCrowd{TaskStream::Kind::kSource, UINT64_MAX};

Queue queue_of(const Task& task) { return task.job->job_kind().queue; }

bool interrupts_timers(const Task& task) { return task.scheduling.is_object() && task.priority <= Priority::kNormal; }

// Whether `first` comes before `second`.
Question race_of(const Task& first, const Task& second) {
  const Offset one = first.job->made_at();
  const Offset other = second.job->made_at();
  if (other == 0) return {words::kBeforePage, words::kAfterPage, one};
  if (one == 0) return {words::kAfterPage, words::kBeforePage, other};
  if (queue_of(first) == Queue::kFrame) return {words::kFrameFirst, words::kFrameLater, one, other};
  if (queue_of(second) == Queue::kFrame) return {words::kFrameLater, words::kFrameFirst, other, one};
  const bool are_timers = queue_of(first) == Queue::kTimer && queue_of(second) == Queue::kTimer;
  return are_timers ? Question{words::kDueFirst, words::kDueLater, one, other}
                    : Question{words::kReadyFirst, words::kReadyLater, one, other};
}

bool comes_first(Clock& clock, const Moment& one, const Task& first, const Moment& other, const Task& second) {
  if (const auto* arrival = std::get_if<Arrival>(&one)) {
    return std::visit([&](auto rival) { return clock.arrives_before(*arrival, rival, race_of(first, second)); }, other);
  }
  const Deadline deadline = std::get<Deadline>(one);
  if (const auto* rival = std::get_if<Arrival>(&other)) {
    return !clock.arrives_before(*rival, deadline, race_of(second, first));
  }
  return !clock.is_before(std::get<Deadline>(other), deadline, race_of(second, first));
}

}  // namespace

void Task::trace(Tracer& tracer) const {
  tracer.visit(job);
  tracer.visit(scope);
  tracer.visit(scheduling);
}

bool TaskQueue::ByRank::operator()(const Task* left, const Task* right) const {
  return std::tie(left->place_.rank, left->sequence_) < std::tie(right->place_.rank, right->sequence_);
}

bool TaskQueue::ByEstimate::operator()(const Task* left, const Task* right) const {
  return std::tie(left->due_->estimate_ms.low, left->sequence_) <
         std::tie(right->due_->estimate_ms.low, right->sequence_);
}

void TaskQueue::announce(Task* task) {
  if (vm_.listener() != nullptr && !task->is_silent) vm_.listener()->job_queued(*task->job, nullptr);
}

QueuePlace TaskQueue::last_place() {
  const std::uint64_t rank = ++last_sequence_;
  if (quirks_.due_timers_join_between_tasks) return {rank, turn_.cutoff, turn_.ready_at};
  return delayed_count_ > 0 ? QueuePlace{rank, rank, clock_.expect({})} : QueuePlace{rank};
}

void TaskQueue::place_last(Task* task) {
  task->place_ = last_place();
  task->sequence_ = task->place_.rank;
  task->due_.reset();
}

void TaskQueue::open_batch(Queue queue) {
  if (!open_batches_.contains(queue)) open_batches_[queue] = last_place();
}

// The ports that have messages are served in the order of their addresses.
bool TaskQueue::passes_on_detour(const Task& task, const Task& earlier) {
  constexpr double kShareInOrder = 0.6;
  const Question question{words::kPortFirst, words::kPortLater, earlier.job->made_at(), task.job->made_at()};
  return earlier.takes_detour_ && !clock_.happens(kShareInOrder, question);
}

void TaskQueue::post(Task* task, Route route) {
  announce(task);
  task->takes_detour_ = route == Route::kByDetour;
  if (route == Route::kAfterThisTask || route == Route::kByDetour) {
    auto place = after_turn_.end();
    while (task->takes_detour_ && place != after_turn_.begin() && passes_on_detour(*task, *place[-1])) --place;
    after_turn_.insert(place, task);
    return;
  }
  place_last(task);
  if (route == Route::kAheadOfThisTask) task->place_ = turn_;
  if (route == Route::kWithItsKind) {
    const QueuePlace& batch = open_batches_.try_emplace(queue_of(*task), task->place_).first->second;
    task->place_.rank = batch.rank;
    // Within a batch of timers, each still takes its turn by its deadline.
    if (queue_of(*task) != Queue::kTimer) task->place_ = batch;
  }
  insert(task);
}

void TaskQueue::post(Task* task, const Due& due) {
  announce(task);
  task->place_.rank = task->sequence_ = ++last_sequence_;
  task->due_ = due;
  if (due.stream.kind == TaskStream::Kind::kAlone) {
    const bool is_crowded = std::holds_alternative<Arrival>(due.moment) &&
                            due.estimate_ms.high - due.estimate_ms.low > kWideEstimateMs &&
                            lane_of(*task).heads.size() > kMostRacingTasks;
    task->due_->stream = is_crowded ? kCrowd : TaskStream{TaskStream::Kind::kAlone, task->sequence_};
    if (is_crowded && lane_of(*task).streams.contains(kCrowd)) vm_.chooser().note_untried_races();
  }
  insert(task);
}

Due TaskQueue::after(const Cost& latency, TaskStream stream) {
  const double now = clock_.usual_now_ms();
  const auto later = [&](std::int64_t microseconds) {
    return now + static_cast<double>(microseconds) / kMicrosecondsPerMs;
  };
  return {clock_.expect(latency), {later(latency.fast), later(latency.slow)}, stream};
}

void TaskQueue::insert(Task* task) {
  Lane& lane = lane_of(*task);
  if (!task->due_) {
    lane.ready.insert(task);
    scheduled_count_ += interrupts_timers(*task) ? 1 : 0;
    return;
  }
  auto& stream = lane.streams[task->due_->stream];
  if (!stream.empty()) lane.heads.erase(*stream.begin());
  stream.insert(task);
  lane.heads.insert(*stream.begin());
  ++delayed_count_;
}

bool TaskQueue::remove(Task* task) {
  Lane& lane = lane_of(*task);
  if (!task->due_) {
    if (lane.ready.erase(task) == 0) return std::erase(after_turn_, task) != 0;
    scheduled_count_ -= interrupts_timers(*task) ? 1 : 0;
    return true;
  }
  const auto stream = lane.streams.find(task->due_->stream);
  if (stream == lane.streams.end() || stream->second.erase(task) == 0) return false;
  lane.heads.erase(task);
  if (stream->second.empty()) {
    lane.streams.erase(stream);
  } else {
    lane.heads.insert(*stream->second.begin());
  }
  --delayed_count_;
  return true;
}

void TaskQueue::cancel(Task* task) {
  if (task == nullptr || !remove(task)) return;
  if (vm_.listener() != nullptr && !task->is_silent) vm_.listener()->job_cancelled(*task->job);
}

void TaskQueue::change_priority(Task* task, Priority priority) {
  if (!remove(task)) return;
  task->priority = priority;
  insert(task);
}

void TaskQueue::hurry(Task* task) {
  remove(task);
  place_last(task);
  insert(task);
}

// Scheduled tasks do not wait for a batch of timers to end: the rest of it goes to the back.
void TaskQueue::interrupt_batch(std::uint64_t rank) {
  auto& ready = lanes_[static_cast<std::size_t>(Priority::kNormal)].ready;
  const std::uint64_t new_rank = ++last_sequence_;
  while (!ready.empty() && (*ready.begin())->place_.rank == rank) {
    Task* task = ready.extract(ready.begin()).value();
    task->place_.rank = new_rank;
    ready.insert(task);
  }
}

void TaskQueue::end_turn() {
  if (quirks_.batches_timers && scheduled_count_ > 0) interrupt_batch(taken_rank_);
  for (Task* task : std::exchange(after_turn_, {})) {
    place_last(task);
    insert(task);
  }
}

Task* TaskQueue::take() {
  Task* task = choose();
  for (; task != nullptr && std::exchange(task->takes_detour_, false); task = choose()) hurry(task);
  if (task == nullptr) return nullptr;
  remove(task);
  if (task->due_) {
    if (const auto* arrival = std::get_if<Arrival>(&task->due_->moment)) {
      clock_.sleep_until(*arrival);
    } else {
      clock_.sleep_until(std::get<Deadline>(task->due_->moment), {});
    }
  }
  taken_rank_ = task->place_.rank;
  std::erase_if(open_batches_, [&](const auto& entry) { return entry.second.rank <= taken_rank_ && !task->due_; });
  turn_ = {.rank = ++last_sequence_};
  if (delayed_count_ > 0) turn_ = {turn_.rank, turn_.rank, clock_.expect({})};
  return task;
}

Task* TaskQueue::choose() {
  Task* chosen = nullptr;
  for (const Lane& lane : lanes_) {
    if (lane.ready.empty() && lane.heads.empty()) continue;
    Task* first = first_of(lane);
    if (chosen != nullptr && is_due(*chosen, *first)) return chosen;
    if (!first->due_) return first;
    if (chosen == nullptr || !is_due_before(*chosen, *first)) chosen = first;
  }
  return chosen;
}

Task* TaskQueue::first_of(const Lane& lane) {
  Task* ready = lane.ready.empty() ? nullptr : *lane.ready.begin();
  if (ready != nullptr && ready->place_.cutoff == 0) return ready;
  const auto doubt = static_cast<double>(clock_.doubt_ms());
  double horizon = ready != nullptr ? clock_.usual_now_ms() : INFINITY;
  Task* first = nullptr;
  for (Task* head : lane.heads) {
    if (head->due_->estimate_ms.low > horizon + doubt) break;
    if (ready != nullptr && !overtakes(*head, *ready)) continue;
    if (first == nullptr || !is_due_before(*first, *head)) first = head;
    horizon = std::min(horizon, first->due_->estimate_ms.high);
  }
  return first != nullptr ? first : ready;
}

bool TaskQueue::is_due_before(const Task& first, const Task& second) {
  if (second.sequence_ < first.sequence_) return !is_due_before(second, first);
  // A timer never overtakes an earlier one whose delay is no longer.
  const TaskStream one = first.due_->stream;
  const TaskStream other = second.due_->stream;
  if (one.kind == TaskStream::Kind::kTimers && other.kind == one.kind && one.number <= other.number) return true;
  return comes_first(clock_, first.due_->moment, first, second.due_->moment, second);
}

bool TaskQueue::overtakes(const Task& delayed, const Task& ready) {
  return delayed.sequence_ < ready.place_.cutoff &&
         comes_first(clock_, delayed.due_->moment, delayed, ready.place_.ready_at, ready);
}

bool TaskQueue::is_due(const Task& task, const Task& rival) {
  if (const auto* arrival = std::get_if<Arrival>(&task.due_->moment)) {
    return clock_.has_arrived(*arrival, race_of(task, rival));
  }
  return clock_.is_due(std::get<Deadline>(task.due_->moment), clock_.read(), race_of(task, rival));
}

const Task* TaskQueue::first_ready() const {
  const auto* lane = std::ranges::find_if(lanes_, [](const Lane& each) { return !each.ready.empty(); });
  return lane != lanes_.end() ? *lane->ready.begin() : nullptr;
}

std::vector<Task*> TaskQueue::all() const {
  std::vector<Task*> tasks = after_turn_;
  for (const Lane& lane : lanes_) {
    tasks.insert(tasks.end(), lane.ready.begin(), lane.ready.end());
    for (const auto& entry : lane.streams) tasks.insert(tasks.end(), entry.second.begin(), entry.second.end());
  }
  return tasks;
}

}  // namespace loopcast
