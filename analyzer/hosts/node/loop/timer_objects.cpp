// https://nodejs.org/api/timers.html

#include "hosts/node/loop/timer_objects.h"

#include <cmath>
#include <map>

#include "hosts/node/library/warnings.h"
#include "hosts/run_state.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/messages/loop.h"

namespace loopcast {

extern const ObjectSpec kTimeoutPrototype, kImmediatePrototype;

namespace {

// The real objects keep Node's bookkeeping in properties that start with `_`.
bool is_bookkeeping(PropertyKey key) {
  return key.is_name() && key.as_name()->view().starts_with(u'_') && !key.as_name()->view().starts_with(u"__");
}

class Handle final : public Object {
 public:
  Handle(Vm& vm, Shape* shape) : Object(shape) { make_exotic(vm); }

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override {
    if (!is_bookkeeping(key)) return Object::get_own_property(vm, key);
    const std::string name = key.utf8();
    const Timer* const timer = job->as<Timer>();
    if (timer == nullptr) return vm.unsupported("Immediate." + name);
    NodeLoop::of(vm).timers().tell_apart();
    if (name == "_destroyed") return PropertyDescriptor::data(Value::boolean(timer->is_destroyed()));
    if (timer->is_destroyed()) return vm.unsupported("Timeout." + name);
    if (name == "_idleTimeout") return PropertyDescriptor::data(timer->delay().duration);
    if (name == "_onTimeout") return PropertyDescriptor::data(timer->callback());
    if (name == "_repeat")
      return PropertyDescriptor::data(timer->delay().repeats ? timer->delay().duration : Value::null());
    return vm.unsupported("Timeout." + name);
  }
  Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override {
    if (is_bookkeeping(key)) return vm.unsupported("timer." + key.utf8() + " = …");
    return Object::set(vm, key, value, receiver);
  }
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override { return vm.unsupported("Object.keys(timer)"); }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(job);
    tracer.visit(id);
  }

  Job* job = nullptr;
  Value id;
};

// The timers whose ids the snippet has asked for. An id is an unknown, since Node counts its own resources too.
struct TimersWithIds final : Cell {
  static constexpr std::string_view kSlot = "timers with ids";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : by_id) tracer.visit(entry.second);
  }
  std::map<std::uint64_t, Handle*> by_id;
};

template <typename T>
T* job_of(Value value) {
  const Handle* const handle = value.as<Handle>();
  return handle != nullptr ? handle->job->as<T>() : nullptr;
}

template <bool kHasRef>
Completion<Value> set_ref(Vm& vm, const NativeCall& call) {
  if (auto* const timer = job_of<Timer>(call.this_value)) NodeLoop::of(vm).timers().set_ref(*timer, kHasRef);
  if (auto* const immediate = job_of<Immediate>(call.this_value))
    NodeLoop::of(vm).immediates().set_ref(*immediate, kHasRef);
  return call.this_value;
}

Completion<Value> has_ref(Vm& /*vm*/, const NativeCall& call) {
  const Timer* const timer = job_of<Timer>(call.this_value);
  const Immediate* const immediate = job_of<Immediate>(call.this_value);
  return Value::boolean((timer != nullptr && timer->has_ref()) || (immediate != nullptr && immediate->has_ref()));
}

Completion<Value> refresh(Vm& vm, const NativeCall& call) {
  if (auto* const timer = job_of<Timer>(call.this_value)) NodeLoop::of(vm).timers().refresh(*timer);
  return call.this_value;
}

Completion<Value> close(Vm& vm, const NativeCall& call) {
  if (auto* const timer = job_of<Timer>(call.this_value)) NodeLoop::of(vm).timers().clear(*timer);
  return call.this_value;
}

Completion<Value> timer_to_primitive(Vm& vm, const NativeCall& call) {
  auto* const handle = call.this_value.as<Handle>();
  if (handle == nullptr || !NodeLoop::of(vm).quirks().timers_have_ids) return vm.string("[object Object]");
  if (handle->id.is_undefined()) {
    handle->id = Unknown::make_number(vm, "timer id", {1, INFINITY}, true);
    run_state<TimersWithIds>(vm).by_id[handle->id.bits()] = handle;
  }
  return handle->id;
}

Completion<Value> refuse_construction(Vm& vm, const NativeCall& /*call*/) {
  return vm.unsupported("a timer's constructor");
}

constexpr PropertySpec kTimeoutStatics[] = {link("prototype", kTimeoutPrototype).with(kFrozen)};
constexpr PropertySpec kImmediateStatics[] = {link("prototype", kImmediatePrototype).with(kFrozen)};
constexpr ObjectSpec kTimeoutConstructor{
    .name = "Timeout", .properties = kTimeoutStatics, .body = refuse_construction, .length = 5, .is_constructor = true};
