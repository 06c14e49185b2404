#pragma once

// The promises that were rejected without a handler, and those that got one after they had been reported.
// https://nodejs.org/api/process.html#event-unhandledrejection

#include <deque>

#include "machine/promise.h"

namespace loopcast {

class NodeLoop;

class Rejections {
 public:
  explicit Rejections(NodeLoop& loop) : loop_(loop) {}

  void note_rejection(Promise& promise);
  void note_handler(Promise& promise);
  void note_ticks() { has_tangled_handler_ |= !handled_late_.empty(); }
  // Whether there is something to report when a drain ends, or else when a turn of the loop starts.
  [[nodiscard]] bool wait_for_drain() const { return (!rejected_.empty() || !handled_late_.empty()) && is_for_drain(); }
  [[nodiscard]] bool wait_for_turn() const { return (!rejected_.empty() || !handled_late_.empty()) && is_for_turn(); }
  // False if a listener has thrown, which also ends the drain.
  Completion<bool> report(bool is_in_drain = false);
  void trace(Tracer& tracer) const;

 private:
  [[nodiscard]] bool is_for_drain() const;
  [[nodiscard]] bool is_for_turn() const;
  Completion<bool> report_handlers();
  Completion<bool> report_batch();
  Completion<bool> report_rejection(Promise& promise);
  Completion<void> warn_of(Promise& promise);
  void queue_tick();

  NodeLoop& loop_;
  std::deque<Promise*> rejected_;
  std::deque<Promise*> handled_late_;
  bool has_tick_ = false;
  bool has_tangled_handler_ = false;  // A late one that came beside ticks or from a listener.
  bool has_announced_deprecation_ = false;
};

}  // namespace loopcast
