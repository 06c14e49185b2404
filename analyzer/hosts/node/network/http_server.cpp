// https://nodejs.org/api/http.html#class-httpserver

#include <algorithm>

#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/node/network/http_message.h"
#include "hosts/node/network/network.h"
#include "hosts/node/network/server.h"
#include "machine/unknown.h"

namespace loopcast::streams {
namespace {

using Call = const NativeCall&;

constexpr int kKeepAliveMs = 5000;
constexpr int kOk = 200;
constexpr int kNoContent = 204;
constexpr int kNotModified = 304;
constexpr int kLastStatus = 999;

Value status_text(Vm& vm, int code) {
  constexpr std::pair<int, std::string_view> kCommon[] = {{200, "OK"},
                                                          {201, "Created"},
                                                          {202, "Accepted"},
                                                          {204, "No Content"},
                                                          {301, "Moved Permanently"},
                                                          {302, "Found"},
                                                          {304, "Not Modified"},
                                                          {400, "Bad Request"},
                                                          {401, "Unauthorized"},
                                                          {403, "Forbidden"},
                                                          {404, "Not Found"},
                                                          {500, "Internal Server Error"},
                                                          {503, "Service Unavailable"}};
  for (const auto& [number, text] : kCommon) {
    if (number == code) return vm.string(text);
  }
  return Unknown::make(vm, UnknownType::kString, "status message");
}

extern const ObjectSpec kResponsePrototype, kHttpServerConstructor;

class Response final : public Outgoing {
 public:
  explicit Response(Vm& vm) : Outgoing(vm, kResponsePrototype) {}

  Done open(Socket& socket, Value request, bool keeps_alive) {
    keeps_alive_ = keeps_alive;
    has_body_ = TRY(to_utf8(vm_, TRY(get(vm_, request, "method")))) != "HEAD";
    TRY(initialize_emitter(vm_, object().as_object()));
    TRY(define_getter("finished", call_actor<Outgoing, &Outgoing::has_ended>));
    TRY(refuse_properties("req connection writable destroyed sendDate shouldKeepAlive chunkedEncoding"));
    return attach(socket);
  }
  [[nodiscard]] bool keeps_alive() const { return keeps_alive_; }

  Done write_head(Call call) {
    const bool has_message = call.argument(1).is_string();
    if (!has_head) {
      TRY(set(vm_, object(), "statusCode", call.argument(0)));
      if (has_message) TRY(set(vm_, object(), "statusMessage", call.argument(1)));
      TRY(set_headers(call.argument(has_message ? 2 : 1)));
    }
    return seal_head();
  }

 private:
  Done describe(Object* head, Object* headers) override {
    const Value status = TRY(get(vm_, object(), "statusCode"));
    if (!status.is_int() || status.as_int() < kOk || status.as_int() > kLastStatus)
      return vm_.unsupported("this status code");
    if (status.as_int() == kNoContent || status.as_int() == kNotModified) has_body_ = false;
    if (TRY(get(vm_, object(), "statusMessage")).is_undefined())
      TRY(set(vm_, object(), "statusMessage", status_text(vm_, status.as_int())));
    put(vm_, head, "url", vm_.string(""));
    put(vm_, head, "method", Value::null());
    put(vm_, head, "statusCode", status);
    put(vm_, head, "statusMessage", TRY(get(vm_, object(), "statusMessage")));
    if (!TRY(has_own_property(vm_, headers, "date")))
      put(vm_, headers, "date", Unknown::make(vm_, UnknownType::kString, "date"));
    if (keeps_alive_ && quirks().remembers_errors && !TRY(has_own_property(vm_, headers, "connection"))) {
      put(vm_, headers, "connection", vm_.string("keep-alive"));
      put(vm_, headers, "keep-alive", vm_.string("timeout=5"));
    }
    return {};
  }
};

// The server's side of one connection.
class Exchange final : public Actor {
 public:
  Exchange(Server& server, Socket& socket) : Actor(server.vm()), server_(server), socket_(socket) {}
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit(&server_);
    tracer.visit(&socket_);
    tracer.visit(request_);
    tracer.visit(response_);
    tracer.visit(idle_timer_);
  }

  Done start() {
    socket_.speaks_http = true;
    socket_.on_parts = function([this] { return parse(); });
    const Value socket = socket_.object();
    TRY(listen(socket, "error", [] { return Done(); }));
    TRY(listen(socket, "data", [] { return Done(); }));
    TRY(listen(socket, "end", [this] { return socket_.is_writable() ? socket_.send("end") : Done(); }));
    return listen(socket, "close", [this] {
      const bool is_cut = response_ != nullptr && !response_->has_finished;
      return is_cut ? vm_.unsupported("an HTTP connection that closes before the response") : stop_idle_timer();
    });
  }

  Done close_if_idle() {
    const bool is_idle = request_ != nullptr && request_->is_complete && response_->has_ended;
    return is_idle ? socket_.send("destroy") : Done();
  }

