// https://xhr.spec.whatwg.org/. A response arrives in one piece.

#include "hosts/browser/network/readers.h"
#include "hosts/web/body.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/fetch.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

constexpr JobKind kResponse{Queue::kTask, "XMLHttpRequest"};
constexpr JobKind kTimeout{Queue::kTimer, "XMLHttpRequest"};

class Request final : public EventTarget {
 public:
  enum class State : std::uint8_t { kUnsent, kOpened, kHeadersReceived, kLoading, kDone };
  using EventTarget::EventTarget;

  [[nodiscard]] PlatformObject* response() const { return field("answer").as<PlatformObject>(); }
  [[nodiscard]] Blob& content() const { return *response()->field("content").as<Blob>(); }
  [[nodiscard]] bool is_sending(Value round) const { return is_sent && round.as_int() == rounds; }

  Completion<void> enter(Vm& vm, State next) {
    state = next;
    return fire(vm, "readystatechange");
  }
  Completion<void> finish(Vm& vm, std::string_view outcome, Value size = Value::integer(0)) {
    is_sent = false;
    if (outcome != "load") set_field("answer", {});
    TRY(enter(vm, State::kDone));
    TRY(fire_progress(vm, *this, outcome, size));
    return fire_progress(vm, *this, "loadend", size);
  }

  std::string url;
  State state = State::kUnsent;
  std::int32_t rounds = 0;  // Of open(), so that the answer to an earlier one is dropped.
  bool is_sent = false;
  bool is_async = true;
};

using State = Request::State;

Completion<Value> construct_request(Vm& vm, const NativeCall& call) {
  Request* request = TRY(construct_instance<Request>(vm, call, kXMLHttpRequestPrototype));
  request->set_field("responseType", vm.string(""));
  request->set_field("timeout", Value::integer(0));
  request->set_field("withCredentials", Value::boolean(false));
  return request;
}

Completion<Value> open(Vm& vm, const NativeCall& call) {
  Request* request = TRY(receiver<Request>(vm, call));
  if (call.arguments.size() < 2) return throw_web_type_error(vm, "open needs two arguments");
  request->url = TRY(shown_text(vm, call.argument(1)));
  request->is_async = call.arguments.size() < 3 || to_boolean(vm, call.argument(2));
  request->is_sent = false;
  request->set_field("answer", {});
  ++request->rounds;
  if (request->state != State::kOpened) TRY(request->enter(vm, State::kOpened));
  return Value();
}

// The values are the request, its round, and the response or null.
Completion<void> receive(Vm& vm, Values values) {
  Request& request = *values[0].as<Request>();
  if (!request.is_sending(values[1])) return {};
  if (values[2].is_null()) return request.finish(vm, "error");
  request.set_field("answer", values[2]);
  const Value size = size_in_bytes(vm, request.content().text());
  const bool lags = RuntimeHost::of(vm).profile().browser.progress_lags;
  const bool repeats = lags && request.url.starts_with("data:");
  const Value so_far = lags ? Unknown::make_number(vm, "loaded", {0, INFINITY}, true) : size;
  if (request.is_async) {
    TRY(request.enter(vm, State::kHeadersReceived));
    const bool has_body = !size.is(Value::integer(0));
    if (has_body && request.is_sending(values[1])) TRY(request.enter(vm, State::kLoading));
    for (int count = repeats ? 2 : 1; count > 0 && has_body && request.is_sending(values[1]); --count)
      TRY(fire_progress(vm, request, "progress", so_far));
  }
  return request.is_sending(values[1]) ? request.finish(vm, "load", repeats ? so_far : size) : Completion<void>();
}

Completion<void> time_out(Vm& vm, Values values) {
  Request& request = *values[0].as<Request>();
  return request.is_sending(values[1]) ? request.finish(vm, "timeout") : Completion<void>();
}

Completion<Request*> opened_receiver(Vm& vm, const NativeCall& call) {
  Request* request = TRY(receiver<Request>(vm, call));
  if (request->state == State::kOpened && !request->is_sent) return request;
  return throw_dom_exception(vm, "InvalidStateError", "the request is not open");
}

