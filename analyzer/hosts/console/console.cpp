// https://console.spec.whatwg.org/, as Node implements it.

#include "hosts/console/console.h"

#include <map>

#include "hosts/console/inspector.h"
#include "hosts/console/table.h"
#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/run_state.h"
#include "hosts/runtime_host.h"
#include "machine/unknown.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

struct ConsoleState final : Cell {
  static constexpr std::string_view kSlot = "console";
  std::array<Object*, 2> streams{};  // Builtins, which the machine keeps alive.
  std::size_t groups = 0;
  std::map<std::string, std::uint64_t> counts;
  std::map<std::string, Instant> timers;
};

Completion<Value> print(Vm& vm, Stream stream, std::string text) {
  const auto& state = run_state<ConsoleState>(vm);
  if (state.groups != 0) {
    const std::u16string indent(2 * state.groups, u' ');
    text = to_utf8(indent + replace_newlines(to_utf16(text), u'\n' + indent));
  }
  Object* object = state.streams.at(static_cast<std::size_t>(stream));
  if (object != nullptr && !TRY(get(vm, object, "write")).is(vm.original_method(*object->shape()->spec(), "write"))) {
    TRY(invoke(vm, object, "write", {text_value(vm, text + '\n')}));
  } else {
    TRY(RuntimeHost::of(vm).print(stream, std::move(text)));
  }
  return Value();
}

Completion<Value> warn(Vm& vm, const std::string& message) {
  TRY(RuntimeHost::of(vm).warn(message));
  return Value();
}

Completion<std::string> label_of(Vm& vm, const NativeCall& call) {
  return call.argument(0).is_undefined() ? std::string("default") : shown_text(vm, call.argument(0));
}

Completion<Value> console_log(Vm& vm, const NativeCall& call) {
  return print(vm, Stream::kStdout, TRY(format_values(vm, call.arguments)));
}

Completion<Value> console_error(Vm& vm, const NativeCall& call) {
  return print(vm, Stream::kStderr, TRY(format_values(vm, call.arguments)));
}

// Node's other methods print by calling `log`, `warn` or `error`, which the snippet may have replaced.
Completion<Value> forward(Vm& vm, std::string_view method, Values values) {
  Object* console = vm.builtin(kConsole);
  const bool is_replaceable = RuntimeHost::of(vm).profile().host == HostKind::kNode;
  TRY(call(vm, is_replaceable ? TRY(get(vm, console, method)) : vm.original_method(kConsole, method), console, values));
  return Value();
}

Completion<Value> forward(Vm& vm, std::string_view method, std::string text) {
  return forward(vm, method, std::array{text_value(vm, std::move(text))});
}

Completion<Value> console_dirxml(Vm& vm, const NativeCall& call) {
  return console_quirks(vm).has_inspector_only_methods ? Value() : console_log(vm, call);
}

Completion<Value> console_dir(Vm& vm, const NativeCall& call) {
  InspectOptions options = TRY(InspectOptions::defaults(vm));
  options.custom_inspect = false;
  TRY(options.read(vm, call.argument(1)));
  return print(vm, Stream::kStdout, to_utf8(TRY(inspect(vm, call.argument(0), options))));
}

Completion<Value> console_table(Vm& vm, const NativeCall& call) {
  if (console_quirks(vm).has_inspector_only_methods) return Value();
  const Value data = call.argument(0);
  const Value properties = call.argument(1);
  if (!properties.is_undefined() && !TRY(is_array(vm, properties))) {
    return throw_invalid_argument_type(vm, "properties", "an instance of Array", properties);
  }
  if (!data.is_object() || data.is_callable()) return forward(vm, "log", Values(&data, 1));
  return forward(vm, "log", TRY(format_table(vm, data.as_object(), properties)));
}

Completion<Value> console_trace(Vm& vm, const NativeCall& call) {
  const std::string message = TRY(format_values(vm, call.arguments));
  return forward(vm, "error", (message.empty() ? "Trace" : "Trace: " + message) + std::string(kUnknownFrames));
}

Completion<Value> console_assert(Vm& vm, const NativeCall& call) {
  if (to_boolean(vm, call.argument(0))) return Value();
  const Values details = call.arguments_from(1);
  if (console_quirks(vm).assert_throws) {
    return throw_assertion_error(vm, TRY(format_values(vm, details)));
  }
  std::vector<Value> values(details.begin(), details.end());
  if (!values.empty() && (values[0].is_string() || !console_quirks(vm).assert_inspects_first_value)) {
    values[0] = vm.string("Assertion failed: " + TRY(shown_text(vm, values[0])));
  } else {
    values.insert(values.begin(), vm.string("Assertion failed"));
  }
  return forward(vm, "warn", values);
}

