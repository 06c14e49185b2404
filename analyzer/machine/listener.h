#pragma once

#include <string_view>

#include "machine/job.h"
#include "source/text.h"

namespace loopcast {

class Closure;
class Promise;

// Hears what happens in one run. Exploration has none; an explanation replays an order with one attached.
// Vm::current_site() and Interpreter::frames() say where. A cell's address may be reused after it dies.
class Listener {
 public:
  // Before all else. The machine outlives every later call.
  virtual void run_started(const Vm& /*vm*/) {}

  // A reaction starts to wait for a pending promise.
  virtual void job_waits(const Job& /*job*/, const Promise& /*promise*/) {}
  // It joins the queue of its kind; a timer does when it is set. `cause` is the promise that released it, or null.
  virtual void job_queued(const Job& /*job*/, const Promise* /*cause*/) {}
  virtual void job_cancelled(const Job& /*job*/) {}
  virtual void job_started(const Job& /*job*/) {}
  virtual void job_finished(const Job& /*job*/) {}

  virtual void promise_made(const Promise& /*promise*/) {}
  virtual void promise_settled(const Promise& /*promise*/) {}

  // These come from hosts. `line` counts the console calls of the run from 0.
  virtual void printed(std::size_t /*line*/) {}
  virtual void phase_entered(Queue /*phase*/, double /*clock_ms*/) {}
  // A rule of this runtime has just decided something, in words: "node10 runs the whole list before microtasks".
  virtual void remarked(const Text& /*remark*/) {}

 protected:
  ~Listener() = default;
};

}  // namespace loopcast
