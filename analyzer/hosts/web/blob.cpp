#include "hosts/web/blob.h"

#include <map>

#include "hosts/run_state.h"
#include "hosts/web/base64.h"
#include "hosts/web/body.h"
#include "machine/iteration.h"
#include "machine/unknown.h"
#include "source/ascii.h"
#include "source/digits.h"

namespace loopcast {
namespace {

constexpr std::string_view kDataScheme = "data:";
constexpr std::string_view kBlobScheme = "blob:";
constexpr std::string_view kBase64Mark = ";base64";

Completion<Value> construct_blob(Vm& vm, const NativeCall& call) {
  Blob* blob = TRY(construct_instance<Blob>(vm, call, kBlobPrototype));
  Array* parts = vm.new_array();
  if (!call.argument(0).is_undefined()) TRY(append_all(vm, *parts, call.argument(0)));
  std::string text;
  for (const Value part : parts->elements()) {
    text += TRY(shown_text(vm, TRY(text_of_body(vm, part))));
    TRY(vm.check_string_length(static_cast<double>(text.size())));
  }
  const Value type = TRY(option(vm, call.argument(1), "type"));
  blob->set_field("text", text_value(vm, text));
  blob->set_field("type", vm.string(type.is_undefined() ? "" : to_ascii_lower(TRY(to_utf8(vm, type)))));
  return blob;
}

Completion<Value> read_size(Vm& vm, const NativeCall& call) {
  return size_in_bytes(vm, TRY(receiver<Blob>(vm, call))->text());
}

Completion<Value> read_blob(Vm& vm, const NativeCall& call) {
  return read_body(vm, TaskSource::kBlob, member_name(call), TRY(receiver<Blob>(vm, call)));
}

struct ObjectUrls final : Cell {
  static constexpr std::string_view kSlot = "object URLs";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : blobs) tracer.visit(entry.second);
  }
  std::map<std::string, Blob*> blobs;  // Null once it is revoked.
};

Completion<Value> create_object_url(Vm& vm, const NativeCall& call) {
  Blob* blob = TRY(argument_as<Blob>(vm, call.argument(0)));
  auto& blobs = run_state<ObjectUrls>(vm).blobs;
  const std::string url = std::string(kBlobScheme) + "⟨id " + std::to_string(blobs.size() + 1) + "⟩";
  blobs[url] = blob;
  return text_value(vm, url);
}

Completion<Value> revoke_object_url(Vm& vm, const NativeCall& call) {
  const std::string url = TRY(shown_text(vm, call.argument(0)));
  run_state<ObjectUrls>(vm).blobs[url] = nullptr;
  return Value();
}

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escape =
        text[at] == '%' && at + 2 < text.size() && digit_value(text[at + 1]) < 16 && digit_value(text[at + 2]) < 16;
    bytes += is_escape ? static_cast<char>(digit_value(text[at + 1]) * 16 + digit_value(text[at + 2])) : text[at];
    if (is_escape) at += 2;
  }
  return bytes;
}

// https://fetch.spec.whatwg.org/#data-url-processor
Blob* read_data_url(Vm& vm, std::string_view rest) {
  rest = rest.substr(0, rest.find('#'));
  const std::size_t comma = rest.find(',');
  if (comma == std::string_view::npos) return nullptr;
  std::string_view type = trim_ascii(rest.substr(0, comma));
  std::optional<std::string> bytes = percent_decoded(rest.substr(comma + 1));
  if (type.ends_with(kBase64Mark)) {
    type.remove_suffix(kBase64Mark.size());
    bytes = decode_forgiving_base64(*bytes);
  }
  if (!bytes) return nullptr;
  return new_blob(vm, text_value(vm, *bytes), vm.string(type.empty() ? "text/plain;charset=US-ASCII" : type));
}

constexpr PropertySpec kBlobMembers[] = {getter("size", read_size), field("type"), method("text", 0, read_blob),
                                         method("arrayBuffer", 0, read_blob)};
constexpr PropertySpec kUrlStatics[] = {method("createObjectURL", 1, create_object_url),
                                        open_method("revokeObjectURL", 1, revoke_object_url)};

}  // namespace

LOOPCAST_INTERFACE(Blob, .construct = construct_blob, .members = kBlobMembers);
LOOPCAST_INTERFACE(URL, .construct = construction_is_unsupported, .statics = kUrlStatics);

Blob* new_blob(Vm& vm, Value text, Value type) {
  return new_platform_object<Blob>(vm, kBlobPrototype, {{"text", text}, {"type", type}});
}

Value size_in_bytes(Vm& vm, Value text) {
  if (text.is_string()) return Value::number(text.as_string()->utf8().size());
  return Unknown::make_number(vm, "size", {0, INFINITY}, true);
}

std::optional<LocalResource> find_local_resource(Vm& vm, std::string_view url) {
  if (url.starts_with(kDataScheme)) return LocalResource{false, read_data_url(vm, url.substr(kDataScheme.size()))};
  if (url.starts_with(kBlobScheme)) return LocalResource{true, run_state<ObjectUrls>(vm).blobs[std::string(url)]};
  return std::nullopt;
}

}  // namespace loopcast
