#include "hosts/node/network/http_message.h"

#include "hosts/node/library/emitter.h"
#include "hosts/node/library/errors.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast::streams {
namespace {

using Call = const NativeCall&;

// Past this a write reports that the socket is full.
constexpr double kMostBodyBytes = 16000;

constexpr PropertySpec kIncomingProperties[] = {alias("destroy", kReadablePrototype, "destroy"),
                                                alias("read", kReadablePrototype, "read")};
constexpr ObjectSpec kIncomingPrototype{.name = "http.IncomingMessage.prototype",
                                        .properties = kIncomingProperties,
                                        .prototype = &kReadablePrototype,
                                        .is_partial = true};

Completion<Value> has_header(Outgoing& self, Call call) {
  return Value::boolean(!TRY(self.header(call.argument(0))).is_undefined());
}

template <auto kBody>
constexpr PropertySpec row(std::string_view name, std::uint8_t length) {
  return actor_method<Outgoing, kBody>(name, length);
}

constexpr PropertySpec kOutgoingProperties[] = {
    row<[](Outgoing& self, Call call) { return self.set_header(call.argument(0), call.argument(1)); }>("setHeader", 2),
    row<[](Outgoing& self, Call call) { return self.header(call.argument(0)); }>("getHeader", 1),
    row<has_header>("hasHeader", 1),
    row<[](Outgoing& self, Call call) { return self.remove_header(call.argument(0)); }>("removeHeader", 1),
    row<&Outgoing::copy_headers>("getHeaders", 0),
    row<[](Outgoing& self, Call call) { return self.write(write_arguments(call)); }>("write", 3),
    row<[](Outgoing& self, Call call) { return self.end(write_arguments(call)); }>("end", 3),
    actor_getter<Outgoing, &Outgoing::has_head>("headersSent"),
    actor_getter<Outgoing, &Outgoing::has_ended>("writableEnded"),
};

}  // namespace

constinit const ObjectSpec kOutgoingPrototype{.name = "http.OutgoingMessage.prototype",
                                              .properties = kOutgoingProperties,
                                              .prototype = &kStreamPrototype,
                                              .is_partial = true};

Part* take_part(Socket& socket) {
  if (socket.received_parts.empty()) return nullptr;
  Part* const part = socket.vm().keep(socket.received_parts.front().as<Part>());
  socket.received_parts.pop_front();
  return part;
}

Incoming::Incoming(Socket& socket)
    : NodeStream(socket.vm(), socket.vm().make<Object>(socket.vm().shape_for(kIncomingPrototype))), socket_(socket) {}

void Incoming::trace(Tracer& tracer) const {
  NodeStream::trace(tracer);
  tracer.visit(&socket_);
}

Done Incoming::open(const Part& head) {
  TRY(initialize(Sides::kReadable, {}));
  auto_destroys = network_quirks(vm_).http_close >= HttpClose::kAutoDestroy;
  in.refill_queued = true;  // It reads no further ahead until someone reads it.
  Object* const message = object().as_object();
  TRY(copy_data_properties(vm_, message, head.data));
  put(vm_, message, "httpVersion", vm_.string("1.1"));
  put(vm_, message, "socket", socket_.object());
  TRY(define_getter("complete", call_actor<Incoming, &Incoming::is_complete>));
  return refuse_properties(
      "rawHeaders rawTrailers trailers aborted connection client req httpVersionMajor httpVersionMinor");
}

Done Incoming::receive(const Part& part) {
  if (part.kind == Part::Kind::kBody && part.data.is_undefined()) return {};
  is_complete = part.kind == Part::Kind::kEnd;
  return is_discarded_ && !is_complete ? Done() : send("push", {is_complete ? Value::null() : part.data});
}

Done Incoming::discard() {
  if (std::exchange(is_discarded_, true)) return {};
  if (quirks().has_close_event) TRY(send("removeAllListeners", {vm_.string("data")}));
  const bool is_empty = is_complete && !destroyed && in.length == 0;
  return is_empty && network_quirks(vm_).streamlines_http ? read_nothing() : send("resume");
}

Done Incoming::default_read(double /*size*/) {
  if (!std::exchange(is_consumed, true)) in.refill_queued = false;
  return {};
}

