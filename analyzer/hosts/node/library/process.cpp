// What `process` and `os` say about the machine is unknown. The loop supplies the methods that schedule or exit.

#include "hosts/node/library/process.h"

#include "hosts/modules/paths.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/library/warnings.h"
#include "hosts/node/loop/node_loop.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/ascii.h"
#include "source/messages/names.h"

namespace loopcast {
namespace {

// A string literal as a template argument.
template <std::size_t kSize>
struct Origin {
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr Origin(const char (&literal)[kSize]) { std::copy_n(literal, kSize, text); }
  char text[kSize]{};
};

constexpr std::string_view last_name(std::string_view origin) {
  origin = origin.substr(0, origin.find('('));
  return origin.substr(origin.rfind('.') + 1);
}

// A property, or with "()" at its end a method, that gives an unknown value.
template <Origin kOrigin, UnknownType kType>
constexpr PropertySpec unknown_row() {
  constexpr std::string_view kText = kOrigin.text;
  if (!kText.ends_with("()"))
    return computed(last_name(kText), [](Vm& vm) { return Value(Unknown::make(vm, kType, kOrigin.text)); });
  return method(last_name(kText), 0, [](Vm& vm, const NativeCall& /*call*/) -> Completion<Value> {
    return Unknown::make(vm, kType, kOrigin.text);
  });
}

// The first read of a variable forks on whether it is set, unless the snippet has set or deleted it.
class EnvironmentVariables final : public Object {
 public:
  EnvironmentVariables(Shape* shape, Vm& vm) : Object(shape), touched_(vm.new_object(nullptr)) { make_exotic(vm); }

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override {
    if (!key.is_symbol() && !TRY(loopcast::has_property(vm, prototype(), key)) && touch(vm, key)) {
      const std::string name = key.utf8();
      const bool is_usually_set = is_one_of(name, "HOME LANG PATH PWD SHELL TERM USER");
      const auto describe = [&](std::size_t way) {
        return say((way == 0) == is_usually_set ? messages::names::kVariableIsSet : messages::names::kVariableIsUnset,
                   name);
      };
      if ((fork(vm, 2, describe) == 0) == is_usually_set)
        put(vm, key, Unknown::make(vm, UnknownType::kString, "process.env." + name));
    }
    return Object::get_own_property(vm, key);
  }
  Completion<bool> set(Vm& vm, PropertyKey key, Value value, Value /*receiver*/) override {
    touch(vm, key);
    put(vm, key, TRY(apply_unary(vm, Opcode::kToString, value)));
    return true;
  }
  Completion<bool> delete_property(Vm& vm, PropertyKey key) override {
    touch(vm, key);
    return Object::delete_property(vm, key);
  }
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override { return vm.unsupported("Object.keys(process.env)"); }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(touched_);
  }

 private:
  // Whether this is the first time.
  bool touch(Vm& vm, PropertyKey key) {
    const bool is_first = touched_->peek(vm, key).is_empty();
    touched_->put(vm, key, Value());
    return is_first;
  }
  Object* touched_;
};

// A profile covers more than the release that was recorded.
Value node_version(Vm& vm, std::string_view prefix) {
  const Profile& profile = RuntimeHost::of(vm).profile();
  return Unknown::make_text(
      vm, std::string(prefix) + "⟨" + (profile.product == "node" ? std::string(profile.version) : "version") + "⟩");
}

constexpr PropertySpec kVersionsProperties[] = {
    computed("node", [](Vm& vm) { return node_version(vm, ""); }),
    unknown_row<"process.versions.v8", UnknownType::kString>(),
    unknown_row<"process.versions.uv", UnknownType::kString>(),
};
constexpr ObjectSpec kVersions{.name = "process.versions", .properties = kVersionsProperties, .is_partial = true};
constexpr PropertySpec kReleaseProperties[] = {text("name", "node")};
constexpr ObjectSpec kRelease{.name = "process.release", .properties = kReleaseProperties, .is_partial = true};
constexpr ObjectSpec kEnvironment{
    .name = "process.env",
    .make = [](Vm& vm, Shape* shape) -> Object* { return vm.make<EnvironmentVariables>(shape, vm); },
    .is_partial = true};

// The snippet is run with no arguments.
Value make_argv(Vm& vm) {
  const Value script = absolute_path_value(vm, RuntimeHost::of(vm).subject().files().entry_name());
  return vm.new_array({Unknown::make(vm, UnknownType::kString, "process.execPath"), script});
}

constexpr PropertySpec kProcessProperties[] = {
    link("stdout", kStandardOutput),
    link("stderr", kStandardError),
    link("env", kEnvironment),
    link("versions", kVersions),
    link("release", kRelease),
    computed("argv", make_argv),
    computed("execArgv", [](Vm& vm) { return Value(vm.new_array()); }),
    computed("version", [](Vm& vm) { return node_version(vm, "v"); }),
    method("emitWarning", 4, process_emit_warning),
    unknown_row<"process.platform", UnknownType::kString>(),
    unknown_row<"process.arch", UnknownType::kString>(),
    unknown_row<"process.title", UnknownType::kString>(),
    unknown_row<"process.execPath", UnknownType::kString>(),
    unknown_row<"process.pid", UnknownType::kNumber>(),
    unknown_row<"process.ppid", UnknownType::kNumber>(),
    unknown_row<"process.cwd()", UnknownType::kString>(),
    unknown_row<"process.memoryUsage()", UnknownType::kObject>(),
    text("@@toStringTag", "process"),
};
constexpr const ObjectSpec* kProcessParts[] = {&kProcessLoopMethods};

constexpr PropertySpec kOsProperties[] = {
    text("EOL", "\n"),
    unknown_row<"os.arch()", UnknownType::kString>(),
    unknown_row<"os.availableParallelism()", UnknownType::kNumber>(),
    unknown_row<"os.cpus()", UnknownType::kObject>(),
    unknown_row<"os.freemem()", UnknownType::kNumber>(),
    unknown_row<"os.homedir()", UnknownType::kString>(),
    unknown_row<"os.hostname()", UnknownType::kString>(),
    unknown_row<"os.platform()", UnknownType::kString>(),
    unknown_row<"os.release()", UnknownType::kString>(),
    unknown_row<"os.tmpdir()", UnknownType::kString>(),
    unknown_row<"os.totalmem()", UnknownType::kNumber>(),
    unknown_row<"os.type()", UnknownType::kString>(),
    unknown_row<"os.uptime()", UnknownType::kNumber>(),
};

}  // namespace

constinit const ObjectSpec kProcess{
    .name = "process",
    .properties = kProcessProperties,
    .prototype = &kEventEmitterPrototype,
    .make = [](Vm& vm, Shape* shape) { return NodeLoop::of(vm).adopt_process(vm.make<Object>(shape)); },
    .includes = kProcessParts,
    .is_partial = true,
    .is_enumerable = true};
constinit const ObjectSpec kOsModule{
    .name = "os", .properties = kOsProperties, .is_partial = true, .is_enumerable = true};

}  // namespace loopcast
