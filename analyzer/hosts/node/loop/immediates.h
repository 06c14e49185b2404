#pragma once

#include <deque>
#include <vector>

#include "machine/job.h"

namespace loopcast {

class NodeLoop;

class Immediate final : public CallbackJob {
 public:
  using CallbackJob::CallbackJob;
  [[nodiscard]] bool is_waiting() const { return is_waiting_; }
  [[nodiscard]] bool has_ref() const { return is_waiting_ && has_ref_; }

 private:
  friend class Immediates;
  bool is_waiting_ = true;
  bool has_ref_ = true;
};

// The check phase.
class Immediates {
 public:
  explicit Immediates(NodeLoop& loop) : loop_(loop) {}

  void add(Immediate* immediate);
  void clear(Immediate& immediate);
  void set_ref(Immediate& immediate, bool has_ref);
  // One that the runtime sets so that the loop turns once more. It only drains.
  void add_empty() { has_empty_ = true; }

  [[nodiscard]] bool empty() const { return queue_.empty() && !has_empty_; }
  [[nodiscard]] bool holds_loop() const { return refs_ != 0 || has_empty_; }
  Completion<void> run_phase();
  void list_jobs(std::vector<const Job*>& jobs) const;
  void trace(Tracer& tracer) const { tracer.visit_all(queue_); }

 private:
  void retire(Immediate& immediate);
  // Runs the first `count` of the queue. False if the last one that ran threw.
  Completion<bool> run_batch(std::size_t count);

  NodeLoop& loop_;
  std::deque<Immediate*> queue_;
  std::size_t refs_ = 0;
  bool has_empty_ = false;
};

}  // namespace loopcast
