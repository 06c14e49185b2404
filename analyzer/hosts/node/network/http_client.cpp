// https://nodejs.org/api/http.html#class-httpclientrequest

#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/network/http_message.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast::streams {
namespace {

constexpr JobKind kRequest{Queue::kPoll, "http.request"};
constexpr Cost kRequestCost{1000, 3000, 8000};

constexpr ObjectSpec kPrototype{
    .name = "http.ClientRequest.prototype", .prototype = &kOutgoingPrototype, .is_partial = true};

// Only URLs that need no escaping.
Done add_url(Vm& vm, Object* options, Value url) {
  constexpr std::string_view kScheme = "http://";
  const std::string text = TRY(shown_text(vm, url));
  const std::size_t colon = text.find(':', kScheme.size());
  const std::size_t path = std::min(text.find('/', kScheme.size()), text.size());
  if (!text.starts_with(kScheme) || colon >= path || text.find_first_of(" #\"<>\\", path) != std::string::npos ||
      text.find("/.", path) != std::string::npos)
    return vm.unsupported("a request for " + text);
  put(vm, options, "hostname", vm.string(text.substr(kScheme.size(), colon - kScheme.size())));
  put(vm, options, "port", vm.string(text.substr(colon + 1, path - colon - 1)));
  put(vm, options, "path", text_value(vm, path == text.size() ? "/" : text.substr(path)));
  return {};
}

class Request final : public Outgoing {
 public:
  explicit Request(Vm& vm) : Outgoing(vm, kPrototype) {}
  void trace(Tracer& tracer) const override {
    Outgoing::trace(tracer);
    tracer.visit(response_);
  }

  Done start(Value options, Value callback) {
    TRY(refuse_options(vm_, options, kRequest.api, "auth createConnection lookup signal socketPath timeout protocol"));
    const Value agent = TRY(get(vm_, options, "agent"));
    if (!agent.is_nullish() && !agent.is_false()) return vm_.unsupported("an HTTP agent");
    is_pooled_ = keeps_alive_ = agent.is_nullish() && network_quirks(vm_).keeps_connections_alive;
    const Value hostname = TRY(get(vm_, options, "hostname"));
    address_ = TRY(to_address(vm_, hostname.is_nullish() ? TRY(get(vm_, options, "host")) : hostname,
                              TRY(get(vm_, options, "port"))));
    if (address_.host.empty()) address_.host = "localhost";

    Object* const request = object().as_object();
    TRY(initialize_emitter(vm_, request));
    const Value given = TRY(get(vm_, options, "method"));
    const Value method = given.is_nullish() ? vm_.string("GET") : TRY(invoke(vm_, given, "toUpperCase"));
    const std::string verb = TRY(to_utf8(vm_, method));
    if (!is_one_of(verb, "GET HEAD DELETE OPTIONS POST PUT PATCH")) return vm_.unsupported("the HTTP method " + verb);
    declares_empty_body_ = verb.starts_with('P');
    const Value path = TRY(get(vm_, options, "path"));
    put(vm_, request, "method", method);
    put(vm_, request, "path", path.is_nullish() ? vm_.string("/") : path);
    put(vm_, request, "socket", Value::null());
    TRY(define_getter("finished", call_actor<Outgoing, &Outgoing::has_ended>));
    TRY(refuse_properties("res agent aborted destroyed host protocol reusedSocket connection writable"));
    if (callback.is_callable()) TRY(add_once_listener(vm_, request, "response", callback));
    TRY(set_headers(TRY(get(vm_, options, "headers"))));
    if (TRY(header(vm_.string("host"))).is_undefined())
      TRY(set_header(vm_.string("host"), text_value(vm_, address_.host + ':' + address_.port)));

    Socket* const socket = TRY(find_socket());
    return tick([this, socket] { return use(*socket); }, {socket->object()});
  }

 private:
  Done describe(Object* head, Object* /*headers*/) override {
    put(vm_, head, "url", TRY(get(vm_, object(), "path")));
    put(vm_, head, "method", TRY(get(vm_, object(), "method")));
    put(vm_, head, "statusCode", Value::null());
    put(vm_, head, "statusMessage", Value::null());
    return {};
  }

  [[nodiscard]] std::string pool_name() const { return address_.host + ':' + address_.port; }

