#pragma once

// A job is anything that runs with an empty stack: a script, a promise reaction, a tick, a timer, an I/O callback.
// Hosts decide when each runs, and run all of them through Vm::run_job.

#include <optional>
#include <string_view>
#include <vector>

#include "machine/completion.h"
#include "machine/heap.h"
#include "source/span.h"

namespace loopcast {

class Vm;

enum class Queue : std::uint8_t {
  kScript,
  kNextTick,
  kMicrotask,
  kTimer,
  kPoll,
  kImmediate,
  kClose,
  kTask,  // A browser's tasks other than timers.
  kFrame,
  kIdle,
  kExit,  // Node's `beforeExit` and `exit`.
};

// A constant for each way of making a job. Its address is its identity.
struct JobKind {
  Queue queue;
  std::string_view api;  // As the user would name it: "then", "await", "setTimeout", "fs.readFile".
};

class Job : public Cell {
 public:
  // It belongs to the place where the machine is now.
  Job(Vm& vm, const JobKind& kind);

  virtual Completion<void> run(Vm& vm) = 0;
  // The user's function that it will call, if any.
  [[nodiscard]] virtual Value callback() const { return {}; }
  [[nodiscard]] virtual std::optional<double> delay_ms() const { return std::nullopt; }  // As the user wrote it.

  [[nodiscard]] const JobKind& job_kind() const { return *kind_; }
  [[nodiscard]] Offset made_at() const { return made_at_; }
  // How many jobs had started when this one was made.
  [[nodiscard]] std::uint64_t birth() const { return birth_; }
  // For a job that is used again, such as a suspended function or an interval.
  void renew(Vm& vm, const JobKind& kind, Offset made_at);
  void trace(Tracer& tracer) const override { tracer.visit(next_); }

 private:
  friend class JobQueue;
  Offset made_at_;
  const JobKind* kind_;
  Job* next_ = nullptr;
  std::uint64_t birth_;
};

// Calls a function.
class CallbackJob : public Job {
 public:
  CallbackJob(Vm& vm, const JobKind& kind, Value callback, Values arguments = {}, Value this_value = {})
      : Job(vm, kind), callback_(callback), this_value_(this_value), arguments_(arguments.begin(), arguments.end()) {}

  Completion<void> run(Vm& vm) override;
  [[nodiscard]] Value callback() const override { return callback_; }
  void trace(Tracer& tracer) const override;

 private:
  Value callback_;
  Value this_value_;
  std::vector<Value> arguments_;
};

// First in, first out, and linked through the jobs: a job is in one queue at a time.
class JobQueue {
 public:
  [[nodiscard]] bool empty() const { return first_ == nullptr; }
  [[nodiscard]] Job* front() const { return first_; }
  static Job* after(const Job& job) { return job.next_; }
  void push(Job* job) {
    (first_ == nullptr ? first_ : last_->next_) = job;
    last_ = job;
  }
  Job* pop() { return std::exchange(first_, std::exchange(first_->next_, nullptr)); }
  void trace(Tracer& tracer) const { tracer.visit(first_); }

 private:
  Job* first_ = nullptr;
  Job* last_ = nullptr;
};

}  // namespace loopcast
