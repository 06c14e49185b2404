// What `process` and `os` say about the machine is unknown. The loop supplies the methods that schedule or exit.

#include "hosts/node/library/process.h"

#include "hosts/console/console.h"
#include "hosts/modules/paths.h"
#include "hosts/node/library/buffer.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/ascii.h"
#include "source/messages/names.h"

namespace loopcast {
namespace {

constexpr JobKind kWarningTick{Queue::kNextTick, "process.emitWarning"};
constexpr JobKind kWriteCallback{Queue::kNextTick, "write"};

struct ProcessState final : Cell {
  static constexpr std::string_view kSlot = "process";
  void trace(Tracer& tracer) const override { tracer.visit(latest_writes); }
  Object* process = nullptr;  // The machine keeps its builtins alive.
  NativeFunction* latest_writes = nullptr;
};

// A string literal as a template argument.
template <std::size_t kSize>
struct Origin {
  constexpr Origin(const char (&literal)[kSize]) {
    std::copy_n(literal, kSize, text);
  }  // NOLINT(google-explicit-constructor)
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

// It has captured the callback, and how many writes wait for it.
Completion<Value> finish_writes(Vm& vm, const NativeCall& call) {
  auto& state = run_state<ProcessState>(vm);
  if (state.latest_writes == call.callee) state.latest_writes = nullptr;
  const std::vector<Value> arguments(library_quirks(vm).write_callback_gets_null ? 1 : 0, Value::null());
  for (int count = call.capture(1).as_int(); count > 0; --count)
    TRY(loopcast::call(vm, call.capture(0), {}, arguments));
  return Value();
}

void queue_write_callback(Vm& vm, Value callback) {
  NativeFunction*& latest = run_state<ProcessState>(vm).latest_writes;
  if (latest != nullptr && latest->captures()[0].is(callback) && library_quirks(vm).merges_write_callbacks) {
    latest->captures()[1] = Value::integer(latest->captures()[1].as_int() + 1);
    return;
  }
  latest = vm.new_function("", 0, finish_writes, {callback, Value::integer(1)});
  NodeLoop::of(vm).next_tick(vm.make<CallbackJob>(vm, kWriteCallback, latest));
}

// The streams are taken to be files, to which Node writes at once.
template <Stream kStream>
Completion<Value> write(Vm& vm, const NativeCall& call) {
  const Value chunk = call.argument(0);
  std::string text;
  if (chunk.is_unknown()) {
    text = chunk.as_unknown()->shown();
  } else if (chunk.is_string()) {
    text = chunk.as_string()->utf8();
  } else if (const auto* bytes = chunk.as<TypedArray>()) {
    text = decode_bytes(vm, bytes->bytes(), Encoding::kUtf8)->utf8();
  } else if (chunk.is_null()) {
    return throw_node_error(vm, ErrorType::kType, "ERR_STREAM_NULL_VALUES", "May not write null values to stream");
  } else {
    return throw_invalid_argument_type(vm, "chunk", "⟨a string or bytes⟩", chunk);
  }
  if (call.argument(1).is_string() && chunk.is_string()) {
    const std::string bytes = encode_text(chunk.as_string()->view(), TRY(to_encoding(vm, call.argument(1))));
    text = vm.string(bytes)->utf8();
  }
  TRY(RuntimeHost::of(vm).write(kStream, text));
  if (const Value callback = call.argument(call.argument(1).is_callable() ? 1 : 2); callback.is_callable()) {
    queue_write_callback(vm, callback);
  }
  return Value::boolean(true);
}

template <Stream kStream>
constexpr PropertySpec kStreamProperties[] = {
    open_method("write", 3, write<kStream>),
    constant("fd", kStream == Stream::kStdout ? 1 : 2),

};

template <Stream kStream>
Object* make_stream(Vm& vm, Shape* shape) {
  auto* stream = vm.make<Object>(shape);
  watch_console_stream(vm, kStream, stream);
  return stream;
}

template <Stream kStream>
constexpr ObjectSpec kStandardStream{.name = "process.stdout",
                                     .properties = kStreamProperties<kStream>,
                                     .prototype = &kEventEmitterPrototype,
                                     .make = make_stream<kStream>,
                                     .is_partial = true};

Completion<Value> deliver_warning(Vm& vm, const NativeCall& call) {
  bool is_unknown = false;
  RuntimeHost::of(vm).report(TRY(to_shown_text(vm, call.argument(0), is_unknown)), vm.current_site());
  if (Object* process = reached_process(vm)) TRY(emit(vm, process, "warning", {call.argument(0)}));
  return Value();
}

void queue_warning(Vm& vm, Value warning) {
  NodeLoop::of(vm).next_tick(
      vm.make<CallbackJob>(vm, kWarningTick, vm.new_function("", 1, deliver_warning), Values(&warning, 1)));
}

Object* new_warning(Vm& vm, std::string_view name, std::string_view message) {
  Object* warning = vm.new_error(ErrorType::kError, message);
  put(vm, warning, "name", vm.string(name));
  capture_stack(vm, warning);
  return warning;
}

Completion<Value> process_emit_warning(Vm& vm, const NativeCall& call) {
  if (call.argument(0).is_object()) {
    queue_warning(vm, call.argument(0));
    return Value();
  }
  const Value options = call.argument(1);
  const Value type = options.is_object() ? TRY(get(vm, options, "type")) : options;
  const Value code = options.is_object() ? TRY(get(vm, options, "code")) : call.argument(2);
  Object* warning = new_warning(vm, type.is_string() ? type.as_string()->utf8() : "Warning",
                                TRY(validate_string(vm, call.argument(0), "warning")));
  if (code.is_string()) put(vm, warning, "code", code);
  queue_warning(vm, warning);
  return Value();
}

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
    link("stdout", kStandardStream<Stream::kStdout>),
    link("stderr", kStandardStream<Stream::kStderr>),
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
    .make = [](Vm& vm, Shape* shape) { return run_state<ProcessState>(vm).process = vm.make<Object>(shape); },
    .includes = kProcessParts,
    .is_partial = true,
    .is_enumerable = true};
constinit const ObjectSpec kOsModule{
    .name = "os", .properties = kOsProperties, .is_partial = true, .is_enumerable = true};

Object* reached_process(Vm& vm) { return run_state<ProcessState>(vm).process; }

void emit_warning(Vm& vm, std::string_view name, std::string_view message) {
  queue_warning(vm, new_warning(vm, name, message));
}

}  // namespace loopcast
