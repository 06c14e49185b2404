#include "hosts/node/streams/chunks.h"

#include <algorithm>
#include <bit>

#include "hosts/node/library/errors.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast::streams {
namespace {

Value unknown_like(Vm& vm, UnknownType type, Value source) {
  constexpr std::string_view kOpen = "⟨";
  const std::string shown = source.as_unknown()->shown();
  const bool is_whole = shown.rfind(kOpen) == 0 && shown.ends_with("⟩");
  return Unknown::make(vm, type, is_whole ? shown.substr(kOpen.size(), shown.size() - 2 * kOpen.size()) : "chunk");
}

}  // namespace

bool is_chunk(Value value) { return value.is_string() || value.is_unknown() || value.as<TypedArray>() != nullptr; }

double length_of(Value chunk) {
  if (auto* const array = chunk.as<TypedArray>()) return static_cast<double>(array->bytes().size());
  if (chunk.is_string()) return chunk.as_string()->length();
  return chunk.is_unknown() ? 1 : 0;
}

std::string bytes_of(Value buffer) {
  const auto bytes = buffer.as<TypedArray>()->bytes();
  return {bytes.begin(), bytes.end()};
}

Completion<Value> to_buffer(Vm& vm, Value chunk, Value encoding) {
  if (chunk.is_unknown())
    return chunk.as_unknown()->type() == UnknownType::kObject ? chunk : unknown_like(vm, UnknownType::kObject, chunk);
  if (chunk.is_string()) return new_buffer(vm, encode_text(chunk.as_string()->view(), TRY(to_encoding(vm, encoding))));
  if (chunk.as_object()->prototype() == vm.builtin(kBufferPrototype)) return chunk;
  return new_buffer(vm, bytes_of(chunk));
}

Completion<Value> join(Vm& vm, Values chunks) {
  if (chunks.size() == 1) return chunks[0];
  if (const auto unknown = std::ranges::find_if(chunks, &Value::is_unknown); unknown != chunks.end())
    return Unknown::make(vm, unknown->as_unknown()->type(), "chunk");
  std::u16string text;
  std::string bytes;
  for (const Value chunk : chunks) {
    TRY(vm.check_allocation(static_cast<double>(text.size() + bytes.size()) + length_of(chunk)));
    if (chunk.is_string()) {
      text += chunk.as_string()->view();
    } else {
      bytes += bytes_of(chunk);
    }
  }
  if (chunks[0].is_string()) return vm.string(text);
  return new_buffer(vm, bytes);
}

Completion<Value> slice(Vm& vm, Value chunk, double begin, double end) {
  const auto from = static_cast<std::size_t>(begin);
  const auto count = static_cast<std::size_t>(end - begin);
  if (chunk.is_string()) return vm.string(chunk.as_string()->view().substr(from, count));
  return new_buffer(vm, bytes_of(chunk).substr(from, count));
}

Abrupt throw_invalid_chunk(Vm& vm, Value value) {
  return throw_invalid_argument_type(vm, "chunk", "⟨a string or bytes⟩", value);
}

std::string_view Decoder::name() const {
  constexpr std::string_view kNames[] = {"utf8", "utf16le", "latin1", "ascii", "hex", "base64", "base64url"};
  return kNames[static_cast<std::size_t>(encoding_)];
}

std::size_t Decoder::incomplete_bytes() const {
  const std::size_t size = held_.size();
  if (encoding_ >= Encoding::kBase64) return size % 3;
  if (encoding_ == Encoding::kUtf16) {
    const bool ends_in_lead = size >= 2 && (static_cast<std::uint8_t>(held_[size - size % 2 - 1]) & 0xFCU) == 0xD8;
    return size % 2 + (ends_in_lead ? 2 : 0);
  }
  for (std::size_t back = 1; encoding_ == Encoding::kUtf8 && back <= std::min<std::size_t>(size, 3); ++back) {
    const auto width = static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(held_[size - back])));
    if (width != 1) return width > back && width <= 4 ? back : 0;
  }
  return 0;
}

Value Decoder::take(Vm& vm, std::size_t count) {
  const Value text = decode_bytes(vm, {reinterpret_cast<const std::uint8_t*>(held_.data()), count}, encoding_);
  held_.erase(0, count);
  return text;
}

Value Decoder::write(Vm& vm, Value chunk) {
  if (chunk.is_unknown()) return unknown_like(vm, UnknownType::kString, chunk);
  if (chunk.as<TypedArray>() == nullptr) return chunk;
  held_ += bytes_of(chunk);
  return take(vm, held_.size() - incomplete_bytes());
}

}  // namespace loopcast::streams
