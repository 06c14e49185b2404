// events.once and events.on: https://nodejs.org/api/events.html#eventsonceemitter-name-options

#include <deque>

#include "builtins/library.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/node/library/quirks.h"
#include "machine/cycles/watch.h"
#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

// Listens to emitters and to event targets, and can stop listening to all of them.
class Subscription : public Object {
 public:
  using Object::Object;

  // The body's first capture is this object.
  Completion<void> listen(Vm& vm, Value source, Value event, NativeBody body, bool once) {
    const bool is_emitter = TRY(loopcast::get(vm, source, "on")).is_callable();
    if (!is_emitter && !TRY(loopcast::get(vm, source, "addEventListener")).is_callable()) {
      return throw_invalid_argument_type(vm, "emitter", "an instance of EventEmitter", source);
    }
    const Value listener = vm.new_function("", 0, body, {this});
    listeners_.push_back({source, event, listener, is_emitter});
    TRY(invoke(vm, source, !is_emitter ? "addEventListener" : once ? "once" : "on", {event, listener}));
    return {};
  }

  // To the event, to 'error' and to the signal of the options. Throws if the signal has already aborted.
  Completion<void> listen_for(Vm& vm, const NativeCall& call, NativeBody on_event, NativeBody on_error,
                              NativeBody on_abort, bool once) {
    const Value source = call.argument(0);
    const Value event = call.argument(1);
    signal_ = call.argument(2).is_object() ? TRY(loopcast::get(vm, call.argument(2), "signal")) : Value();
    if (signal_.is_object() && TRY(loopcast::get(vm, signal_, "aborted")).is_true())
      return vm.throw_value(TRY(abort_error(vm)));
    TRY(listen(vm, source, event, on_event, once));
    if (listeners_[0].is_emitter && !(event.is_string() && event.as_string()->equals("error"))) {
      TRY(listen(vm, source, vm.string("error"), on_error, once));
    }
    return signal_.is_object() ? listen(vm, signal_, vm.string("abort"), on_abort, true) : Completion<void>();
  }

  Completion<void> stop_listening(Vm& vm) {
    for (; removed_ < listeners_.size(); ++removed_) {
      const Listening entry = listeners_[removed_];
      TRY(invoke(vm, entry.source, entry.is_emitter ? "removeListener" : "removeEventListener",
                 {entry.event, entry.listener}));
    }
    return {};
  }

  Completion<Value> abort_error(Vm& vm) const { return new_abort_error(vm, signal_); }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(signal_);
    for (const Listening& entry : listeners_) tracer.visit_all(std::array{entry.source, entry.event, entry.listener});
  }

 private:
  struct Listening {
    Value source;
    Value event;
    Value listener;
    bool is_emitter;
  };
  std::vector<Listening> listeners_;
  std::size_t removed_ = 0;
  Value signal_;
};

class SingleEvent final : public Subscription {
 public:
  SingleEvent(Shape* shape, Promise* promise) : Subscription(shape), promise_(promise) {}

  Completion<Value> take(Vm& vm, Value value, bool is_error) {
    TRY(stop_listening(vm));
    if (promise_->state() != Promise::State::kPending) return Value();
    is_error ? promise_->reject(vm, value) : promise_->fulfill(vm, value);
    return Value();
  }
  void trace(Tracer& tracer) const override {
    Subscription::trace(tracer);
    tracer.visit(promise_);
  }

 private:
  Promise* promise_;
};

class EventIterator final : public Subscription {
 public:
  using Subscription::Subscription;

  Completion<Value> take(Vm& vm, Value value, bool is_error) {
    if (waiting_.empty()) {
      is_error ? void(error_ = value) : unread_.push_back(value);
    } else {
      is_error ? waiting_.front()->reject(vm, value)
               : waiting_.front()->fulfill(vm, create_iterator_result(vm, value, false));
      waiting_.pop_front();
    }
    if (is_error) TRY(close(vm));
    return Value();
  }

