#pragma once

// One order, replayed and recorded. Every explanation, in any format, is read from this and from nothing else.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

// Jobs, promises and steps are named by their index in the trace.
using TraceId = std::uint32_t;
inline constexpr TraceId kNoId = UINT32_MAX;

// A longer run keeps its beginning.
struct TraceLimits {
  std::size_t steps = 10'000;
  std::size_t events = 100'000;
};

enum class JobRole : std::uint8_t {
  kScript,
  kCallback,  // Calls a function of the snippet's, or stands for what an API does later.
  kResume,    // Goes on with a function after its `await`.
  // The rest run none of the snippet's code, which is why people miss them.
  kSubscribe,      // A promise that was resolved with a promise calls that one's `then` ...
  kAdopt,          // ... and takes over its result.
  kCallThenable,   // A promise that was resolved with some other thenable calls its `then`.
  kPassThrough,    // A `then` or `catch` without a handler for this outcome.
  kRestoreResult,  // After a `finally` handler.
  kCombine,        // Promise.all or a relative hears of one input.
  kIterate,        // Inside `for await` and async generators.
  kInternal,       // The runtime's own, such as the end of loading a module.
};

struct TracedJob {
  JobRole role = JobRole::kCallback;
  Queue queue = Queue::kScript;
  std::string_view api;
  Offset made_at = 0;
  std::string function;  // The name of the function that it resumes, if that has one.
  bool resumes_module = false;
  std::optional<double> delay_ms;

  TraceId promise = kNoId;  // The one that it reacts to.
  bool has_waited = false;  // That promise was pending when the job was made.
  TraceId made_in = kNoId;  // These three are steps.
  TraceId queued_in = kNoId;
  TraceId started_in = kNoId;
  Offset queued_at = 0;
  std::uint32_t ticket = 0;  // How many jobs had been queued before it, in all queues.
  TraceId behind = kNoId;    // The last job in its queue when it joined.
  bool is_cancelled = false;
  std::vector<TraceId> lines;

  [[nodiscard]] bool is_hidden() const { return role > JobRole::kResume; }
};

struct TracedPromise {
  enum class State : std::uint8_t { kPending, kFulfilled, kRejected };
  Offset made_at = 0;
  std::uint32_t ordinal = 0;                  // Among the promises made at that place, from 1. It is 0 for an only one.
  std::optional<std::string> async_function;  // The name of the one that returned it.
  TraceId made_in = kNoId;
  TraceId settled_in = kNoId;
  std::uint32_t made_after = 0;  // These two count the earlier events of those steps.
  std::uint32_t settled_after = 0;
  State state = State::kPending;  // In the end.
};

struct StackFrame {
  enum class Kind : std::uint8_t { kScript, kFunction, kAsyncFunction, kPromiseExecutor };
  Kind kind = Kind::kFunction;
  std::string name;
  Offset at = 0;
};

struct TraceEvent {
  enum class Kind : std::uint8_t {
    kPrinted,  // `subject` is a line.
    kWaits,    // For these three, a job.
    kQueued,
    kCancelled,
    kSettled,  // A promise.
    kRemark,   // One of Trace::remarks.
  };
  Kind kind{};
  TraceId subject = kNoId;
  Offset at = 0;
  std::vector<StackFrame> stack;  // Outermost first. Of a deep one, only the innermost frames.
  std::size_t depth = 0;
};

// The jobs in one queue, in the order in which they will run.
struct QueueContents {
  std::optional<Queue> queue;  // None for the jobs that still wait for a promise.
  std::size_t size = 0;
  std::vector<TraceId> first_jobs;
};

// A stretch of one job. A job has several only if others run inside it, as microtasks do between event listeners.
struct TraceStep {
  TraceId job = kNoId;  // None for what the runtime does between jobs.
  Queue phase = Queue::kScript;
  double clock_ms = 0;                  // In a usual run, when the phase began.
  std::vector<TraceId> remarks_before;  // The rules that let this step be next.
  std::vector<TraceEvent> events;
  std::vector<QueueContents> queues;  // Afterwards. Empty ones are left out.
};

struct Trace {
  std::vector<TraceStep> steps;
  std::vector<TracedJob> jobs;
  std::vector<TracedPromise> promises;
  std::vector<Text> remarks;
  std::vector<Line> lines;            // All of the order's.
  std::vector<TraceId> step_of_line;  // For those that were traced.
  TraceLimits limits;
  bool is_cut_short = false;

  // The job that was running in a step, or kNoId.
  [[nodiscard]] TraceId job_in(TraceId step) const { return step != kNoId ? steps[step].job : kNoId; }
};

Trace trace_order(Analysis& analysis, const Answer& answer, const Order& order, TraceLimits limits = {});

}  // namespace loopcast
