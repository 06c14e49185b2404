#pragma once

// The event loop of Node, Deno and Bun, and the life of the process around it.

#include <memory>

#include "hosts/runtime_host.h"

namespace loopcast {

class Immediates;
class Poll;
class Rejections;
class Timers;

// Rows for the global object: setTimeout, setInterval, setImmediate, their clear functions, and queueMicrotask.
extern const ObjectSpec kTimerGlobals;
// Rows for `process`: nextTick, exit, exitCode, hrtime and uptime.
extern const ObjectSpec kProcessLoopMethods;
// The modules "timers", "timers/promises", "fs" and "fs/promises", and rows for "crypto".
extern const ObjectSpec kTimersModule, kTimersPromisesModule, kFsModule, kFsPromisesModule, kCryptoPoolMethods;

// Work for the thread pool: requests that follow one another, each answered in a later poll phase.
struct PoolWork {
  std::uint32_t requests = 1;
  std::optional<Cost> cost;  // Of each request, if it is more than a small file operation.
};

class NodeLoop : public RuntimeHost {
 public:
  static NodeLoop& of(const Vm& vm) { return static_cast<NodeLoop&>(vm.host()); }
  [[nodiscard]] const LoopQuirks& quirks() const { return profile().loop; }

  // Each of these takes a job whose JobKind has the matching queue.
  void next_tick(Job* job);
  void submit(Job* completion, const PoolWork& work = {});
  // Runs in the next poll phase, after those posted before it. One posted in a poll phase waits a turn.
  void post_poll(Job* job);
  // The same for what another process does: it races with timers and the pool, but not with earlier jobs of its own.
  void post_poll_after(Job* job, const Cost& latency);
  void post_close(Job* job);

  // An open handle, such as a listening server. A loop that has only these waits for ever, which is `endless`.
  void hold(Offset place);
  void release(Offset place);

  Completion<void> exit_process(Value code);  // process.exit()
  [[nodiscard]] Timers& timers() const { return *timers_; }
  [[nodiscard]] Immediates& immediates() const { return *immediates_; }

  void rejected_without_handler(Promise& promise) override;
  void handled_after_rejection(Promise& promise) override;
  void trace(Tracer& tracer) const override;

 protected:
  NodeLoop(const RunSetup& setup, const ObjectSpec& global);
  ~NodeLoop();

  // Runs the entry file, inside the script's job. For a module it gives the promise of its evaluation.
  virtual Completion<Value> run_entry(const std::shared_ptr<const Program>& program) = 0;
  // `process`, or null as long as the snippet has not reached it, when it cannot have listeners.
  virtual Object* process_if_reached() = 0;

 private:
  Completion<void> run_loop() override;
  Completion<void> report_exception(Value exception, const Site& thrown_at) override;
  [[nodiscard]] std::vector<const Job*> waiting_jobs() const override;

  std::unique_ptr<Timers> timers_;
  std::unique_ptr<Immediates> immediates_;
};

}  // namespace loopcast
