// https://nodejs.org/api/events.html#class-eventemitter

#include "hosts/node/library/emitter.h"

#include <algorithm>

#include "hosts/console/inspector.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/node/library/warnings.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/run_state.h"

namespace loopcast {
namespace {

constexpr JobKind kCapturedRejection{Queue::kNextTick, "captureRejections"};

struct EmitterSymbols final : Cell {
  static constexpr std::string_view kSlot = "events";
  void trace(Tracer& tracer) const override { tracer.visit_all(symbols); }
  std::array<Symbol*, 3> symbols{};
};
enum class Mark : std::uint8_t { kShapeMode, kCapture, kErrorMonitor };

Symbol* symbol_of(Vm& vm, Mark mark) {
  constexpr std::string_view kDescriptions[] = {"shapeMode", "kCapture", "events.errorMonitor"};
  const auto index = static_cast<std::size_t>(mark);
  Symbol*& symbol = run_state<EmitterSymbols>(vm).symbols.at(index);
  return symbol != nullptr ? symbol : symbol = vm.make<Symbol>(vm.string(kDescriptions[index]));
}

Value rejection_symbol(Vm& vm) { return vm.registered_symbol(vm.string("nodejs.rejection")); }

Completion<void> announce(Vm& vm, Value emitter, std::string_view change, Value event, Value listener,
                          bool unwraps = true) {
  if (TRY(listener_count(vm, emitter, change)) != 0)
    TRY(emit(vm, emitter, change, {event, unwraps ? TRY(unwrapped(vm, listener)) : listener}));
  return {};
}

Completion<Value> get_max_listeners(Vm& vm, const NativeCall& call) {
  const Value own = TRY(get(vm, call.this_value, "_maxListeners"));
  return own.is_undefined() ? get(vm, vm.builtin(kEventEmitterConstructor), "defaultMaxListeners") : own;
}

Completion<Value> set_max_listeners(Vm& vm, const NativeCall& call) {
  const Value limit = call.argument(0);
  if (!limit.is_number() || !(limit.as_number() >= 0)) return throw_out_of_range(vm, "⟨n⟩", "⟨at least 0⟩", limit);
  TRY(set(vm, call.this_value, "_maxListeners", limit));
  return call.this_value;
}

template <bool kPrepends>
Completion<Value> add(Vm& vm, const NativeCall& call) {
  const Value emitter = call.this_value;
  const Value listener = call.argument(1);
  TRY(validate_function(vm, listener, "listener"));
  TRY(announce(vm, emitter, "newListener", call.argument(0), listener));
  const PropertyKey event = TRY(to_property_key(vm, call.argument(0)));
  if (emitter.is_object() && emitter.as_object() == NodeLoop::of(vm).process() && event == vm.key("multipleResolves"))
    return vm.unsupported("process.on('multipleResolves')");
  const std::size_t count = TRY(insert_listener(vm, emitter, event, listener, kPrepends));
  if (count == 1) return emitter;

  const double limit = TRY(to_number(vm, TRY(get_max_listeners(vm, call))));
  if (!(limit > 0 && static_cast<double>(count) > limit) || !TRY(mark_as_warned(vm, emitter, event))) return emitter;
  Object* const warning = new_warning(vm, "MaxListenersExceededWarning",
                                      "Possible EventEmitter memory leak detected. " + std::to_string(count) + ' ' +
                                          event.utf8() + " listeners added⟨…⟩");
  put(vm, warning, "emitter", emitter);
  put(vm, warning, "type", call.argument(0));
  put(vm, warning, "count", Value::number(count));
  TRY(emit_warning(vm, warning));
  return emitter;
}

// It has captured the emitter, the event, the listener, and whether it has fired.
Completion<Value> fire_once(Vm& vm, const NativeCall& call) {
  if (std::exchange(call.capture(3), Value::boolean(true)).is_true()) return Value();
  TRY(invoke(vm, call.capture(0), "removeListener", {call.capture(1), call.callee}));
  return loopcast::call(vm, call.capture(2), call.capture(0), call.arguments);
}

template <bool kPrepends>
Completion<Value> add_once(Vm& vm, const NativeCall& call) {
  TRY(validate_function(vm, call.argument(1), "listener"));
  Object* wrapper = vm.new_function(library_quirks(vm).once_wrapper_is_bound ? "bound onceWrapper" : "wrapper", 0,
                                    fire_once, {call.this_value, call.argument(0), call.argument(1), Value()});
  TRY(set(vm, wrapper, "listener", call.argument(1)));
  TRY(invoke(vm, call.this_value, kPrepends ? "prependListener" : "on", {call.argument(0), wrapper}));
  return call.this_value;
}

Completion<Value> remove(Vm& vm, const NativeCall& call) {
  const Value listener = call.argument(1);
  TRY(validate_function(vm, listener, "listener"));
  const PropertyKey event = TRY(to_property_key(vm, call.argument(0)));
  const Value found = TRY(erase_listener(vm, call.this_value, event, listener));
  if (found.is_undefined()) return call.this_value;
  const bool is_as_given =
      library_quirks(vm).announces_removed_wrapper && TRY(listener_count(vm, call.this_value, event)) != 0;
  TRY(announce(vm, call.this_value, "removeListener", call.argument(0), is_as_given ? listener : found, !is_as_given));
  return call.this_value;
}

Completion<Value> event_names(Vm& vm, const NativeCall& call) {
  Array* names = vm.new_array();
  if (const Value events = TRY(get(vm, call.this_value, "_events")); events.is_object()) {
    for (const PropertyKey key : TRY(events.as_object()->own_keys(vm))) names->push(vm.key_to_value(key));
  }
  return names;
}

Completion<Value> remove_all(Vm& vm, const NativeCall& call) {
  const Value emitter = call.this_value;
  const bool is_watched = TRY(listener_count(vm, emitter, "removeListener")) != 0;
  if (call.arguments.empty()) {
    if (is_watched) {
      for (const Value name : TRY(create_list_from_array_like(vm, TRY(event_names(vm, call))))) {
        if (!name.is_string() || !name.as_string()->equals("removeListener"))
          TRY(invoke(vm, emitter, "removeAllListeners", {name}));
      }
      TRY(invoke(vm, emitter, "removeAllListeners", {vm.string("removeListener")}));
    }
    TRY(forget_all(vm, emitter));
    return emitter;
  }
  const PropertyKey event = TRY(to_property_key(vm, call.argument(0)));
  std::vector<Value> listeners = TRY(raw_listeners_of(vm, emitter, event));
  if (!is_watched && !listeners.empty()) TRY(store_listeners(vm, emitter, event, {}));
  for (; is_watched && !listeners.empty(); listeners.pop_back()) {
    TRY(invoke(vm, emitter, "removeListener", {call.argument(0), listeners.back()}));
  }
  return emitter;
}

template <bool kUnwraps>
Completion<Value> list_listeners(Vm& vm, const NativeCall& call) {
  Array* list = vm.new_array();
  for (const Value listener : TRY(raw_listeners_of(vm, call.this_value, TRY(to_property_key(vm, call.argument(0)))))) {
    list->push(kUnwraps ? TRY(unwrapped(vm, listener)) : listener);
  }
  return list;
}

Completion<Value> count_listeners(Vm& vm, const NativeCall& call) {
  const Value wanted = call.argument(1);
  const PropertyKey event = TRY(to_property_key(vm, call.argument(0)));
  if (wanted.is_nullish()) return Value::number(static_cast<double>(TRY(listener_count(vm, call.this_value, event))));
  int count = 0;
  for (const Value listener : TRY(raw_listeners_of(vm, call.this_value, event))) {
    if (TRY(stands_for(vm, listener, wanted))) ++count;
  }
  return Value::integer(count);
}

// Its arguments are the error, the event and the event's arguments.
Completion<Value> report_rejection(Vm& vm, const NativeCall& call) {
  const Value emitter = call.this_value;
  const Value handler = TRY(get(vm, emitter, rejection_symbol(vm).as_symbol()));
  if (handler.is_callable()) return loopcast::call(vm, handler, emitter, call.arguments);
  TRY(set(vm, emitter, symbol_of(vm, Mark::kCapture), Value::boolean(false)));
  TRY(emit(vm, emitter, "error", {call.argument(0)}));
  TRY(set(vm, emitter, symbol_of(vm, Mark::kCapture), Value::boolean(true)));
  return Value();
}

Completion<void> capture_rejection(Vm& vm, const NativeCall& emitted, Value result) {
  if (!TRY(get(vm, emitted.this_value, symbol_of(vm, Mark::kCapture))).is_true()) return {};
  const NativeBody on_rejected = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    std::vector<Value> arguments = TRY(create_list_from_array_like(vm, call.capture(1)));
    arguments.insert(arguments.begin(), call.argument(0));
    const Value report = vm.new_function("", 0, report_rejection);
    TRY(NodeLoop::of(vm).library_tick(
        vm.make<CallbackJob>(vm, kCapturedRejection, report, arguments, call.capture(0))));
    return Value();
  };
  if (const Value then = TRY(get(vm, result, "then")); then.is_callable()) {
    TRY(call(vm, then, result,
             {Value(), vm.new_function("", 1, on_rejected, {emitted.this_value, vm.new_array(emitted.arguments)})}));
  }
  return {};
}

Abrupt throw_unhandled(Vm& vm, Value error) {
  if (error.is_unknown() || TRY(is_error(vm, error))) return vm.throw_value(error);
  Object* wrapped = new_node_error(vm, ErrorType::kError, "ERR_UNHANDLED_ERROR",
                                   "Unhandled error. (" + TRY(inspect(vm, error)) + ')');
  put(vm, wrapped, "context", error);
  return vm.throw_value(wrapped);
}

Completion<Value> emit_event(Vm& vm, const NativeCall& call) {
  const Value emitter = call.this_value;
  const PropertyKey event = TRY(to_property_key(vm, call.argument(0)));
  const bool is_error_event = event == vm.key("error");
  if (is_error_event && TRY(listener_count(vm, emitter, symbol_of(vm, Mark::kErrorMonitor))) != 0) {
    std::vector<Value> arguments(call.arguments.begin(), call.arguments.end());
    arguments[0] = symbol_of(vm, Mark::kErrorMonitor);
    TRY(loopcast::call(vm, TRY(get(vm, emitter, "emit")), emitter, arguments));
  }
  const std::vector<Value> listeners = TRY(raw_listeners_of(vm, emitter, event));
  if (listeners.empty() && is_error_event) return throw_unhandled(vm, call.argument(1));
  for (const Value listener : listeners) {
    const Value result = TRY(loopcast::call(vm, listener, emitter, call.arguments_from(1)));
    if (result.is_object()) TRY(capture_rejection(vm, call, result));
  }
  return Value::boolean(!listeners.empty());
}

Completion<Value> construct_emitter(Vm& vm, const NativeCall& call) {
  if (call.new_target == nullptr) {
    TRY(initialize_emitter(vm, TRY(to_object(vm, call.this_value)), call.argument(0)));
    return Value();
  }
  auto* emitter = vm.make<Object>(TRY(shape_from_constructor(vm, call.new_target, kEventEmitterPrototype)));
  TRY(initialize_emitter(vm, emitter, call.argument(0)));
  return emitter;
}

// `EventEmitter.listenerCount(emitter, event)` and its like.
template <NativeBody kMethod>
Completion<Value> on_first_argument(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_object() || !TRY(get(vm, call.argument(0), "emit")).is_callable()) {
    return vm.unsupported("events." + call.callee->original_name() + "(EventTarget)");
  }
  return kMethod(vm, {.callee = call.callee, .this_value = call.argument(0), .arguments = call.arguments_from(1)});
}

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kEventEmitterConstructor),
    method("setMaxListeners", 1, set_max_listeners).with(kPlainProperty),
    method("getMaxListeners", 0, get_max_listeners).with(kPlainProperty),
    open_method("emit", 1, emit_event).with(kPlainProperty),
    open_method("addListener", 2, add<false>).with(kPlainProperty),
    alias("on", kEventEmitterPrototype, "addListener").with(kPlainProperty),
    open_method("prependListener", 2, add<true>).with(kPlainProperty),
    open_method("once", 2, add_once<false>).with(kPlainProperty),
    open_method("prependOnceListener", 2, add_once<true>).with(kPlainProperty),
    open_method("removeListener", 2, remove).with(kPlainProperty),
    alias("off", kEventEmitterPrototype, "removeListener").with(kPlainProperty),
    method("removeAllListeners", 1, remove_all).with(kPlainProperty),
    method("listeners", 1, list_listeners<true>).with(kPlainProperty),
    method("rawListeners", 1, list_listeners<false>).with(kPlainProperty),
    method("listenerCount", 2, count_listeners).with(kPlainProperty),
    method("eventNames", 0, event_names).with(kPlainProperty),
};

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kEventEmitterPrototype).with(kWritable),
    link("EventEmitter", kEventEmitterConstructor),
    constant("defaultMaxListeners", 10).with(kPlainProperty),
    computed("captureRejections", [](Vm& /*vm*/) { return Value::boolean(false); }),
    computed("captureRejectionSymbol", rejection_symbol),
    computed("errorMonitor", [](Vm& vm) { return Value(symbol_of(vm, Mark::kErrorMonitor)); }),
    method("listenerCount", 2, on_first_argument<count_listeners>),
    method("getEventListeners", 2, on_first_argument<list_listeners<true>>),
    method("getMaxListeners", 1, on_first_argument<get_max_listeners>),
};
constexpr const ObjectSpec* kConstructorParts[] = {&kEventPromises};

}  // namespace