  Completion<Socket*> find_socket() {
    auto& idle = Loopback::of(vm_).idle_clients;
    while (is_pooled_ && idle.contains(pool_name())) {
      auto* const socket =
          vm_.keep(dynamic_cast<Socket*>(idle.extract(std::prev(idle.upper_bound(pool_name()))).mapped()));
      socket->hold.set_referenced(true);
      if (!socket->destroyed) return socket;
    }
    NodeLoop::of(vm_).clock().spend(kRequestCost);
    auto* const socket = vm_.make<Socket>(vm_);
    socket->speaks_http = true;
    TRY(socket->open(NodeStream::Sides::kBoth, false));
    TRY(socket->connect(address_));
    return socket;
  }

  Done use(Socket& socket) {
    socket_ = &socket;
    TRY(listen(socket.object(), "error", [this](Value error) { return report(error); }));
    TRY(listen(socket.object(), "data", [this] { return parse(); }));
    TRY(listen(socket.object(), "end", [this]() -> Done {
      if (response_ == nullptr) TRY(hang_up());
      return socket_->send("destroy");
    }));
    TRY(listen(socket.object(), "close", [this] { return socket_closed(); }));
    socket_ = nullptr;
    put(vm_, object().as_object(), "socket", socket.object());
    TRY(emit("socket", {socket.object()}));
    return attach(socket);
  }

  Done parse() {
    while (Part* const part = take_part(*socket_)) {
      if (part->kind != Part::Kind::kHead) {
        TRY(response_->receive(*part));
        continue;
      }
      keeps_alive_ &= part->keeps_alive;
      response_ = vm_.make<Incoming>(*socket_);
      TRY(response_->open(*part));
      TRY(listen(response_->object(), "end", [this] { return release(); }));
      if (!TRY(loopcast::emit(vm_, object(), "response", {response_->object()}))) TRY(response_->discard());
    }
    return {};
  }

  Done release() {
    if (!keeps_alive_) return socket_->is_writable() && !socket_->destroyed ? socket_->destroy_soon() : Done();
    if (!has_finished) return vm_.unsupported("an HTTP response that ends before its request");
    TRY(stop_listening());
    return tick([this]() -> Done {
      TRY(emit("close"));
      if (!is_pooled_) return socket_->send("destroy");
      socket_->hold.set_referenced(false);
      Loopback::of(vm_).idle_clients.emplace(pool_name(), socket_);
      return Done();
    });
  }

  Done report(Value error) {
    has_error_ = true;
    return emit("error", {error});
  }

  Done hang_up() {
    if (has_error_) return {};
    Object* const error = vm_.new_error(ErrorType::kError, "socket hang up");
    put(vm_, error, "code", vm_.string("ECONNRESET"));
    return report(error);
  }

  Done socket_closed() {
    if (response_ == nullptr) {
      if (!quirks().has_close_event) TRY(emit("close"));
      TRY(hang_up());
      return quirks().has_close_event ? emit("close") : Done();
    }
    if (!response_->is_complete) return vm_.unsupported("an HTTP response that is cut short");
    TRY(emit("close"));
    if (network_quirks(vm_).http_close >= HttpClose::kAutoDestroy) return {};
    const Step close = [response = response_] { return response->emit("close"); };
    if (!response_->in.end_emitted) return response_->on("end", close);
    return quirks().has_close_event ? close() : Done();
  }

  Address address_;
  Incoming* response_ = nullptr;
  bool is_pooled_ = false;
  bool has_error_ = false;
};

}  // namespace

Completion<Value> http_request(Vm& vm, const NativeCall& call) {
  TRY(require_io(vm, kRequest));
  Object* const options = vm.new_object();
  const Value first = call.argument(0);
  if (first.is_object()) {
    TRY(copy_data_properties(vm, options, first));
  } else {
    TRY(add_url(vm, options, first));
    if (const Value more = call.argument(1); more.is_object() && !more.is_callable()) {
      if (!RuntimeHost::of(vm).profile().streams.has_close_event) return vm.unsupported("a URL together with options");
      TRY(copy_data_properties(vm, options, more));
    }
  }
  auto* const request = vm.make<Request>(vm);
  TRY(request->start(options, trailing_callback(call)));
  return request->object();
}

Completion<Value> http_get(Vm& vm, const NativeCall& call) {
  const Value request = TRY(http_request(vm, call));
  TRY(invoke(vm, request, "end"));
  return request;
}

}  // namespace loopcast::streams
