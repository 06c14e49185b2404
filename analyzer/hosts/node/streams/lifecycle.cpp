// How a stream is set up, fails and is destroyed.

#include <cmath>

#include <boost/container_hash/hash.hpp>

#include "hosts/node/library/emitter.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/streams/stream.h"
#include "machine/promise.h"

namespace loopcast::streams {
namespace {

constexpr std::string_view kHookNames[] = {"_construct", "_final", "_writev"};
constexpr double kObjectsBuffered = 16;
constexpr double kKib = 1024;

}  // namespace

void NodeStream::trace(Tracer& tracer) const {
  Actor::trace(tracer);
  tracer.visit_all(ValueList{errored, after_construct_, in.default_encoding, out.default_encoding, out.batch});
  tracer.visit_all(in.buffer);
  tracer.visit_all(in.pipes);
  tracer.visit_all(in.full_pipes);
  tracer.visit_all(out.end_callbacks);
  for (const Write& write : out.buffer) tracer.visit_all(ValueList{write.chunk, write.encoding, write.callback});
  if (out.current) tracer.visit(out.current->callback);
}

std::optional<std::size_t> NodeStream::digest() const {
  // A longer buffer may hold a chunk unlike those that were seen, and a low mark shows the sizes of chunks.
  constexpr std::size_t kMostChunks = 2;
  const auto is_roomy = [](const Side& side) {
    return !side.exists || side.object_mode || side.high_water_mark >= kKib;
  };
  if (in.buffer.size() > kMostChunks || out.buffer.size() > kMostChunks || !is_roomy(in) || !is_roomy(out))
    return std::nullopt;
  return boost::hash_value(std::tuple(this, in.length, in.buffer.size(), in.is_flowing(), in.ended, in.reading,
                                      in.wants_readable, in.readable_queued, in.refill_queued, in.full_pipes.size(),
                                      out.length, out.buffer.size(), out.pending, out.corks, out.needs_drain,
                                      out.ending, destroyed));
}

Done NodeStream::read_side_options(Side& side, Value options, const std::string& prefix) {
  const bool is_duplex = in.exists && out.exists;
  side.object_mode = TRY(flag_option(vm_, options, "objectMode")) ||
                     (is_duplex && TRY(flag_option(vm_, options, vm_.key(prefix + "ObjectMode"))));
  Value mark = TRY(option(vm_, options, "highWaterMark"));
  if (mark.is_nullish() && is_duplex) mark = TRY(option(vm_, options, vm_.key(prefix + "HighWaterMark")));
  if (!mark.is_nullish() && !(mark.is_number() && mark.as_number() >= 0 && std::isfinite(mark.as_number())))
    return vm_.unsupported("a highWaterMark that is not a known size");
  const double usual = side.object_mode ? kObjectsBuffered : quirks().buffer_kib * kKib;
  side.high_water_mark = mark.is_nullish() ? usual : std::floor(mark.as_number());
  side.default_encoding = TRY(option(vm_, options, "defaultEncoding"));
  if (side.default_encoding.is_nullish()) side.default_encoding = vm_.string("utf8");
  if (is_duplex && !TRY(flag_option(vm_, options, vm_.key(prefix), true)))
    return vm_.unsupported("a Duplex that is not " + prefix);
  return {};
}

Done NodeStream::initialize(Sides sides, Value options) {
  in.exists = sides != Sides::kWritable;
  out.exists = sides != Sides::kReadable;
  if (in.exists) TRY(read_side_options(in, options, "readable"));
  if (out.exists) TRY(read_side_options(out, options, "writable"));
  const bool has_close = quirks().has_close_event;
  auto_destroys = has_close && TRY(flag_option(vm_, options, "autoDestroy", quirks().auto_destroys));
  emits_close = has_close && TRY(flag_option(vm_, options, "emitClose", true));
  allows_half_open = TRY(flag_option(vm_, options, "allowHalfOpen", true));
  out.decodes_strings = TRY(flag_option(vm_, options, "decodeStrings", true));
  if (const Value encoding = TRY(option(vm_, options, "encoding")); in.exists && to_boolean(vm_, encoding))
    TRY(set_encoding(encoding));
  for (const std::string name : {"read", "write", "writev", "final", "destroy", "construct"}) {
    const Value hook = TRY(option(vm_, options, vm_.key(name)));
    if (hook.is_callable()) TRY(set(vm_, object(), vm_.key('_' + name), hook));
  }
  TRY(initialize_emitter(vm_, object().as_object(), options));
  if (in.exists) TRY(define_getter("readable", call_actor<NodeStream, &NodeStream::is_readable>));
  if (out.exists) TRY(define_getter("writable", call_actor<NodeStream, &NodeStream::is_writable>));
  if (sides == Sides::kBoth) TRY(define_getter("allowHalfOpen", call_actor<NodeStream, &NodeStream::allows_half_open>));
  if (!quirks().has_construct) return {};

  if (const Value signal = TRY(option(vm_, options, "signal")); signal.is_object()) {
    const Value abort =
        function([this, signal]() -> Done { return destroy(TRY(new_abort_error(vm_, signal))); }, {signal});
    TRY(TRY(get(vm_, signal, "aborted")).is_true() ? call_back(abort)
                                                   : send(signal, "addEventListener", {vm_.string("abort"), abort}));
  }
  if (!TRY(has_hook(Hook::kConstruct))) return {};
  is_constructed_ = false;
  return tick([this] { return construct(); });
}

Completion<bool> NodeStream::has_hook(Hook hook) {
  return has_native(hook) || TRY(get(vm_, object(), kHookNames[static_cast<std::size_t>(hook)])).is_callable();
}

Completion<Value> NodeStream::run_hook(Hook hook, Value callback, Value chunks) {
  const Value own = TRY(get(vm_, object(), kHookNames[static_cast<std::size_t>(hook)]));
  if (own.is_callable())
    return hook == Hook::kWritev ? call(vm_, own, object(), {chunks, callback}) : call(vm_, own, object(), {callback});
  TRY(run_native(hook, callback, chunks));
  return Value();
}

Done NodeStream::refuse_async_hook(Value result, const std::function<bool()>& has_called_back) {
  auto* const promise = result.as<Promise>();
  if (promise == nullptr || !quirks().hooks_may_be_async) return {};
  const Value check = function([this, has_called_back] {
    return has_called_back() ? Done() : vm_.unsupported("an async hook of a stream that settles before it calls back");
  });
  perform_promise_then(vm_, *promise, check, check);
  return {};
}

Done NodeStream::construct() {
  const Step done = [this](Value error) {
    if (!quirks().construct_callback_is_deferred) return constructed(error);
    return tick([this, error] { return constructed(error); }, {error});
  };
  const auto attempt = [&]() -> Done {
    return refuse_async_hook(TRY(run_hook(Hook::kConstruct, function(done))), [this] { return is_constructed_; });
  };
  return rescue(attempt(), done);
}

Done NodeStream::constructed(Value error) {
  if (std::exchange(is_constructed_, true))
    return fail(new_error("ERR_MULTIPLE_CALLBACK", "Callback called multiple times"));
  if (destroyed) return call_back(after_construct_, {error});
  if (is_error(error)) return fail(error, true);
  const Step start = [this]() -> Done {
    if (in.wants_readable) TRY(refill_soon());
    if (!out.current) TRY(flush());
    return finish_if_ready();
  };
  return quirks().construct_takes_extra_tick ? tick(start) : start();
}

void NodeStream::note_error(Value error) {
  if (quirks().remembers_errors && !has_failed() && is_error(error)) errored = error;
}

Done NodeStream::fail(Value error, bool is_in_hook) {
  if (quirks().remembers_errors && destroyed) return {};
  if (auto_destroys) return send("destroy", {error});
  if (!quirks().remembers_errors) return emit("error", {error});
  note_error(error);
  return is_in_hook ? tick([this, error] { return emit_error(error); }, {error}) : emit_error(error);
}

Done NodeStream::emit_error(Value error) {
  if (quirks().remembers_errors && std::exchange(error_emitted, true)) return {};
  return emit("error", {error});
}

Done NodeStream::emit_close() {
  close_emitted = true;
  return emits_close ? emit("close") : Done();
}

Done NodeStream::destroy(Value error, Value callback) {
  if (destroyed) {
    if (quirks().remembers_errors) return call_back(callback);
    if (callback.is_callable()) return call_back(callback, {error});
    if (!is_error(error) || (out.exists && std::exchange(error_emitted, true))) return {};
    return tick([this, error] { return emit_error(error); }, {error});
  }
  const bool fails_writes = quirks().remembers_errors && (!in.exists || quirks().skips_idle_ticks);
  if (fails_writes && (!out.buffer.empty() || !out.end_callbacks.empty()))
    TRY(tick([this] { return fail_buffered(); }));
  note_error(error);
  destroyed = true;
  if (is_constructed_) return run_destroy(error, callback);
  after_construct_ =
      function([this, error, callback](Value later) { return run_destroy(is_error(error) ? error : later, callback); },
               {error, callback});
  return {};
}

Done NodeStream::run_destroy(Value error, Value callback) {
  const Step done = [this, callback](Value result) -> Done {
    if (std::exchange(closed, true)) return {};
    note_error(result);
    bool reports = is_error(result);
    if (quirks().remembers_errors) {
      TRY(call_back(callback, {result}));
    } else if (reports) {
      reports = !callback.is_callable() && !(out.exists && std::exchange(error_emitted, true));
    }
    TRY(tick(
        [this, result, reports]() -> Done {
          if (reports) TRY(emit_error(result));
          return emit_close();
        },
        {result}));
    return quirks().remembers_errors ? Done() : call_back(callback, {result});
  };
  const auto attempt = [&]() -> Done {
    const Value reason = is_error(error) ? error : Value::null();
    const Value result = TRY(invoke(vm_, object(), "_destroy", {reason, function(done, {callback})}));
    return refuse_async_hook(result, [this] { return closed; });
  };
  return quirks().has_construct ? rescue(attempt(), done) : attempt();
}

Done NodeStream::default_destroy(Value error, Value callback) {
  if (quirks().has_close_event) return call_back(callback, {error});
  if (in.exists) TRY(send("push", {Value::null()}));
  if (out.exists) TRY(send("end"));
  return in.exists && out.exists ? tick_call(callback, {error}) : call_back(callback, {error});
}

}  // namespace loopcast::streams