constinit const ObjectSpec kEventEmitterPrototype{.name = "EventEmitter.prototype", .properties = kPrototypeProperties};
constinit const ObjectSpec kEventEmitterConstructor{.name = "EventEmitter",
                                                    .properties = kConstructorProperties,
                                                    .body = construct_emitter,
                                                    .length = 1,
                                                    .is_constructor = true,
                                                    .includes = kConstructorParts,
                                                    .is_partial = true};

Completion<void> initialize_emitter(Vm& vm, Object* emitter, Value options) {
  const LibraryQuirks& quirks = library_quirks(vm);
  if (quirks.emitter_has_domain) TRY(set(vm, emitter, "domain", Value::null()));
  if (!TRY(has_own_property(vm, emitter, "_events"))) TRY(forget_all(vm, emitter));
  TRY(set(vm, emitter, "_maxListeners", TRY(get(vm, emitter, "_maxListeners"))));
  if (quirks.emitter_has_shape_mode) TRY(set(vm, emitter, symbol_of(vm, Mark::kShapeMode), Value::boolean(false)));
  const Value by_default = TRY(get(vm, vm.builtin(kEventEmitterConstructor), "captureRejections"));
  if (by_default.is_undefined()) return {};
  const bool captures =
      by_default.is_true() || (options.is_object() && TRY(get(vm, options, "captureRejections")).is_true());
  return set(vm, emitter, symbol_of(vm, Mark::kCapture), Value::boolean(captures));
}

Completion<bool> emit(Vm& vm, Value emitter, std::string_view event, std::initializer_list<Value> arguments) {
  std::vector<Value> all{vm.string(event)};
  all.insert(all.end(), arguments);
  return TRY(call(vm, TRY(get(vm, emitter, "emit")), emitter, all)).is_true();
}

Completion<void> add_listener(Vm& vm, Value emitter, std::string_view event, Value listener) {
  TRY(invoke(vm, emitter, "on", {vm.string(event), listener}));
  return {};
}

Completion<void> add_once_listener(Vm& vm, Value emitter, std::string_view event, Value listener) {
  TRY(invoke(vm, emitter, "once", {vm.string(event), listener}));
  return {};
}

Completion<void> remove_listener(Vm& vm, Value emitter, std::string_view event, Value listener) {
  TRY(invoke(vm, emitter, "removeListener", {vm.string(event), listener}));
  return {};
}

}  // namespace loopcast
