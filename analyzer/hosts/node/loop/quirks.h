#pragma once

#include <cstdint>

namespace loopcast {

enum class TimerDesign : std::uint8_t {
  kHandlePerList,  // Each duration's list is a libuv timer of its own, and so is each unreferenced timer.
  kSharedHandle,   // One libuv timer runs the lists in the order in which they expire.
  kByDeadline,     // Every timer takes its turn by its own deadline.
};

enum class UnhandledRejection : std::uint8_t {
  kWarns,
  kIsUncaught,  // It goes to the 'uncaughtException' listeners.
  kIsFatal,     // It skips them.
};

// When the runtime looks for rejections that nothing handles.
enum class RejectionCheck : std::uint8_t {
  kAfterDrain,
  kAfterMostDrains,  // After a module or a turn's last immediate, only if there are ticks. Else as the next turn
                     // starts.
  kEachTurn,         // As it starts. No drain follows.
};

// Which of them it reports in one go.
enum class RejectionBatch : std::uint8_t {
  kUntilEmpty,  // Also those that its listeners cause.
  kCounted,
  kDetached,  // Even those that a listener has handled meanwhile. If one throws, the rest are lost.
};

// What follows a throw from the entry file.
enum class EntryThrow : std::uint8_t {
  kIsReportedAtOnce,
  kRunsMicrotasksFirst,  // Listeners hear of it at once; a fatal one waits for microtasks, then ticks.
  kWaitsForDrain,
};

// Where a check phase goes on after an immediate has thrown and a listener has taken the error.
enum class ImmediateThrow : std::uint8_t {
  kNextTurn,
  kSameBatch,
  kAlsoNextBatch,  // If it was the last one, those that were set meanwhile run at once.
};

// Whether a check phase starts with a drain. That shows only when a throw has left ticks or microtasks behind.
enum class CheckDrain : std::uint8_t {
  kNever,
  kInFirstTurn,  // For work of the runtime's own, which also keeps the first poll from waiting.
  kAlways,
};

enum class CallbackError : std::uint8_t { kPlain, kInvalidCallback, kNamesValue, kInvalidArgumentType };

// Where the loops of Node, Deno and Bun differ. The defaults are the newest Node's.
struct LoopQuirks {
  // Turns
  bool script_starts_at_check = false;  // The first turn has no timers or poll phase.
  bool module_starts_at_check = false;
  bool timers_end_the_turn = true;       // So they run once more before the loop sees that it has nothing left.
  bool sleeps_from_old_reading = false;  // After a slow callback, the wait for the next timer is too long by as much.

  // Drains
  bool drains_between_timers = true;
  bool drains_between_immediates = true;
  CheckDrain drains_before_immediates = CheckDrain::kInFirstTurn;
  bool first_tick_interrupts_microtasks = false;
  bool drains_after_before_exit = true;  // Else only if a tick is waiting.
  bool runs_microtasks_after_exit = true;

  // Timers
  TimerDesign timer_design = TimerDesign::kSharedHandle;
  bool reruns_timers_in_phase = false;  // If a microtask refreshes the clock and a timer has become due.
  bool reruns_list_due_just_now = false;
  bool interval_starts_after_callback = false;
  bool refresh_in_callback_holds_loop = true;
  bool refresh_after_firing_holds_loop = true;
  bool clear_interval_clears_timeouts = true;
  bool timers_have_ids = true;  // A timer converts to a number, which clears it.
  CallbackError callback_error = CallbackError::kInvalidArgumentType;

  // Errors
  UnhandledRejection unhandled_rejection = UnhandledRejection::kIsUncaught;
  RejectionCheck rejection_check = RejectionCheck::kAfterDrain;
  RejectionBatch rejection_batch = RejectionBatch::kDetached;
  bool rejection_queues_tick = false;  // That tick runs the microtasks, ahead of later ticks.
  EntryThrow entry_throw = EntryThrow::kIsReportedAtOnce;
  std::uint8_t module_throw_steps = 4;  // The microtasks until a module's error is uncaught.
  bool module_throw_is_rejection = false;
  bool drains_after_throwing_timer = false;
  bool drains_after_throwing_immediate = false;
  bool resumes_drain_after_throw = false;
  bool resumes_timers_from_tick = false;
  bool interval_survives_throw = true;
  ImmediateThrow immediate_throw = ImmediateThrow::kAlsoNextBatch;
  bool passes_error_origin = true;
  bool has_error_monitor = true;       // 'uncaughtExceptionMonitor'
  bool models_listener_errors = true;  // Of the events that the loop emits on `process`.
  bool fatal_error_emits_exit = true;
  bool fatal_error_sets_exit_code = true;
  bool runs_immediates_after_fatal_error = false;
  bool unsettled_module_is_error = false;  // Else the process ends as usual, with code 13.
  bool unsettled_module_hangs = false;

  // Input and output
  bool has_io = true;  // Whether it is modelled.
  std::uint8_t read_file_requests = 1;
  std::uint8_t promised_read_file_requests = 1;
  std::uint8_t write_file_requests = 1;

  bool operator==(const LoopQuirks&) const = default;
};

}  // namespace loopcast
