#pragma once

// The browser's event loop: one task, then all microtasks, and at times a frame.
// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model

#include "hosts/browser/global_scope.h"
#include "hosts/browser/loop/frames.h"
#include "hosts/browser/loop/task_queue.h"
#include "hosts/browser/page/page_loader.h"
#include "hosts/browser/workers/worker_timeline.h"
#include "hosts/web/web_host.h"

namespace loopcast {

class BrowserHost final : public WebHost {
 public:
  explicit BrowserHost(const RunSetup& setup);
  static BrowserHost& of(const Vm& vm) { return static_cast<BrowserHost&>(vm.host()); }

  [[nodiscard]] const BrowserQuirks& quirks() const { return profile().browser; }
  [[nodiscard]] GlobalScope& window() const { return *window_; }
  [[nodiscard]] TaskQueue& tasks() { return tasks_; }
  [[nodiscard]] Frames& frames() { return frames_; }
  [[nodiscard]] PageLoader& page() { return page_; }
  [[nodiscard]] const Task& current_task() const { return *current_task_; }

  Task* new_task(Job* job, Priority priority = Priority::kNormal);  // For the current global scope.
  Task* new_silent_task(Job* job, Priority priority = Priority::kNormal);
  // Queues the task as a timer of that delay would be.
  void post_delayed(Task* task, double delay_ms);
  // From a silent task: runs a job, and then the microtasks.
  Completion<void> run_callback(Job* job);
  using RuntimeHost::run_job;
  // Fires the `error` event, and prints the error unless a listener cancels that.
  // https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception
  Completion<void> report_error(Value message, Value error, const Site& site);
  Completion<void> report_exception(Value exception, const Site& thrown_at) override;
  void release_held_messages();
  void hold_microtasks_for_this_task() { holds_microtasks_ = true; }  // Only from a silent task.

  Completion<void> post(TaskSource source, Job* job, Object* global = nullptr) override;
  Completion<void> post_after(Job* job, double delay_ms) override;
  Completion<void> clean_up_after_callback() override;

  bool run_eventually(Job* job) override;
  void rejected_without_handler(Promise& promise) override;
  void handled_after_rejection(Promise& promise) override;
  Completion<Value> import_dynamically(Vm& vm, Value specifier, Value options) override;
  [[nodiscard]] NameStatus name_status(std::string_view owner, std::string_view name) const override;
  Timeline* timeline() override { return &timeline_; }
  void trace(Tracer& tracer) const override;

 private:
  Completion<void> run_loop() override;
  Completion<void> run_task(Task* task);
  void post_broadcast(Task* task);
  Completion<void> notify_about_rejections();
  Completion<void> report_callback_exception(Value exception, const Site& thrown_at) override {
    return report_exception(exception, thrown_at);
  }
  [[nodiscard]] std::vector<const Job*> waiting_jobs() const override;
  [[nodiscard]] Route route_of(TaskSource source) const;

  TaskQueue tasks_;
  Frames frames_;
  PageLoader page_;
  WorkerTimeline timeline_;
  GlobalScope* window_ = nullptr;
  Task* current_task_ = nullptr;
  std::vector<Task*> held_messages_;
  std::vector<Promise*> rejected_;  // Since the last microtask checkpoint.
  bool holds_microtasks_ = false;
  std::uint64_t broadcast_turn_ = 0;  // The job that last posted a broadcast.
  bool broadcasts_are_late_ = false;
};

}  // namespace loopcast
