// https://nodejs.org/api/stream.html#streampipelinesource-transforms-destination-callback

#include "hosts/node/library/errors.h"
#include "hosts/node/streams/stream.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

constexpr std::string_view kPremature = "ERR_STREAM_PREMATURE_CLOSE";

class Pipeline final : public Actor {
 public:
  Pipeline(Vm& vm, Values streams, Value callback) : Actor(vm), callback_(callback) {
    for (const Value stream : streams) stages_.push_back({stream});
  }
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit_all(ValueList{callback_, error_, result_});
    for (const Stage& stage : stages_) tracer.visit(stage.stream);
  }

  Done start() {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
      const Value stream = stages_[index].stream;
      if (actor_of<NodeStream>(vm_, stream) == nullptr && !is_standard_stream(stream)) {
        TRY(run_stage(index));
        continue;
      }
      if (is_standard_stream(stream)) return vm_.unsupported("a pipeline into process.stdout");
      TRY(watch(index));
      if (index != 0) TRY(connect(index));
    }
    return {};
  }

 private:
  struct Stage {
    Value stream;
    bool is_done = false;
    bool has_reported = false;
    bool was_ended = false;
  };

  [[nodiscard]] FinishedDesign design() const { return quirks().finished; }
  [[nodiscard]] bool is_last(std::size_t index) const { return index + 1 == stages_.size(); }
  Done when_finished(std::size_t index, bool reads, bool writes, const Step& step) {
    TRY(watch_finish(vm_, stages_[index].stream, {reads, writes}, function(step)));
    return {};
  }

  // A stage that is an iterable or a function is replaced by what it gives.
  Done run_stage(std::size_t index) {
    Stage& stage = stages_[index];
    if (design() != FinishedDesign::kReadsState || !(index == 0 || stage.stream.is_callable()))
      return vm_.unsupported("a pipeline stage that is not a stream");
    stage.is_done = true;
    if (stage.stream.is_callable()) {
      auto* const context = vm_.make<Actor>(vm_, vm_.new_object());
      TRY(context->refuse_properties("signal"));
      const Value arguments[] = {index == 0 ? Value() : stages_[index - 1].stream, context->object()};
      stage.stream = TRY(call(vm_, stage.stream, {}, Values(arguments).last(index == 0 ? 1 : 2)));
    }
    if (!is_last(index)) return {};
    if (stage.stream.as<Promise>() == nullptr) return vm_.unsupported("a last pipeline stage that gives no promise");
    ++outstanding_;
    const Step succeed = [this](Value value) {
      result_ = value;
      return tick([this] { return count_down({}); });
    };
    const Step fail = [this](Value error) { return tick([this, error] { return count_down(error); }, {error}); };
    return send(stage.stream, "then", {function(succeed), function(fail)});
  }

  Done count_down(Value error) { return settle(error, --outstanding_ == 0); }

  Done watch(std::size_t index) {
    const Value stream = stages_[index].stream;
    TRY(listen(stream, "close", [this, index] {
      stages_[index].is_done = true;
      return Done();
    }));
    if (design() != FinishedDesign::kReadsState) ++outstanding_;
    TRY(when_finished(index, !is_last(index), index != 0, [this, index](Value error) {
      stages_[index].is_done = !is_error(error);
      return design() == FinishedDesign::kReadsState ? Done() : stage_done(index, error);
    }));
    if (design() != FinishedDesign::kReadsState) return {};
    return listen(stream, "error", [this](Value error) -> Done {
      return TRY(has_code(error, kPremature)) || TRY(has_code(error, "ABORT_ERR")) ? Done() : interrupt(error);
    });
  }

  Done connect(std::size_t index) {
    const Value source = stages_[index - 1].stream;
    const Value sink = stages_[index].stream;
    if (design() != FinishedDesign::kReadsState) return send(source, "pipe", {sink});
    const Step done = [this](Value error) { return count_down(error); };
    if (actor_of<NodeStream>(vm_, source) == nullptr) {
      ++outstanding_;
      return pump(source, *actor_of<NodeStream>(vm_, sink), function(done));
    }
    outstanding_ += 2;
    TRY(listen(sink, "close", [this, index] {
      return stages_[index].was_ended ? Done() : interrupt(new_error(kPremature, "Premature close"));
    }));
    Object* const options = vm_.new_object();
    put(vm_, options, "end", Value::boolean(false));
    TRY(send(source, "pipe", {sink, options}));
    const Step end_sink = [this, index] {
      stages_[index].was_ended = true;
      return send(stages_[index].stream, "end");
    };
    TRY(actor_of<NodeStream>(vm_, source)->in.end_emitted ? tick(end_sink) : listen(source, "end", end_sink, "once"));

    TRY(when_finished(index - 1, true, false, done));
    return when_finished(index, false, true, done);
  }

  // Older versions count an error as the end of a stage, too.
  Done interrupt(Value error) { return settle(error, !quirks().skips_idle_ticks && --outstanding_ == 0); }

  Done stage_done(std::size_t index, Value error) {
    if (std::exchange(stages_[index].has_reported, true)) return {};
    return settle(error, design() == FinishedDesign::kEndOrFinish ? is_last(index) : --outstanding_ == 0);
  }

  Done settle(Value error, bool is_final) {
    const bool is_weak = design() != FinishedDesign::kEndOrFinish && TRY(has_code(error_, kPremature));
    if (is_error(error) && (error_.is_undefined() || is_weak)) error_ = error;
    if (error_.is_undefined() && !is_final) return {};
    while (destroyed_ < stages_.size()) TRY(destroy_stage(destroyed_++));
    if (!is_final) return {};
    const Value callback = vm_.keep(std::exchange(callback_, {}));
    if (design() == FinishedDesign::kEndOrFinish) return call_back(callback, {error_});
    return design() == FinishedDesign::kReadsState ? tick_call(callback, {error_, result_})
                                                   : call_back(callback, {error_, {}});
  }

  Done destroy_stage(std::size_t index) {
    if (std::exchange(stages_[index].is_done, true)) return {};
    const Value stream = stages_[index].stream;
    if (design() == FinishedDesign::kEndOrFinish) return send(stream, "destroy");
    const Value cause =
        is_error(error_) ? error_ : new_error("ERR_STREAM_DESTROYED", "Cannot call pipe after a stream was destroyed");
    TRY(abandon(*this, stream, cause));
    return design() == FinishedDesign::kWaitsForClose ? stage_done(index, cause) : Done();
  }

  std::vector<Stage> stages_;
  Value callback_;
  Value error_;
  Value result_;
  int outstanding_ = 0;
  std::size_t destroyed_ = 0;
};