Completion<Value> console_group(Vm& vm, const NativeCall& call) {
  if (!call.arguments.empty()) TRY(forward(vm, "log", call.arguments));
  ++run_state<ConsoleState>(vm).groups;
  return Value();
}

Completion<Value> console_group_end(Vm& vm, const NativeCall& /*call*/) {
  std::size_t& groups = run_state<ConsoleState>(vm).groups;
  if (groups != 0) --groups;
  return Value();
}

Completion<Value> console_count(Vm& vm, const NativeCall& call) {
  const std::string label = TRY(label_of(vm, call));
  return forward(vm, "log", label + ": " + std::to_string(++run_state<ConsoleState>(vm).counts[label]));
}

Completion<Value> console_count_reset(Vm& vm, const NativeCall& call) {
  const std::string label = TRY(label_of(vm, call));
  if (run_state<ConsoleState>(vm).counts.erase(label) != 0) return Value();
  return warn(vm, "Count for '" + label + "' does not exist");
}

Completion<Value> console_time(Vm& vm, const NativeCall& call) {
  const std::string label = TRY(label_of(vm, call));
  if (run_state<ConsoleState>(vm).timers.emplace(label, vm.host().timeline()->now()).second) return Value();
  return warn(vm, "Label '" + label + "' already exists for console.time()");
}

// The unit is inside the marks where the runtime may switch to seconds.
std::string format_duration(Interval ms) {
  const std::string low = number_to_string(std::max(0.0, std::floor(ms.low)));
  const std::string range =
      std::isinf(ms.high) ? low + " or more" : low + " to " + number_to_string(std::ceil(ms.high));
  return ms.high < 1000 ? "⟨" + range + "⟩ms" : "⟨" + range + " ms⟩";
}

template <bool kEnds>
Completion<Value> console_time_log(Vm& vm, const NativeCall& call) {
  const std::string label = TRY(label_of(vm, call));
  auto& timers = run_state<ConsoleState>(vm).timers;
  const auto timer = timers.find(label);
  if (timer == timers.end()) {
    return warn(vm, "No such label '" + label + (kEnds ? "' for console.timeEnd()" : "' for console.timeLog()"));
  }
  Timeline& timeline = *vm.host().timeline();
  const std::string duration = format_duration(timeline.elapsed(timer->second, timeline.now()));
  std::vector<Value> values{vm.string("%s: %s"), vm.string(label), Unknown::make_text(vm, duration)};
  if (kEnds) {
    timers.erase(timer);
  } else {
    for (const Value value : call.arguments_from(1)) values.push_back(value);
  }
  return forward(vm, "log", values);
}

// These only reach a terminal or an inspector.
Completion<Value> print_nothing(Vm& /*vm*/, const NativeCall& /*call*/) { return Value(); }

constexpr PropertySpec console_method(std::string_view name, NativeBody body) {
  return method(name, 0, body).with(OnUnknown::kAccept).with(kPlainProperty);
}

constexpr PropertySpec kProperties[] = {
    console_method("log", console_log),
    console_method("info", console_log),
    console_method("debug", console_log),
    console_method("warn", console_error),
    console_method("error", console_error),
    console_method("dir", console_dir),
    console_method("time", console_time),
    console_method("timeEnd", console_time_log<true>),
    console_method("timeLog", console_time_log<false>),
    console_method("trace", console_trace),
    console_method("assert", console_assert),
    console_method("clear", print_nothing),
    console_method("count", console_count),
    console_method("countReset", console_count_reset),
    console_method("group", console_group),
    console_method("groupCollapsed", console_group),
    console_method("groupEnd", console_group_end),
    console_method("table", console_table),
    console_method("dirxml", console_dirxml),
    console_method("profile", print_nothing),
    console_method("profileEnd", print_nothing),
    console_method("timeStamp", print_nothing),
    text("@@toStringTag", "console").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kConsole{.name = "console", .properties = kProperties, .is_partial = true};

void watch_console_stream(Vm& vm, Stream stream, Object* object) {
  run_state<ConsoleState>(vm).streams.at(static_cast<std::size_t>(stream)) = object;
}

}  // namespace loopcast
