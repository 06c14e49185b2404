#pragma once

#include "hosts/web/interface.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Event);
LOOPCAST_DECLARE_INTERFACE(CustomEvent);
LOOPCAST_DECLARE_INTERFACE(MessageEvent);

class EventTarget;

// https://dom.spec.whatwg.org/#interface-event
class Event final : public PlatformObject {
 public:
  enum class Phase : std::uint8_t { kNone, kCapturing, kAtTarget, kBubbling };
  using PlatformObject::PlatformObject;

  void cancel() { is_cancelled = is_cancelled || (is_cancelable && !is_in_passive_listener); }
  void trace(Tracer& tracer) const override;

  std::string type;
  std::vector<EventTarget*> path;  // From the target outwards, while it is being dispatched.
  Phase phase = Phase::kNone;
  std::size_t listeners_called = 0;
  bool bubbles = false;
  bool is_cancelable = false;
  bool is_trusted = false;
  bool is_cancelled = false;
  bool is_stopped = false;
  bool is_stopped_at_once = false;
  bool is_in_passive_listener = false;
};

struct EventTraits {
  bool bubbles = false;
  bool is_cancelable = false;
};

// One that the runtime itself fires.
Event* new_event(Vm& vm, std::string_view type, EventTraits traits = {}, const ObjectSpec& prototype = kEventPrototype,
                 Fields fields = {});
Event* new_message_event(Vm& vm, Value data, Value ports = {});
// The constructor of an event whose options may set these fields, given here with their defaults.
Completion<Value> construct_event(Vm& vm, const NativeCall& call, const ObjectSpec& prototype, Fields fields);

}  // namespace loopcast
