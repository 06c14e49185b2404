#include "hosts/node/network/socket.h"

#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/network/server.h"
#include "machine/unknown.h"

namespace loopcast::streams {
namespace {

using Call = const NativeCall&;

// How the kernel cuts up more than this is not determined.
constexpr double kMostBytesInFlight = 65536;
constexpr JobKind kShutdown{Queue::kPoll, "socket.end"};
constexpr JobKind kConnect{Queue::kPoll, "net.connect"};
constexpr Cost kConnectCost{200, 700, 2500};

Done connect_with(Socket& socket, Call call) {
  Vm& vm = socket.vm();

  const Address address = TRY(address_arguments(vm, call));
  if (const Value callback = trailing_callback(call); callback.is_callable())
    TRY(add_once_listener(vm, socket.object(), "connect", callback));
  return socket.connect(address);
}

Completion<Value> construct_socket(Vm& vm, Call call);

constexpr PropertySpec kProperties[] = {
    link("constructor", kSocketConstructor),
    actor_method<Socket, connect_with>("connect", 0),
    actor_method<Socket, &Socket::destroy_soon>("destroySoon", 0),
    actor_method<Socket, set_referenced<Socket, true>>("ref", 0),
    actor_method<Socket, set_referenced<Socket, false>>("unref", 0),
    actor_method<Socket, [](Socket& /*socket*/) { return Done(); }>("setNoDelay", 1),
    actor_method<Socket, [](Socket& /*socket*/) { return Done(); }>("setKeepAlive", 2),
    alias("end", kWritablePrototype, "end"),
    alias("read", kReadablePrototype, "read"),
    alias("pause", kReadablePrototype, "pause"),
    alias("resume", kReadablePrototype, "resume"),
    alias("write", kWritablePrototype, "write"),
};
constexpr ObjectSpec kPrototype{
    .name = "net.Socket.prototype", .properties = kProperties, .prototype = &kDuplexPrototype, .is_partial = true};
constexpr PropertySpec kStatics[] = {link("prototype", kPrototype)};

Completion<Value> construct_socket(Vm& vm, Call call) {
  TRY(require_io(vm, kConnect));
  TRY(refuse_options(vm, call.argument(0), "net.Socket", "fd signal"));
  auto* const socket = vm.make<Socket>(vm, TRY(object_to_construct(vm, call, kPrototype)));
  TRY(socket->open(NodeStream::Sides::kBoth, TRY(flag_option(vm, call.argument(0), "allowHalfOpen"))));
  return socket->object();
}

}  // namespace

constinit const ObjectSpec kSocketConstructor =
    class_spec({.name = "net.Socket", .properties = kStatics}, kStreamConstructor, construct_socket);

Completion<Address> address_arguments(Vm& vm, Call call) {
  const Value first = call.argument(0);
  if (first.is_callable()) return to_address(vm, {}, {});
  if (first.is_object()) {
    TRY(refuse_options(vm, first, call.callee->original_name(), "path fd lookup signal timeout onread localPort"));
    return to_address(vm, TRY(get(vm, first, "host")), TRY(get(vm, first, "port")));
  }
  const Value host = call.argument(1);
  return to_address(vm, host.is_string() || host.is_unknown() ? host : Value(), first);
}

Completion<Value> net_connect(Vm& vm, Call call) {
  const Value object =
      TRY(construct_socket(vm, {.arguments = call.arguments.first(call.argument(0).is_object() ? 1 : 0)}));
  TRY(connect_with(*actor_of<Socket>(vm, object), call));
  return object;
}

Socket::Socket(Vm& vm, Value object)
    : NodeStream(vm, object.is_object() ? object : vm.make<Object>(vm.shape_for(kPrototype))), hold(vm) {}

void Socket::trace(Tracer& tracer) const {
  NodeStream::trace(tracer);
  tracer.visit(peer_);
  tracer.visit(server_);
  tracer.visit_all(ValueList{on_parts, on_shutdown_.value_or(Value())});
  tracer.visit_all(inbox_);
  tracer.visit_all(unsent_parts_);
  tracer.visit_all(received_parts);
}

Done Socket::open(Sides sides, bool is_half_open) {
  TRY(initialize(sides, {}));
  emits_close = false;
  auto_destroys = ending() == SocketEnd::kAsAnyDuplex;
  allows_half_open = is_half_open;
  ends_output_itself = !auto_destroys;
  is_open_ = sides != Sides::kBoth;

  TRY(define_getter("connecting", call_actor<Socket, &Socket::is_connecting>));
  TRY(refuse_properties("server"));
  return ending() == SocketEnd::kOnEndOfInput ? on("finish", [this] { return request_shutdown({}); }) : Done();
}

Done Socket::connect(const Address& address) {
  if (is_open_ || destroyed) return vm_.unsupported("connecting a socket a second time");
  is_open_ = is_connecting = true;
  NodeLoop::of(vm_).clock().spend(kConnectCost);
  return Loopback::of(vm_).resolve(*this, address.host, [this, port = address.port] { return dial(port); });
}

Done Socket::dial(const std::string& port) {
  if (!is_connecting) return {};
  Loopback& loopback = Loopback::of(vm_);
  const auto found = loopback.servers.find(port);
  if (found == loopback.servers.end()) return vm_.unsupported("a connection to a server that is not the snippet's own");
  is_refused_ = found->second == nullptr;
  if (!is_refused_) {
    peer_ = vm_.make<Socket>(vm_);
    peer_->peer_ = this;
    found->second->offer(*peer_);
  }
  loopback.watch(*this);
  wake();
  return {};
}

Done Socket::accept(Server& server, bool is_half_open) {
  server_ = &server;
  TRY(open(Sides::kBoth, is_half_open));
  is_open_ = true;
  put(vm_, object().as_object(), "server", server.object());
  return read_nothing();
}

void Socket::wake() {
  const bool has_input = hold.is_active() && (!inbox_.empty() || peer_has_ended_ || is_reset_);
  const bool may_shut_down = on_shutdown_ && !network_quirks(vm_).shutdown_is_pending;
  if (!destroyed && (is_connecting || has_input || may_shut_down))
    Loopback::of(vm_).wake(*this, [this] { return poll(); });
}

Done Socket::poll() {
  if (destroyed) return {};
  if (is_connecting) return connected();
  const bool shuts_down = on_shutdown_ && !network_quirks(vm_).shutdown_is_pending;
  // A read that gets data leaves the end for the next turn, unless both ways are shut.
  const bool sees_end = inbox_.empty() || (peer_has_ended_ && has_sent_end_ && !network_quirks(vm_).end_waits_a_turn);
  if (hold.is_active() && !inbox_.empty()) {
    TRY(receive());
    if (sees_end || shuts_down) TRY(NodeLoop::of(vm_).drain());
  }
  if (hold.is_active() && sees_end && (is_reset_ || peer_has_ended_)) {
    TRY(is_reset_ ? send("destroy", {new_socket_error(vm_, "read", "ECONNRESET")}) : receive_end());
    if (shuts_down) TRY(NodeLoop::of(vm_).drain());
  }
  if (shuts_down) TRY(shut_down());
  wake();
  return {};
}

Done Socket::connected() {
  is_connecting = false;
  if (is_refused_ || is_reset_)
    return send("destroy", {new_socket_error(vm_, "connect", is_refused_ ? "ECONNREFUSED" : "ECONNRESET")});
  TRY(emit("connect"));
  if (quirks().has_close_event) TRY(emit("ready"));
  return in.flowing == false ? Done() : read_nothing();
}

Done Socket::receive() {
  const Array& parts = *vm_.new_array(std::exchange(inbox_, {}));
  if (speaks_http == is_chunk(parts.element(0))) return vm_.unsupported("HTTP with a plain socket at one end");
  if (speaks_http) received_parts.insert(received_parts.end(), parts.elements().begin(), parts.elements().end());
  if (on_parts.is_callable()) return call_back(on_parts);
  const Value chunk =
      speaks_http ? Unknown::make(vm_, UnknownType::kObject, "HTTP bytes") : TRY(join(vm_, parts.elements()));
  if (TRY(push(chunk)).is_false()) hold.set_active(false);
  return {};
}

Done Socket::receive_end() {
  hold.set_active(false);
  peer_has_ended_ = false;
  TRY(push(Value::null()));
  if (ending() <= SocketEnd::kOnShutdown && in.length == 0 && !is_writable() && out.length == 0) TRY(send("destroy"));
  TRY(read_nothing());
  if (ending() != SocketEnd::kOnEndOfInput) return {};
  if (has_sent_end_) return send("destroy");
  return out.exists && !allows_half_open ? destroy_soon() : Done();
}

Done Socket::input_ended() {
  if (auto_destroys) return {};
  if (!allows_half_open && is_writable()) {
    TRY(send("end"));
    if (quirks().remembers_errors) return {};
  }
  return !destroyed && !is_writable() && out.length == 0 ? send("destroy") : Done();
}

void Socket::reset_peer() {
  peer_->is_reset_ = true;
  peer_->wake();
}

Done Socket::destroy_soon() {
  if (is_writable()) TRY(send("end"));
  return out.finished ? send("destroy") : once("finish", [this] { return send("destroy"); });
}

Done Socket::default_read(double size) {
  if (is_connecting || !is_open_) return once("connect", [this, size] { return default_read(size); });
  if (hold.is_active() || destroyed || peer_ == nullptr) return {};
  hold.set_active(true);
  Loopback::of(vm_).watch(*this);
  wake();
  return {};
}

Done Socket::send_part(Value part, Value callback) {
  unsent_parts_.push_back(part);
  TRY(write(vm_.string("."), {}, callback));
  return {};
}

Done Socket::default_write(Value chunk, Value /*encoding*/, Value callback) {
  if (is_connecting)
    return once("connect", [this, chunk, callback] { return default_write(chunk, {}, callback); }, {chunk, callback});
  if (!is_open_ || destroyed || is_reset_ || has_written_in_vain_)
    return vm_.unsupported("writing to a socket that is not connected");
  if (speaks_http && unsent_parts_.empty()) return vm_.unsupported("writing to the socket of an HTTP message");
  if (peer_ != nullptr && length_of(chunk) != 0) {
    has_written_in_vain_ = peer_->destroyed;
    if (!speaks_http) peer_->inbox_.push_back(chunk);
    for (const Value part : std::exchange(unsent_parts_, {})) peer_->inbox_.push_back(part);
    double in_flight = 0;
    for (const Value waiting : peer_->inbox_) in_flight += length_of(waiting);
    TRY(vm_.spend(static_cast<std::int64_t>(peer_->inbox_.size())));
    if (in_flight > kMostBytesInFlight) return vm_.unsupported("more than 64 KiB in flight on a socket");
    peer_->wake();
    if (!network_quirks(vm_).shutdown_is_pending) queue_pending();
  }
  return call_back(callback);
}

// Old versions of libuv finish a write in the pending queue, and with it a shutdown that waits.
void Socket::queue_pending() {
  NodeLoop::of(vm_).post_pending(job(kShutdown, [this] { return destroyed ? Done() : shut_down(); }));
}

bool Socket::has_native(Hook hook) const {
  return hook == Hook::kWritev || (hook == Hook::kFinal && ending() != SocketEnd::kOnEndOfInput);
}

Done Socket::run_native(Hook hook, Value callback, Value chunks) {
  return hook == Hook::kWritev ? default_write(TRY(join_entries(chunks)), {}, callback) : request_shutdown(callback);
}

Done Socket::request_shutdown(Value callback) {
  if (is_connecting || destroyed || !is_open_)
    return once("connect", [this, callback] { return request_shutdown(callback); }, {callback});
  if (ending() == SocketEnd::kOnEndOfInput && (!in.exists || in.ended)) return send("destroy");
  on_shutdown_ = callback;
  if (network_quirks(vm_).shutdown_is_pending) {
    queue_pending();
  } else {
    Loopback::of(vm_).watch(*this);
    wake();
  }
  return {};
}

Done Socket::shut_down() {
  if (!on_shutdown_) return {};
  const Value callback = *std::exchange(on_shutdown_, std::nullopt);
  if (peer_ != nullptr && !destroyed && !std::exchange(has_sent_end_, true)) {
    peer_->peer_has_ended_ = true;
    peer_->wake();
  }
  TRY(call_back(callback));
  const bool is_read = !in.exists || (ending() == SocketEnd::kOnEndEvent ? in.end_emitted : in.ended);
  return !auto_destroys && !destroyed && is_read ? send("destroy") : Done();
}

Done Socket::default_destroy(Value error, Value callback) {
  is_connecting = false;
  hold.set_active(false);
  if (peer_ != nullptr) {
    // Closing with unread data resets the connection.
    if (!inbox_.empty()) reset_peer();
    if (!std::exchange(has_sent_end_, true)) peer_->peer_has_ended_ = true;
    peer_->wake();
  }
  if (is_open_) {
    Loopback::of(vm_).close(*this, [this, had_error = is_error(error)]() -> Done {
      if (on_shutdown_) {
        TRY(shut_down());
        TRY(NodeLoop::of(vm_).drain());
      }
      return emit("close", {Value::boolean(had_error)});
    });
  }
  TRY(call_back(callback, {error}));
  if (!is_open_ && quirks().has_close_event) TRY(tick([this] { return emit("close"); }));
  return server_ != nullptr ? server_->forget(*this) : Done();
}

}  // namespace loopcast::streams
