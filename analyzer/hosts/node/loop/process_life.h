#pragma once

// How a process ends, and what it does about errors that nothing catches: the events of `process`.
// https://nodejs.org/api/process.html#process-events

#include <optional>

#include "hosts/run.h"
#include "machine/promise.h"

namespace loopcast {

class NodeLoop;

enum class Emission : std::uint8_t { kUnheard, kHeard, kThrew };

class ProcessLife {
 public:
  explicit ProcessLife(NodeLoop& loop) : loop_(loop) {}

  // The entry file
  void set_in_entry(bool is_in_entry) { is_in_entry_ = is_in_entry; }
  void watch_module(Value evaluation);
  Completion<void> finish_entry_throw();
  [[nodiscard]] bool module_is_unsettled() const;

  // Errors. These return only if the process goes on.
  Completion<void> take_exception(Value exception, const Site& thrown_at);
  Completion<void> raise(Value error, const Site& site, bool is_from_promise, End end);
  Completion<void> fail(Value error, const Site& site, End end);  // Past the 'uncaughtException' listeners.
  Completion<void> report_error(std::string_view prefix, Value error, const Site& site);
  [[nodiscard]] bool has_failed() const { return failure_.has_value(); }  // And yet runs a little longer.

  // Ending
  Completion<void> before_exit();
  Completion<void> exit_naturally();
  Completion<void> exit_now();  // process.exit()
  [[nodiscard]] bool is_exiting() const { return is_exiting_; }
  [[nodiscard]] Value exit_code() const { return exit_code_; }
  void set_exit_code(Value code) { exit_code_ = code; }

  // Events
  Completion<bool> has_listener(std::string_view event);
  Completion<bool> emit(std::string_view event, std::initializer_list<Value> arguments);
  // Runs the listeners as a job, since nothing else is running.
  Completion<Emission> emit_as_job(const JobKind& kind, std::initializer_list<Value> arguments);
  Abrupt refuse_throw(const JobKind& kind);

  void trace(Tracer& tracer) const;

 private:
  [[nodiscard]] int status() const;

  NodeLoop& loop_;
  Promise* module_ = nullptr;
  Value exit_code_;
  Value entry_error_ = Value::empty();
  Site entry_error_site_;
  std::optional<End> failure_;
  bool is_in_entry_ = false;
  bool is_exiting_ = false;
};

// The place of a promise's rejection.
inline Site rejection_site(const Promise& promise) {
  return {{promise.settled_at(), promise.settled_at()}, promise.settled_at()};
}

}  // namespace loopcast
