// https://w3c.github.io/FileAPI/#APIASynch

#include "hosts/browser/network/readers.h"
#include "hosts/web/base64.h"
#include "hosts/web/body.h"
#include "hosts/web/dom_exception.h"

namespace loopcast {
namespace {

constexpr JobKind kRead{Queue::kTask, "FileReader"};
constexpr Value kEmpty = Value::integer(0);
constexpr Value kLoading = Value::integer(1);
constexpr Value kDone = Value::integer(2);

Completion<Value> construct_reader(Vm& vm, const NativeCall& call) {
  EventTarget* reader = TRY(construct_instance<EventTarget>(vm, call, kFileReaderPrototype));
  reader->set_field("readyState", kEmpty);
  reader->set_field("result", Value::null());
  reader->set_field("error", Value::null());
  return reader;
}

Completion<void> end_reading(Vm& vm, EventTarget& reader, std::string_view type, Value result, Value size) {
  reader.set_field("readyState", kDone);
  reader.set_field("reading", {});
  reader.set_field("result", result);
  TRY(fire_progress(vm, reader, type, size));
  return reader.field("readyState").is(kLoading) ? Completion<void>() : fire_progress(vm, reader, "loadend", size);
}

// The values are the reader, what identifies this reading, the result, and its size.
Completion<void> deliver(Vm& vm, Values values) {
  EventTarget& reader = *values[0].as<EventTarget>();
  const auto goes_on = [&] { return reader.field("reading").is(values[1]); };
  if (goes_on()) TRY(fire_progress(vm, reader, "loadstart"));
  if (goes_on() && !values[3].is(Value::integer(0))) TRY(fire_progress(vm, reader, "progress", values[3]));
  return goes_on() ? end_reading(vm, reader, "load", values[2], values[3]) : Completion<void>();
}

Completion<Value> as_data_url(Vm& vm, const Blob& blob) {
  const std::string type = TRY(shown_text(vm, blob.field("type")));
  const std::string digits = blob.text().is_string() ? encode_base64(blob.text().as_string()->utf8()) : "⟨base64⟩";
  return text_value(vm, "data:" + (type.empty() ? "application/octet-stream" : type) + ";base64," + digits);
}

Completion<Value> start_reading(Vm& vm, const NativeCall& call) {
  EventTarget* reader = TRY(receiver<EventTarget>(vm, call));
  Blob* blob = TRY(argument_as<Blob>(vm, call.argument(0)));
  if (reader->field("readyState").is(kLoading))
    return throw_dom_exception(vm, "InvalidStateError", "it is already reading");
  const std::string name = member_name(call);
  const Value result =
      TRY(name == "readAsDataURL" ? as_data_url(vm, *blob)
                                  : convert_body(vm, name == "readAsText" ? "text" : "arrayBuffer", *blob));
  reader->set_field("readyState", kLoading);
  reader->set_field("result", Value::null());
  reader->set_field("reading", vm.new_object());
  TRY(WebHost::of(vm).post(
      TaskSource::kBlob,
      new_step(vm, kRead, deliver, {reader, reader->field("reading"), result, size_in_bytes(vm, blob->text())})));
  return Value();
}

Completion<Value> abort_reading(Vm& vm, const NativeCall& call) {
  EventTarget* reader = TRY(receiver<EventTarget>(vm, call));
  if (reader->field("readyState").is(kLoading))
    TRY(end_reading(vm, *reader, "abort", Value::null(), Value::integer(0)));
  return Value();
}

constexpr PropertySpec kStates[] = {constant("EMPTY", 0), constant("LOADING", 1), constant("DONE", 2)};
constexpr ObjectSpec kStateRows{.properties = kStates};
constexpr PropertySpec kMembers[] = {field("readyState"),
                                     field("result"),
                                     field("error"),
                                     method("readAsText", 1, start_reading),
                                     method("readAsDataURL", 1, start_reading),
                                     method("readAsArrayBuffer", 1, start_reading),
                                     method("abort", 0, abort_reading)};
constexpr PropertySpec kProgressMembers[] = {field("loaded"), getter("total", give_unknown_number)};
constexpr PropertySpec kHandlers[] = {handler("onloadstart"), handler("onprogress"), handler("onload"),
                                      handler("onabort"),     handler("onerror"),    handler("ontimeout"),
                                      handler("onloadend")};

}  // namespace

constinit const ObjectSpec kProgressHandlers{.properties = kHandlers};
LOOPCAST_INTERFACE(FileReader, .construct = construct_reader, .parent = &kEventTargetPrototype, .members = kMembers,
                   .statics = kStates, .mixins = mix(kProgressHandlers, kStateRows));
LOOPCAST_INTERFACE(ProgressEvent, .construct = construction_is_unsupported, .parent = &kEventPrototype,
                   .members = kProgressMembers);

Completion<void> fire_progress(Vm& vm, EventTarget& target, std::string_view type, Value size) {
  return target.fire(vm, new_event(vm, type, {}, kProgressEventPrototype, {{"loaded", size}}));
}

}  // namespace loopcast
