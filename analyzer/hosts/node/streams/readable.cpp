// https://nodejs.org/api/stream.html#readable-streams

#include <bit>
#include <cmath>

#include "hosts/node/streams/stream.h"
#include "machine/cycles/watch.h"

namespace loopcast::streams {
namespace {

constexpr std::int64_t kStepsPerRead = 100;
constexpr double kLargestRead = 1U << 23U;

bool is_named(Value event, std::string_view name) { return event.is_string() && event.as_string()->equals(name); }

}  // namespace

bool NodeStream::is_readable() const {
  return in.exists && !in.end_emitted && !(quirks().remembers_errors && (destroyed || error_emitted));
}

Done NodeStream::default_read(double /*size*/) {
  const Value error = new_error("ERR_METHOD_NOT_IMPLEMENTED", "The _read() method is not implemented");
  return quirks().remembers_errors ? vm_.throw_value(error) : fail(error);
}

Completion<Value> NodeStream::push(Value chunk, Value encoding, bool to_front) {
  const bool is_old = !quirks().readable_event_is_deferred;
  if (chunk.is_null()) {
    in.reading = false;
    TRY(end_input());
    return Value::boolean(false);
  }
  if (!in.object_mode && !chunk.is_undefined()) {
    if (!is_chunk(chunk)) {
      TRY(fail_if_thrown(throw_invalid_chunk(vm_, chunk)));
      return Value::boolean(false);
    }
    has_unknown_length |= chunk.is_unknown();
    chunk = TRY(to_buffer(vm_, chunk, encoding.is_nullish() ? in.default_encoding : encoding));
  }
  if (in.size_of(chunk) == 0) {
    if (!to_front) in.reading = false;
    if (!to_front && !is_old) TRY(refill_soon());
  } else if (to_front ? in.end_emitted : in.ended) {
    TRY(fail(to_front ? new_error("ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event")
                      : new_error("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF")));
  } else if ((destroyed && !is_old) || has_failed()) {
    return Value::boolean(false);
  } else {
    if (!to_front) in.reading = false;
    if (in.decoder) chunk = in.decoder->write(vm_, chunk);
    TRY(in.size_of(chunk) == 0 ? refill_soon() : add_chunk(chunk, to_front));
  }
  return Value::boolean(!in.ended &&
                        (in.length < in.high_water_mark || in.length == 0 || (is_old && in.wants_readable)));
}

Done NodeStream::add_chunk(Value chunk, bool to_front) {
  if (in.is_flowing() && in.length == 0 && !in.is_in_hook &&
      (!quirks().remembers_errors || TRY(has_listener("data")))) {
    in.full_pipes.clear();
    TRY(emit("data", {chunk}));
    if (!quirks().readable_event_is_deferred) TRY(read_nothing());
  } else {
    in.length += in.size_of(chunk);
    in.buffer.insert(to_front ? in.buffer.begin() : in.buffer.end(), chunk);
    if (in.wants_readable) TRY(announce_readable());
  }
  return refill_soon();
}

Done NodeStream::end_input() {
  if (std::exchange(in.ended, true)) return {};
  if (const Value rest = in.decoder ? in.decoder->end(vm_) : Value(); length_of(rest) != 0) {
    in.buffer.push_back(rest);
    in.length += in.size_of(rest);
  }
  if (in.is_in_hook) {
    in.end_unannounced =
        quirks().reads_one_chunk && !in.is_flowing() && !in.wants_readable && !TRY(has_listener("readable"));
    return in.end_unannounced ? Done() : announce_readable();
  }
  in.wants_readable = false;
  return std::exchange(in.readable_queued, true) && !quirks().end_repeats_readable_event ? Done() : emit_readable();
}

Done NodeStream::announce_readable() {
  in.wants_readable = false;
  if (std::exchange(in.readable_queued, true)) return {};
  if (!quirks().readable_event_is_deferred && !in.is_in_hook) return emit_readable();
  return tick([this] { return emit_readable(); });
}

Done NodeStream::emit_readable() {
  const bool is_old = !quirks().readable_event_is_deferred;
  if (is_old || (!destroyed && !has_failed() && (in.length != 0 || in.ended))) {
    TRY(emit("readable"));
    if (quirks().rearms_readable_event) in.readable_queued = false;
  }
  const bool is_hungry = !in.is_flowing() && !in.ended && in.length <= in.high_water_mark;
  if (!is_old) in.wants_readable = is_hungry || (quirks().skips_idle_ticks && in.wants_readable);
  return flow();
}

Done NodeStream::refill_soon() {
  if (!is_constructed_ || (quirks().skips_idle_ticks && in.reading) || std::exchange(in.refill_queued, true)) return {};
  return tick([this]() -> Done {
    while (!in.reading && !in.ended && (quirks().readable_event_is_deferred || !in.is_flowing()) &&
           (in.length < in.high_water_mark || (in.is_flowing() && in.length == 0))) {
      const RootScope round(vm_);
      const double before = in.length;
      TRY(read_nothing());
      if (in.length == before) break;
    }
    in.refill_queued = false;
    return {};
  });
}

// `asked` is NaN for whatever there is.
double NodeStream::amount_to_read(double asked) const {
  if (asked <= 0 || in.is_drained()) return 0;
  if (in.object_mode) return 1;
  if (!std::isnan(asked)) return asked <= in.length ? asked : (in.ended ? in.length : 0);
  const bool takes_first = in.is_flowing() || (quirks().reads_one_chunk && !in.decoder);
  return takes_first && in.length != 0 ? length_of(in.buffer.front()) : in.length;
}

Completion<Value> NodeStream::take(double amount) {
  if (amount == 0 || in.length == 0) return Value::null();
  std::vector<Value> parts;
  for (in.length -= amount; amount > 0 && !in.buffer.empty(); amount -= in.size_of(parts.back())) {
    const Value first = vm_.keep(in.buffer.front());
    if (in.size_of(first) <= amount) {
      parts.push_back(first);
      in.buffer.pop_front();
    } else {
      parts.push_back(TRY(slice(vm_, first, 0, amount)));
      in.buffer.front() = TRY(slice(vm_, first, amount, length_of(first)));
    }
  }
  return join(vm_, parts);
}

Done NodeStream::call_read() {
  in.reading = in.is_in_hook = true;
  if (in.length == 0) in.wants_readable = true;
  const Done attempt = send("_read", {Value::number(in.high_water_mark)});
  TRY(quirks().errors_stop_events ? fail_if_thrown(attempt) : attempt);
  in.is_in_hook = false;
  return {};
}

Completion<Value> NodeStream::read(Value size) {
  TRY(vm_.spend(kStepsPerRead));

  const double asked = size.is_nullish() ? NAN : std::trunc(TRY(to_number(vm_, size)));
  if (asked > kLargestRead || (asked > 0 && has_unknown_length))
    return vm_.unsupported("reading a huge amount, or a part of data whose length is unknown");
  if (asked > in.high_water_mark) in.high_water_mark = std::bit_ceil(static_cast<std::uint32_t>(asked));
  if (asked != 0) in.readable_queued = in.end_unannounced = false;
  const bool is_full = in.length >= in.high_water_mark && in.length > 0;
  if (asked == 0 && in.wants_readable && (is_full || in.ended)) {
    TRY(in.is_drained() ? end_soon() : announce_readable());
    return Value::null();
  }
  double amount = amount_to_read(asked);
  if (amount == 0 && in.ended) {
    if (in.length == 0) TRY(end_soon());
    return Value::null();
  }
  const bool is_stopped = (destroyed && !quirks().reads_after_destroy) || has_failed() || !is_constructed_;
  if (!in.ended && !in.reading && !is_stopped &&
      (in.wants_readable || in.length == 0 || in.length - amount < in.high_water_mark)) {
    TRY(call_read());
    if (!in.reading) amount = amount_to_read(asked);
  }

  const Value chunk = TRY(take(std::min(amount, in.length)));
  if (chunk.is_null()) {
    amount = 0;
    in.wants_readable = in.length <= in.high_water_mark || !quirks().rearms_readable_event ||
                        (quirks().skips_idle_ticks && in.wants_readable);
  } else {
    in.full_pipes.clear();
  }
  if (in.length == 0 && !in.ended) in.wants_readable = true;
  if (in.is_drained() && asked != amount) TRY(end_soon());
  const bool is_silent = quirks().errors_stop_events && (error_emitted || close_emitted);
  if (!chunk.is_null() && !is_silent) TRY(emit("data", {chunk}));
  return chunk;
}

Done NodeStream::end_soon() {
  if (in.end_emitted || (std::exchange(in.end_queued, true) && quirks().reads_one_chunk)) return {};
  return tick([this] { return emit_end(); });
}

Done NodeStream::emit_end() {
  in.end_queued = false;
  const bool has_error = quirks().errors_stop_events ? has_failed() : error_emitted;
  if (in.end_emitted || in.length != 0 || (quirks().remembers_errors && (has_error || close_emitted))) return {};
  in.end_emitted = true;
  TRY(input_ended());
  const bool ends_output = out.exists && !allows_half_open && !ends_output_itself;
  if (ends_output && !quirks().remembers_errors && !out.ended) TRY(tick([this] { return send("end"); }));
  TRY(emit("end"));
  if (ends_output && quirks().remembers_errors && is_writable())
    return tick([this] { return is_writable() ? send("end") : Done(); });
  return auto_destroys && (!out.exists || out.finished) ? send("destroy") : Done();
}

Done NodeStream::set_encoding(Value name) {
  in.decoder.emplace(TRY(to_encoding(vm_, name)));
  if (in.buffer.empty()) return {};
  if (!quirks().rearms_readable_event || in.object_mode) return vm_.unsupported("setEncoding on buffered data");
  std::vector<Value> parts;
  for (const Value chunk : in.buffer) parts.push_back(in.decoder->write(vm_, chunk));
  const Value text = TRY(join(vm_, parts));
  in.length = length_of(text);
  in.buffer.assign(in.length == 0 ? 0 : 1, text);
  return {};
}

Done NodeStream::flow() {
  while (in.is_flowing()) {
    const RootScope round(vm_);
    TRY(vm_.cycle_watch().note_native_state(CycleWatch::kNativeLoop));
    if (TRY(invoke(vm_, object(), "read")).is_null()) break;
  }
  return {};
}

Done NodeStream::resume() {
  if (destroyed && quirks().destroyed_ignores_flow) return {};
  in.paused = false;
  if (in.is_flowing()) return {};
  in.flowing = !in.has_readable_listener || !quirks().readable_event_is_deferred;
  if (std::exchange(in.resume_queued, true)) return {};
  return tick([this]() -> Done {
    if (!in.reading) TRY(read_nothing());
    in.resume_queued = false;
    TRY(emit("resume"));
    TRY(flow());
    return in.is_flowing() && !in.reading ? read_nothing() : Done();
  });
}

Done NodeStream::pause() {
  if (destroyed && quirks().destroyed_ignores_flow) return {};
  if (std::exchange(in.flowing, false) != false) TRY(emit("pause"));
  in.paused = true;
  return {};
}

Done NodeStream::listener_added(Value event) {
  if (is_named(event, "data")) {
    in.has_readable_listener = TRY(has_listener("readable"));
    return in.flowing != false ? send("resume") : Done();
  }
  if (!is_named(event, "readable") || in.end_emitted || in.has_readable_listener) return {};
  const bool is_old = !quirks().readable_event_is_deferred;
  in.has_readable_listener = in.wants_readable = true;
  in.readable_queued = false;
  if (!is_old) in.flowing = false;
  if (in.length != 0 && (!is_old || in.reading)) return announce_readable();
  if (std::exchange(in.end_unannounced, false)) TRY(announce_readable());
  return in.reading ? Done() : tick([this] { return read_nothing(); });
}

Done NodeStream::readable_listener_removed() {
  if (!quirks().readable_event_is_deferred) return {};
  return tick([this]() -> Done {
    in.has_readable_listener = TRY(has_listener("readable"));
    if (in.resume_queued && in.paused == false) {
      in.flowing = true;
    } else if (TRY(has_listener("data"))) {
      return send("resume");
    } else if (!in.has_readable_listener && quirks().remembers_errors) {
      in.flowing.reset();
    }
    return {};
  });
}

}  // namespace loopcast::streams
