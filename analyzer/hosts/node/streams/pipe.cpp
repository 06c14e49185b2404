// https://nodejs.org/api/stream.html#readablepipedestination-options

#include <algorithm>

#include "hosts/node/library/emitter.h"
#include "hosts/node/streams/stream.h"

namespace loopcast::streams {
namespace {

bool erase_first(std::vector<Value>& values, Value value) {
  const auto found = std::ranges::find_if(values, [&](Value other) { return other.is(value); });
  if (found == values.end()) return false;
  values.erase(found);
  return true;
}

class Pipe final : public Actor {
 public:
  Pipe(NodeStream& source, Value destination) : Actor(source.vm()), source_(source), destination_(destination) {}
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit(&source_);
    tracer.visit(destination_);
  }

  Done connect(bool ends) {
    const Value source = source_.object();
    const Step unpipe = [this] { return source_.send("unpipe", {destination_}); };
    const Step at_end = ends ? Step([this] { return send(destination_, "end"); }) : unpipe;
    TRY(source_.in.end_emitted ? tick(at_end) : listen(source, "end", at_end, "once"));
    TRY(listen(destination_, "unpipe",
               [this](Value from) { return from.is(source_.object()) ? disconnect() : Done(); }));
    if (quirks().acts_eagerly) TRY(watch_drain());
    TRY(listen(source, "data", [this](Value chunk) { return pass(chunk); }));
    TRY(listen(
        destination_, "error", [this](Value error) { return destination_failed(error); }, "prependListener"));
    TRY(listen(destination_, "close", unpipe, "once"));
    TRY(listen(destination_, "finish", unpipe, "once"));
    TRY(loopcast::emit(vm_, destination_, "pipe", {source}));
    const auto* const sink = actor_of<NodeStream>(vm_, destination_);
    if (quirks().remembers_errors && sink != nullptr && sink->needs_drain()) return wait_for_drain();
    return source_.in.is_flowing() ? Done() : source_.send("resume");
  }

 private:
  [[nodiscard]] std::optional<std::size_t> digest() const override { return is_connected_ ? 1 : 2; }

  Done pass(Value chunk) {
    const auto attempt = [&]() -> Done {
      return TRY(invoke(vm_, destination_, "write", {chunk})).is_false() ? wait_for_drain() : Done();
    };
    if (!quirks().pipe_catches_errors) return attempt();
    return rescue(attempt(), [this](Value error) { return send(destination_, "destroy", {error}); });
  }

  Done wait_for_drain() {
    if (!is_connected_) return {};
    erase_first(source_.in.full_pipes, destination_);
    source_.in.full_pipes.push_back(destination_);
    TRY(source_.send("pause"));
    return watch_drain();
  }

  Done watch_drain() {
    return std::exchange(watches_drain_, true) ? Done() : listen(destination_, "drain", [this] { return drained(); });
  }

  Done drained() {
    erase_first(source_.in.full_pipes, destination_);
    if (!source_.in.full_pipes.empty() || !TRY(source_.has_listener("data"))) return {};
    if (quirks().remembers_errors) return source_.send("resume");
    source_.in.flowing = true;
    return source_.flow();
  }

  Done disconnect() {
    is_connected_ = false;
    TRY(stop_listening());
    return source_.in.full_pipes.empty() ? Done() : drained();
  }

  Done destination_failed(Value error) {
    TRY(source_.send("unpipe", {destination_}));
    if (TRY(listener_count(vm_, destination_, "error")) == 0) TRY(loopcast::emit(vm_, destination_, "error", {error}));
    return {};
  }

  NodeStream& source_;
  Value destination_;
  bool is_connected_ = true;
  bool watches_drain_ = false;
};

}  // namespace

bool is_standard_stream(Value object) {
  const ObjectSpec* const spec = object.is_object() ? object.as_object()->shape()->spec() : nullptr;
  return spec != nullptr && spec->name.starts_with("process.std");
}

Done NodeStream::pipe(Value destination, bool ends) {
  if (destination.is_unknown()) return vm_.unsupported("piping to an unknown stream");
  in.pipes.push_back(destination);
  return vm_.make<Pipe>(*this, destination)->connect(ends && !is_standard_stream(destination));
}

Done NodeStream::unpipe(Value destination) {
  std::vector<Value> removed{destination};
  if (destination.is_nullish()) {
    removed = std::exchange(in.pipes, {});
  } else if (!erase_first(in.pipes, destination)) {
    return {};
  }
  const Array& list = *vm_.new_array(removed);
  if (!removed.empty() && in.pipes.empty()) {
    if (quirks().remembers_errors) TRY(send("pause"));
    in.flowing = false;
  }
  for (const Value each : list.elements()) TRY(loopcast::emit(vm_, each, "unpipe", {object()}));
  return {};
}

}  // namespace loopcast::streams
