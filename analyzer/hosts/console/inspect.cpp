#include "hosts/console/inspect.h"

#include "hosts/console/inspector.h"
#include "hosts/natives.h"
#include "hosts/run_state.h"
#include "hosts/runtime_host.h"
#include "machine/unknown.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

struct InspectState final : Cell {
  static constexpr std::string_view kSlot = "inspect";
  void trace(Tracer& tracer) const override {
    tracer.visit(default_options);
    tracer.visit(custom_symbol);
  }
  Object* default_options = nullptr;
  Symbol* custom_symbol = nullptr;
};

constexpr std::pair<std::string_view, bool InspectOptions::*> kFlags[] = {
    {"showHidden", &InspectOptions::show_hidden},
    {"colors", &InspectOptions::colors},
    {"customInspect", &InspectOptions::custom_inspect},
    {"showProxy", &InspectOptions::show_proxy},
    {"sorted", &InspectOptions::sorted},
    {"numericSeparator", &InspectOptions::numeric_separator},
};
constexpr std::pair<std::string_view, double InspectOptions::*> kLimits[] = {
    {"depth", &InspectOptions::depth},
    {"maxArrayLength", &InspectOptions::max_array_length},
    {"maxStringLength", &InspectOptions::max_string_length},
    {"breakLength", &InspectOptions::break_length},
};

Completion<Value> get_default_options(Vm& vm, const NativeCall& /*call*/) {
  auto& state = run_state<InspectState>(vm);
  if (state.default_options == nullptr) state.default_options = TRY(InspectOptions::defaults(vm)).to_object(vm);
  return state.default_options;
}

Completion<Value> set_default_options(Vm& vm, const NativeCall& call) {
  TRY(copy_data_properties(vm, TRY(get_default_options(vm, call)).as_object(), call.argument(0)));
  return Value();
}

Completion<Value> inspect_function(Vm& vm, const NativeCall& call) {
  InspectOptions options = TRY(InspectOptions::defaults(vm));
  // The old form is inspect(value, showHidden, depth, colors).
  if (call.argument(1).is_boolean()) options.show_hidden = call.argument(1).is_true();
  if (const Value depth = call.argument(2); !depth.is_undefined()) {
    options.depth = depth.is_null() ? INFINITY : TRY(to_number(vm, depth));
  }
  if (!call.argument(3).is_undefined()) options.colors = to_boolean(vm, call.argument(3));
  TRY(options.read(vm, call.argument(1)));
  return text_value(vm, to_utf8(TRY(inspect(vm, call.argument(0), options))));
}

constexpr PropertySpec kInspectProperties[] = {
    computed("custom", [](Vm& vm) { return Value(custom_inspect_symbol(vm)); }).with(kPlainProperty),
    accessor("defaultOptions", get_default_options, set_default_options),
};

}  // namespace

constinit const ObjectSpec kInspectFunction{.name = "util.inspect",
                                            .properties = kInspectProperties,
                                            .body = inspect_function,
                                            .length = 2,
                                            .on_unknown = OnUnknown::kAccept};

const ConsoleQuirks& console_quirks(Vm& vm) { return RuntimeHost::of(vm).profile().console; }

Symbol* custom_inspect_symbol(Vm& vm) {
  Symbol*& symbol = run_state<InspectState>(vm).custom_symbol;
  if (symbol != nullptr) return symbol;
  return symbol = console_quirks(vm).registers_inspect_symbol ? vm.registered_symbol(vm.string(kCustomInspectKey))
                                                              : vm.make<Symbol>(vm.string("util.inspect.custom"));
}

Completion<InspectOptions> InspectOptions::defaults(Vm& vm) {
  InspectOptions options;
  if (!console_quirks(vm).one_entry_per_line) {
    options.break_length = 60;
    options.compact = kSameLine;
  }
  if (console_quirks(vm).limits_strings) options.max_string_length = 10'000;
  TRY(options.read(vm, Value::object_or_null(run_state<InspectState>(vm).default_options)));
  return options;
}

Completion<void> InspectOptions::read(Vm& vm, Value options) {
  if (!options.is_object()) return {};
  for (const auto& [name, flag] : kFlags) {
    const Value value = TRY(get(vm, options, name));
    if (value.is_callable()) return vm.unsupported("util.inspect({ " + std::string(name) + ": function })");
    if (!value.is_undefined()) this->*flag = to_boolean(vm, value);
  }
  for (const auto& [name, limit] : kLimits) {
    const Value value = TRY(get(vm, options, name));
    if (!value.is_undefined()) this->*limit = value.is_null() ? INFINITY : TRY(to_integer_or_infinity(vm, value));
  }
  if (const Value value = TRY(get(vm, options, "compact")); !value.is_undefined()) {
    const bool has_levels = value.is_number() && console_quirks(vm).one_entry_per_line;
    compact = has_levels ? std::max(0.0, value.as_number()) : to_boolean(vm, value) ? kSameLine : 0;
  }
  if (const Value value = TRY(get(vm, options, "getters")); value.is_string()) {
    getters = value.as_string()->equals("get") ? Getters::kWithoutSetter : Getters::kWithSetter;
  } else if (!value.is_undefined()) {
    getters = value.is_true() ? Getters::kAll : Getters::kNone;
  }
  return {};
}

Object* InspectOptions::to_object(Vm& vm) const {
  Object* object = vm.new_object();
  put(vm, object, "stylize", Inspector::stylize_function(vm, colors));
  for (const auto& [name, flag] : kFlags) put(vm, object, name, Value::boolean(this->*flag));
  for (const auto& [name, limit] : kLimits) put(vm, object, name, Value::number(this->*limit));
  put(vm, object, "compact", compact > 0 ? Value::number(compact) : Value::boolean(compact == kSameLine));
  put(vm, object, "getters", Value::boolean(getters == Getters::kAll));
  return object;
}

Completion<std::u16string> inspect(Vm& vm, Value value, const InspectOptions& options) {
  return Inspector(vm, options).format(value, 0);
}

Completion<std::string> inspect(Vm& vm, Value value) {
  return to_utf8(TRY(inspect(vm, value, TRY(InspectOptions::defaults(vm)))));
}

}  // namespace loopcast
