#include "hosts/web/event.h"

#include "hosts/web/event_target.h"

namespace loopcast {
namespace {

void clear_targets(Event& event) {
  event.set_field("target", Value::null());
  event.set_field("currentTarget", Value::null());
}

template <bool Event::*Flag>
Completion<Value> read_flag(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(receiver<Event>(vm, call))->*Flag);
}

Completion<Value> read_type(Vm& vm, const NativeCall& call) { return vm.string(TRY(receiver<Event>(vm, call))->type); }

Completion<Value> read_phase(Vm& vm, const NativeCall& call) {
  return Value::integer(static_cast<int>(TRY(receiver<Event>(vm, call))->phase));
}

Completion<Value> read_source_element(Vm& vm, const NativeCall& call) {
  return TRY(receiver<Event>(vm, call))->field("target");
}

Completion<Value> composed_path(Vm& vm, const NativeCall& call) {
  Array* path = vm.new_array();
  for (EventTarget* target : TRY(receiver<Event>(vm, call))->path) path->push(target);
  return path;
}

Completion<Value> stop_propagation(Vm& vm, const NativeCall& call) {
  TRY(receiver<Event>(vm, call))->is_stopped = true;
  return Value();
}

Completion<Value> stop_immediate_propagation(Vm& vm, const NativeCall& call) {
  TRY(receiver<Event>(vm, call))->is_stopped_at_once = true;
  return stop_propagation(vm, call);
}

Completion<Value> write_cancel_bubble(Vm& vm, const NativeCall& call) {
  return to_boolean(vm, call.argument(0)) ? stop_propagation(vm, call) : Value();
}

Completion<Value> prevent_default(Vm& vm, const NativeCall& call) {
  TRY(receiver<Event>(vm, call))->cancel();
  return Value();
}

Completion<Value> read_return_value(Vm& vm, const NativeCall& call) {
  return Value::boolean(!TRY(receiver<Event>(vm, call))->is_cancelled);
}

Completion<Value> write_return_value(Vm& vm, const NativeCall& call) {
  return to_boolean(vm, call.argument(0)) ? Value() : prevent_default(vm, call);
}

Completion<Value> init_event(Vm& vm, const NativeCall& call) {
  Event* event = TRY(receiver<Event>(vm, call));
  if (!event->path.empty()) return Value();
  event->type = TRY(to_utf8(vm, call.argument(0)));
  event->bubbles = to_boolean(vm, call.argument(1));
  event->is_cancelable = to_boolean(vm, call.argument(2));
  event->is_trusted = event->is_cancelled = event->is_stopped = event->is_stopped_at_once = false;
  if (call.arguments.size() > 3) event->set_field("detail", call.argument(3));
  return Value();
}

Completion<Value> construct_plain(Vm& vm, const NativeCall& call) {
  return construct_event(vm, call, kEventPrototype, {});
}

Completion<Value> construct_custom(Vm& vm, const NativeCall& call) {
  return construct_event(vm, call, kCustomEventPrototype, {{"detail", Value::null()}});
}

Completion<Value> construct_message(Vm& vm, const NativeCall& call) {
  return construct_event(vm, call, kMessageEventPrototype,
                         {{"data", Value::null()},
                          {"origin", vm.string("")},
                          {"lastEventId", vm.string("")},
                          {"source", Value::null()},
                          {"ports", vm.new_array()}});
}

constexpr PropertySpec kPhases[] = {constant("NONE", 0), constant("CAPTURING_PHASE", 1), constant("AT_TARGET", 2),
                                    constant("BUBBLING_PHASE", 3)};
constexpr ObjectSpec kPhaseRows{.properties = kPhases};

// Browsers have `isTrusted` on each event instead, so their lists of names would hide it on the prototype.
constexpr PropertySpec kTrust[] = {getter("isTrusted", read_flag<&Event::is_trusted>)};
constexpr ObjectSpec kTrustRows{.properties = kTrust};

constexpr PropertySpec kMembers[] = {
    getter("type", read_type),
    field("target"),
    field("currentTarget"),
    field("composed"),
    getter("srcElement", read_source_element),
    getter("eventPhase", read_phase),
    getter("bubbles", read_flag<&Event::bubbles>),
    getter("cancelable", read_flag<&Event::is_cancelable>),
    getter("defaultPrevented", read_flag<&Event::is_cancelled>),
    getter("timeStamp", give_unknown_number),
    accessor("cancelBubble", read_flag<&Event::is_stopped>, write_cancel_bubble),
    accessor("returnValue", read_return_value, write_return_value),
    method("composedPath", 0, composed_path),
    method("stopPropagation", 0, stop_propagation),
    method("stopImmediatePropagation", 0, stop_immediate_propagation),
    method("preventDefault", 0, prevent_default),
    method("initEvent", 1, init_event),
};
constexpr PropertySpec kCustomMembers[] = {field("detail"), method("initCustomEvent", 1, init_event)};
constexpr PropertySpec kMessageMembers[] = {field("data"), field("origin"), field("lastEventId"), field("source"),
                                            field("ports")};

Event* with_fields(Vm& vm, Event* event, std::string_view type) {
  event->type = type;
  clear_targets(*event);
  event->set_field("composed", Value::boolean(false));
  const MaybeDescriptor trust = vm.builtin(kTrustRows)->get_own_property(vm, vm.key("isTrusted")).value();
  put(vm, event, "isTrusted", Value::internal(vm.make<Accessor>(*trust->getter, Value())), kAccessor | kEnumerable);
  return event;
}

}  // namespace

