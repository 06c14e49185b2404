#pragma once

// Node's streams and sockets are made of callbacks. An Actor is the native state behind one such object or operation,
// and turns C++ lambdas into listeners, ticks and promise reactions that keep it alive.

#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "hosts/natives.h"
#include "hosts/node/streams/quirks.h"
#include "machine/operations.h"

namespace loopcast::streams {

using Done = Completion<void>;
using ValueList = std::initializer_list<Value>;

// A lambda that takes the first two arguments of a call, the first, or none.
class Step {
 public:
  template <typename Body>
  Step(Body body)  // NOLINT(google-explicit-constructor)
      : body_([body](Value first, Value second) mutable -> Done {
          if constexpr (std::is_invocable_v<Body, Value, Value>) {
            return body(first, second);
          } else if constexpr (std::is_invocable_v<Body, Value>) {
            return body(first);
          } else {
            return body();
          }
        }) {}
  Done operator()(Value first = {}, Value second = {}) const { return body_(first, second); }

 private:
  std::function<Done(Value, Value)> body_;
};

class Actor : public Cell {
 public:
  // Becomes the state of `object`, if that is one.
  explicit Actor(Vm& vm, Value object = {});
  static Actor* behind(Vm& vm, Value object);  // May be null.

  [[nodiscard]] Vm& vm() const { return vm_; }
  [[nodiscard]] Value object() const { return object_; }
  [[nodiscard]] const StreamQuirks& quirks() const;
  void trace(Tracer& tracer) const override;
  // Whenever it is called, so that a run can be seen to repeat.
  Done show_state();

  // `held` lists the values that the lambda has captured, other than this actor.
  Value function(const Step& step, ValueList held = {});
  Job* job(const JobKind& kind, const Step& step, ValueList held = {});
  Done tick(const Step& step, ValueList held = {});
  Done tick_call(Value callback, ValueList arguments = {});  // Queues the tick even if there is no callback.
  Done await(Value value, const Step& on_value, const Step& on_error, ValueList held = {});
  // Hands what `attempt` has thrown, if anything, to `on_error`.
  Done rescue(Done attempt, const Step& on_error);

  // These go through the object's own methods, which a snippet may have replaced.
  Done emit(std::string_view event, ValueList arguments = {});
  Done send(Name method, ValueList arguments = {}) { return send(object_, method, arguments); }
  Done send(Value receiver, Name method, ValueList arguments = {});
  Done on(std::string_view event, const Step& step, ValueList held = {});
  Done once(std::string_view event, const Step& step, ValueList held = {});
  Completion<bool> has_listener(std::string_view event);
  Done call_back(Value callback, ValueList arguments = {});  // If it is a function.

  // Listeners on another object, which stop_listening removes together. `method` adds the listener.
  Done listen(Value emitter, std::string_view event, const Step& step, std::string_view method = "on");
  Done stop_listening();

  // For what the real object has as its own properties, and so is not in the lists of names.
  Done define_getter(std::string_view name, NativeBody getter);
  Done refuse_properties(std::string_view names);  // Literals, separated by spaces.

  bool is_error(Value value) { return to_boolean(vm_, value); }  // Of a callback's first argument.
  Value new_error(std::string_view code, std::string_view message, ErrorType type = ErrorType::kError);
  Completion<bool> has_code(Value error, std::string_view code);

 protected:
  [[nodiscard]] virtual const JobKind& tick_kind() const;
  // Of all that its next steps depend on. None if it may be using something up.
  [[nodiscard]] virtual std::optional<std::size_t> digest() const { return std::nullopt; }

  Vm& vm_;

 private:
  Value object_;
  std::vector<Value> listeners_;  // In threes: emitter, event, function.
};

// The last argument, if it is a function.
Value trailing_callback(const NativeCall& call);

// Calls `body` with one more argument: `settle`, which has captured the promise that is returned.
Completion<Value> call_with_settler(Vm& vm, const NativeCall& call, NativeBody body, NativeBody settle);

// What a constructor that also works without `new` acts on: a new object, or the `this` of an old-style subclass.
Completion<Value> object_to_construct(Vm& vm, const NativeCall& call, const ObjectSpec& prototype);

template <typename T>
T* actor_of(Vm& vm, Value object) {
  return dynamic_cast<T*>(Actor::behind(vm, object));
}

// Rows for a prototype. `kBody` is a member of T, or a lambda whose first parameter is one. It may take the call.
// A method with no result gives its receiver.
template <typename T, auto kBody>
Completion<Value> call_actor(Vm& vm, const NativeCall& call) {
  T* const actor = actor_of<T>(vm, call.this_value);
  if (actor == nullptr) return vm.unsupported(call.callee->original_name() + " on an object that was not constructed");
  TRY(actor->show_state());
  auto result = [&] {
    if constexpr (std::is_invocable_v<decltype(kBody), T&, const NativeCall&>) {
      return std::invoke(kBody, *actor, call);
    } else {
      return std::invoke(kBody, *actor);
    }
  }();
  if constexpr (std::is_same_v<decltype(result), Done>) {
    return result.is_abrupt() ? Completion<Value>(Abrupt{}) : call.this_value;
  } else if constexpr (std::is_same_v<decltype(result), bool>) {
    return Value::boolean(result);
  } else if constexpr (std::is_arithmetic_v<decltype(result)>) {
    return Value::number(result);
  } else {
    return result;
  }
}
template <typename T, auto kBody>
constexpr PropertySpec actor_method(std::string_view name, std::uint8_t length) {
  return method(name, length, call_actor<T, kBody>).with(OnUnknown::kAccept).with(kPlainProperty);
}
template <typename T, auto kBody>
constexpr PropertySpec actor_getter(std::string_view name) {
  return getter(name, call_actor<T, kBody>);
}
constexpr ObjectSpec class_spec(ObjectSpec spec, const ObjectSpec& base, NativeBody body) {
  spec.prototype = &base;
  spec.body = body;
  spec.length = 1;
  spec.is_constructor = spec.is_partial = true;
  return spec;
}
// A property of the library's own, which the lists of names leave out.
Completion<Value> refuse_internal(Vm& vm, const NativeCall& call);

}  // namespace loopcast::streams
