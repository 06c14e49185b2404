#include "hosts/browser/browser_host.h"

#include "hosts/browser/workers/worker.h"
#include "machine/promise.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

// How long the answer of another thread or process takes, in microseconds.
constexpr Cost kBroadcastLatency{200, 400, 2'000};
constexpr Cost kBlobLatency{300, 1'500, 8'000};
constexpr Cost kNetworkLatency{2'000, 20'000, 3'000'000};
constexpr Cost kThreadLatency{100, 300, 1'500};
constexpr Cost kUnknownCodeLatency{1'000, 20'000, 200'000};
constexpr double kShareOfBroadcastsInOrder = 0.3;
constexpr double kShareAheadAtLoad = 0.6;

}  // namespace

BrowserHost::BrowserHost(const RunSetup& setup)
    : WebHost(setup, kWindow),
      tasks_(vm(), clock(), setup.profile.browser),
      frames_(*this),
      page_(*this),
      timeline_(*this) {}

Completion<void> BrowserHost::run_loop() {
  window_ = &GlobalScope::current(vm());
  window_->lexicals = vm().global_lexicals();
  page_.start();
  bool is_first = true;
  while (Task* task = tasks_.take()) {
    const RootScope scope(vm());
    TRY(run_task(task));
    if (std::exchange(is_first, false)) clock().spend(profile().costs.enter_loop);
    tasks_.end_turn();
    frames_.race_with_ready_tasks();
  }
  point_out_suspended_awaits();
  return {};
}

Completion<void> BrowserHost::run_task(Task* task) {
  if (task->scope->is_closed) return {};
  current_task_ = task;
  vm().use_global(task->scope, task->scope->lexicals);
  enter_phase(task->job->job_kind().queue);
  if (!task->is_silent) return run_callback(task->job);
  TRY(vm().spend());
  TRY(task->job->run(vm()));
  holds_microtasks_ = false;
  return clean_up_after_callback();
}

Completion<void> BrowserHost::run_callback(Job* job) {
  TRY(run_job(job));
  return clean_up_after_callback();
}

// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
Completion<void> BrowserHost::clean_up_after_callback() {
  if (holds_microtasks_ || !vm().stack_is_empty()) return {};
  if (vm().current_job() != nullptr && !vm().microtasks().empty()) remark(messages::browser::kStackIsEmpty);
  holds_microtasks_ = true;
  TRY(run_microtasks());
  holds_microtasks_ = false;
  return notify_about_rejections();
}

Task* BrowserHost::new_task(Job* job, Priority priority) {
  return vm().make<Task>(job, &GlobalScope::current(vm()), priority);
}

Task* BrowserHost::new_silent_task(Job* job, Priority priority) {
  Task* task = new_task(job, priority);
  task->is_silent = true;
  return task;
}

Route BrowserHost::route_of(TaskSource source) const {
  const auto route_if = [](bool quirk, Route route) { return quirk ? route : Route::kInOrder; };
  switch (source) {
    case TaskSource::kPort: return route_if(quirks().port_messages_take_a_detour, Route::kByDetour);
    case TaskSource::kWindowMessage: return route_if(quirks().batches_window_messages, Route::kWithItsKind);
    case TaskSource::kRejection: return route_if(quirks().rejection_events_go_ahead, Route::kAheadOfThisTask);
    case TaskSource::kDataResponse: return route_if(quirks().data_responses_come_after_task, Route::kAfterThisTask);
    case TaskSource::kFetchedBody: return Route::kAfterThisTask;
    case TaskSource::kMadeBody:
      return route_if(quirks().body_delivery != BodyDelivery::kMadeInOrder, Route::kAfterThisTask);
    default: return Route::kInOrder;
  }
}

Completion<void> BrowserHost::post(TaskSource source, Job* job, Object* global) {
  const bool is_body = source == TaskSource::kFetchedBody || source == TaskSource::kMadeBody;
  if (is_body && quirks().body_delivery == BodyDelivery::kAtOnce) return job->run(vm());

  Task* task = new_task(job);
  const TaskStream stream{TaskStream::Kind::kSource, static_cast<std::uint64_t>(source)};
  if (global != nullptr && global != task->scope) {
    const auto busy = static_cast<std::int64_t>(std::max(task->scope->busy_until_ms - clock().usual_now_ms(), 0.0) *
                                                kMicrosecondsPerMs);
    const TaskStream between = stream_between(*task->scope, *global->as<GlobalScope>());
    task->scope = global->as<GlobalScope>();
    tasks_.post(
        task,
        tasks_.after({kThreadLatency.fast + busy, kThreadLatency.usual + busy, kThreadLatency.slow + busy}, between));
  } else if (source == TaskSource::kNetwork) {
    tasks_.post(task, tasks_.after(kNetworkLatency));
  } else if (source == TaskSource::kBlob) {
    tasks_.post(task, tasks_.after(kBlobLatency, stream));
  } else if (source == TaskSource::kBroadcast && quirks().broadcasts_leave_the_page) {
    post_broadcast(task);
  } else if (source == TaskSource::kWindowMessage && quirks().holds_window_messages_until_load && !page_.is_loaded()) {
    held_messages_.push_back(task);
  } else if (route_of(source) == Route::kAheadOfThisTask && !page_.is_loaded() && tasks_.first_ready() != nullptr) {
    const Question question{messages::browser::kRejectionFirst, messages::browser::kRejectionLater, job->made_at()};
    tasks_.post(task, clock().happens(kShareAheadAtLoad, question) ? Route::kAheadOfThisTask : Route::kInOrder);
  } else {
    tasks_.post(task, route_of(source));
  }
  return {};
}

// They go through another process, which is sometimes back before the task that sent them has ended.
void BrowserHost::post_broadcast(Task* task) {
  namespace words = messages::browser;
  if (std::exchange(broadcast_turn_, vm().jobs_started()) != vm().jobs_started()) {
    const Question question{words::kBroadcastAtOnce, words::kBroadcastLater, task->job->made_at()};
    broadcasts_are_late_ = broadcasts_are_late_ || !clock().happens(kShareOfBroadcastsInOrder, question);
  }
  if (!broadcasts_are_late_) return tasks_.post(task);
  tasks_.post(task, tasks_.after(kBroadcastLatency,
                                 {TaskStream::Kind::kSource, static_cast<std::uint64_t>(TaskSource::kBroadcast)}));
}

void BrowserHost::release_held_messages() {
  for (Task* task : std::exchange(held_messages_, {})) tasks_.post(task);
}

void BrowserHost::post_delayed(Task* task, double delay_ms) {
  const auto delay = static_cast<std::int64_t>(std::min<double>(delay_ms, INT32_MAX) * kMicrosecondsPerMs);
  if (delay > 0) {
    return tasks_.post(
        task, tasks_.after({delay, delay, delay}, {TaskStream::Kind::kTimers, static_cast<std::uint64_t>(delay)}));
  }
  // A microtask wakes the same timer of the browser's that delivers its batch of messages.
  const Job* job = vm().current_job();
  const bool has_microtask =
      !vm().microtasks().empty() || (job != nullptr && job->job_kind().queue == Queue::kMicrotask);
  if (quirks().batches_window_messages && has_microtask) tasks_.open_batch(Queue::kTask);
  const bool joins_batch = quirks().batches_timers && task->job->job_kind().queue == Queue::kTimer;
  tasks_.post(task, joins_batch ? Route::kWithItsKind : Route::kInOrder);
}

Completion<void> BrowserHost::post_after(Job* job, double delay_ms) {
  post_delayed(new_task(job), delay_ms);
  return {};
}

bool BrowserHost::run_eventually(Job* job) {
  tasks_.post(new_task(job), tasks_.after(kUnknownCodeLatency, {TaskStream::Kind::kSource}));
  return true;
}

Completion<Value> BrowserHost::import_dynamically(Vm& /*vm*/, Value specifier, Value /*options*/) {
  return page_.scripts().import_dynamically(specifier);
}

NameStatus BrowserHost::name_status(std::string_view owner, std::string_view name) const {
  if (owner != kWorkerScope.name) return RuntimeHost::name_status(owner, name);
  const NameStatus status = worker_name_status(name);
  return status != NameStatus::kUnlisted ? status : RuntimeHost::name_status(kWindow.name, name);
}

std::vector<const Job*> BrowserHost::waiting_jobs() const {
  std::vector<const Job*> jobs = frames_.waiting_jobs();
  for (const std::vector<Task*>& tasks : {tasks_.all(), held_messages_}) {
    for (const Task* task : tasks) jobs.push_back(task->job);
  }
  return jobs;
}

void BrowserHost::trace(Tracer& tracer) const {
  tasks_.trace(tracer);
  frames_.trace(tracer);
  page_.trace(tracer);
  tracer.visit(window_);
  tracer.visit(current_task_);
  tracer.visit_all(held_messages_);
  tracer.visit_all(rejected_);
}

Outcome run_in_browser(const RunSetup& setup) { return BrowserHost(setup).run(); }

}  // namespace loopcast
