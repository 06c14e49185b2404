// The `for await` loop with which `pipeline` feeds a stream from an iterable.

#include "hosts/node/streams/stream.h"
#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

class Pump final : public Actor {
 public:
  Pump(NodeStream& sink, Value callback) : Actor(sink.vm()), sink_(sink), callback_(callback) {}
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    source_.trace(tracer);
    tracer.visit(&sink_);
    tracer.visit(watch_);
    tracer.visit(waiting_);
    tracer.visit_all(ValueList{callback_, error_});
  }

  Done start(Value iterable) {
    const Step wake = [this](Value error) {
      if (is_error(error)) error_ = error;
      settle_wait();
      return Done();
    };
    TRY(listen(sink_.object(), "drain", wake));
    watch_ = TRY(watch_finish(vm_, sink_.object(), {.readable = false}, function(wake)));
    source_ = TRY(get_async_iterator(vm_, iterable));
    return sink_.needs_drain() ? wait([this] { return pull(); }, finisher()) : pull();
  }

 private:
  Step finisher() {
    return [this](Value error) { return finish(error); };
  }

  Done pull() {
    const Step on_result = [this](Value result) { return rescue(take(result), finisher()); };
    const auto attempt = [&]() -> Done {
      return await(TRY(call(vm_, source_.next, source_.iterator)), on_result, finisher());
    };
    return rescue(attempt(), finisher());
  }

  Done take(Value result) {
    if (to_boolean(vm_, TRY(get(vm_, result, "done")))) {
      TRY(sink_.send("end"));
      return wait(finisher(), finisher());
    }
    const Step leave = [this](Value error) {
      return rescue(close_source(error), [this, error] { return finish(error); });
    };
    const auto attempt = [&]() -> Done {
      const bool has_room =
          to_boolean(vm_, TRY(invoke(vm_, sink_.object(), "write", {TRY(get(vm_, result, "value"))})));
      return has_room ? pull() : wait([this] { return pull(); }, leave);
    };
    return rescue(attempt(), leave);
  }

  Done close_source(Value error) {
    const Value method = TRY(get_method(vm_, source_.iterator, "return"));
    if (method.is_undefined()) return finish(error);
    const Step report = [this, error] { return finish(error); };
    return await(TRY(call(vm_, method, source_.iterator)), report, report, {error});
  }

  // For the sink to drain, finish or fail.
  Done wait(const Step& on_ready, const Step& on_error) {
    Promise* const promise = waiting_ = Promise::make(vm_);
    if (!error_.is_undefined()) settle_wait();
    return await(promise, on_ready, on_error);
  }

  void settle_wait() {
    if (Promise* const promise = std::exchange(waiting_, nullptr))
      error_.is_undefined() ? promise->fulfill(vm_, {}) : promise->reject(vm_, error_);
  }

  Done finish(Value error) {
    TRY(call_back(callback_, {error}));
    TRY(watch_->stop_listening());
    return stop_listening();
  }

  NodeStream& sink_;
  Value callback_;
  IteratorRecord source_;
  Actor* watch_ = nullptr;
  Promise* waiting_ = nullptr;
  Value error_;
};

}  // namespace

Done pump(Value iterable, NodeStream& sink, Value callback) {
  return sink.vm().make<Pump>(sink, callback)->start(iterable);
}

}  // namespace loopcast::streams
