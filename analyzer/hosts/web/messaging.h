#pragma once

// https://html.spec.whatwg.org/multipage/web-messaging.html

#include <deque>

#include "hosts/web/event_target.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(MessageChannel);
LOOPCAST_DECLARE_INTERFACE(MessagePort);
LOOPCAST_DECLARE_INTERFACE(BroadcastChannel);

namespace jobs {
inline constexpr JobKind kPostMessage{Queue::kTask, "postMessage"};
inline constexpr JobKind kPostMessageInPoll{Queue::kPoll, "postMessage"};
}  // namespace jobs

// `transfer` is a list, or an options object that has one.
Completion<Value> clone_value(Vm& vm, Value value, Value transfer = {});
// The event that delivers a copy of `value`.
Completion<Event*> pack_message(Vm& vm, Value value, Value transfer = {});

// An unknown string, the same each time.
Value page_origin(Vm& vm);

// One end of a channel: a MessagePort or a BroadcastChannel.
class Port : public EventTarget {
 public:
  using EventTarget::EventTarget;

  [[nodiscard]] bool is_closed() const { return is_closed_; }
  [[nodiscard]] Port* peer() const { return field("peer").as<Port>(); }
  Completion<void> open(Vm& vm);  // Once, when it is made.
  Completion<void> receive(Vm& vm, Event* message);
  Completion<void> start(Vm& vm);
  Completion<void> close(Vm& vm);
  void set_referenced(Vm& vm, bool is_referenced);
  // It arrives at its new owner without listeners, and holds its messages until it is started again.
  void transfer();
  void trace(Tracer& tracer) const override;

 protected:
  Completion<void> listeners_changed(Vm& vm, const EventListener& listener) override;

 private:
  struct Message {
    Event* event;  // Null once the other end has closed.
    Offset posted_at;
  };
  Completion<void> schedule(Vm& vm, std::size_t wanted);
  Completion<void> deliver(Vm& vm);

  std::deque<Message> inbox_;
  std::uint64_t age_ = 0;
  std::size_t scheduled_ = 0;
  Object* owner_ = nullptr;  // The global object, once it is started.
  Offset listening_at_ = 0;  // While it keeps a process alive.
  bool is_closed_ = false;
};

// The rows that Node's ports have beyond the standard: on, once, off, ref and unref.
extern const ObjectSpec kNodePortMembers;
Completion<Value> close_port(Vm& vm, const NativeCall& call);

}  // namespace loopcast
