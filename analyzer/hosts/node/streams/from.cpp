// https://nodejs.org/api/stream.html#streamreadablefromiterable-options

#include "hosts/node/library/errors.h"
#include "hosts/node/streams/stream.h"
#include "machine/generator.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

class IteratorStream final : public NodeStream {
 public:
  IteratorStream(Vm& vm, Value object, Value source, bool is_async)
      : NodeStream(vm, object), source_(source), is_async_(is_async) {}
  void trace(Tracer& tracer) const override {
    NodeStream::trace(tracer);
    tracer.visit(source_);
  }

  Done default_read(double /*size*/) override { return std::exchange(is_pulling_, true) ? Done() : pull(); }

  Done default_destroy(Value error, Value callback) override {
    if (design() == FromDesign::kNeverCloses || (design() == FromDesign::kAwaitsAll && !is_open_))
      return call_back(callback, {error});
    Promise* const closing = Promise::make(vm_);
    TRY(rescue(close(closing, design() == FromDesign::kAwaitsAll ? Value() : error), rejecter(closing)));
    return await(
        closing, [this, error, callback] { return tick_call(callback, {error}); },
        [this, callback](Value thrown) { return tick_call(callback, {thrown}); }, {error, callback});
  }

 private:
  // Only a generator shows how far it has got.
  [[nodiscard]] std::optional<std::size_t> digest() const override {
    const bool is_generator = source_.as<Generator>() != nullptr || source_.as<AsyncGenerator>() != nullptr;
    return is_generator ? NodeStream::digest() : std::nullopt;
  }
  [[nodiscard]] FromDesign design() const { return quirks().from; }
  [[nodiscard]] bool awaits_all() const { return design() <= FromDesign::kAwaitsAll; }
  Step destroyer() {
    return [this](Value error) { return send("destroy", {error}); };
  }
  Step rejecter(Promise* promise) {
    return [this, promise](Value error) {
      promise->reject(vm_, error);
      return Done();
    };
  }
  // Goes on pulling if `step` wants more.
  Done pull_after(Value awaited, Completion<bool> (IteratorStream::*step)(Value)) {
    const auto attempt = [this, step](Value result) -> Done { return TRY((this->*step)(result)) ? pull() : Done(); };
    return await(
        awaited, [this, attempt](Value result) { return rescue(attempt(result), destroyer()); }, destroyer());
  }

  Done pull() {
    const auto attempt = [this]() -> Done {
      while (true) {
        const RootScope round(vm_);
        TRY(vm_.spend());
        is_open_ = false;
        const Value result = TRY(invoke(vm_, source_, "next"));
        if (is_async_ || awaits_all()) return pull_after(result, &IteratorStream::take_result);
        if (!TRY(take_result(result))) return {};
      }
    };
    return rescue(attempt(), destroyer());
  }

  Completion<bool> take_result(Value result) {
    const Value value = TRY(get(vm_, result, "value"));
    is_open_ = !to_boolean(vm_, TRY(get(vm_, result, "done")));
    if (!is_open_) {
      TRY(send("push", {Value::null()}));
    } else if (destroyed && design() == FromDesign::kAwaitsAll) {
      TRY(close(Promise::make(vm_), {}));
    } else if (awaits_all() || (!(is_async_ && design() == FromDesign::kAwaitsSyncThenables) && value.is_object() &&
                                TRY(get(vm_, value, "then")).is_callable())) {
      TRY(pull_after(value, &IteratorStream::take_value));
    } else {
      return take_value(value);
    }
    return false;
  }

  Completion<bool> take_value(Value value) {
    if (value.is_null() && design() != FromDesign::kNeverCloses)
      return vm_.throw_value(
          new_error("ERR_STREAM_NULL_VALUES", "May not write null values to stream", ErrorType::kType));
    return is_pulling_ = TRY(invoke(vm_, object(), "push", {value})).is_true();
  }

  // Throws `error` into the source, if there is one, and returns from it unless that has ended it.
  Done close(Promise* closing, Value error) {
    const bool throws = !error.is_nullish() && TRY(get(vm_, source_, "throw")).is_callable();
    if (!throws && !TRY(get(vm_, source_, "return")).is_callable()) return closing->resolve(vm_, {});
    const Value outcome = TRY(throws ? invoke(vm_, source_, "throw", {error}) : invoke(vm_, source_, "return"));
    const Step on_result = [this, closing, throws](Value result) -> Done {
      const bool is_over = !throws || to_boolean(vm_, TRY(option(vm_, result, "done")));
      const Step next = [this, closing, is_over] {
        return is_over ? closing->resolve(vm_, {}) : rescue(close(closing, {}), rejecter(closing));
      };
      return await(TRY(option(vm_, result, "value")), next, rejecter(closing), {closing});
    };
    return await(outcome, on_result, rejecter(closing), {closing});
  }

  Value source_;
  bool is_async_;
  bool is_pulling_ = false;
  bool is_open_ = false;
};

}  // namespace

Completion<Value> readable_from(Vm& vm, const NativeCall& call) {
  const Value iterable = call.argument(0);
  const Value object = vm.make<Object>(vm.shape_for(kReadablePrototype));
  auto* stream = vm.make<NodeStream>(vm, object);
  const bool is_old = stream->quirks().from == FromDesign::kNeverCloses;
  Object* const options = vm.new_object();
  put(vm, options, "objectMode", Value::boolean(true));
  if (!is_old && (iterable.is_string() || iterable.as<TypedArray>() != nullptr)) {
    const Step read = [stream, iterable]() -> Done {
      TRY(stream->send("push", {iterable}));
      return stream->send("push", {Value::null()});
    };
    put(vm, options, "read", stream->function(read, {iterable}));
  } else {
    Value method = iterable.is_nullish() ? Value() : TRY(get(vm, iterable, WellKnown::kAsyncIterator));
    const bool is_async = !method.is_nullish();
    if (!is_async && !iterable.is_nullish()) method = TRY(get(vm, iterable, WellKnown::kIterator));
    if (method.is_nullish()) return throw_invalid_argument_type(vm, "iterable", "an instance of Iterable", iterable);
    stream = vm.make<IteratorStream>(vm, object, TRY(loopcast::call(vm, method, iterable)), is_async);
    if (!is_old) put(vm, options, "highWaterMark", Value::integer(1));
  }
  TRY(copy_data_properties(vm, options, call.argument(1)));
  TRY(stream->initialize(NodeStream::Sides::kReadable, options));
  return object;
}

}  // namespace loopcast::streams
