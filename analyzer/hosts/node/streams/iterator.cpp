// https://nodejs.org/api/stream.html#readablesymbolasynciterator

#include "builtins/library.h"
#include "hosts/node/streams/stream.h"
#include "machine/iteration.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

// Serves calls of `next` and `return` one at a time.
class ChunkIterator final : public Actor {
 public:
  ChunkIterator(NodeStream& stream, Value object) : Actor(stream.vm(), object), stream_(stream) {}
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit(&stream_);
    tracer.visit(watch_);
    tracer.visit(wake_up_);
    tracer.visit(error_);
    for (const Request& request : requests_) tracer.visit_all(ValueList{request.promise, request.value});
  }

  Completion<Value> next() { return request({Promise::make(vm_), {}, false}); }
  Completion<Value> stop(const NativeCall& call) { return request({Promise::make(vm_), call.argument(0), true}); }

  Done start() {
    has_started_ = true;
    const Value object = stream_.object();
    const Step over = [this](Value error) -> Done {
      is_over_ = true;
      const bool is_ignored =
          design() == StreamIterator::kPromiseChain && TRY(has_code(error, "ERR_STREAM_PREMATURE_CLOSE"));
      if (is_error(error) && !is_ignored) error_ = error;
      return wake();
    };
    TRY(listen(object, "readable", [this] {
      return design() == StreamIterator::kPromiseChain ? tick([this] { return wake(); }) : wake();
    }));
    if (design() != StreamIterator::kGeneratorOnEvents) {
      is_over_ = design() == StreamIterator::kPromiseChain && stream_.in.end_emitted;
      watch_ = TRY(watch_finish(vm_, object, {.writable = false}, function(over)));
      return {};
    }
    is_over_ = stream_.error_emitted || stream_.in.end_emitted || stream_.close_emitted;
    if (stream_.error_emitted) error_ = stream_.errored;
    TRY(listen(object, "error", over));
    TRY(listen(object, "end", over));
    return listen(object, "close", [over] { return over(); });
  }

 private:
  struct Request {
    Promise* promise;
    Value value;
    bool is_return;
  };

  [[nodiscard]] std::optional<std::size_t> digest() const override { return requests_.size() + 1; }
  [[nodiscard]] StreamIterator design() const { return quirks().iterator; }
  [[nodiscard]] bool is_generator() const {
    return design() == StreamIterator::kGeneratorOnEvents || design() == StreamIterator::kGeneratorOnFinished;
  }

  Completion<Value> request(const Request& made) {
    requests_.push_back(made);
    if (requests_.size() == 1) TRY(serve());
    return made.promise;
  }

  // In a loop, since any number of calls may wait that can be answered at once.
  Done serve() {
    has_next_turn_ = true;
    if (std::exchange(is_serving_, true)) return {};
    Done served;
    while (!served.is_abrupt() && std::exchange(has_next_turn_, false)) served = serve_first();
    is_serving_ = false;
    return served;
  }

  Done serve_first() {
    const Request& first = requests_.front();
    if (first.is_return) {
      const Step leave = [this](Value value) -> Done {
        if (design() == StreamIterator::kPromiseChain && !stream_.destroyed && !stream_.in.end_emitted) {
          const Value closed = function([this] { return answer({}, true); });
          is_complete_ = quirks().reads_after_destroy;
          if (is_complete_) return stream_.send("destroy", {Value::null(), closed});
          TRY(watch_finish(vm_, stream_.object(), {}, closed));
          return complete();
        }
        TRY(complete());
        return answer(value, true);
      };
      return is_generator() ? await(first.value, leave, [this](Value error) { return refuse(error); })
                            : leave(first.value);
    }
    if (is_complete_) return answer({}, true);
    if (!has_started_) TRY(start());
    return rescue(look(), [this](Value error) { return refuse(error); });
  }

  Done look() {
    const bool is_stopped = stream_.destroyed || (design() == StreamIterator::kPromiseChain && is_over_);
    const Value chunk = is_stopped ? Value::null() : TRY(invoke(vm_, stream_.object(), "read"));
    if (!chunk.is_null()) {
      if (!is_generator()) return answer(chunk, false);
      return await(
          chunk, [this](Value value) { return answer(value, false); }, [this](Value error) { return refuse(error); });
    }
    if (!error_.is_undefined()) return refuse(error_);
    if (is_over_) {
      if (design() != StreamIterator::kPromiseChain) TRY(complete());
      return answer({}, true);
    }
    wake_up_ = Promise::make(vm_);
    if (design() == StreamIterator::kPromiseChain) return {};
    const Step again = [this] { return rescue(look(), [this](Value error) { return refuse(error); }); };
    return await(wake_up_, again, again);
  }

  Done wake() {
    Promise* const waiting = std::exchange(wake_up_, nullptr);
    if (waiting == nullptr) return {};
    return design() == StreamIterator::kPromiseChain ? look() : vm_.keep(waiting)->resolve(vm_, {});
  }

  Done complete() {
    if (std::exchange(is_complete_, true) || !has_started_) return {};
    if (!is_over_ || stream_.auto_destroys) return abandon(*this, stream_.object(), Value::null());
    if (watch_ == nullptr) return {};
    TRY(stop_listening());
    return watch_->stop_listening();
  }

  Promise* take_request() {
    Promise* const promise = vm_.keep(requests_.front().promise);
    requests_.pop_front();
    return promise;
  }

  Done answer(Value value, bool is_done) {
    Object* const result = create_iterator_result(vm_, value, is_done);
    take_request()->fulfill(vm_, result);
    return requests_.empty() ? Done() : serve();
  }

  Done refuse(Value error) {
    if (design() != StreamIterator::kPromiseChain) TRY(complete());
    take_request()->reject(vm_, error);
    return requests_.empty() ? Done() : serve();
  }

  NodeStream& stream_;
  Actor* watch_ = nullptr;
  Promise* wake_up_ = nullptr;
  Value error_;
  std::deque<Request> requests_;
  bool has_started_ = false;
  bool is_serving_ = false;
  bool has_next_turn_ = false;
  bool is_over_ = false;
  bool is_complete_ = false;
};

constexpr PropertySpec kProperties[] = {actor_method<ChunkIterator, &ChunkIterator::next>("next", 0),
                                        actor_method<ChunkIterator, &ChunkIterator::stop>("return", 1),
                                        method("throw", 1, refuse_internal)};
constexpr ObjectSpec kPrototype{.properties = kProperties, .prototype = &kAsyncIteratorPrototype};

}  // namespace

Completion<Value> iterate(NodeStream& stream) {
  Vm& vm = stream.vm();
  auto* const iterator = vm.make<ChunkIterator>(stream, vm.make<Object>(vm.shape_for(kPrototype)));
  if (stream.quirks().iterator == StreamIterator::kPromiseChain) TRY(iterator->start());
  return iterator->object();
}

}  // namespace loopcast::streams
