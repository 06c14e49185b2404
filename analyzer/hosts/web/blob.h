#pragma once

#include <optional>

#include "hosts/web/interface.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Blob);
LOOPCAST_DECLARE_INTERFACE(URL);

// https://w3c.github.io/FileAPI/#blob. Only text is modelled.
class Blob final : public PlatformObject {
 public:
  using PlatformObject::PlatformObject;
  [[nodiscard]] Value text() const { return field("text"); }  // A string, or an unknown one.
};

Blob* new_blob(Vm& vm, Value text, Value type);
Value size_in_bytes(Vm& vm, Value text);

// What a data: or blob: URL names.
struct LocalResource {
  bool is_blob = false;
  Blob* content = nullptr;  // Null if the URL is malformed or was revoked.
};

// Nothing for any other URL.
std::optional<LocalResource> find_local_resource(Vm& vm, std::string_view url);

}  // namespace loopcast
