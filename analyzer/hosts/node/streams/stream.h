#pragma once

// https://nodejs.org/api/stream.html. Each tick is observable, so the states and their changes follow Node's.

#include <deque>
#include <optional>

#include "hosts/node/streams/actor.h"
#include "hosts/node/streams/chunks.h"

namespace loopcast::streams {

extern const ObjectSpec kStreamConstructor, kStreamPrototype, kReadablePrototype, kWritablePrototype, kDuplexPrototype,
    kPassThroughConstructor, kStreamPromises;

struct Side {
  bool exists = false;

  bool object_mode = false;
  bool is_in_hook = true;  // So whatever the hook reports is put off to a tick.
  double high_water_mark = 0;
  double length = 0;
  Value default_encoding;

  [[nodiscard]] double size_of(Value chunk) const { return object_mode ? 1 : length_of(chunk); }
};

struct Input : Side {
  std::deque<Value> buffer;
  std::optional<Decoder> decoder;
  std::optional<bool> flowing;
  std::optional<bool> paused;
  bool ended = false;
  bool end_queued = false;
  bool end_emitted = false;
  bool end_unannounced = false;
  bool reading = false;
  bool wants_readable = false;
  bool readable_queued = false;
  bool has_readable_listener = false;
  bool resume_queued = false;
  bool refill_queued = false;
  std::vector<Value> pipes;
  std::vector<Value> full_pipes;  // Those that the flow waits for.

  [[nodiscard]] bool is_flowing() const { return flowing.value_or(false); }
  [[nodiscard]] bool is_drained() const { return ended && length == 0; }
};

struct Write {
  Value chunk;
  Value encoding;
  Value callback;
  double size = 0;
};

struct Output : Side {
  std::deque<Write> buffer;
  std::optional<Write> current;
  std::vector<Value> end_callbacks;
  Value batch;  // The callback and the number of the writes that the latest tick is to report.
  int corks = 0;
  int pending = 0;  // Callbacks that must come before 'finish'.
  bool decodes_strings = true;
  bool needs_drain = false;
  bool is_flushing = false;
  bool report_queued = false;
  bool ending = false;
  bool ended = false;
  bool final_called = false;
  bool prefinished = false;
  bool finished = false;
};

class NodeStream : public Actor {
 public:
  enum class Sides : std::uint8_t { kReadable, kWritable, kBoth };
  using Actor::Actor;
  void trace(Tracer& tracer) const override;

  // lifecycle.cpp
  Done initialize(Sides sides, Value options);
  Done destroy(Value error = {}, Value callback = {});
  Done fail(Value error, bool is_in_hook = false);
  Done fail_if_thrown(Done attempt) {
    return rescue(attempt, [this](Value error) { return fail(error); });
  }
  [[nodiscard]] bool has_failed() const { return !errored.is_null(); }
  // They call the snippet's hook of that name if there is one, and else the native one.
  virtual Done default_read(double size);
  virtual Done default_write(Value chunk, Value encoding, Value callback);
  virtual Done default_destroy(Value error, Value callback);

  // readable.cpp
  Completion<Value> push(Value chunk, Value encoding = {}, bool to_front = false);
  Completion<Value> read(Value size);
  Done set_encoding(Value name);
  Done resume();
  Done pause();
  Done flow();
  Done listener_added(Value event);
  Done readable_listener_removed();
  Done read_nothing() { return send("read", {Value::integer(0)}); }
  [[nodiscard]] bool is_readable() const;

  // pipe.cpp
  Done pipe(Value destination, bool ends);
  Done unpipe(Value destination);

  // writable.cpp
  Completion<Value> write(Value chunk, Value encoding = {}, Value callback = {});
  Done end(Value chunk = {}, Value encoding = {}, Value callback = {});
  Done uncork();
  [[nodiscard]] bool is_writable() const;
  [[nodiscard]] bool needs_drain() const { return out.needs_drain && !out.ending && !destroyed; }

  Input in;
  Output out;
  Value errored = Value::null();
  bool auto_destroys = false;
  bool emits_close = true;
  bool allows_half_open = true;
  bool ends_output_itself = false;  // When the input ends, in input_ended.
  bool destroyed = false;
  bool closed = false;
  bool error_emitted = false;
  bool close_emitted = false;
  bool has_unknown_length = false;

 protected:
  [[nodiscard]] std::optional<std::size_t> digest() const override;

  // The hooks that a stream may lack. A native one is used if the snippet has given none.
  enum class Hook : std::uint8_t { kConstruct, kFinal, kWritev };
  [[nodiscard]] virtual bool has_native(Hook /*hook*/) const { return false; }
  virtual Done run_native(Hook /*hook*/, Value /*callback*/, Value /*chunks*/) { return {}; }
  // For a hook that has returned `result`, on the versions where a promise may stand for its callback.
  Done refuse_async_hook(Value result, const std::function<bool()>& has_called_back);
  Completion<Value> join_entries(Value chunks);  // What `_writev` gets, as one chunk.
  virtual Done input_ended() { return {}; }      // Just before 'end'.

 private:
  Completion<bool> has_hook(Hook hook);
  Completion<Value> run_hook(Hook hook, Value callback, Value chunks = {});
  Done read_side_options(Side& side, Value options, const std::string& prefix);
  Done construct();
  Done constructed(Value error);
  Done run_destroy(Value error, Value callback);
  Done emit_error(Value error);
  Done emit_close();
  void note_error(Value error);

  Done add_chunk(Value chunk, bool to_front);
  Done end_input();
  Done announce_readable();
  Done emit_readable();
  Done refill_soon();
  Done end_soon();
  Done emit_end();
  Done call_read();
  [[nodiscard]] double amount_to_read(double asked) const;
  Completion<Value> take(double amount);

  Completion<Value> accept(Value chunk, Value encoding, Value callback);
  Done start_write(Write request, Value chunks = {});
  Done written(Value error);
  Done write_failed(Value error, Value callback, bool was_in_hook);
  Done report_soon(Value callback, bool may_drain);
  Done report_writes(Value callback, int count, bool may_drain);
  Done flush();
  Done flush_together();
  Done fail_buffered();
  Done call_end_callbacks(Value error);
  Value destroyed_error(std::string_view method);
  [[nodiscard]] bool is_ready_to_finish() const;
  Done finish_if_ready(bool is_deferred = false);
  Done call_final();
  Done final_done(Value error);
  Done prefinish();
  Done finish();

  bool is_constructed_ = true;
  Value after_construct_;  // A `destroy` that waits.
};

// The arguments of `write` and `end`, any of which may be the callback.
Write write_arguments(const NativeCall& call);

// Calls `callback` once, when the stream is done or has failed. The actor's stop_listening cancels it.
struct FinishedOptions {
  std::optional<bool> readable;
  std::optional<bool> writable;
};
Completion<Actor*> watch_finish(Vm& vm, Value stream, const FinishedOptions& options, Value callback);
Completion<Value> finished(Vm& vm, const NativeCall& call);
Completion<Value> pipeline(Vm& vm, const NativeCall& call);
Completion<Value> readable_from(Vm& vm, const NativeCall& call);
// Writes all that `iterable` gives to `sink`, ends it and calls back.
Done pump(Value iterable, NodeStream& sink, Value callback);
Completion<Value> iterate(NodeStream& stream);
// What ends a stream that an iterator or a pipeline gives up.
Done abandon(Actor& actor, Value stream, Value error);
bool is_standard_stream(Value object);  // process.stdout or process.stderr

}  // namespace loopcast::streams