  Completion<Value> next(Vm& vm) {
    if (unread_.empty() && error_.is_empty() && is_closed_) return close(vm);
    Promise* promise = Promise::make(vm);
    if (!unread_.empty()) {
      promise->fulfill(vm, create_iterator_result(vm, unread_.front(), false));
      vm.cycle_watch().note_backlog(unread_.size());
      unread_.pop_front();
    } else if (!error_.is_empty()) {
      promise->reject(vm, std::exchange(error_, Value::empty()));
    } else {
      waiting_.push_back(promise);
    }
    return promise;
  }

  Completion<Value> close(Vm& vm) {
    TRY(stop_listening(vm));
    is_closed_ = true;
    Promise* closed = Promise::make(vm);
    waiting_.push_back(closed);
    for (Promise* promise : std::exchange(waiting_, {})) promise->fulfill(vm, create_iterator_result(vm, {}, true));
    return closed;
  }

  void trace(Tracer& tracer) const override {
    Subscription::trace(tracer);
    tracer.visit_all(unread_);
    tracer.visit_all(waiting_);
    tracer.visit(error_);
  }

 private:
  std::deque<Value> unread_;
  std::deque<Promise*> waiting_;
  Value error_ = Value::empty();
  bool is_closed_ = false;
};

template <typename T>
Completion<void> subscribe(Vm& vm, T& subscription, const NativeCall& call, bool once) {
  return subscription.listen_for(
      vm, call,
      [](Vm& vm, const NativeCall& event) {
        return event.capture(0).as<T>()->take(vm, vm.new_array(event.arguments), false);
      },
      [](Vm& vm, const NativeCall& event) { return event.capture(0).as<T>()->take(vm, event.argument(0), true); },
      [](Vm& vm, const NativeCall& event) -> Completion<Value> {
        T* self = event.capture(0).as<T>();
        return self->take(vm, TRY(self->abort_error(vm)), true);
      },
      once);
}

Completion<Value> events_once(Vm& vm, const NativeCall& call) {
  Promise* promise = Promise::make(vm);
  if (subscribe(vm, *vm.make<SingleEvent>(vm.shape_for(nullptr), promise), call, true).is_abrupt()) {
    if (library_quirks(vm).once_throws) return Abrupt{};
    return rejected_promise(vm, TRY(vm.catch_exception()));
  }
  if (!library_quirks(vm).once_is_async) return promise;
  Promise* outer = Promise::make(vm);
  TRY(outer->resolve(vm, promise));
  return outer;
}

Completion<EventIterator*> this_iterator(Vm& vm, const NativeCall& call) {
  return this_as<EventIterator>(vm, call, "events.on()");
}

constexpr PropertySpec kIteratorProperties[] = {
    method("next", 0,
           [](Vm& vm, const NativeCall& call) -> Completion<Value> { return TRY(this_iterator(vm, call))->next(vm); }),
    method("return", 0,
           [](Vm& vm, const NativeCall& call) -> Completion<Value> { return TRY(this_iterator(vm, call))->close(vm); }),
    method("throw", 1,
           [](Vm& vm, const NativeCall& call) -> Completion<Value> {
             return TRY(this_iterator(vm, call))->take(vm, call.argument(0), true);
           }),
};
constexpr ObjectSpec kEventIteratorPrototype{.name = "events.on()",
                                             .properties = kIteratorProperties,
                                             .prototype = &kAsyncIteratorPrototype,
                                             .is_partial = true};

Completion<Value> events_on(Vm& vm, const NativeCall& call) {
  auto* iterator = vm.make<EventIterator>(vm.shape_for(kEventIteratorPrototype));
  TRY(subscribe(vm, *iterator, call, false));
  const bool may_close = call.argument(2).is_object() && library_quirks(vm).on_takes_close_events;
  const Value closers = may_close ? TRY(get(vm, call.argument(2), "close")) : Value();
  if (!closers.is_object()) return iterator;
  const NativeBody close = [](Vm& vm, const NativeCall& event) {
    return event.capture(0).as<EventIterator>()->close(vm);
  };
  for (const Value event : TRY(create_list_from_array_like(vm, closers)))
    TRY(iterator->listen(vm, call.argument(0), event, close, false));
  return iterator;
}

constexpr PropertySpec kProperties[] = {method("once", 2, events_once), method("on", 2, events_on)};

}  // namespace

constinit const ObjectSpec kEventPromises{.name = "EventEmitter", .properties = kProperties};

}  // namespace loopcast
