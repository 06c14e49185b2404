#include "hosts/web/event_target.h"

#include "hosts/node/library/errors.h"
#include "hosts/web/abort_signal.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/web_host.h"
#include "machine/cycles/watch.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

constexpr std::uint64_t kNoCallback = 0;

Completion<bool> capture_option(Vm& vm, Value options) {
  return options.is_object() ? flag_option(vm, options, "capture") : to_boolean(vm, options);
}

Completion<Value> remove_on_abort(Vm& vm, const NativeCall& call) {
  const auto* listener = call.capture(1).as<EventListener>();
  if (listener->is_removed) return Value();
  TRY(call.capture(0).as<EventTarget>()->remove_listener(vm, listener->type, listener->callback, listener->captures));
  return Value();
}

Completion<Value> add_event_listener(Vm& vm, const NativeCall& call) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, call));
  if (call.arguments.size() < 2) return throw_web_type_error(vm, "addEventListener needs two arguments");
  auto* listener = vm.make<EventListener>(TRY(to_utf8(vm, call.argument(0))), call.argument(1));
  if (listener->callback.is_nullish()) return Value();
  if (!listener->callback.is_object()) return throw_web_type_error(vm, "the listener is not an object");
  const Value options = call.argument(2);
  listener->captures = TRY(capture_option(vm, options));
  listener->is_once = TRY(flag_option(vm, options, "once"));
  listener->is_passive = TRY(flag_option(vm, options, "passive"));
  if (AbortSignal* signal = TRY(signal_option(vm, options))) {
    if (signal->is_aborted()) return Value();
    TRY(signal->on_abort(vm, vm.new_function("", 0, remove_on_abort, {target, Value::internal(listener)})));
  }
  TRY(target->add_listener(vm, listener));
  return Value();
}

Completion<Value> remove_event_listener(Vm& vm, const NativeCall& call) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, call));
  const std::string type = TRY(to_utf8(vm, call.argument(0)));
  TRY(target->remove_listener(vm, type, call.argument(1), TRY(capture_option(vm, call.argument(2)))));
  return Value();
}

Completion<Value> dispatch_event(Vm& vm, const NativeCall& call) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, call));
  Event* event = TRY(argument_as<Event>(vm, call.argument(0)));
  const WebHost& host = WebHost::of(vm);
  if (!event->path.empty() && host.profile().web.event_dispatch != EventDispatch::kStandard) {
    return throw_node_error(vm, ErrorType::kError, "ERR_EVENT_RECURSION",
                            "The event \"" + event->type + "\" is already being dispatched");
  }
  if (!event->path.empty() || event->type.empty()) {
    if (!host.is_browser()) return vm.unsupported("dispatching an event that has no type or is under way");
    return throw_dom_exception(vm, "InvalidStateError", "the event cannot be dispatched now");
  }
  event->is_trusted = false;
  return Value::boolean(TRY(target->dispatch(vm, *event)));
}

Completion<Value> construct_target(Vm& vm, const NativeCall& call) {
  return construct_instance<EventTarget>(vm, call, kEventTargetPrototype);
}

Completion<Value> call_handle_event(Vm& vm, const NativeCall& call) {
  return invoke(vm, call.this_value, "handleEvent", {call.argument(0)});
}

// `result` is what a listener has returned.
Completion<void> catch_rejection(Vm& vm, Value result) {
  const NativeBody report = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    const auto* const promise = call.capture(0).as<Promise>();
    const Offset place = promise != nullptr ? promise->settled_at() : 0;
    TRY(WebHost::of(vm).throw_later(call.argument(0), {{place, place}, place}));
    return Value();
  };
  if (const Value then = TRY(get(vm, result, "then")); then.is_callable())
    TRY(call(vm, then, result, {Value(), vm.new_function("", 1, report, {result})}));
  return {};
}

void leave_phases(Event& event) {
  event.phase = Event::Phase::kNone;
  event.path.clear();
}

constexpr PropertySpec kMembers[] = {
    method("addEventListener", 2, add_event_listener),
    method("removeEventListener", 2, remove_event_listener),
    method("dispatchEvent", 1, dispatch_event),
};

}  // namespace

constinit const ObjectSpec kEventTargetMembers{.properties = kMembers};
LOOPCAST_INTERFACE(EventTarget, .construct = construct_target, .members = kMembers);

