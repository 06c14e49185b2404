// The host of Node, Deno and Bun: their loop, global object and modules put together.

#include "builtins/library.h"
#include "hosts/console/console.h"
#include "hosts/node/library/buffer.h"
#include "hosts/node/library/library.h"
#include "hosts/node/library/process.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/node/module_systems.h"
#include "hosts/web/globals.h"
#include "machine/promise.h"

namespace loopcast {
namespace {

constexpr PropertySpec kGlobalProperties[] = {
    computed("global", [](Vm& vm) { return Value(vm.global()); }).with(kPlainProperty),
    computed("self", [](Vm& vm) { return Value(vm.global()); }).with(kPlainProperty),
    link("console", kConsole),
    link("process", kProcess),
    link("Buffer", kBufferConstructor),
    text("@@toStringTag", "global").with(kConfigurable),
};
constexpr const ObjectSpec* kGlobalParts[] = {&kLanguageGlobals, &kTimerGlobals, &kWebGlobals};

class NodeHost final : public NodeLoop {
 public:
  explicit NodeHost(const RunSetup& setup) : NodeLoop(setup, kNodeGlobal), modules_(vm()) {}
  [[nodiscard]] NodeModules& modules() { return modules_; }

  Completion<Value> import_dynamically(Vm& vm, Value specifier, Value /*options*/) override {
    if (!profile().missing_syntax.has(SyntaxFeature::kModule)) return modules_.import_dynamically(specifier);
    return rejected_promise(vm, vm.new_error(ErrorType::kError, "Not supported"));
  }
  void trace(Tracer& tracer) const override {
    NodeLoop::trace(tracer);
    modules_.trace(tracer);
  }

 private:
  Completion<Value> run_entry(const std::shared_ptr<const Program>& program) override {
    return modules_.run_entry(program);
  }

  NodeModules modules_;
};

}  // namespace

constinit const ObjectSpec kNodeGlobal{
    .name = "globalThis", .properties = kGlobalProperties, .includes = kGlobalParts, .is_partial = true};

NodeModules& NodeModules::of(Vm& vm) { return static_cast<NodeHost&>(vm.host()).modules(); }

Outcome run_on_node(const RunSetup& setup) { return NodeHost(setup).run(); }

}  // namespace loopcast
