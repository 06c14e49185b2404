#include "hosts/web/abort_signal.h"

#include <set>

#include "hosts/web/dom_exception.h"
#include "hosts/web/web_host.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

constexpr JobKind kTimeout{Queue::kTimer, "AbortSignal.timeout"};

// All versions of Node word these alike, and the other runtimes each in their own way.
Value new_reason(Vm& vm, std::string_view name, std::string_view in_node) {
  const bool is_node = RuntimeHost::of(vm).profile().product == "node";
  return new_dom_exception(vm, name, is_node ? vm.string(in_node) : unknown_message(vm, in_node));
}

AbortDesign design(Vm& vm) { return RuntimeHost::of(vm).profile().web.abort_design; }

AbortSignal* new_signal(Vm& vm) { return new_platform_object<AbortSignal>(vm, kAbortSignalPrototype); }

Completion<Value> read_aborted(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(receiver<AbortSignal>(vm, call))->is_aborted());
}

Completion<Value> throw_if_aborted(Vm& vm, const NativeCall& call) {
  const AbortSignal* signal = TRY(receiver<AbortSignal>(vm, call));
  if (signal->is_aborted()) return vm.throw_value(signal->reason());
  return Value();
}

Completion<Value> make_aborted(Vm& vm, const NativeCall& call) {
  AbortSignal* signal = new_signal(vm);
  TRY(signal->abort(vm, call.argument(0)));
  return signal;
}

Completion<void> time_out(Vm& vm, Values values) {
  return AbortSignal::of(values[0])->abort(vm,
                                           new_reason(vm, "TimeoutError", "The operation was aborted due to timeout"));
}

Completion<Value> make_timeout(Vm& vm, const NativeCall& call) {
  const double delay = TRY(to_number(vm, call.argument(0)));
  if (!(delay >= 0) || std::isinf(delay)) return throw_web_type_error(vm, "the delay is out of range");
  AbortSignal* signal = new_signal(vm);
  signal->note_timeout(vm.current_site().focus);
  TRY(WebHost::of(vm).post_after(new_step(vm, kTimeout, time_out, {signal}), std::trunc(delay)));
  return signal;
}

Completion<Value> make_any(Vm& vm, const NativeCall& call) {
  Array* sources = vm.new_array();
  TRY(append_all(vm, *sources, call.argument(0)));
  AbortSignal* combined = new_signal(vm);
  for (const Value value : sources->elements()) TRY(combined->follow(vm, *TRY(argument_as<AbortSignal>(vm, value))));
  return combined;
}

Completion<Value> construct_controller(Vm& vm, const NativeCall& call) {
  PlatformObject* controller = TRY(construct_instance(vm, call, kAbortControllerPrototype));
  controller->set_field("signal", new_signal(vm));
  return controller;
}

Completion<Value> abort_controller(Vm& vm, const NativeCall& call) {
  const Value signal = TRY(receiver<PlatformObject>(vm, call))->field("signal");
  TRY(TRY(argument_as<AbortSignal>(vm, signal))->abort(vm, call.argument(0)));
  return Value();
}

constexpr PropertySpec kSignalMembers[] = {getter("aborted", read_aborted), field("reason"), handler("onabort"),
                                           method("throwIfAborted", 0, throw_if_aborted)};
constexpr PropertySpec kSignalStatics[] = {open_method("abort", 0, make_aborted), method("timeout", 1, make_timeout),
                                           method("any", 1, make_any)};
constexpr PropertySpec kControllerMembers[] = {field("signal"), open_method("abort", 0, abort_controller)};

}  // namespace

LOOPCAST_INTERFACE(AbortSignal, .parent = &kEventTargetPrototype, .members = kSignalMembers, .statics = kSignalStatics,
                   .mixins = mix(kEventTargetMembers));
LOOPCAST_INTERFACE(AbortController, .construct = construct_controller, .members = kControllerMembers);

Completion<void> AbortSignal::on_abort(Vm& vm, Value function) {
  if (design(vm) == AbortDesign::kStandard) {
    algorithms_.push_back(function);
    return {};
  }
  auto* const listener = vm.make<EventListener>("abort", function);
  listener->is_once = true;
  return add_listener(vm, listener);
}

Completion<void> AbortSignal::follow(Vm& vm, AbortSignal& source) {
  source.dependents_.push_back(this);
  if (!timeout_at_) timeout_at_ = source.timeout_at_;
  return source.is_aborted() ? abort(vm, source.reason()) : Completion<void>();
}

Completion<void> AbortSignal::listeners_changed(Vm& vm, const EventListener& /*listener*/) {
  update_hold(vm);
  return {};
}

void AbortSignal::update_hold(Vm& vm) {
  WebHost& host = WebHost::of(vm);
  const bool holds =
      host.profile().web.timeout_signal_holds_loop && timeout_at_ && !is_aborted() && has_listener("abort");
  if (std::exchange(holds_loop_, holds) != holds) host.set_listening(*timeout_at_, holds);
}

// https://dom.spec.whatwg.org/#abortsignal-signal-abort
Completion<void> AbortSignal::abort(Vm& vm, Value reason) {
  if (is_aborted()) return {};
  if (reason.is_undefined()) reason = new_reason(vm, "AbortError", "This operation was aborted");
  set_field("reason", reason);
  const bool are_marked_first = design(vm) != AbortDesign::kDependentsLater;
  std::vector<AbortSignal*> signals{this};
  std::set<const AbortSignal*> seen{this};
  for (std::size_t at = 0; at < signals.size(); ++at) {
    for (AbortSignal* dependent : signals[at]->dependents_) {
      if (dependent->is_aborted() || !seen.insert(dependent).second) continue;
      if (are_marked_first) dependent->set_field("reason", reason);
      signals.push_back(dependent);
    }
  }
  for (AbortSignal* signal : signals) {
    // Unless they were marked, a listener may have aborted one through another of its sources.
    if (!are_marked_first && signal != this && signal->is_aborted()) continue;
    signal->set_field("reason", reason);
    signal->update_hold(vm);
    for (const Value algorithm : std::vector(signal->algorithms_)) TRY(loopcast::call(vm, algorithm, {}));
    signal->algorithms_.clear();
    TRY(signal->fire(vm, "abort"));
  }
  return {};
}

void AbortSignal::trace(Tracer& tracer) const {
  EventTarget::trace(tracer);
  tracer.visit_all(algorithms_);
  tracer.visit_all(dependents_);
}

Completion<AbortSignal*> signal_option(Vm& vm, Value options) {
  const Value signal = TRY(option(vm, options, "signal"));
  if (signal.is_nullish()) return nullptr;
  return argument_as<AbortSignal>(vm, signal);
}

}  // namespace loopcast