// https://dom.spec.whatwg.org/#concept-event-dispatch
Completion<bool> EventTarget::dispatch(Vm& vm, Event& event) {
  vm.keep(&event)->set_field("target", event.field("shown target").is_object() ? event.field("shown target") : this);
  for (EventTarget* target = this; target != nullptr; target = target->parent_for(event)) event.path.push_back(target);
  TRY(vm.spend(static_cast<std::int64_t>(event.path.size())));

  if (RuntimeHost::of(vm).profile().web.event_dispatch != EventDispatch::kStandard) {
    TRY(dispatch_as_node(vm, event));
    return !event.is_cancelled;
  }

  event.phase = Event::Phase::kCapturing;
  for (std::size_t at = event.path.size() - 1; at > 0; --at) TRY(event.path[at]->invoke(vm, event, Pass::kCapturing));
  event.phase = Event::Phase::kAtTarget;
  const CaptureAtTarget rule = RuntimeHost::of(vm).profile().web.captures_first_at_target;
  const bool captures_first = rule == CaptureAtTarget::kEverywhere || (rule == CaptureAtTarget::kOnNodes && is_node());
  if (captures_first) TRY(invoke(vm, event, Pass::kCapturing));
  TRY(invoke(vm, event, captures_first ? Pass::kOthers : Pass::kAll));
  event.phase = Event::Phase::kBubbling;
  for (std::size_t at = 1; event.bubbles && at < event.path.size(); ++at) {
    TRY(event.path[at]->invoke(vm, event, Pass::kOthers));
  }

  leave_phases(event);
  event.set_field("currentTarget", Value::null());
  event.is_stopped = event.is_stopped_at_once = false;
  return !event.is_cancelled;
}

Completion<void> EventTarget::dispatch_as_node(Vm& vm, Event& event) {
  const bool is_older = RuntimeHost::of(vm).profile().web.event_dispatch == EventDispatch::kOlderNode;
  const auto leave = [&] {
    leave_phases(event);
    if (!is_older) event.set_field("currentTarget", Value::null());
  };
  event.phase = Event::Phase::kAtTarget;
  event.set_field("currentTarget", this);
  EventListener* next = first_after(event.type, 0);
  while (next != nullptr && !event.is_stopped_at_once) {
    TRY(vm.spend());
    EventListener* const listener = vm.keep(next);
    next = listener->is_removed ? listener->successor : first_after(listener->type, listener->serial);
    if (next != nullptr) vm.keep(next);
    if (listener->is_removed) continue;
    if (listener->is_once) TRY(remove(vm, listener));
    event.is_in_passive_listener = listener->is_passive && !is_older;
    const bool returned = TRY(call_listener(vm, *listener, event));
    event.is_in_passive_listener = false;
    if (returned && listener->style != EventListener::Style::kEmitter) leave();
  }
  leave();
  return {};
}

Completion<void> EventTarget::invoke(Vm& vm, Event& event, Pass pass) {
  if (event.is_stopped) return {};
  event.set_field("currentTarget", this);
  std::vector<EventListener*> chosen;
  for (auto at = in_order_.lower_bound({event.type, 0}); at != in_order_.end() && at->first.first == event.type; ++at) {
    if (pass == Pass::kAll || at->second->captures == (pass == Pass::kCapturing)) chosen.push_back(vm.keep(at->second));
  }
  for (EventListener* listener : chosen) {
    if (listener->is_removed) continue;
    if (listener->is_once) TRY(remove(vm, listener));
    // In a browser the global object shows the event as `window.event`.
    auto* global = vm.global()->as<PlatformObject>();
    const Value outer_event = global != nullptr ? vm.keep(global->field("event")) : Value();
    if (global != nullptr) global->set_field("event", &event);
    event.is_in_passive_listener = listener->is_passive;
    TRY(call_listener(vm, *listener, event));
    event.is_in_passive_listener = false;
    if (global != nullptr) global->set_field("event", outer_event);
    if (event.is_stopped_at_once) break;
  }
  return {};
}