LOOPCAST_INTERFACE(Event, .construct = construct_plain, .members = kMembers, .statics = kPhases,
                   .mixins = mix(kPhaseRows));
LOOPCAST_INTERFACE(CustomEvent, .construct = construct_custom, .parent = &kEventPrototype, .members = kCustomMembers);
LOOPCAST_INTERFACE(MessageEvent, .construct = construct_message, .parent = &kEventPrototype,
                   .members = kMessageMembers);

void Event::trace(Tracer& tracer) const {
  PlatformObject::trace(tracer);
  tracer.visit_all(path);
}

Event* new_event(Vm& vm, std::string_view type, EventTraits traits, const ObjectSpec& prototype, Fields fields) {
  Event* event = with_fields(vm, new_platform_object<Event>(vm, prototype, fields), type);
  event->bubbles = traits.bubbles;
  event->is_cancelable = traits.is_cancelable;
  event->is_trusted = true;
  return event;
}

Event* new_message_event(Vm& vm, Value data, Value ports) {
  return new_event(vm, "message", {}, kMessageEventPrototype,
                   {{"data", data},
                    {"origin", vm.string("")},
                    {"lastEventId", vm.string("")},
                    {"source", Value::null()},
                    {"ports", ports.is_undefined() ? vm.new_array() : ports}});
}

Completion<Value> construct_event(Vm& vm, const NativeCall& call, const ObjectSpec& prototype, Fields fields) {
  Event* event = TRY(construct_instance<Event>(vm, call, prototype));
  if (call.arguments.empty()) return throw_web_type_error(vm, "an event needs a type");
  with_fields(vm, event, TRY(to_utf8(vm, call.argument(0))));
  const Value options = call.argument(1);
  event->bubbles = TRY(flag_option(vm, options, "bubbles"));
  event->is_cancelable = TRY(flag_option(vm, options, "cancelable"));
  event->set_field("composed", Value::boolean(TRY(flag_option(vm, options, "composed"))));
  for (const auto& [name, fallback] : fields) {
    const Value given = TRY(option(vm, options, name));
    event->set_field(name, given.is_undefined() ? fallback : given);
  }
  return event;
}

}  // namespace loopcast
