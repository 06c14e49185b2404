#include "hosts/node/network/server.h"

#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/network/network.h"
#include "hosts/node/network/socket.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/messages/network.h"

namespace loopcast::streams {
namespace {

constexpr JobKind kListen{Queue::kPoll, "server.listen"};
constexpr Interval kChosenPorts{1024, 65535};
constexpr Cost kListenCost{500, 1500, 4000};

Completion<Value> construct_server(Vm& vm, const NativeCall& call) {
  auto* const server = vm.make<Server>(vm, TRY(object_to_construct(vm, call, kServerPrototype)));
  TRY(server->initialize(call, "connection"));
  return server->object();
}

constexpr PropertySpec kProperties[] = {
    link("constructor", kServerConstructor),
    actor_method<Server, &Server::listen_on>("listen", 0),
    actor_method<Server, &Server::close>("close", 1),
    actor_method<Server, &Server::address>("address", 0),
    actor_method<Server, set_referenced<Server, true>>("ref", 0),
    actor_method<Server, set_referenced<Server, false>>("unref", 0),
    actor_getter<Server, &Server::is_listening>("listening"),
};
constexpr PropertySpec kStatics[] = {link("prototype", kServerPrototype)};
constexpr PropertySpec kModuleProperties[] = {
    method("createServer", 2, construct_server),
    open_method("connect", 0, net_connect),
    alias("createConnection", kNetModule, "connect"),
    link("Server", kServerConstructor),
    link("Socket", kSocketConstructor),
};

}  // namespace

constinit const ObjectSpec kServerPrototype{.name = "net.Server.prototype",
                                            .properties = kProperties,
                                            .prototype = &kEventEmitterPrototype,
                                            .is_partial = true};
constinit const ObjectSpec kServerConstructor =
    class_spec({.name = "net.Server", .properties = kStatics}, kEventEmitterConstructor, construct_server);
constinit const ObjectSpec kNetModule{
    .name = "net", .properties = kModuleProperties, .is_partial = true, .is_enumerable = true};

void Server::trace(Tracer& tracer) const {
  Actor::trace(tracer);
  tracer.visit(port_);
  tracer.visit_all(backlog_);
  tracer.visit_all(connections_);
}

Done Server::initialize(const NativeCall& call, std::string_view event) {
  TRY(require_io(vm_, kListen));
  TRY(refuse_options(vm_, call.argument(0), "a server", "pauseOnConnect highWaterMark IncomingMessage ServerResponse"));
  allows_half_open_ |= TRY(flag_option(vm_, call.argument(0), "allowHalfOpen"));
  TRY(initialize_emitter(vm_, object().as_object()));
  TRY(refuse_properties("maxConnections"));
  const Value listener = trailing_callback(call);
  return listener.is_callable() ? add_listener(vm_, object(), event, listener) : Done();
}

Done Server::listen_on(const NativeCall& call) {
  if (is_listening()) {
    return vm_.throw_value(
        new_error("ERR_SERVER_ALREADY_LISTEN", "Listen method has been called more than once without closing."));
  }

  const Address wanted = TRY(address_arguments(vm_, call));
  if (const Value callback = trailing_callback(call); callback.is_callable())
    TRY(add_once_listener(vm_, object(), "listening", callback));
  NodeLoop::of(vm_).clock().spend(kListenCost);
  if (wanted.host.empty()) return bind(wanted);
  return Loopback::of(vm_).resolve(*this, wanted.host, [this, wanted] { return bind(wanted); });
}

Done Server::bind(const Address& wanted) {
  Loopback& loopback = Loopback::of(vm_);
  address_ = wanted;
  if (wanted.port == "0") {
    const int number = ++loopback.chosen_ports;
    port_ = Unknown::make_number(vm_, number == 1 ? "port" : "port " + std::to_string(number), kChosenPorts, true);
    address_.port = port_.as_unknown()->shown();
  } else {
    port_ =
        wanted.port.starts_with("⟨") ? Unknown::make_text(vm_, wanted.port) : Value::integer(std::stoi(wanted.port));
  }
  Server*& owner = loopback.servers[address_.port];
  if (owner != nullptr) return tick([this] { return emit("error", {new_socket_error(vm_, "listen", "EADDRINUSE")}); });
  owner = this;
  if (wanted.port != "0") assume(vm_, say(messages::network::kPortIsFree, wanted.port));
  hold.set_active(true);
  loopback.watch(*this);
  return tick([this] { return is_listening() ? emit("listening") : Done(); });
}

Completion<Value> Server::address() {
  if (!is_listening()) return Value::null();
  const bool is_literal = !address_.host.empty() && address_.host != "localhost";
  const auto field = [&](std::string_view known, const char* name) {
    return is_literal ? Value(vm_.string(known)) : Unknown::make(vm_, UnknownType::kString, name);
  };
  Object* const result = vm_.new_object();
  put(vm_, result, "address", field(address_.host, "address"));
  put(vm_, result, "family", field("IPv4", "family"));
  put(vm_, result, "port", port_);
  return result;
}

void Server::offer(Socket& socket) {
  backlog_.push_back(&socket);
  wake();
}

void Server::wake() {
  if (!backlog_.empty()) Loopback::of(vm_).wake(*this, [this] { return accept(); });
}

Done Server::accept() {
  while (!backlog_.empty()) {
    Socket* const socket = backlog_.front();
    backlog_.pop_front();
    connections_.push_back(socket);
    TRY(socket->accept(*this, allows_half_open_));
    TRY(emit("connection", {vm_.keep(socket)->object()}));
    if (network_quirks(vm_).accepts_one_per_turn) break;
    if (!backlog_.empty()) TRY(NodeLoop::of(vm_).drain());
  }
  wake();
  return {};
}

Done Server::forget(Socket& socket) {
  std::erase(connections_, &socket);
  return close_if_drained();
}

Done Server::close(const NativeCall& call) {
  if (const Value callback = call.argument(0); callback.is_callable()) {
    const Step refuse = [this, callback] {
      return call_back(callback, {new_error("ERR_SERVER_NOT_RUNNING", "Server is not running.")});
    };
    TRY(add_once_listener(vm_, object(), "close", is_listening() ? callback : function(refuse, {callback})));
  }
  if (is_listening()) Loopback::of(vm_).servers[address_.port] = nullptr;
  hold.set_active(false);
  for (Socket* const socket : std::exchange(backlog_, {})) socket->reset_peer();
  return close_if_drained();
}

Done Server::close_if_drained() {
  return is_listening() || !connections_.empty() ? Done() : tick([this] { return emit("close"); });
}

}  // namespace loopcast::streams
