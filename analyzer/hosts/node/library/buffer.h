#pragma once

#include <string>

#include "builtins/binary/typed_array.h"

namespace loopcast {

enum class Encoding : std::uint8_t { kUtf8, kUtf16, kLatin1, kAscii, kHex, kBase64, kBase64Url };

// UTF-8 for undefined or null. Throws for a name that is no encoding.
Completion<Encoding> to_encoding(Vm& vm, Value name);
std::optional<Encoding> find_encoding(std::string_view name);
std::string encode_text(std::u16string_view text, Encoding encoding);
String* decode_bytes(Vm& vm, std::span<const std::uint8_t> bytes, Encoding encoding);

extern const ObjectSpec kBufferConstructor, kBufferPrototype;

Completion<TypedArray*> new_buffer(Vm& vm, std::string_view bytes);

}  // namespace loopcast
