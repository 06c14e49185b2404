#pragma once

#include <cstdint>

namespace loopcast {

// How a port hands over the messages that wait in it.
enum class PortDelivery : std::uint8_t {
  kTogether,     // All in one go, with microtasks between them.
  kOneThenRest,  // When the first has been handled, a task is queued for each of the others.
  kOneByOne,     // When one has been handled, a task is queued for the next.
};

// Where runtimes differ in the web APIs that they all have. The defaults are Node's.
struct WebQuirks {
  bool captures_first_at_target = false;  // Otherwise the target's listeners run in the order that they were added.
  PortDelivery port_delivery = PortDelivery::kTogether;
  bool closed_port_drops_messages = false;  // Those that it has already received.
  bool abort_rejects_fetch_at_once = true;

  bool operator==(const WebQuirks&) const = default;
};

}  // namespace loopcast