Completion<Value> send(Vm& vm, const NativeCall& call) {
  Request* self = TRY(opened_receiver(vm, call));
  const Value round = Value::integer(self->rounds);
  self->is_sent = true;
  if (self->is_async) TRY(fire_progress(vm, *self, "loadstart"));
  if (!self->is_sending(round)) return Value();
  const RequestAnswer answer = TRY(request(vm, self->url));
  Job* arrival = new_step(vm, kResponse, receive, {self, round, Value::object_or_null(answer.response)});
  if (!self->is_async) {
    if (answer.response == nullptr) {
      self->state = State::kDone;
      return throw_dom_exception(vm, "NetworkError", "the request failed");
    }
    TRY(arrival->run(vm));
    return Value();
  }
  WebHost& host = WebHost::of(vm);
  TRY(host.post(answer.source == TaskSource::kDataResponse ? TaskSource::kOther : answer.source, arrival));
  const std::uint32_t timeout = TRY(to_uint32(vm, self->field("timeout")));
  if (timeout > 0) TRY(host.post_after(new_step(vm, kTimeout, time_out, {self, round}), timeout));
  return Value();
}

Completion<Value> abort(Vm& vm, const NativeCall& call) {
  Request* request = TRY(receiver<Request>(vm, call));
  if (request->is_sent) TRY(request->finish(vm, "abort"));
  if (request->state != State::kDone) return Value();
  request->state = State::kUnsent;
  request->set_field("answer", {});
  return Value();
}

Completion<Value> set_request_header(Vm& vm, const NativeCall& call) {
  TRY(opened_receiver(vm, call));
  return Value();
}

Completion<Value> read_state(Vm& vm, const NativeCall& call) {
  return Value::integer(static_cast<int>(TRY(receiver<Request>(vm, call))->state));
}

// status, statusText and responseURL.
Completion<Value> read_from_response(Vm& vm, const NativeCall& call) {
  const PlatformObject* response = TRY(receiver<Request>(vm, call))->response();
  const std::string name = member_name(call);
  if (response != nullptr) return response->field(name == "responseURL" ? "url" : name);
  return name == "status" ? Value::integer(0) : vm.string("");
}

Completion<Value> get_response_header(Vm& vm, const NativeCall& call) {
  const PlatformObject* response = TRY(receiver<Request>(vm, call))->response();
  return response != nullptr ? header_value(vm, response->field("headers"), call.argument(0)) : Value::null();
}

Completion<Value> read_response(Vm& vm, const NativeCall& call) {
  Request* request = TRY(receiver<Request>(vm, call));
  const std::string format = TRY(to_utf8(vm, request->field("responseType")));
  if (format.empty() || format == "text") {
    return request->response() != nullptr && request->state >= State::kLoading ? request->content().text()
                                                                               : vm.string("");
  }
  if (member_name(call) == "responseText")
    return throw_dom_exception(vm, "InvalidStateError", "the response is not text");
  if (!is_one_of(format, "json blob arraybuffer")) return vm.unsupported("responseType = '" + format + "'");
  PlatformObject* response = request->response();
  if (response == nullptr || request->state != State::kDone) return Value::null();
  if (response->field("converted").is_undefined()) {
    const Completion<Value> converted = convert_body(vm, format, request->content());
    if (converted.is_abrupt()) TRY(vm.catch_exception());
    response->set_field("converted", converted.is_abrupt() ? Value::null() : converted.value());
  }
  return response->field("converted");
}

constexpr PropertySpec kStates[] = {constant("UNSENT", 0), constant("OPENED", 1), constant("HEADERS_RECEIVED", 2),
                                    constant("LOADING", 3), constant("DONE", 4)};
constexpr ObjectSpec kStateRows{.properties = kStates};
constexpr PropertySpec kMembers[] = {
    open_method("open", 2, open),
    open_method("send", 0, send),
    method("abort", 0, abort),
    open_method("setRequestHeader", 2, set_request_header),
    method("getResponseHeader", 1, get_response_header),
    method("getAllResponseHeaders", 0, give_unknown_string),
    getter("readyState", read_state),
    getter("status", read_from_response),
    getter("statusText", read_from_response),
    getter("responseURL", read_from_response),
    getter("response", read_response),
    getter("responseText", read_response),
    writable_field("responseType"),
    writable_field("timeout"),
    writable_field("withCredentials"),
    handler("onreadystatechange"),
};

}  // namespace

LOOPCAST_INTERFACE(XMLHttpRequest, .construct = construct_request, .parent = &kEventTargetPrototype,
                   .members = kMembers, .statics = kStates, .mixins = mix(kProgressHandlers, kStateRows));

}  // namespace loopcast
