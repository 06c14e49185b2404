// https://nodejs.org/api/stream.html#streamfinishedstream-options-callback

#include "hosts/node/library/errors.h"
#include "hosts/node/streams/stream.h"

namespace loopcast::streams {
namespace {

class Watch final : public Actor {
 public:
  Watch(NodeStream& stream, const FinishedOptions& options, Value callback)
      : Actor(stream.vm()), stream_(stream), callback_(callback) {
    const bool is_old = design() == FinishedDesign::kEndOrFinish;
    reads_ = options.readable.value_or(is_old ? stream.is_readable() : stream.in.exists);
    writes_ = options.writable.value_or(is_old ? stream.is_writable() : stream.out.exists);
    waits_for_close_ = !is_old && stream.auto_destroys && stream.emits_close && !stream.closed &&
                       reads_ == stream.in.exists && writes_ == stream.out.exists;
    has_ended_ = design() == FinishedDesign::kReadsState ? is_read_out() : stream.in.end_emitted;
    has_finished_ = design() == FinishedDesign::kReadsState ? is_written_out() : stream.out.finished;
  }
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit(&stream_);
    tracer.visit(callback_);
  }

  Done start() {
    const Value object = stream_.object();
    TRY(listen(object, "end", [this] { return side_done(has_ended_); }));
    TRY(listen(object, "finish", [this] { return side_done(has_finished_); }));
    TRY(listen(object, "error", [this](Value error) { return report({error}); }));
    TRY(listen(object, "close", [this] { return closed(); }));
    if (design() == FinishedDesign::kReadsState && stream_.closed) return tick([this] { return closed(); });
    if (!is_over()) return {};
    return tick([this] {
      return design() == FinishedDesign::kReadsState && stream_.has_failed() ? report({stream_.errored}) : report({});
    });
  }

 private:
  [[nodiscard]] FinishedDesign design() const { return quirks().finished; }
  [[nodiscard]] bool is_read_out() const { return !stream_.has_failed() && stream_.in.is_drained(); }
  [[nodiscard]] bool is_written_out() const {
    return stream_.out.finished || (!stream_.has_failed() && stream_.out.ended && stream_.out.length == 0);
  }

  [[nodiscard]] bool is_over() const {
    if (design() == FinishedDesign::kEndOrFinish) return false;
    if (design() == FinishedDesign::kWaitsForClose) {
      return stream_.closed || stream_.error_emitted ||
             (!(waits_for_close_ && quirks().has_construct) && (!writes_ || has_finished_) && (!reads_ || has_ended_));
    }
    if (waits_for_close_) return false;
    if (stream_.error_emitted) return true;
    const bool is_idle = !quirks().skips_idle_ticks || stream_.out.pending == 0;
    return (!reads_ && (has_finished_ || !stream_.is_writable()) && is_idle) ||
           (!writes_ && (has_ended_ || !stream_.is_readable()));
  }

  Done side_done(bool& side) {
    side = true;
    if (waits_for_close_ && !stream_.destroyed) return {};
    return (!reads_ || has_ended_) && (!writes_ || has_finished_) ? report({}) : Done();
  }

  Done closed() {
    if (design() == FinishedDesign::kReadsState && stream_.has_failed()) return report({stream_.errored});
    const bool is_old = design() == FinishedDesign::kEndOrFinish;
    const bool is_cut = (reads_ && !has_ended_ && !(is_old ? stream_.in.ended : is_read_out())) ||
                        (writes_ && !has_finished_ && !(is_old ? stream_.out.ended : is_written_out()));
    return is_cut ? report({new_error("ERR_STREAM_PREMATURE_CLOSE", "Premature close")}) : report({});
  }

  Done report(ValueList arguments) { return call_back(std::exchange(callback_, {}), arguments); }

  NodeStream& stream_;
  Value callback_;
  bool reads_;
  bool writes_;
  bool waits_for_close_;
  bool has_ended_;
  bool has_finished_;
};

Completion<std::optional<bool>> side_option(Vm& vm, Value options, Name name) {
  const Value value = TRY(option(vm, options, name));
  return value.is_nullish() ? std::nullopt : std::optional(to_boolean(vm, value));
}

}  // namespace

Completion<Actor*> watch_finish(Vm& vm, Value stream, const FinishedOptions& options, Value callback) {
  auto* const state = actor_of<NodeStream>(vm, stream);
  if (state == nullptr) return vm.unsupported("waiting for the end of something other than a Readable or Writable");
  auto* const watch = vm.make<Watch>(*state, options, callback);
  TRY(watch->start());
  return watch;
}

Completion<Value> finished(Vm& vm, const NativeCall& call) {
  const Value options = call.arguments.size() > 2 ? call.argument(1) : Value();
  const Value callback = call.argument(call.arguments.size() > 2 ? 2 : 1);
  TRY(validate_function(vm, callback, "callback"));
  TRY(refuse_options(vm, options, "stream.finished", "signal error"));
  const FinishedOptions sides{TRY(side_option(vm, options, "readable")), TRY(side_option(vm, options, "writable"))};
  Actor* const watch = TRY(watch_finish(vm, call.argument(0), sides, callback));
  return watch->function([watch] { return watch->stop_listening(); });
}

Done abandon(Actor& actor, Value stream, Value error) {
  const auto* const state = actor_of<NodeStream>(actor.vm(), stream);
  if (state != nullptr && actor.quirks().finished == FinishedDesign::kReadsState) {
    if (state->destroyed) return {};
    if (error.is_nullish() && (state->is_readable() || state->is_writable()))
      error = TRY(new_abort_error(actor.vm(), actor.vm().new_object()));
  }
  return actor.send(stream, "destroy", {error});
}

}  // namespace loopcast::streams
