#pragma once

// https://tc39.es/ecma262/#sec-promise-objects. Each job is observable, so fast paths keep their number and order.

#include "machine/job.h"
#include "machine/object.h"

namespace loopcast {

// The microtasks that promises make.
namespace jobs {
inline constexpr JobKind kThen{Queue::kMicrotask, "then"};
inline constexpr JobKind kCatch{Queue::kMicrotask, "catch"};
inline constexpr JobKind kFinally{Queue::kMicrotask, "finally"};
inline constexpr JobKind kAwait{Queue::kMicrotask, "await"};
// The hidden ones. Resolving a promise with a thenable first calls its `then`, and later takes over its result.
inline constexpr JobKind kCallThenable{Queue::kMicrotask, "resolve"};
inline constexpr JobKind kAdoptResult{Queue::kMicrotask, "resolve"};
// The same two, where a legacy `await` wraps its operand.
inline constexpr JobKind kAwaitCallThenable{Queue::kMicrotask, "await"};
inline constexpr JobKind kAwaitAdoptResult{Queue::kMicrotask, "await"};
inline constexpr JobKind kFinallyPassOn{Queue::kMicrotask, "finally"};     // Restores the result after the handler.
inline constexpr JobKind kCombine{Queue::kMicrotask, "Promise.all"};       // Also race, any and allSettled.
inline constexpr JobKind kAsyncIteration{Queue::kMicrotask, "for await"};  // Inside async generators and iterators.
}  // namespace jobs

// A job that waits for a promise.
class Reaction : public Job {
 public:
  using Job::Job;
  void trace(Tracer& tracer) const override;
  [[nodiscard]] bool is_rejection() const { return is_rejection_; }

 protected:
  [[nodiscard]] Value result() const { return result_; }

 private:
  friend class Promise;
  Value result_;
  bool is_rejection_ = false;
};

class Promise final : public Object {
 public:
  using OwnsKind = Promise;
  using NeedsNoDestructor = Promise;
  static constexpr CellKind kKind = CellKind::kPromise;
  enum class State : std::uint8_t { kPending, kFulfilled, kRejected };

  explicit Promise(Shape* shape) : Object(shape, kKind) {}
  static Promise* make(Vm& vm, Object* prototype = nullptr);

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] Value result() const { return result_; }
  [[nodiscard]] bool is_handled() const { return is_handled_; }
  void mark_handled() { is_handled_ = true; }
  [[nodiscard]] Offset settled_at() const { return settled_at_; }  // For a rejection by a throw, the throw.

  // What its resolve function does, the first time. It is abrupt only on an abort.
  Completion<void> resolve(Vm& vm, Value resolution, const JobKind& thenable_job = jobs::kCallThenable);
  void fulfill(Vm& vm, Value value);
  void reject(Vm& vm, Value reason);
  void subscribe(Vm& vm, Reaction* reaction);
  void trace(Tracer& tracer) const override;

 private:
  void settle(Vm& vm, State state, Value result);
  void enqueue(Vm& vm, Reaction* reaction);

  State state_ = State::kPending;
  bool is_handled_ = false;
  Offset settled_at_ = 0;
  Value result_;
  JobQueue reactions_;
};

// https://tc39.es/ecma262/#sec-promisecapability-records. For a plain Promise the functions are made only on demand.
class PromiseCapability {
 public:
  PromiseCapability() = default;  // None.
  explicit PromiseCapability(Promise* promise) : promise_(promise) {}
  static Completion<PromiseCapability> make(Vm& vm, Value constructor);

  [[nodiscard]] Value promise() const { return promise_ != nullptr ? Value(promise_) : Value(); }
  // Without functions, only one of these may be called, once.
  Completion<void> resolve(Vm& vm, Value value) const;
  Completion<void> reject(Vm& vm, Value reason) const;
  Value resolve_function(Vm& vm);
  Value reject_function(Vm& vm);
  void trace(Tracer& tracer) const;

 private:
  Object* promise_ = nullptr;
  Object* resolve_ = nullptr;
  Object* reject_ = nullptr;
};

// Handlers that are not callable pass the result through.
void perform_promise_then(Vm& vm, Promise& promise, Value on_fulfilled, Value on_rejected,
                          const PromiseCapability& result = {}, const JobKind& kind = jobs::kThen);
// Promise.prototype.then, for a receiver that is a promise.
Completion<Value> promise_then(Vm& vm, Promise& promise, Value on_fulfilled, Value on_rejected, const JobKind& kind);
// `value.then(on_fulfilled, on_rejected)`, which labels the job if `then` is the original.
Completion<Value> invoke_then(Vm& vm, Value value, Value on_fulfilled, Value on_rejected, const JobKind& kind);
// https://tc39.es/ecma262/#sec-promise-resolve
Completion<Value> promise_resolve(Vm& vm, Value constructor, Value value);
// A plain promise whose `then`, `constructor` and species are the originals, or null.
Promise* as_pristine_promise(Vm& vm, Value value);

// The promise that `await value` subscribes to. This is the one place that knows the await modes.
Completion<Promise*> promise_of_awaited(Vm& vm, Value value);

}  // namespace loopcast
