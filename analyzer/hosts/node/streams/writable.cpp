// https://nodejs.org/api/stream.html#writable-streams

#include <algorithm>

#include "hosts/node/library/emitter.h"
#include "hosts/node/streams/stream.h"

namespace loopcast::streams {

Write write_arguments(const NativeCall& call) {
  Write write;
  for (std::size_t index = 0; index < 3; ++index) {
    const Value argument = call.argument(index);
    if (argument.is_callable()) return {write.chunk, write.encoding, argument};
    if (index < 2) (index == 0 ? write.chunk : write.encoding) = argument;
  }
  return write;
}

bool NodeStream::is_writable() const {
  return out.exists && !out.ending && !has_failed() && !(quirks().remembers_errors && destroyed);
}

Value NodeStream::destroyed_error(std::string_view method) {
  return new_error("ERR_STREAM_DESTROYED", "Cannot call " + std::string(method) + " after a stream was destroyed");
}

Done NodeStream::default_write(Value chunk, Value encoding, Value callback) {
  if (!quirks().acts_eagerly && TRY(has_hook(Hook::kWritev))) {
    Object* const entry = vm_.new_object();
    put(vm_, entry, "chunk", chunk);
    put(vm_, entry, "encoding", encoding);
    TRY(run_hook(Hook::kWritev, callback, vm_.new_array({entry})));
    return {};
  }
  const Value error = new_error("ERR_METHOD_NOT_IMPLEMENTED", "The _write() method is not implemented");
  return quirks().remembers_errors ? vm_.throw_value(error) : call_back(callback, {error});
}

Completion<Value> NodeStream::write(Value chunk, Value encoding, Value callback) {
  return Value::boolean(TRY(accept(chunk, encoding, callback)).is_true());
}

// Whether there is room for more, or the error that refuses the chunk.
Completion<Value> NodeStream::accept(Value chunk, Value encoding, Value callback) {
  TRY(vm_.spend());

  Value error;
  if (chunk.is_null()) {
    error = new_error("ERR_STREAM_NULL_VALUES", "May not write null values to stream", ErrorType::kType);
  } else if (!out.object_mode && !is_chunk(chunk)) {
    static_cast<void>(throw_invalid_chunk(vm_, chunk));
    error = TRY(vm_.catch_exception());
  }
  if (error.is_object() && quirks().remembers_errors) return vm_.throw_value(error);
  if (out.ending) {
    error = new_error("ERR_STREAM_WRITE_AFTER_END", "write after end");
  } else if (destroyed && quirks().remembers_errors) {
    error = destroyed_error("write");
  }
  if (error.is_object()) {
    if (!quirks().remembers_errors) TRY(fail(error));
    TRY(tick_call(callback, {error}));
    if (quirks().remembers_errors) TRY(fail(error, true));
    return error;
  }

  if (encoding.is_nullish() && !(out.object_mode && quirks().skips_idle_ticks)) encoding = out.default_encoding;
  if (!out.object_mode && (out.decodes_strings || chunk.is_object())) {
    has_unknown_length |= chunk.is_unknown();
    chunk = TRY(to_buffer(vm_, chunk, encoding));
    encoding = vm_.string("buffer");
  }
  const Write request{chunk, encoding, callback, out.size_of(chunk)};
  ++out.pending;
  out.length += request.size;
  bool has_room = out.length < out.high_water_mark;
  if (!quirks().skips_idle_ticks) out.needs_drain |= !has_room;
  if (out.current || out.corks != 0 || has_failed() || !is_constructed_) {
    out.buffer.push_back(request);
  } else {
    TRY(start_write(request));
  }
  if (quirks().skips_idle_ticks) has_room = out.length < out.high_water_mark || out.length == 0;
  if (quirks().skips_idle_ticks) out.needs_drain |= !has_room;
  return Value::boolean(has_room && !(quirks().remembers_errors && (has_failed() || destroyed)));
}

Done NodeStream::start_write(Write request, Value chunks) {
  out.current = request;
  out.is_in_hook = true;
  const Value done = function([this](Value error) { return written(error); });
  if (destroyed && quirks().has_close_event) {
    TRY(written(destroyed_error("write")));
  } else if (chunks.is_object()) {
    TRY(run_hook(Hook::kWritev, done, chunks));
  } else {
    TRY(send("_write", {vm_.keep(request.chunk), vm_.keep(request.encoding), done}));
  }
  out.is_in_hook = false;
  return {};
}

Done NodeStream::written(Value error) {
  if (!out.current) {
    if (!quirks().has_close_event) return vm_.unsupported("calling the callback of a write twice");
    const Value twice = new_error("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
    return quirks().remembers_errors ? fail(twice) : vm_.throw_value(twice);
  }
  const bool was_in_hook = out.is_in_hook;
  const Value callback = vm_.keep(out.current->callback);
  out.length -= out.current->size;
  out.current.reset();
  if (is_error(error)) return write_failed(error, callback, was_in_hook);
  const bool may_drain = !is_ready_to_finish();
  TRY(flush());
  return was_in_hook ? report_soon(callback, may_drain) : report_writes(callback, 1, may_drain);
}

Done NodeStream::write_failed(Value error, Value callback, bool was_in_hook) {
  if (quirks().remembers_errors) {
    note_error(error);
    const Step report = [this, error, callback]() -> Done {
      --out.pending;
      TRY(call_back(callback, {error}));
      TRY(fail_buffered());
      return fail(error);
    };
    return was_in_hook ? tick(report, {error, callback}) : report();
  }
  --out.pending;
  TRY(was_in_hook ? tick_call(callback, {error}) : call_back(callback, {error}));
  if (was_in_hook) TRY(tick([this] { return finish_if_ready(); }));
  error_emitted = true;
  TRY(fail(error));
  return was_in_hook ? Done() : finish_if_ready();
}

// Writes in a row that have the same callback share a tick.
Done NodeStream::report_soon(Value callback, bool may_drain) {
  if (quirks().skips_idle_ticks && !callback.is_callable()) {
    const bool needs_tick = (out.needs_drain && out.length == 0) || out.object_mode;
    if (needs_tick && !std::exchange(out.report_queued, true))
      return tick([this] { return report_writes({}, 1, true); });
    --out.pending;
    return finish_if_ready(true);
  }
  if (auto* const open = out.batch.as<Array>(); open != nullptr && open->element(0).is(callback)) {
    open->elements()[1] = Value::integer(open->element(1).as_int() + 1);
    return {};
  }
  Array* const batch = vm_.new_array({callback, Value::integer(1)});
  if (quirks().remembers_errors) out.batch = batch;
  out.report_queued = true;
  return tick(
      [this, batch, may_drain] {
        out.batch = {};
        return report_writes(batch->element(0), batch->element(1).as_int(), may_drain);
      },
      {batch});
}

Done NodeStream::report_writes(Value callback, int count, bool may_drain) {
  out.report_queued = false;
  if (!quirks().acts_eagerly) may_drain = !out.ending;
  if (may_drain && !destroyed && out.length == 0 && std::exchange(out.needs_drain, false)) TRY(emit("drain"));
  for (; count > 0; --count) {
    --out.pending;
    TRY(quirks().write_callback_gets_null ? call_back(callback, {Value::null()}) : call_back(callback));
  }
  if (destroyed && quirks().remembers_errors) TRY(fail_buffered());
  return finish_if_ready(quirks().skips_idle_ticks);
}

Done NodeStream::uncork() {
  if (out.corks == 0) return {};
  --out.corks;
  return out.current ? Done() : flush();
}

Done NodeStream::flush() {
  if (out.corks != 0 || out.is_flushing || out.buffer.empty() || !is_constructed_) return {};
  if (destroyed && quirks().has_close_event) return {};
  out.is_flushing = true;
  if (out.buffer.size() > 1 && TRY(has_hook(Hook::kWritev))) TRY(flush_together());
  while (!out.buffer.empty() && !out.current) {
    const RootScope round(vm_);
    const Write next = out.buffer.front();
    out.buffer.pop_front();
    TRY(start_write(next));
  }
  out.is_flushing = false;
  return {};
}

Done NodeStream::flush_together() {
  Array* const chunks = vm_.new_array();
  Array* const callbacks = vm_.new_array();
  for (const Write& write : out.buffer) {
    Object* const entry = vm_.new_object();
    put(vm_, entry, "chunk", write.chunk);
    put(vm_, entry, "encoding", write.encoding);
    chunks->push(entry);
    if (write.callback.is_callable()) callbacks->push(write.callback);
  }
  out.pending -= static_cast<int>(out.buffer.size()) - 1;
  out.buffer.clear();
  const Step call_all = [this, callbacks](Value error) -> Done {
    for (const Value callback : callbacks->elements()) TRY(call_back(callback, {error}));
    return {};
  };
  return start_write(
      {.callback = callbacks->length() == 0 ? Value() : function(call_all, {callbacks}), .size = out.length}, chunks);
}

Completion<Value> NodeStream::join_entries(Value chunks) {
  std::vector<Value> parts;
  for (const Value entry : TRY(create_list_from_array_like(vm_, chunks)))
    parts.push_back(TRY(get(vm_, entry, "chunk")));
  return join(vm_, parts);
}

Done NodeStream::fail_buffered() {
  if (out.current) return {};
  const bool passes_cause = has_failed() && quirks().errors_stop_events;
  while (!out.buffer.empty()) {
    const Write write = out.buffer.front();
    out.buffer.pop_front();
    out.length -= write.size;
    TRY(call_back(vm_.keep(write.callback), {passes_cause ? errored : destroyed_error("write")}));
  }
  return call_end_callbacks(passes_cause ? errored : destroyed_error("end"));
}

Done NodeStream::call_end_callbacks(Value error) {
  for (const Value callback : vm_.new_array(std::exchange(out.end_callbacks, {}))->elements()) {
    TRY(error.is_null() && !quirks().write_callback_gets_null ? call_back(callback) : call_back(callback, {error}));
  }
  return {};
}

Done NodeStream::end(Value chunk, Value encoding, Value callback) {
  Value error;
  if (!chunk.is_nullish() && quirks().defers_final) TRY(send("write", {chunk, encoding}));
  if (!chunk.is_nullish() && !quirks().defers_final) error = TRY(accept(chunk, encoding, {}));
  if (out.corks != 0) {
    out.corks = 1;
    TRY(send("uncork"));
  }
  if (error.is_object()) return callback.is_callable() ? tick_call(callback, {error}) : Done();
  if (!out.ending && !has_failed()) {
    out.ending = true;
    TRY(finish_if_ready(true));
    out.ended = true;
  } else if (!quirks().remembers_errors) {
    return {};
  } else if (out.finished) {
    error = new_error("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished");
  } else if (destroyed) {
    error = destroyed_error("end");
  }
  if (!callback.is_callable()) return {};
  if (error.is_object()) return tick_call(callback, {error});
  if (out.finished) return tick_call(callback);
  if (quirks().defers_final) {
    if (quirks().remembers_errors) {
      const Step on_error = [this, callback](Value cause) -> Done {
        if (!out.finished) TRY(call_back(callback, {cause}));
        return TRY(has_listener("error")) ? Done() : emit("error", {cause});
      };
      TRY(send("prependOnceListener", {vm_.string("error"), function(on_error, {callback})}));
    }
    return add_once_listener(vm_, object(), "finish", callback);
  }
  out.end_callbacks.push_back(callback);
  return {};
}

bool NodeStream::is_ready_to_finish() const {
  if (!out.ending || out.finished || out.length != 0 || out.current || out.is_flushing || !out.buffer.empty() ||
      has_failed())
    return false;
  return quirks().defers_final || (is_constructed_ && !close_emitted && !(destroyed && quirks().errors_stop_events));
}

Done NodeStream::finish_if_ready(bool is_deferred) {
  if (!is_ready_to_finish()) return {};
  if (!out.prefinished && !std::exchange(out.final_called, true)) {
    if (!TRY(has_hook(Hook::kFinal)) || (destroyed && quirks().has_close_event)) {
      TRY(prefinish());
    } else {
      ++out.pending;
      TRY(quirks().defers_final ? tick([this] { return call_final(); }) : call_final());
    }
  }
  if (out.pending != 0 || !is_ready_to_finish()) return {};
  ++out.pending;
  if (!is_deferred || !quirks().remembers_errors) return finish();
  return tick([this]() -> Done {
    if (!quirks().errors_stop_events || is_ready_to_finish()) return finish();
    --out.pending;
    return {};
  });
}

Done NodeStream::call_final() {
  const Step done = [this](Value error) { return final_done(error); };
  const auto attempt = [&]() -> Done {
    return refuse_async_hook(TRY(run_hook(Hook::kFinal, function(done))),
                             [this] { return out.prefinished || destroyed; });
  };
  out.is_in_hook = true;
  TRY(quirks().defers_final ? attempt() : rescue(attempt(), done));
  out.is_in_hook = false;
  return {};
}

Done NodeStream::final_done(Value error) {
  if (out.prefinished) return vm_.unsupported("calling the callback of `final` twice");
  --out.pending;
  if (is_error(error)) {
    TRY(call_end_callbacks(error));
    TRY(fail(error, out.is_in_hook && !quirks().defers_final));
    if (quirks().remembers_errors) return {};
  }
  if (quirks().defers_final) {
    TRY(prefinish());
    return finish_if_ready();
  }
  if (!is_ready_to_finish()) return {};
  TRY(prefinish());
  ++out.pending;
  return tick([this] { return finish(); });
}

Done NodeStream::prefinish() {
  out.prefinished = true;
  return emit("prefinish");
}

Done NodeStream::finish() {
  --out.pending;
  if (error_emitted && quirks().remembers_errors && quirks().defers_final) return {};
  out.finished = true;
  TRY(call_end_callbacks(Value::null()));
  TRY(emit("finish"));
  return auto_destroys && (!in.exists || in.end_emitted) ? send("destroy") : Done();
}

}  // namespace loopcast::streams
