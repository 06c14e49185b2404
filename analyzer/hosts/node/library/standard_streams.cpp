// process.stdout and process.stderr. They are taken to be files, to which Node writes at once.

#include "hosts/console/console.h"
#include "hosts/natives.h"
#include "hosts/node/library/buffer.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/process.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kWriteCallback{Queue::kNextTick, "write"};

struct LatestWrites final : Cell {
  static constexpr std::string_view kSlot = "latest writes";
  void trace(Tracer& tracer) const override { tracer.visit(tick); }
  NativeFunction* tick = nullptr;
};

// It has captured the callback, and how many writes wait for it.
Completion<Value> finish_writes(Vm& vm, const NativeCall& call) {
  NativeFunction*& latest = run_state<LatestWrites>(vm).tick;
  if (latest == call.callee) latest = nullptr;
  const std::vector<Value> arguments(library_quirks(vm).write_callback_gets_null ? 1 : 0, Value::null());
  for (int count = call.capture(1).as_int(); count > 0; --count)
    TRY(loopcast::call(vm, call.capture(0), {}, arguments));
  return Value();
}

void queue_write_callback(Vm& vm, Value callback) {
  NativeFunction*& latest = run_state<LatestWrites>(vm).tick;
  if (latest != nullptr && latest->captures()[0].is(callback) && library_quirks(vm).merges_write_callbacks) {
    latest->captures()[1] = Value::integer(latest->captures()[1].as_int() + 1);
    return;
  }
  latest = vm.new_function("", 0, finish_writes, {callback, Value::integer(1)});
  NodeLoop::of(vm).next_tick(vm.make<CallbackJob>(vm, kWriteCallback, latest));
}

template <Stream kStream>
Completion<Value> write(Vm& vm, const NativeCall& call) {
  const Value chunk = call.argument(0);
  std::string text;
  if (chunk.is_unknown()) {
    text = chunk.as_unknown()->shown();
  } else if (chunk.is_string()) {
    text = chunk.as_string()->utf8();
  } else if (const auto* bytes = chunk.as<TypedArray>()) {
    text = decode_bytes(vm, bytes->bytes(), Encoding::kUtf8)->utf8();
  } else if (chunk.is_null()) {
    return throw_node_error(vm, ErrorType::kType, "ERR_STREAM_NULL_VALUES", "May not write null values to stream");
  } else {
    return throw_invalid_argument_type(vm, "chunk", "⟨a string or bytes⟩", chunk);
  }
  if (call.argument(1).is_string() && chunk.is_string()) {
    const std::string bytes = encode_text(chunk.as_string()->view(), TRY(to_encoding(vm, call.argument(1))));
    text = vm.string(bytes)->utf8();
  }
  TRY(RuntimeHost::of(vm).write(kStream, text));
  if (const Value callback = call.argument(call.argument(1).is_callable() ? 1 : 2); callback.is_callable()) {
    queue_write_callback(vm, callback);
  }
  return Value::boolean(true);
}

template <Stream kStream>
constexpr PropertySpec kStreamProperties[] = {
    open_method("write", 3, write<kStream>),
    constant("fd", kStream == Stream::kStdout ? 1 : 2),
};

template <Stream kStream>
Object* make_stream(Vm& vm, Shape* shape) {
  auto* stream = vm.make<Object>(shape);
  watch_console_stream(vm, kStream, stream);
  return stream;
}

template <Stream kStream>
constexpr ObjectSpec kStandardStream{.name = "process.stdout",
                                     .properties = kStreamProperties<kStream>,
                                     .prototype = &kEventEmitterPrototype,
                                     .make = make_stream<kStream>,
                                     .is_partial = true};

}  // namespace

constinit const ObjectSpec kStandardOutput = kStandardStream<Stream::kStdout>;
constinit const ObjectSpec kStandardError = kStandardStream<Stream::kStderr>;

}  // namespace loopcast
