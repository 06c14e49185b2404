#include "hosts/node/streams/actor.h"

#include "hosts/node/library/emitter.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/node_loop.h"
#include "machine/cycles/watch.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

constexpr JobKind kStreamTick{Queue::kNextTick, "stream"};
constexpr std::string_view kSlot = "actor";
// About what the native work costs in instructions, so that a stream with no end soon meets the budget.
constexpr std::int64_t kStepsPerCallback = 100;

struct Lambda final : Cell {
  Lambda(Actor* owner, Step body, ValueList values) : actor(owner), step(std::move(body)), held(values) {}
  void trace(Tracer& tracer) const override {
    tracer.visit(actor);
    tracer.visit_all(held);
  }
  Actor* actor;
  Step step;
  std::vector<Value> held;
};

Completion<Value> call_lambda(Vm& vm, const NativeCall& call) {
  TRY(vm.check_native_stack());
  TRY(vm.spend(kStepsPerCallback));
  const Lambda* const lambda = vm.keep(call.capture(0).as<Lambda>());
  TRY(lambda->actor->show_state());
  TRY(lambda->step(call.argument(0), call.argument(1)));
  return Value();
}

}  // namespace

Actor::Actor(Vm& vm, Value object) : vm_(vm), object_(object) {
  if (object.is_object()) object.as_object()->put(vm, vm.hidden_slot(kSlot), Value::internal(this), kHiddenProperty);
}

Actor* Actor::behind(Vm& vm, Value object) {
  return object.is_object() ? object.as_object()->peek(vm, vm.hidden_slot(kSlot)).as<Actor>() : nullptr;
}

const StreamQuirks& Actor::quirks() const { return RuntimeHost::of(vm_).profile().streams; }
const JobKind& Actor::tick_kind() const { return kStreamTick; }

void Actor::trace(Tracer& tracer) const {
  tracer.visit(object_);
  tracer.visit_all(listeners_);
}

Done Actor::show_state() {
  CycleWatch& watch = vm_.cycle_watch();
  if (!watch.is_recording()) return {};
  if (const std::optional<std::size_t> state = digest()) return watch.note_native_state(*state);
  watch.note_hidden_progress();
  return {};
}

Value Actor::function(const Step& step, ValueList held) {
  return vm_.new_function("", 0, call_lambda, {Value::internal(vm_.make<Lambda>(this, step, held))});
}

Job* Actor::job(const JobKind& kind, const Step& step, ValueList held) {
  return vm_.make<CallbackJob>(vm_, kind, function(step, held));
}

Done Actor::tick(const Step& step, ValueList held) {
  return NodeLoop::of(vm_).library_tick(job(tick_kind(), step, held));
}

Done Actor::tick_call(Value callback, ValueList arguments) {
  if (!callback.is_callable()) return tick([] { return Done(); });
  return NodeLoop::of(vm_).library_tick(
      vm_.make<CallbackJob>(vm_, tick_kind(), callback, Values(arguments.begin(), arguments.size())));
}

Done Actor::await(Value value, const Step& on_value, const Step& on_error, ValueList held) {
  Promise* const promise = TRY(promise_of_awaited(vm_, value));
  perform_promise_then(vm_, *promise, function(on_value, held), function(on_error, held),
                       PromiseCapability(Promise::make(vm_)), jobs::kAsyncIteration);
  return {};
}

Done Actor::rescue(Done attempt, const Step& on_error) {
  return attempt.is_abrupt() ? on_error(vm_.keep(TRY(vm_.catch_exception()))) : Done();
}

Done Actor::emit(std::string_view event, ValueList arguments) {
  TRY(loopcast::emit(vm_, object_, event, arguments));
  return {};
}

Done Actor::send(Value receiver, Name method, ValueList arguments) {
  TRY(invoke(vm_, receiver, method, arguments));
  return {};
}

Done Actor::on(std::string_view event, const Step& step, ValueList held) {
  return add_listener(vm_, object_, event, function(step, held));
}

Done Actor::once(std::string_view event, const Step& step, ValueList held) {
  return add_once_listener(vm_, object_, event, function(step, held));
}

Completion<bool> Actor::has_listener(std::string_view event) { return TRY(listener_count(vm_, object_, event)) != 0; }

Done Actor::call_back(Value callback, ValueList arguments) {
  if (callback.is_callable()) TRY(call(vm_, vm_.keep(callback), {}, arguments));
  return {};
}

Done Actor::listen(Value emitter, std::string_view event, const Step& step, std::string_view method) {
  const Value name = vm_.string(event);
  const Value listener = function(step);
  listeners_.insert(listeners_.end(), {emitter, name, listener});
  return send(emitter, method, {name, listener});
}

Done Actor::stop_listening() {
  const Array& list = *vm_.new_array(std::exchange(listeners_, {}));
  for (std::size_t at = 0; at < list.length(); at += 3) {
    TRY(send(list.element(at), "removeListener", {list.element(at + 1), list.element(at + 2)}));
  }
  return {};
}

Done Actor::define_getter(std::string_view name, NativeBody getter) {
  const auto accessor =
      PropertyDescriptor::accessor(vm_.new_function(name, 0, getter), vm_.new_function(name, 1, refuse_internal));
  return define_property_or_throw(vm_, object_.as_object(), name, accessor);
}

Done Actor::refuse_properties(std::string_view names) {
  while (!names.empty()) TRY(define_getter(take_word(names), refuse_internal));
  return {};
}

Value Actor::new_error(std::string_view code, std::string_view message, ErrorType type) {
  Object* const error = new_node_error(vm_, type, code, message);
  if (quirks().has_close_event) return error;
  Object* const plain = vm_.new_error(type, "");
  put(vm_, plain, "message", error->peek(vm_, vm_.names().message), kHiddenProperty);
  return plain;
}

Completion<bool> Actor::has_code(Value error, std::string_view code) {
  const Value found = error.is_object() ? TRY(get(vm_, error, "code")) : Value();
  return found.is_string() && found.as_string()->equals(code);
}

Value trailing_callback(const NativeCall& call) {
  return !call.arguments.empty() && call.arguments.back().is_callable() ? call.arguments.back() : Value();
}

Completion<Value> call_with_settler(Vm& vm, const NativeCall& call, NativeBody body, NativeBody settle) {
  Promise* const promise = Promise::make(vm);
  std::vector<Value> arguments(call.arguments.begin(), call.arguments.end());
  arguments.emplace_back(vm.new_function("", 1, settle, {promise}));
  if (body(vm, {.arguments = arguments}).is_abrupt()) promise->reject(vm, TRY(vm.catch_exception()));
  return promise;
}

Completion<Value> object_to_construct(Vm& vm, const NativeCall& call, const ObjectSpec& prototype) {
  if (call.new_target == nullptr && call.this_value.is_object()) {
    for (Object* above = call.this_value.as_object(); above != nullptr; above = above->prototype()) {
      if (above == vm.builtin(prototype)) return call.this_value;
    }
  }
  return vm.make<Object>(TRY(shape_from_constructor(vm, call.new_target, prototype)));
}

Completion<Value> refuse_internal(Vm& vm, const NativeCall& call) {
  const std::string name = call.callee->original_name();
  return vm.unsupported(name.substr(name.find(' ') + 1));
}

}  // namespace loopcast::streams
