#pragma once

#include <cstdint>

namespace loopcast {

// On which targets the capturing listeners run before the others. Elsewhere all run in the order that they were added.
enum class CaptureAtTarget : std::uint8_t { kNowhere, kOnNodes, kEverywhere };

// Node's goes down the list as it is, so it may call a listener that an earlier one has added. Only its first listener
// sees the event in a phase, nothing but stopImmediatePropagation stops it, and that lasts.
enum class EventDispatch : std::uint8_t {
  kStandard,
  kOlderNode,  // `currentTarget` stays, and a passive listener can cancel.
  kNode,
};

// How an AbortSignal tells those that depend on it.
enum class AbortDesign : std::uint8_t {
  kStandard,
  kByListeners,      // An operation that has the signal is one of its listeners.
  kDependentsLater,  // Likewise, and a signal of AbortSignal.any is aborted only after the listeners have run.
};

// How a port hands over the messages that wait in it.
enum class PortDelivery : std::uint8_t {
  kTogether,     // All in one go, with microtasks between them.
  kOneThenRest,  // When the first has been handled, a task is queued for each of the others.
  kOneByOne,     // When one has been handled, a task is queued for the next.
};

// Where runtimes differ in the web APIs that they all have. The defaults are Node's.
struct WebQuirks {
  CaptureAtTarget captures_first_at_target = CaptureAtTarget::kNowhere;
  bool reports_listener_errors_at_once = false;
  bool catches_listener_rejections = true;  // And reports them as if the listener had thrown.
  EventDispatch event_dispatch = EventDispatch::kNode;
  AbortDesign abort_design = AbortDesign::kByListeners;
  bool timeout_signal_holds_loop = false;  // While it has a listener.
  PortDelivery port_delivery = PortDelivery::kTogether;
  bool closed_port_drops_messages = false;  // Those that it has already received.
  bool abort_rejects_fetch_at_once = true;  // Otherwise a task does, with an AbortError of its own.

  bool operator==(const WebQuirks&) const = default;
};

}  // namespace loopcast
