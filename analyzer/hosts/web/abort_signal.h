#pragma once

#include "hosts/web/event_target.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(AbortController);
LOOPCAST_DECLARE_INTERFACE(AbortSignal);

// https://dom.spec.whatwg.org/#interface-AbortSignal
class AbortSignal final : public EventTarget {
 public:
  using EventTarget::EventTarget;
  static AbortSignal* of(Value value) { return value.as<AbortSignal>(); }  // Null for anything else.

  [[nodiscard]] bool is_aborted() const { return !reason().is_undefined(); }
  [[nodiscard]] Value reason() const { return field("reason"); }
  // The function is called once, and not if the signal is already aborted.
  Completion<void> on_abort(Vm& vm, Value function);
  Completion<void> follow(Vm& vm, AbortSignal& source);
  void note_timeout(Offset place) { timeout_at_ = place; }
  Completion<void> abort(Vm& vm, Value reason);  // Undefined stands for an AbortError.
  void trace(Tracer& tracer) const override;

 private:
  Completion<void> listeners_changed(Vm& vm, const EventListener& listener) override;
  void update_hold(Vm& vm);

  std::vector<Value> algorithms_;
  std::vector<AbortSignal*> dependents_;
  std::optional<Offset> timeout_at_;  // Of the AbortSignal.timeout that it is or follows.
  bool holds_loop_ = false;
};

// The `signal` of an options object, or null.
Completion<AbortSignal*> signal_option(Vm& vm, Value options);

}  // namespace loopcast