Done Incoming::default_destroy(Value error, Value callback) {
  if (!in.end_emitted || !auto_destroys) return vm_.unsupported("destroying an HTTP message before its end");
  const bool is_deferred = network_quirks(vm_).http_close == HttpClose::kDeferredDestroy;
  return is_deferred ? tick_call(callback, {error}) : call_back(callback, {error});
}

Outgoing::Outgoing(Vm& vm, const ObjectSpec& prototype)
    : Actor(vm, vm.make<Object>(vm.shape_for(prototype))), headers_(vm.new_object(nullptr)) {}

void Outgoing::trace(Tracer& tracer) const {
  Actor::trace(tracer);
  tracer.visit(socket_);
  tracer.visit(headers_);
  tracer.visit(open_chunk_);
  tracer.visit(unsent_head_);
  for (const auto& [part, callback] : unsent_) tracer.visit_all(ValueList{part, callback});
}

Completion<PropertyKey> Outgoing::header_key(Value name) {
  return vm_.key(to_ascii_lower(TRY(validate_string(vm_, name, "name"))));
}

Done Outgoing::require_open_head(std::string_view verb) {
  if (!has_head) return {};
  return vm_.throw_value(
      new_error("ERR_HTTP_HEADERS_SENT", "Cannot " + std::string(verb) + " headers after they are sent to the client"));
}

Done Outgoing::set_header(Value name, Value value) {
  TRY(require_open_head("set"));
  const PropertyKey key = TRY(header_key(name));
  if (value.is_object() || value.is_undefined() || is_one_of(key.utf8(), "expect upgrade trailer set-cookie"))
    return vm_.unsupported("this value of the header " + key.utf8());
  return set(vm_, headers_, key, value);
}

Done Outgoing::set_headers(Value headers) {
  if (headers.is_nullish()) return {};
  if (!headers.is_object() || headers.as<Array>() != nullptr) return vm_.unsupported("headers that are not an object");
  for (const PropertyKey key : TRY(enumerable_own_names(vm_, headers.as_object())))
    TRY(set_header(vm_.key_to_value(key), TRY(get(vm_, headers, key))));
  return {};
}

Completion<Value> Outgoing::header(Value name) { return get(vm_, headers_, TRY(header_key(name))); }

Done Outgoing::remove_header(Value name) {
  TRY(require_open_head("remove"));
  return delete_property_or_throw(vm_, headers_, TRY(header_key(name)));
}

Completion<Value> Outgoing::copy_headers() {
  Object* const copy = vm_.new_object(nullptr);
  TRY(copy_data_properties(vm_, copy, headers_));
  return copy;
}

Done Outgoing::seal_head(std::optional<Value> length) {
  TRY(require_open_head("⟨write⟩"));
  has_head = true;
  Object* const head = vm_.new_object();
  Object* const headers = vm_.new_object();
  for (const PropertyKey key : TRY(enumerable_own_names(vm_, headers_)))
    put(vm_, headers, key, TRY(apply_unary(vm_, Opcode::kToString, TRY(get(vm_, headers_, key)))));
  const Value connection = TRY(get(vm_, headers, "connection"));
  if (!connection.is_undefined()) keeps_alive_ = to_ascii_lower(TRY(to_utf8(vm_, connection))) != "close";
  TRY(describe(head, headers));
  if (connection.is_undefined()) put(vm_, headers, "connection", vm_.string(keeps_alive_ ? "keep-alive" : "close"));
  if (TRY(has_own_property(vm_, headers, "transfer-encoding"))) {
    is_chunked_ = true;
  } else if (has_body_ && declares_empty_body_ && !TRY(has_own_property(vm_, headers, "content-length"))) {
    is_chunked_ = !length;
    put(vm_, headers, length ? "content-length" : "transfer-encoding",
        length ? TRY(apply_unary(vm_, Opcode::kToString, *length)) : vm_.string("chunked"));
  }
  put(vm_, head, "headers", headers);
  unsent_head_ = head;
  return {};
}

