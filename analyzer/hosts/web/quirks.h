#pragma once

#include <cstdint>

namespace loopcast {

// On which targets the capturing listeners run before the others. Elsewhere all run in the order that they were added.
enum class CaptureAtTarget : std::uint8_t { kNowhere, kOnNodes, kEverywhere };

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
  PortDelivery port_delivery = PortDelivery::kTogether;
  bool closed_port_drops_messages = false;  // Those that it has already received.
  bool abort_rejects_fetch_at_once = true;  // Otherwise a task does, with an AbortError of its own.

  bool operator==(const WebQuirks&) const = default;
};

}  // namespace loopcast