// Runs `body` with a last argument that settles the promise.
template <NativeBody kBody>
Completion<Value> promised(Vm& vm, const NativeCall& call) {
  const NativeBody settle = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    auto* const promise = call.capture(0).as<Promise>();
    to_boolean(vm, call.argument(0)) ? promise->reject(vm, call.argument(0)) : promise->fulfill(vm, call.argument(1));
    return Value();
  };
  return call_with_settler(vm, call, kBody, settle);
}

constexpr PropertySpec kPromisesProperties[] = {method("pipeline", 0, promised<pipeline>),
                                                method("finished", 2, promised<finished>)};

}  // namespace

constinit const ObjectSpec kStreamPromises{
    .name = "stream/promises", .properties = kPromisesProperties, .is_enumerable = true};

Completion<Value> pipeline(Vm& vm, const NativeCall& call) {
  const Value callback = call.arguments.empty() ? Value() : call.arguments.back();
  TRY(validate_function(vm, callback, "streams[stream.length - 1]"));
  std::vector<Value> streams(call.arguments.begin(), call.arguments.end() - 1);
  if (streams.size() == 1 && streams[0].as<Array>() != nullptr)
    streams = TRY(create_list_from_array_like(vm, streams[0]));
  if (streams.size() < 2)
    return throw_node_error(vm, ErrorType::kType, "ERR_MISSING_ARGS", "The \"streams\" argument must be specified");
  TRY(vm.make<Pipeline>(vm, streams, callback)->start());
  return streams.back();
}

}  // namespace loopcast::streams