constexpr ObjectSpec kImmediateConstructor{.name = "Immediate",
                                           .properties = kImmediateStatics,
                                           .body = refuse_construction,
                                           .length = 2,
                                           .is_constructor = true};

constexpr PropertySpec kTimeoutProperties[] = {
    link("constructor", kTimeoutConstructor),
    method("refresh", 0, refresh),
    method("unref", 0, set_ref<false>),
    method("ref", 0, set_ref<true>),
    method("hasRef", 0, has_ref),
    method("close", 0, close),
    method("@@toPrimitive", 0, timer_to_primitive),
};
constexpr PropertySpec kImmediateProperties[] = {
    link("constructor", kImmediateConstructor),
    method("ref", 0, set_ref<true>),
    method("unref", 0, set_ref<false>),
    method("hasRef", 0, has_ref),
};

struct OddDelays final : Cell {
  static constexpr std::string_view kSlot = "odd delays";
  bool has_seen_negative = false;
  bool has_seen_nan = false;
};

Completion<void> warn_of_delay(Vm& vm, double ms) {
  const auto warn = [&](std::string_view name, const std::string& problem) -> Completion<void> {
    return emit_warning(
        vm, new_warning(vm, name, TRY(to_utf8(vm, Value::number(ms))) + problem + ".\nTimeout duration was set to 1."));
  };
  if (ms > 0) return warn("TimeoutOverflowWarning", " does not fit into a 32-bit signed integer");
  OddDelays& seen = run_state<OddDelays>(vm);
  if (!library_quirks(vm).warns_of_odd_delays ||
      std::exchange(ms < 0 ? seen.has_seen_negative : seen.has_seen_nan, true))
    return {};
  return ms < 0 ? warn("TimeoutNegativeWarning", " is a negative number")
                : warn("TimeoutNaNWarning", " is not a number");
}

Completion<Timer::Delay> to_delay(Vm& vm, Value written) {
  const Value number = settled(vm, TRY(apply_unary(vm, Opcode::kToNumber, written)));
  if (number.is_unknown()) return Timer::Delay{number};
  NodeLoop& loop = NodeLoop::of(vm);
  const double ms = number.as_number();
  if (!written.is_undefined() && !(ms >= 0 && ms <= INT32_MAX)) TRY(warn_of_delay(vm, ms));
  if (ms < 1) loop.remark(messages::loop::kZeroMeansOne, loop.profile().name);
  const bool keeps_fraction = loop.quirks().timer_design == TimerDesign::kHandlePerList;
  const double duration = ms >= 1 && ms <= INT32_MAX ? ms : 1;
  return Timer::Delay{Value::number(keeps_fraction ? duration : std::trunc(duration)), std::isnan(ms) ? 0 : ms};
}

}  // namespace

constinit const ObjectSpec kTimeoutPrototype{
    .name = "Timeout.prototype", .properties = kTimeoutProperties, .is_partial = true};
constinit const ObjectSpec kImmediatePrototype{
    .name = "Immediate.prototype", .properties = kImmediateProperties, .is_partial = true};

Completion<Object*> set_timer(Vm& vm, const JobKind& kind, Value callback, Value delay, Values arguments,
                              bool repeats) {
  Timer::Delay parsed = TRY(to_delay(vm, delay));
  parsed.repeats = repeats;
  auto* const handle = vm.make<Handle>(vm, vm.shape_for(kTimeoutPrototype));
  auto* const timer = vm.make<Timer>(vm, kind, callback, arguments, handle, parsed);
  handle->job = timer;
  NodeLoop::of(vm).timers().start(*timer);
  return handle;
}

Object* set_immediate(Vm& vm, const JobKind& kind, Value callback, Values arguments) {
  auto* const handle = vm.make<Handle>(vm, vm.shape_for(kImmediatePrototype));
  auto* const immediate = vm.make<Immediate>(vm, kind, callback, arguments, handle);
  handle->job = immediate;
  NodeLoop::of(vm).immediates().add(immediate);
  return handle;
}

Timer* timer_of(Vm& vm, Value handle) {
  if (!handle.is_unknown()) return job_of<Timer>(handle);
  const auto& by_id = run_state<TimersWithIds>(vm).by_id;
  const auto known = by_id.find(handle.bits());
  return known != by_id.end() ? known->second->job->as<Timer>() : nullptr;
}

Immediate* immediate_of(Value handle) { return job_of<Immediate>(handle); }

}  // namespace loopcast