 private:
  [[nodiscard]] const JobKind& tick_kind() const override { return kHttpTick; }

  Done parse() {
    while (Part* const part = take_part(socket_)) {
      TRY(part->kind == Part::Kind::kHead ? begin(*part) : request_->receive(*part));
      // Node's parser hands over a piece of the body as a callback of its own.
      if (part->kind == Part::Kind::kBody) TRY(NodeLoop::of(vm_).drain());
    }
    return {};
  }

  Done begin(const Part& head) {
    TRY(stop_idle_timer());
    request_ = vm_.make<Incoming>(socket_);
    TRY(request_->open(head));
    response_ = vm_.make<Response>(vm_);
    TRY(response_->open(socket_, request_->object(), head.keeps_alive));
    TRY(listen(response_->object(), "finish", [this] { return finish(); }));
    return server_.emit("request", {request_->object(), response_->object()});
  }

  Done finish() {
    Incoming* const request = request_;
    if (!request->is_consumed && !request->in.resume_queued) TRY(request->discard());
    const HttpClose closing = network_quirks(vm_).http_close;
    if (closing == HttpClose::kResponseFinish) {
      const Step close = [request] { return request->emit("close"); };
      TRY(request->in.end_emitted || !quirks().remembers_errors ? close() : request->on("end", close));
    }
    if (closing != HttpClose::kSocket) TRY(response_->tick([response = response_] { return response->emit("close"); }));
    if (!response_->keeps_alive()) return socket_.destroy_soon();
    const Value expire = function([this] { return socket_.send("destroy"); });
    idle_timer_ =
        TRY(call(vm_, vm_.original_method(kTimerGlobals, "setTimeout"), {}, {expire, Value::integer(kKeepAliveMs)}));
    return send(idle_timer_, "unref");
  }

  Done stop_idle_timer() {
    return idle_timer_.is_undefined() ? Done()
                                      : call_back(vm_.original_method(kTimerGlobals, "clearTimeout"), {idle_timer_});
  }

  Server& server_;
  Socket& socket_;
  Incoming* request_ = nullptr;
  Response* response_ = nullptr;
  Value idle_timer_;
};

class HttpServer final : public Server {
 public:
  using Server::Server;
  void trace(Tracer& tracer) const override {
    Server::trace(tracer);
    tracer.visit_all(exchanges_);
  }

  Done start(Call call) {
    allows_half_open_ = true;
    TRY(initialize(call, "request"));
    TRY(refuse_properties("timeout keepAliveTimeout headersTimeout requestTimeout"));
    return on("connection", [this](Value object) -> Done {
      auto* const socket = actor_of<Socket>(vm_, object);
      if (socket == nullptr) return vm_.unsupported("HTTP over something other than a socket");
      return exchanges_.emplace_back(vm_.make<Exchange>(*this, *socket))->start();
    });
  }

  Done close(Call call) override {
    if (network_quirks(vm_).keeps_connections_alive) TRY(close_idle());
    return Server::close(call);
  }

  Done close_idle() {
    for (Exchange* const exchange : std::vector(exchanges_)) TRY(exchange->close_if_idle());
    return {};
  }

 private:
  std::vector<Exchange*> exchanges_;
};

constexpr PropertySpec kResponseProperties[] = {actor_method<Response, &Response::write_head>("writeHead", 3),
                                                constant("statusCode", kOk).with(kPlainProperty),
                                                computed("statusMessage", [](Vm& /*vm*/) { return Value(); })};
constinit const ObjectSpec kResponsePrototype{.name = "http.ServerResponse.prototype",
                                              .properties = kResponseProperties,
                                              .prototype = &kOutgoingPrototype,
                                              .is_partial = true};

constexpr PropertySpec kServerProperties[] = {
    link("constructor", kHttpServerConstructor), alias("close", kServerPrototype, "close"),
    actor_method<HttpServer, &HttpServer::close_idle>("closeIdleConnections", 0)};
constexpr ObjectSpec kHttpServerPrototype{.name = "http.Server.prototype",
                                          .properties = kServerProperties,
                                          .prototype = &kServerPrototype,
                                          .is_partial = true};

Completion<Value> construct_server(Vm& vm, Call call) {
  auto* const server = vm.make<HttpServer>(vm, TRY(object_to_construct(vm, call, kHttpServerPrototype)));
  TRY(server->start(call));
  return server->object();
}

constexpr PropertySpec kServerStatics[] = {link("prototype", kHttpServerPrototype)};
constinit const ObjectSpec kHttpServerConstructor =
    class_spec({.name = "http.Server", .properties = kServerStatics}, kServerConstructor, construct_server);

constexpr PropertySpec kModuleProperties[] = {
    method("createServer", 2, construct_server),
    open_method("request", 3, http_request),
    open_method("get", 3, http_get),
    link("Server", kHttpServerConstructor),
};

}  // namespace

constinit const ObjectSpec kHttpModule{
    .name = "http", .properties = kModuleProperties, .is_partial = true, .is_enumerable = true};

}  // namespace loopcast::streams
