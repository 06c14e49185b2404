#pragma once

#include <string_view>

#include "lowering/opcodes.h"
#include "machine/completion.h"
#include "machine/heap.h"

namespace loopcast {

class Job;
class Promise;
class Timeline;
class Vm;

enum class AwaitMode : std::uint8_t {
  kModern,  // Subscribes to a native promise itself: one microtask.
  kLegacy,  // Resolves a fresh promise with the operand: three for a native promise.
  kNode8,   // As legacy, but copies the state of a native promise that has settled.
};

// What an async generator does when it runs off its end.
enum class GeneratorEnd : std::uint8_t {
  kReturns,
  kAwaits,    // As `return undefined` does, up to Node 11.
  kRethrows,  // A bug of Node 12.13: the request is served again, so a throw() that was caught still rejects.
};

// How V8 words common errors. Each is named after the first Node with a change, and keeps the earlier changes.
enum class ErrorWording : std::uint8_t {
  kNode8,
  kNode12,  // "Cannot access 'x' before initialization", "number 1 is not iterable", and the path of a JSON cycle.
  kNode14,  // "Cannot destructure property 'a' of 'o' as it is undefined."
  kNode16,  // "Cannot read properties of null (reading 'x')"
  kNode18,  // "Promise constructor cannot be invoked without 'new'"
  kNode22,  // "number 1 is not a function"
};

// How JSON.parse words its errors.
enum class JsonErrors : std::uint8_t {
  kToken,     // "Unexpected token a in JSON at position 1", up to Node 18.
  kExpected,  // "Expected property name or '}' in JSON at position 1", in Node 20.
  kWithLine,  // The same, then "(line 1 column 2)".
};

// Which pairs Array.prototype.sort hands to a comparator.
enum class SortMethod : std::uint8_t {
  kTimsort,
  kQuicksort,  // V8 before 7.0: insertion for up to 10 elements, and not stable beyond.
  kMergeSort,  // SpiderMonkey: insertion for up to 23 elements.
  kOther,
};

// Where JavaScript engines differ. The defaults are today's specification and V8.
struct EngineQuirks {
  AwaitMode await_mode = AwaitMode::kModern;
  bool resolve_copies_settled_promise = false;
  bool yield_star_awaits_values = false;
  bool yield_star_awaits_return = true;
  GeneratorEnd async_generator_end = GeneratorEnd::kReturns;
  bool for_await_closes_sync_iterator = true;  // When that yields a rejection.
  bool finally_skips_wrapping = false;         // A handler that returns no promise passes the result on at once.
  bool closes_after_continue = false;          // A loop whose last round ended with `continue` closes its iterator.
  ErrorWording error_wording = ErrorWording::kNode22;
  // Another engine words its errors differently, so the messages that the machine writes are marked as unknown.
  bool has_v8_messages = true;
  JsonErrors json_errors = JsonErrors::kWithLine;
  SortMethod sort_method = SortMethod::kTimsort;

  [[nodiscard]] bool has(CodeQuirk quirk) const {
    switch (quirk) {
      case CodeQuirk::kYieldStarAwaitsValues: return yield_star_awaits_values;
      case CodeQuirk::kYieldStarAwaitsReturn: return yield_star_awaits_return;
      case CodeQuirk::kGeneratorEndAwaits: return async_generator_end == GeneratorEnd::kAwaits;
      case CodeQuirk::kClosesAfterContinue: return closes_after_continue;
      case CodeQuirk::kGeneratorEndRethrows: break;
    }
    return async_generator_end == GeneratorEnd::kRethrows;
  }
  bool operator==(const EngineQuirks&) const = default;
};

enum class NameStatus : std::uint8_t {
  kPresent,
  kAbsent,
  kUnlisted,  // The host has no list for this owner.
};

// What the machine asks of the runtime around it.
class Host {
 public:
  // Whether the real runtime has this property, by ObjectSpec::name. A row that is absent there is left out; a name
  // without a row is `unsupported` if it is present there.
  [[nodiscard]] virtual NameStatus name_status(std::string_view /*owner*/, std::string_view /*name*/) const {
    return NameStatus::kUnlisted;
  }
  // https://tc39.es/ecma262/#sec-host-promise-rejection-tracker
  virtual void rejected_without_handler(Promise& /*promise*/) {}
  virtual void handled_after_rejection(Promise& /*promise*/) {}
  // Returns the promise of `import(specifier, options)`.
  virtual Completion<Value> import_dynamically(Vm& vm, Value specifier, Value options) = 0;
  // Without one, a reading of the clock is a plain unknown.
  virtual Timeline* timeline() { return nullptr; }
  // Otherwise the time zone is not known, and neither is anything that depends on it.
  [[nodiscard]] virtual bool is_in_utc() const { return false; }
  // Reading a global that nothing defines. Empty gives the ReferenceError.
  virtual Completion<Value> read_undefined_global(Vm& /*vm*/, std::string_view /*name*/) { return Value::empty(); }
  // Runs a job in some later task, for what unknown code does at a time that it alone knows. False if it cannot.
  virtual bool run_eventually(Job* /*job*/) { return false; }
  // Whether a job that was made before `jobs_started` jobs had started can still run, if the loop goes on turning.
  [[nodiscard]] virtual bool has_task_waiting_since(std::uint64_t /*jobs_started*/) const { return true; }
  // Whether the loop has timers, and otherwise only immediates.
  [[nodiscard]] virtual bool only_timers_wait() const { return false; }
  // If so, moves the clock on until the first of them is due.
  virtual void skip_to_timer() {}
  // Grows whenever the snippet prints.
  [[nodiscard]] virtual std::size_t output_size() const { return 0; }
  // Whether the runtime's own JavaScript is under the current job, and so in the stack of an error made there.
  [[nodiscard]] virtual bool has_frames_under_job() const { return true; }
  // Visits every cell that the host holds.
  virtual void trace(Tracer& tracer) const = 0;

 protected:
  ~Host() = default;
};

}  // namespace loopcast
