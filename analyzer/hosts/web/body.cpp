#include "hosts/web/body.h"

#include <algorithm>

#include "builtins/binary/array_buffer.h"
#include "builtins/json/json.h"
#include "machine/promise.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kReadBody{Queue::kTask, "body"};
constexpr JobKind kReadBodyInPoll{Queue::kPoll, "body"};

Completion<void> settle(Vm& vm, Values values) {
  auto* promise = values[0].as<Promise>();
  const Completion<Value> result = convert_body(vm, values[1].as_string()->utf8(), *values[2].as<Blob>());
  if (!result.is_abrupt()) return promise->resolve(vm, result.value());
  promise->reject(vm, TRY(vm.catch_exception()));
  return {};
}

}  // namespace

Completion<Value> text_of_body(Vm& vm, Value body) {
  if (const auto* blob = body.as<Blob>()) return blob->text();
  if (body.as<ArrayBuffer>() != nullptr || body.as<ArrayBufferView>() != nullptr)
    return vm.unsupported("Blob(ArrayBuffer)");
  return text_value(vm, TRY(shown_text(vm, body)));
}

Completion<Value> convert_body(Vm& vm, std::string_view format, Blob& content) {
  const Value text = content.text();
  if (format == "text") return text;
  if (format == "blob") return new_blob(vm, text, content.field("type"));
  if (text.is_unknown()) return Unknown::make(vm, UnknownType::kAnything, "response." + std::string(format) + "()");
  if (format == "json") return json_parse(vm, text.as_string()->view());
  const std::string bytes = text.as_string()->utf8();
  ArrayBuffer* buffer = TRY(ArrayBuffer::make(vm, bytes.size()));
  std::ranges::copy(bytes, buffer->bytes().begin());
  return buffer;
}

Completion<Value> read_body(Vm& vm, TaskSource source, std::string_view format, Blob* content) {
  WebHost& host = WebHost::of(vm);
  Promise* promise = Promise::make(vm);
  const JobKind& kind = host.is_browser() ? kReadBody : kReadBodyInPoll;
  TRY(host.post(source, new_step(vm, kind, settle, {promise, vm.string(format), content})));
  return promise;
}

}  // namespace loopcast
