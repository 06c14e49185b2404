// https://fetch.spec.whatwg.org/#response-class, with Headers.

#include "builtins/json/json.h"
#include "hosts/web/abort_signal.h"
#include "hosts/web/body.h"
#include "hosts/web/fetch.h"
#include "machine/promise.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

// Each header is a field. Those of a server's response that the snippet has not read yet are unknown.
class Headers final : public PlatformObject {
 public:
  using PlatformObject::PlatformObject;
  bool are_unknown = false;
};

Completion<std::string> header_name(Vm& vm, Value name) { return to_ascii_lower(TRY(to_utf8(vm, name))); }

Completion<void> fill_headers(Vm& vm, Headers& headers, Value initial) {
  if (initial.is_undefined()) return {};
  if (initial.as<Array>() != nullptr || initial.as<Headers>() != nullptr) return vm.unsupported("new Headers(list)");
  for (const PropertyKey key : TRY(enumerable_own_names(vm, TRY(to_object(vm, initial))))) {
    headers.set_field(to_ascii_lower(key.utf8()), text_value(vm, TRY(shown_text(vm, TRY(get(vm, initial, key))))));
  }
  return {};
}

Completion<Value> construct_headers(Vm& vm, const NativeCall& call) {
  Headers* headers = TRY(construct_instance<Headers>(vm, call, kHeadersPrototype));
  TRY(fill_headers(vm, *headers, call.argument(0)));
  return headers;
}

Completion<Value> get_header(Vm& vm, const NativeCall& call) {
  return header_value(vm, call.this_value, call.argument(0));
}

Completion<Value> has_header(Vm& vm, const NativeCall& call) {
  return Value::boolean(!is_strictly_equal(vm, TRY(get_header(vm, call)), Value::null()));
}

Completion<Value> set_header(Vm& vm, const NativeCall& call) {
  const Value old = TRY(get_header(vm, call));
  std::string text = TRY(shown_text(vm, call.argument(1)));
  if (member_name(call) == "append" && !old.is_null()) text = TRY(shown_text(vm, old)) + ", " + text;
  call.this_value.as<Headers>()->set_field(TRY(header_name(vm, call.argument(0))), text_value(vm, text));
  return Value();
}

Completion<Value> make_response(Vm& vm, Blob* content, Value options) {
  const Value status = TRY(option(vm, options, "status"));
  const Value text = TRY(option(vm, options, "statusText"));
  PlatformObject* response =
      new_response(vm, Value::integer(status.is_undefined() ? 200 : TRY(to_int32(vm, status))),
                   text.is_undefined() ? vm.string("") : TRY(to_string(vm, text)), content, false);
  TRY(fill_headers(vm, *response->field("headers").as<Headers>(), TRY(option(vm, options, "headers"))));
  return response;
}

Completion<Value> construct_response(Vm& vm, const NativeCall& call) {
  if (call.new_target != vm.builtin(kResponseConstructor)) return vm.unsupported("class extends Response");
  const Value body = call.argument(0);
  Blob* content = body.as<Blob>();
  if (content == nullptr && !body.is_nullish()) {
    content = new_blob(vm, TRY(text_of_body(vm, body)), vm.string("text/plain;charset=UTF-8"));
  }
  return make_response(vm, content, call.argument(1));
}

Completion<Value> make_json_response(Vm& vm, const NativeCall& call) {
  const Value text = TRY(json_stringify(vm, call.argument(0)));
  if (text.is_undefined()) return throw_web_type_error(vm, "the value is not JSON");
  return make_response(vm, new_blob(vm, text, vm.string("application/json")), call.argument(1));
}

Completion<Value> read_ok(Vm& vm, const NativeCall& call) {
  return apply_binary(vm, Opcode::kLess, TRY(receiver<PlatformObject>(vm, call))->field("status"), Value::integer(300));
}

Completion<Value> consume(Vm& vm, const NativeCall& call) {
  PlatformObject* response = TRY(receiver<PlatformObject>(vm, call));
  const AbortSignal* signal = AbortSignal::of(response->field("signal"));
  const bool is_used = response->field("bodyUsed").is_true();
  if (is_used || (signal != nullptr && signal->is_aborted())) {
    return rejected_promise(vm, is_used ? new_web_type_error(vm, "the body was already read") : signal->reason());
  }
  Blob* content = response->field("content").as<Blob>();
  response->set_field("bodyUsed", Value::boolean(content != nullptr));
  const TaskSource source = response->field("is fetched").is_true() ? TaskSource::kFetchedBody : TaskSource::kMadeBody;
  return read_body(vm, source, member_name(call),
                   content != nullptr ? content : new_blob(vm, vm.string(""), vm.string("")));
}

Completion<Value> clone_response(Vm& vm, const NativeCall& call) {
  const PlatformObject* response = TRY(receiver<PlatformObject>(vm, call));
  if (response->field("bodyUsed").is_true()) return throw_web_type_error(vm, "the body was already read");
  PlatformObject* copy = new_platform_object(vm, kResponsePrototype);
  for (const char* name : {"status", "statusText", "url", "type", "redirected", "headers", "bodyUsed", "content",
                           "signal", "is fetched"}) {
    copy->set_field(name, response->field(name));
  }
  return copy;
}

constexpr PropertySpec kHeadersMembers[] = {method("get", 1, get_header), method("has", 1, has_header),
                                            open_method("set", 2, set_header), open_method("append", 2, set_header)};
constexpr PropertySpec kResponseMembers[] = {
    field("status"),
    field("statusText"),
    field("url"),
    field("type"),
    field("redirected"),
    field("headers"),
    field("bodyUsed"),
    getter("ok", read_ok),
    method("clone", 0, clone_response),
    method("text", 0, consume),
    method("json", 0, consume),
    method("blob", 0, consume),
    method("arrayBuffer", 0, consume),
};
constexpr PropertySpec kResponseStatics[] = {open_method("json", 1, make_json_response)};

}  // namespace

LOOPCAST_INTERFACE(Headers, .construct = construct_headers, .members = kHeadersMembers);
LOOPCAST_INTERFACE(Response, .construct = construct_response, .members = kResponseMembers, .statics = kResponseStatics);

PlatformObject* new_response(Vm& vm, Value status, Value status_text, Blob* content, bool has_unknown_headers) {
  auto* headers = new_platform_object<Headers>(vm, kHeadersPrototype);
  headers->are_unknown = has_unknown_headers;
  if (content != nullptr) headers->set_field("content-type", content->field("type"));
  return new_platform_object(vm, kResponsePrototype,
                             {{"status", status},
                              {"statusText", status_text},
                              {"url", vm.string("")},
                              {"type", vm.string("default")},
                              {"redirected", Value::boolean(false)},
                              {"headers", headers},
                              {"bodyUsed", Value::boolean(false)},
                              {"content", Value::object_or_null(content)}});
}

Completion<Value> header_value(Vm& vm, Value headers, Value name) {
  Headers* list = TRY(argument_as<Headers>(vm, headers));
  const std::string key = TRY(header_name(vm, name));
  if (list->are_unknown && list->field(key).is_undefined()) {
    list->set_field(key, Unknown::make(vm, UnknownType::kAnything, "the header " + key));
  }
  return list->field(key).is_undefined() ? Value::null() : list->field(key);
}

}  // namespace loopcast