Completion<bool> EventTarget::call_listener(Vm& vm, const EventListener& listener, Event& event) {
  WebHost& host = WebHost::of(vm);
  const Value callback = vm.keep(listener.callback);
  const bool is_handler = listener.style == EventListener::Style::kHandler;
  if (is_handler && !callback.is_callable()) return true;
  // Only then may jobs run between listeners.
  if (vm.stack_is_empty()) vm.cycle_watch().note_backlog(++event.listeners_called);
  // https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm
  const bool is_onerror =
      is_handler && this == vm.global() && event.type == "error" && !event.field("lineno").is_undefined();
  std::vector<Value> arguments{&event};
  if (listener.style == EventListener::Style::kEmitter) arguments = {event.field("data")};
  if (is_onerror) {
    arguments.clear();
    for (const char* name : {"message", "filename", "lineno", "colno", "error"}) arguments.push_back(event.field(name));
  }
  const Value result = callback.is_callable()
                           ? TRY(host.call_back(callback, this, arguments))
                           : TRY(host.call_back(vm.new_function("", 1, call_handle_event), callback, arguments));
  if (is_handler && (is_onerror ? result.is_true() : result.is_false())) event.cancel();
  if (result.is_object() && host.profile().web.catches_listener_rejections && catch_rejection(vm, result).is_abrupt())
    TRY(host.report_callback_error());
  return !result.is_empty();
}

Completion<void> EventTarget::fire(Vm& vm, Event* event) {
  TRY(dispatch(vm, *event));
  return {};
}

Completion<void> EventTarget::fire(Vm& vm, std::string_view type, EventTraits traits) {
  return fire(vm, new_event(vm, type, traits));
}

EventTarget::Identity EventTarget::identity_of(const EventListener& listener) {
  const bool is_handler = listener.style == EventListener::Style::kHandler;
  return {listener.type, is_handler ? kNoCallback : listener.callback.bits(), listener.captures};
}

EventListener* EventTarget::find(const Identity& identity) const {
  const auto found = by_identity_.find(identity);
  return found != by_identity_.end() ? found->second : nullptr;
}

EventListener* EventTarget::first_after(std::string_view type, std::uint64_t serial) const {
  const auto found = in_order_.upper_bound({type, serial});
  return found != in_order_.end() && found->first.first == type ? found->second : nullptr;
}

Completion<void> EventTarget::add_listener(Vm& vm, EventListener* listener) {
  if (!by_identity_.emplace(identity_of(*listener), listener).second) return {};
  listener->serial = ++listeners_added_;
  in_order_[{listener->type, listener->serial}] = listener;
  return listeners_changed(vm, *listener);
}

Completion<void> EventTarget::remove(Vm& vm, EventListener* listener) {
  if (listener == nullptr) return {};
  vm.keep(listener)->is_removed = true;
  listener->successor = first_after(listener->type, listener->serial);
  if (in_order_.erase({listener->type, listener->serial}) != 0) by_identity_.erase(identity_of(*listener));
  return listeners_changed(vm, *listener);
}

Completion<void> EventTarget::remove_listener(Vm& vm, std::string_view type, Value callback, bool captures) {
  return remove(vm, callback.is_object() ? find({type, callback.bits(), captures}) : nullptr);
}

void EventTarget::remove_all_listeners() {
  in_order_.clear();
  by_identity_.clear();
}

bool EventTarget::has_listener(std::string_view type) const { return first_after(type, 0) != nullptr; }

Value EventTarget::handler(std::string_view type) const {
  const EventListener* listener = find({type, kNoCallback, false});
  return listener != nullptr ? listener->callback : Value::null();
}

Completion<void> EventTarget::set_handler(Vm& vm, std::string_view type, Value callback) {
  EventListener* listener = find({type, kNoCallback, false});
  if (!callback.is_object()) return remove(vm, listener);
  if (listener == nullptr)
    return add_listener(vm, vm.make<EventListener>(type, callback, EventListener::Style::kHandler));
  listener->callback = callback;
  return {};
}

void EventTarget::trace(Tracer& tracer) const {
  PlatformObject::trace(tracer);
  for (const auto& [key, listener] : in_order_) tracer.visit(listener);
}

Job* new_firing(Vm& vm, const JobKind& kind, EventTarget* target, Event* event) {
  const auto fire = [](Vm& machine, Values values) {
    return values[0].as<EventTarget>()->fire(machine, values[1].as<Event>());
  };
  return new_step(vm, kind, fire, {target, event});
}

Completion<Value> read_handler(Vm& vm, const NativeCall& call) {
  return TRY(receiver<EventTarget>(vm, call))->handler(member_name(call).substr(2));
}

Completion<Value> write_handler(Vm& vm, const NativeCall& call) {
  TRY(TRY(receiver<EventTarget>(vm, call))->set_handler(vm, member_name(call).substr(2), call.argument(0)));
  return Value();
}

}  // namespace loopcast
