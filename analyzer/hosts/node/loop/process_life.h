#pragma once

// How a process ends, and what it does about errors that nothing catches: the events of `process`.
// https://nodejs.org/api/process.html#process-events

#include <optional>
#include <vector>

#include "hosts/run.h"
#include "machine/promise.h"

namespace loopcast {

class NodeLoop;

class ProcessLife {
 public:
  explicit ProcessLife(NodeLoop& loop) : loop_(loop) {}

  // The entry file
  void set_in_entry(bool is_in_entry) { is_in_entry_ = is_in_entry; }
  void watch_module(Value evaluation);
  Completion<void> finish_entry_throw();

  // Errors. These return only if the process goes on.
  Completion<void> take_exception(Value exception, const Site& thrown_at);
  Completion<void> raise(Value error, const Site& site, bool is_from_promise, End end);
  [[nodiscard]] bool has_failed() const { return failure_.has_value(); }  // And yet runs a little longer.

  // rejections.cpp
  void note_rejection(Promise& promise);
  void note_handler(Promise& promise);
  [[nodiscard]] bool has_rejections() const { return !rejected_.empty() || !handled_late_.empty(); }
  Completion<void> process_rejections();

  // Ending
  Completion<void> before_exit();
  Completion<void> exit_naturally();
  Completion<void> exit_now();  // process.exit()
  [[nodiscard]] bool is_exiting() const { return is_exiting_; }
  [[nodiscard]] Value exit_code() const { return exit_code_; }
  void set_exit_code(Value code) { exit_code_ = code; }

  Completion<bool> emit(std::string_view event, std::initializer_list<Value> arguments);
  void trace(Tracer& tracer) const;

 private:
  Completion<bool> has_listener(std::string_view event);
  // Runs an event's listeners as a job, since nothing else is running.
  Completion<bool> emit_as_job(const JobKind& kind, std::initializer_list<Value> arguments);
  Completion<void> report_error(std::string_view prefix, Value error, const Site& site);
  Completion<void> fail(End end);
  Completion<void> report_rejection(Promise& promise);
  void queue_rejection_tick();
  [[nodiscard]] int status() const;
  [[nodiscard]] bool module_is_unsettled() const;

  NodeLoop& loop_;
  Promise* module_ = nullptr;
  Value exit_code_;
  Value entry_error_ = Value::empty();
  Site entry_error_site_;
  std::optional<End> failure_;
  std::vector<Promise*> rejected_;
  std::vector<Promise*> handled_late_;
  bool has_rejection_tick_ = false;
  bool is_in_entry_ = false;
  bool is_exiting_ = false;
};

// The place of a promise's rejection.
inline Site rejection_site(const Promise& promise) {
  return {{promise.settled_at(), promise.settled_at()}, promise.settled_at()};
}

}  // namespace loopcast
