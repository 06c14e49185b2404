#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "machine/spec.h"

namespace loopcast {

// https://infra.spec.whatwg.org/#forgiving-base64-decode. Nothing if the text is malformed.
std::optional<std::string> decode_forgiving_base64(std::string_view text);
std::string decode_base64(std::string_view digits);  // Without padding or anything else.
std::string encode_base64(std::string_view bytes);

extern const ObjectSpec kBase64Globals;  // atob and btoa

}  // namespace loopcast
