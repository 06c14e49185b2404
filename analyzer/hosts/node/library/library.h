#pragma once

// The modules of Node's library that are modelled.

#include <string_view>

#include "hosts/natives.h"
#include "hosts/node/library/quirks.h"
#include "machine/spec.h"
#include "source/span.h"

namespace loopcast {

extern const ObjectSpec kUtilModule, kUtilTypes, kPathModule, kAssertModule, kStrictAssertModule, kBufferModule;
// Rows for EventEmitter: once and on.
extern const ObjectSpec kEventPromises;

extern const ObjectSpec kNodeGlobal;

struct ModelledModule {
  std::string_view name;
  const ObjectSpec* exports;
};
std::span<const ModelledModule> modelled_modules();

// Whether the runtime has this module, with or without "node:".
bool is_library_module(Vm& vm, std::string_view specifier);
// Its exports. It is `unsupported` if it is not modelled.
Completion<Object*> load_library_module(Vm& vm, std::string_view specifier, Span span);
// For a specifier that is no module of this runtime: whether it is meant as one, which is then reported.
bool report_missing_library(Vm& vm, std::string_view specifier, Span span);

}  // namespace loopcast
