#pragma once

// The event loop of Node, Deno and Bun, and the life of the process around it.

#include "hosts/node/loop/immediates.h"
#include "hosts/node/loop/poll.h"
#include "hosts/node/loop/process_life.h"
#include "hosts/node/loop/rejections.h"
#include "hosts/node/loop/timers.h"
#include "hosts/web/web_host.h"

namespace loopcast {

// Rows for the global object: setTimeout, setInterval, setImmediate, their clear functions, and queueMicrotask.
extern const ObjectSpec kTimerGlobals;
// Rows for `process`: nextTick, exit, exitCode, hrtime and uptime.
extern const ObjectSpec kProcessLoopMethods;
// The modules "timers", "timers/promises", "fs" and "fs/promises", and rows for "crypto".
extern const ObjectSpec kTimersModule, kTimersPromisesModule, kFsModule, kFsPromisesModule, kCryptoPoolMethods;

// The check of a callback for a timer, an immediate or a tick.
Completion<void> validate_callback(Vm& vm, Value callback);

class NodeLoop : public WebHost {
 public:
  static NodeLoop& of(const Vm& vm) { return static_cast<NodeLoop&>(vm.host()); }
  [[nodiscard]] const LoopQuirks& quirks() const { return profile().loop; }

  // Each of these takes a job whose JobKind has the matching queue.
  void next_tick(Job* job);
  // The library goes through `process.nextTick`, so this is `unsupported` once the snippet has replaced that.
  Completion<void> library_tick(Job* job);
  void submit(Job* completion, const PoolWork& work = {}) { poll_.submit(completion, work); }
  // Runs in the next poll phase, after those posted before it. One posted in a poll phase waits a turn.
  void post_poll(Job* job) { poll_.post(job); }
  // The same for what another process does: it races with timers and the pool, but not with earlier jobs of its own.
  void post_poll_after(Job* job, const Cost& latency) { poll_.post_after(job, latency); }
  // libuv's pending queue, which runs before the poll phase and, in newer versions, after it as well.
  void post_pending(Job* job) { vm().enqueue(pending_, job); }
  void post_close(Job* job) { vm().enqueue(closes_, job); }

  // An open handle, such as a listening server. A loop that has only these waits for ever, which is `endless`.
  void hold(Offset place) { holds_.push_back(place); }
  void release(Offset place);

  [[nodiscard]] Timers& timers() { return timers_; }
  [[nodiscard]] Immediates& immediates() { return immediates_; }
  [[nodiscard]] ProcessLife& life() { return life_; }
  [[nodiscard]] Rejections& rejections() { return rejections_; }
  // Null as long as the snippet has not reached it, when it cannot have listeners.
  [[nodiscard]] Object* process() const { return process_; }
  Object* adopt_process(Object* process) { return process_ = process; }

  // For the phases.
  using RuntimeHost::end_run;
  using RuntimeHost::run_job;
  // Ticks, then microtasks, until both are empty; then unhandled rejections. A tick that throws may cut it short.
  // Between two timers or immediates Node drains from its own JavaScript, which then shows in stack traces.
  Completion<void> drain(bool is_between_callbacks = false);
  // After a module or the last immediate, where Deno leaves rejections for the next turn.
  Completion<void> drain_before_turn();
  Completion<void> run_all_microtasks();
  Completion<void> run_and_drain(Job* job);
  [[nodiscard]] bool has_ticks() const { return !ticks_.empty(); }
  [[nodiscard]] bool has_work_to_drain() {
    return has_ticks() || !vm().microtasks().empty() || rejections_.wait_for_drain();
  }
  // Whether anything but timers waits for a turn of the loop.
  [[nodiscard]] bool has_other_work() const {
    return !immediates_.empty() || !poll_.empty() || !pending_.empty() || !closes_.empty() ||
           rejections_.wait_for_turn() || first_turn_can_show();
  }

  // Runs the entry file, inside the script's job. For a module it gives the promise of its evaluation.
  virtual Completion<Value> run_entry(const std::shared_ptr<const Program>& program) = 0;

  Completion<void> post(TaskSource source, Job* job, Object* global) override;
  Completion<void> post_after(Job* job, double delay_ms) override;
  void set_listening(Offset place, bool is_listening) override { is_listening ? hold(place) : release(place); }
  Completion<void> clean_up_after_callback() override { return drain(); }
  Completion<void> throw_later(Value exception, const Site& thrown_at) override;

  void rejected_without_handler(Promise& promise) override { rejections_.note_rejection(promise); }
  void handled_after_rejection(Promise& promise) override { rejections_.note_handler(promise); }
  [[nodiscard]] bool has_frames_under_job() const override { return !drains_natively_; }
  [[nodiscard]] NameStatus name_status(std::string_view owner, std::string_view name) const override;
  bool run_eventually(Job* job) override;
  [[nodiscard]] bool only_timers_wait() const override {
    return !timers_.empty() && poll_.empty() && pending_.empty() && closes_.empty();
  }
  void skip_to_timer() override { timers_.skip_until_due(); }
  Completion<void> warn(std::string_view message) override;
  void trace(Tracer& tracer) const override;

 protected:
  NodeLoop(const RunSetup& setup, const ObjectSpec& global);
  ~NodeLoop() = default;

 private:
  Completion<void> run_loop() override;
  Completion<void> check_write() override { return require_own_next_tick(); }
  Completion<void> report_exception(Value exception, const Site& thrown_at) override;
  Completion<void> report_callback_exception(Value exception, const Site& thrown_at) override;
  [[nodiscard]] std::vector<const Job*> waiting_jobs() const override;

  Completion<void> start(const std::shared_ptr<const Program>& program);
  Completion<void> turn_while_alive(bool starts_at_check);
  Completion<void> report_rejections_of_entry();
  Completion<void> report_rejections_of_turn();
  Completion<void> run_poll_phase();
  Completion<void> run_check_and_close();
  Completion<void> run_batch(JobQueue& queue, Queue phase);
  Completion<void> require_own_next_tick();
  [[nodiscard]] bool is_alive() const;
  [[nodiscard]] bool first_turn_can_show() const;

  Timers timers_;
  Immediates immediates_;
  Poll poll_;
  ProcessLife life_;
  Rejections rejections_;
  Object* process_ = nullptr;  // The machine keeps its builtins alive.
  JobQueue ticks_;
  JobQueue pending_;
  JobQueue closes_;
  std::vector<Offset> holds_;
  bool is_first_turn_ = true;
  bool has_entry_ended_ = false;
  bool has_queued_tick_ = false;
  bool tick_interrupts_ = false;
  bool drains_natively_ = false;
};

}  // namespace loopcast
