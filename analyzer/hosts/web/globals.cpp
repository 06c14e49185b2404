#include "hosts/web/globals.h"

#include "hosts/web/abort_signal.h"
#include "hosts/web/base64.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/fetch.h"
#include "hosts/web/messaging.h"

namespace loopcast {
namespace {

Completion<Value> structured_clone_global(Vm& vm, const NativeCall& call) {
  if (call.arguments.empty()) return throw_web_type_error(vm, "structuredClone needs a value");
  return clone_value(vm, call.argument(0), call.argument(1));
}

constexpr PropertySpec kRows[] = {
    link("AbortController", kAbortControllerConstructor),
    link("AbortSignal", kAbortSignalConstructor),
    link("Blob", kBlobConstructor),
    link("BroadcastChannel", kBroadcastChannelConstructor),
    link("CustomEvent", kCustomEventConstructor),
    link("DOMException", kDOMExceptionConstructor),
    link("Event", kEventConstructor),
    link("EventTarget", kEventTargetConstructor),
    link("Headers", kHeadersConstructor),
    link("MessageChannel", kMessageChannelConstructor),
    link("MessageEvent", kMessageEventConstructor),
    link("MessagePort", kMessagePortConstructor),
    link("Response", kResponseConstructor),
    link("URL", kURLConstructor),
    link("performance", kPerformance),
    open_method("fetch", 1, fetch),
    open_method("structuredClone", 1, structured_clone_global),
};
constexpr const ObjectSpec* kParts[] = {&kBase64Globals};

}  // namespace

constinit const ObjectSpec kWebGlobals{.properties = kRows, .includes = kParts};

}  // namespace loopcast