Done Outgoing::attach(Socket& socket) {
  socket_ = &socket;
  put(vm_, object().as_object(), "socket", socket.object());
  ++socket.out.corks;
  for (const auto& [part, callback] : unsent_) TRY(socket.send_part(part, callback));
  unsent_.clear();
  return socket.uncork();
}

Done Outgoing::queue(Part::Kind kind, Value data, Value callback) {
  if (unsent_head_.is_object()) TRY(queue(Part::Kind::kHead, vm_.keep(std::exchange(unsent_head_, {})), {}));
  Part* const made = vm_.make<Part>(kind, data, keeps_alive_);
  if (kind == Part::Kind::kBody && joins_chunks_) open_chunk_ = made;
  const Value part = Value::internal(made);
  if (socket_ == nullptr) {
    unsent_.emplace_back(part, callback);
    return {};
  }
  if (!socket_->is_writable() || socket_->destroyed) return vm_.unsupported("writing to a closed HTTP connection");
  return socket_->send_part(part, callback);
}

Done Outgoing::queue_body(const Write& write) {
  if (!has_body_ || length_of(write.chunk) == 0)
    return write.callback.is_callable() ? tick_call(write.callback) : Done();
  if (length_of(write.chunk) > kMostBodyBytes) return vm_.unsupported("a large HTTP body");
  const Value bytes = TRY(to_buffer(vm_, write.chunk, write.encoding));
  if (open_chunk_ == nullptr) return queue(Part::Kind::kBody, bytes, write.callback);
  const Value both[] = {open_chunk_->data, bytes};
  open_chunk_->data = TRY(join(vm_, both));
  return socket_->send_part(Value::internal(vm_.make<Part>(Part::Kind::kBody, Value(), false)), write.callback);
}

Completion<Value> Outgoing::write(const Write& write) {
  if (has_ended) return vm_.unsupported("writing to an HTTP message after its end");
  if (!is_chunk(write.chunk)) return throw_invalid_chunk(vm_, write.chunk);
  if (!has_head) TRY(seal_head());
  if (has_body_ && !is_chunked_) return vm_.unsupported("write() on an HTTP message that is not chunked");
  if (socket_ != nullptr && socket_->out.corks == 0) {
    ++socket_->out.corks;
    joins_chunks_ = network_quirks(vm_).streamlines_http;
    TRY(tick([this] {
      joins_chunks_ = false;
      open_chunk_ = nullptr;
      return socket_->uncork();
    }));
  }
  TRY(queue_body(write));
  return Value::boolean(true);
}

Done Outgoing::end(const Write& write) {
  const bool has_chunk = write.chunk.is_unknown() || to_boolean(vm_, write.chunk);
  if (has_ended)
    return has_chunk || write.callback.is_callable() ? vm_.unsupported("ending an HTTP message twice") : Done();
  if (has_chunk && !is_chunk(write.chunk)) return throw_invalid_chunk(vm_, write.chunk);
  const Value body = has_chunk ? TRY(to_buffer(vm_, write.chunk, write.encoding)) : Value();
  const Value length = body.is_unknown() ? TRY(get(vm_, body, "length")) : Value::number(length_of(body));
  if (!has_head) TRY(seal_head(length));
  const Value declared = TRY(get(vm_, headers_, "content-length"));
  const bool is_wrong =
      declared.is_undefined() ? has_chunk && !declares_empty_body_ : !TRY(is_loosely_equal(vm_, declared, length));
  if (has_body_ && !is_chunked_ && is_wrong) return vm_.unsupported("an HTTP body that does not match its length");
  has_ended = true;
  if (socket_ != nullptr) socket_->out.corks = 1;
  TRY(queue_body({body}));
  const Value early = network_quirks(vm_).streamlines_http ? write.callback : Value();
  if (write.callback.is_callable() && !early.is_callable())
    TRY(add_once_listener(vm_, object(), "finish", write.callback));
  const Step finish = [this, early]() -> Done {
    has_finished = true;
    TRY(call_back(early, {Value::null()}));
    return emit("finish");
  };
  TRY(queue(Part::Kind::kEnd, {}, function(finish, {early})));
  return socket_ != nullptr ? socket_->uncork() : Done();
}

}  // namespace loopcast::streams
