#pragma once

// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering

#include "hosts/browser/loop/task_queue.h"

namespace loopcast {

class BrowserHost;

class Frames {
 public:
  explicit Frames(BrowserHost& host) : host_(host) {}

  std::int32_t add_callback(Value callback);
  void cancel_callback(std::int32_t id);
  void request();  // Does nothing if a frame is on its way.
  // The next frame that this task asks for comes at once, as after a click.
  void note_input() { input_task_ = true; }
  // Between tasks. The first frame after a pause may come ahead of the tasks that wait.
  void race_with_ready_tasks();
  // The time until the browser is idle, in microseconds.
  [[nodiscard]] Cost time_until_idle() const;

  [[nodiscard]] std::vector<const Job*> waiting_jobs() const;
  void trace(Tracer& tracer) const;

 private:
  [[nodiscard]] bool is_at_load() const;
  [[nodiscard]] double share_at_once() const;
  Completion<void> render();

  BrowserHost& host_;
  std::map<std::int32_t, Job*> callbacks_;
  std::int32_t last_id_ = 0;
  Task* task_ = nullptr;
  std::optional<Due> next_tick_;  // Of the display, after the latest frame.
  double share_ = 0;              // Of the runs in which the frame comes ahead of the next task.
  bool input_task_ = false;
};

}  // namespace loopcast
