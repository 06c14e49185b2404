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
  // The function is called with the reason, before any listener.
  void on_abort(Value function) { algorithms_.push_back(function); }
  void add_dependent(AbortSignal* signal) { dependents_.push_back(signal); }
  Completion<void> abort(Vm& vm, Value reason);  // Undefined stands for an AbortError.
  void trace(Tracer& tracer) const override;

 private:
  std::vector<Value> algorithms_;
  std::vector<AbortSignal*> dependents_;
};

// The `signal` of an options object, or null.
Completion<AbortSignal*> signal_option(Vm& vm, Value options);

}  // namespace loopcast
