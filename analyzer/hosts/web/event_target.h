#pragma once

#include <map>
#include <tuple>

#include "hosts/web/event.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(EventTarget);
// For a prototype on which some runtime repeats these methods.
extern const ObjectSpec kEventTargetMembers;

struct EventListener final : Cell {
  enum class Style : std::uint8_t {
    kListener,
    kHandler,  // An `onclick` property.
    kEmitter,  // Added by `on` on one of Node's ports, so it is given the data and not the event.
  };
  EventListener(std::string_view event_type, Value function, Style how = Style::kListener)
      : type(event_type), callback(function), style(how) {}
  void trace(Tracer& tracer) const override {
    tracer.visit(callback);
    tracer.visit(successor);
  }

  std::string type;
  Value callback;
  Style style;
  bool captures = false;
  bool is_once = false;
  bool is_passive = false;
  bool is_removed = false;
  EventListener* successor = nullptr;  // When it was removed.
  std::uint64_t serial = 0;            // Later listeners of a target have higher ones.
};

// https://dom.spec.whatwg.org/#interface-eventtarget
class EventTarget : public PlatformObject {
 public:
  using PlatformObject::PlatformObject;

  // False if a listener cancelled it. It is abrupt only on an abort.
  virtual Completion<bool> dispatch(Vm& vm, Event& event);
  Completion<void> fire(Vm& vm, Event* event);
  Completion<void> fire(Vm& vm, std::string_view type, EventTraits traits = {});

  Completion<void> add_listener(Vm& vm, EventListener* listener);
  Completion<void> remove_listener(Vm& vm, std::string_view type, Value callback, bool captures);
  [[nodiscard]] bool has_listener(std::string_view type) const;
  // `onclick`, for the type "click". It keeps its place among the listeners until it is set to null.
  [[nodiscard]] Value handler(std::string_view type) const;
  Completion<void> set_handler(Vm& vm, std::string_view type, Value callback);
  void trace(Tracer& tracer) const override;

 protected:
  [[nodiscard]] virtual bool is_node() const { return false; }
  [[nodiscard]] virtual EventTarget* parent_for(const Event& /*event*/) const { return nullptr; }
  virtual Completion<void> listeners_changed(Vm& /*vm*/, const EventListener& /*listener*/) { return {}; }
  void remove_all_listeners();

 private:
  enum class Pass : std::uint8_t { kCapturing, kOthers, kAll };
  Completion<void> dispatch_as_node(Vm& vm, Event& event);
  Completion<void> invoke(Vm& vm, Event& event, Pass pass);
  Completion<bool> call_listener(Vm& vm, const EventListener& listener, Event& event);  // False if it threw.
  Completion<void> remove(Vm& vm, EventListener* listener);

  // The type, the callback and whether it captures. A handler, whose callback may change, has none.
  using Identity = std::tuple<std::string_view, std::uint64_t, bool>;
  static Identity identity_of(const EventListener& listener);
  [[nodiscard]] EventListener* find(const Identity& identity) const;
  [[nodiscard]] EventListener* first_after(std::string_view type, std::uint64_t serial) const;

  // The keys point into the listeners.
  std::map<std::pair<std::string_view, std::uint64_t>, EventListener*> in_order_;  // By type and serial.
  std::map<Identity, EventListener*> by_identity_;
  std::uint64_t listeners_added_ = 0;
};

// A job that fires the event.
Job* new_firing(Vm& vm, const JobKind& kind, EventTarget* target, Event* event);

Completion<Value> read_handler(Vm& vm, const NativeCall& call);
Completion<Value> write_handler(Vm& vm, const NativeCall& call);
// The row of a property such as "onclick".
constexpr PropertySpec handler(std::string_view name) { return accessor(name, read_handler, write_handler); }

}  // namespace loopcast
