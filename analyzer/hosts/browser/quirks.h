#pragma once

#include <cstdint>

namespace loopcast {

// When an interval's next round is due.
enum class IntervalRestart : std::uint8_t {
  kOnGrid,          // At the next multiple of its period. It is queued before the callback runs.
  kFromStart,       // One period after the callback began.
  kFromStartOrEnd,  // The same, but not before the callback has ended.
};

// How soon a frame comes when none was being drawn.
enum class FrameStart : std::uint8_t {
  kOftenAtOnce,  // It races with the tasks that wait.
  kAtOnce,       // Ahead of them, once the page has loaded.
  kInTurn,       // Behind them, even after a click.
};

// How an error event's message begins.
enum class EventWording : std::uint8_t { kUncaught, kUncaughtIfNoError, kBare };

// When the promise of a response's body settles.
enum class BodyDelivery : std::uint8_t {
  kMadeInOrder,  // In a task; for a Response that the snippet made, one that is queued at the call.
  kAfterTask,    // In a task that is queued when the current one ends.
  kAtOnce,
};

// Where browsers differ. The defaults are the newest Chrome's.
struct BrowserQuirks {
  // Timers
  std::uint8_t shortest_timer_ms = 0;
  std::uint8_t first_clamped_timer = 7;  // In a chain of timers, each set by the one before.
  bool due_timers_join_between_tasks = true;
  bool batches_timers = false;
  IntervalRestart interval_restart = IntervalRestart::kOnGrid;

  // Other tasks
  bool batches_window_messages = false;
  bool holds_window_messages_until_load = false;
  bool port_messages_take_a_detour = false;
  bool broadcasts_leave_the_page = true;
  bool rejection_events_go_ahead = false;
  bool data_responses_come_after_task = false;
  BodyDelivery body_delivery = BodyDelivery::kMadeInOrder;
  FrameStart frame_start = FrameStart::kOftenAtOnce;
  bool follows_links_in_task = false;
  bool progress_lags = false;  // XMLHttpRequest reports less than has arrived, and twice for a data: URL.

  // Microtasks
  bool drains_before_error_handlers = false;
  bool observers_run_until_quiet = false;
  EventWording error_event_wording = EventWording::kUncaught;

  // Focus
  bool blurs_removed_element = true;

  // Loading
  bool parser_pauses_after_fetched_script = true;
  bool deferred_scripts_wait_for_task = true;
  bool content_loaded_is_task = false;
  bool drains_after_fetched_module = true;

  bool operator==(const BrowserQuirks&) const = default;
};

}  // namespace loopcast
