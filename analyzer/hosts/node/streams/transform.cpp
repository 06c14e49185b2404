#include "hosts/node/streams/transform.h"

namespace loopcast::streams {

void Transform::trace(Tracer& tracer) const {
  NodeStream::trace(tracer);
  tracer.visit_all(ValueList{callback_, held_callback_});
  if (waiting_) tracer.visit_all(ValueList{waiting_->chunk, waiting_->encoding});
}

Done Transform::initialize(Value options) {
  TRY(NodeStream::initialize(Sides::kBoth, options));
  in.is_in_hook = false;
  in.wants_readable = quirks().acts_eagerly;
  for (const std::string name : {"transform", "flush"}) {
    const Value hook = TRY(option(vm_, options, vm_.key(name)));
    if (hook.is_callable()) TRY(set(vm_, object(), vm_.key('_' + name), hook));
  }
  return on("prefinish", [this]() -> Done {
    return quirks().defers_final || TRY(get(vm_, object(), "_final")).is_callable() ? flush_input({}) : Done();
  });
}

Done Transform::flush_input(Value callback) {
  const Step done = [this, callback](Value error, Value data) -> Done {
    if (is_error(error)) {
      if (quirks().defers_final) return emit("error", {error});
      return callback.is_callable() ? call_back(callback, {error}) : send("destroy", {error});
    }
    if (!data.is_nullish()) TRY(send("push", {data}));
    TRY(send("push", {Value::null()}));
    return call_back(callback);
  };
  const Value hook = TRY(get(vm_, object(), "_flush"));
  if (!hook.is_callable() || destroyed) return done();
  return refuse_async_hook(TRY(call(vm_, hook, object(), {function(done, {callback})})),
                           [this] { return in.ended || destroyed; });
}

Done Transform::default_write(Value chunk, Value encoding, Value callback) {
  callback_ = callback;
  waiting_ = {chunk, encoding};
  return quirks().defers_final && !in.reading ? read_if_wanted() : default_read(0);
}

Done Transform::read_if_wanted() {
  return in.wants_readable || in.length < in.high_water_mark ? default_read(0) : Done();
}

Done Transform::default_read(double /*size*/) {
  if (!waiting_ || is_transforming_) return call_back(std::exchange(held_callback_, {}));
  const Write next = *std::exchange(waiting_, std::nullopt);
  is_transforming_ = true;
  const Step done = [this, before = in.length](Value error, Value data) { return transformed(error, data, before); };
  const Value result = TRY(invoke(vm_, object(), "_transform", {vm_.keep(next.chunk), next.encoding, function(done)}));
  return refuse_async_hook(result, [this, write = callback_] { return !callback_.is(write); });
}

Done Transform::transformed(Value error, Value data, double length_before) {
  if (!std::exchange(is_transforming_, false)) {
    const Value twice = new_error("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
    return quirks().defers_final ? emit("error", {twice}) : fail(twice);
  }
  const Value callback = vm_.keep(std::exchange(callback_, {}));
  if (!quirks().defers_final && is_error(error)) return call_back(callback, {error});
  if (!data.is_nullish()) TRY(send("push", {data}));
  if (quirks().defers_final) {
    TRY(call_back(callback, {error}));
    in.reading = false;
    return read_if_wanted();
  }
  if (in.ended && quirks().skips_idle_ticks) return tick_call(callback);
  if (out.ended || in.length == length_before || in.length < in.high_water_mark) return call_back(callback);
  held_callback_ = callback;
  return {};
}

Done Transform::default_destroy(Value error, Value callback) {
  if (quirks().has_close_event) return NodeStream::default_destroy(error, callback);
  const Step done = [this, callback](Value result) -> Done {
    TRY(call_back(callback, {result}));
    return emit("close");
  };
  return NodeStream::default_destroy(error, function(done, {callback}));
}

}  // namespace loopcast::streams
