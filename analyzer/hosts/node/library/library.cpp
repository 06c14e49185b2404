#include "hosts/node/library/library.h"

#include <algorithm>

#include "hosts/console/console.h"
#include "hosts/modules/file_url.h"
#include "hosts/names/names.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/library/process.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/node/module_systems.h"
#include "hosts/node/network/network.h"
#include "hosts/node/streams/stream.h"
#include "hosts/web/globals.h"
#include "hosts/web/messaging.h"
#include "source/messages/modules.h"

namespace loopcast {
namespace {

constexpr const ObjectSpec* kCryptoParts[] = {&kCryptoPoolMethods};
constexpr ObjectSpec kCryptoModule{
    .name = "crypto", .includes = kCryptoParts, .is_partial = true, .is_enumerable = true};

constexpr PropertySpec kPerfHooksRows[] = {link("performance", kPerformance)};
constexpr ObjectSpec kPerfHooksModule{
    .name = "perf_hooks", .properties = kPerfHooksRows, .is_partial = true, .is_enumerable = true};
constexpr PropertySpec kWorkerThreadsRows[] = {
    link("BroadcastChannel", kBroadcastChannelConstructor),
    link("MessageChannel", kMessageChannelConstructor),
    link("MessagePort", kMessagePortConstructor),
    computed("isMainThread", [](Vm& /*vm*/) { return Value::boolean(true); }),
    computed("parentPort", [](Vm& /*vm*/) { return Value::null(); }),
};
constexpr ObjectSpec kWorkerThreadsModule{
    .name = "worker_threads", .properties = kWorkerThreadsRows, .is_partial = true, .is_enumerable = true};

constexpr ModelledModule kModules[] = {
    {"assert", &kAssertModule},
    {"assert/strict", &kStrictAssertModule},
    {"buffer", &kBufferModule},
    {"child_process", &streams::kChildProcessModule},
    {"console", &kConsole},
    {"crypto", &kCryptoModule},
    {"events", &kEventEmitterConstructor},
    {"fs", &kFsModule},
    {"fs/promises", &kFsPromisesModule},
    {"http", &streams::kHttpModule},
    {"module", &kModuleModule},
    {"net", &streams::kNetModule},
    {"os", &kOsModule},
    {"path", &kPathModule},
    {"path/posix", &kPathModule},
    {"perf_hooks", &kPerfHooksModule},
    {"process", &kProcess},
    {"stream", &streams::kStreamConstructor},
    {"stream/promises", &streams::kStreamPromises},
    {"timers", &kTimersModule},
    {"timers/promises", &kTimersPromisesModule},
    {"url", &kUrlModule},
    {"util", &kUtilModule},
    {"util/types", &kUtilTypes},
    {"worker_threads", &kWorkerThreadsModule},
};

}  // namespace

std::span<const ModelledModule> modelled_modules() { return kModules; }

const LibraryQuirks& library_quirks(Vm& vm) { return RuntimeHost::of(vm).profile().library; }

bool is_library_module(Vm& vm, std::string_view specifier) {
  return vm.host().name_status("require()", specifier) == NameStatus::kPresent;
}

Completion<Object*> load_library_module(Vm& vm, std::string_view specifier, Span span) {
  const std::string_view name = specifier.starts_with("node:") ? specifier.substr(specifier.find(':') + 1) : specifier;
  const auto* module = std::ranges::find(kModules, name, &ModelledModule::name);
  if (module != std::end(kModules)) return vm.builtin(*module->exports);
  return refuse(vm, say(messages::modules::kUnmodelled, name), span);
}

bool report_missing_library(Vm& vm, std::string_view specifier, Span span) {
  const Profile& profile = RuntimeHost::of(vm).profile();
  const Profile* other = profile_that_has("require()", specifier, profile);
  // Deno and Bun build in some names that are packages on Node.
  if (other != nullptr && other->product != "node") other = nullptr;
  if (other == nullptr && !specifier.starts_with("node:")) return false;
  vm.report({.severity = Severity::kWarning,
             .code = "missing-import",
             .message = say(messages::modules::kMissingModule, profile.name, specifier),
             .span = span,
             .help = other == nullptr ? Text() : say(messages::modules::kOtherRuntimeHelp, other->name)});
  return true;
}

}  // namespace loopcast
