// https://nodejs.org/api/util.html#utilformatformat-args

#include "builtins/json/json.h"
#include "builtins/proxy.h"
#include "hosts/console/inspector.h"
#include "hosts/natives.h"
#include "machine/unknown.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

class Formatter {
 public:
  // Without options, the defaults are looked up only if something needs them.
  Formatter(Vm& vm, const InspectOptions* options) : vm_(vm), quirks_(console_quirks(vm)), options_(options) {}

  Completion<std::string> format(Values values) {
    std::string text;
    bool starts_with_string = false;
    if (!values.empty() && is_text(values[0])) {
      starts_with_string = true;
      text = TRY(as_string(values[0]));
      values = values.subspan(1);
      if (!values.empty() && text.find('%') != std::string::npos) text = TRY(substitute(text, values));
    }
    for (const Value& value : values) {
      if (starts_with_string || &value != values.data()) text += ' ';
      const bool is_raw = quirks_.inspects_all_arguments
                              ? is_text(value)
                              : starts_with_string && (!value.is_object() || value.is_callable());
      text += TRY(is_raw ? as_string(value) : inspected(value, TRY(options())));
    }
    return text;
  }

 private:
  static bool is_text(Value value) {
    return value.is_string() || (value.is_unknown() && value.as_unknown()->type() == UnknownType::kString);
  }

  Completion<InspectOptions> options() { return options_ != nullptr ? *options_ : InspectOptions::defaults(vm_); }

  Completion<std::string> inspected(Value value, const InspectOptions& options) {
    return to_utf8(TRY(inspect(vm_, value, options)));
  }

  Completion<std::string> as_string(Value value) {
    if (value.is_string()) return value.as_string()->utf8();
    if (value.is_symbol()) return to_utf8(value.as_symbol()->descriptive_string());
    return shown_text(vm_, value);
  }

  // Takes the values that it uses off `values`.
  Completion<std::string> substitute(std::string_view pattern, Values& values) {
    const std::string_view letters = quirks_.inspects_all_arguments ? "sdifjoOc" : "sdifjoO";
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '%' || at + 1 == pattern.size()) {
        text += pattern[at];
      } else if (const char letter = pattern[++at]; letter == '%') {
        text += '%';
      } else if (values.empty() || letters.find(letter) == std::string_view::npos) {
        text += {'%', letter};
      } else {
        text += TRY(convert(letter, values[0]));
        values = values.subspan(1);
      }
    }
    return text;
  }

  Completion<std::string> convert(char letter, Value value) {
    if (letter == 'c') return std::string();
    InspectOptions chosen = TRY(options());
    if (letter == 'o') {
      chosen.show_hidden = chosen.show_proxy = true;
      chosen.depth = 4;
    }
    if (letter == 'o' || letter == 'O') return inspected(value, chosen);
    if (letter == 'j') return as_json(value);
    if (letter != 's') value = TRY(as_number(letter, value));
    const bool inspects = quirks_.inspects_all_arguments && (value.is_number() || TRY(has_builtin_to_string(value)));
    if (!inspects && !(value.is_bigint() && (quirks_.inspects_all_arguments || letter != 's'))) return as_string(value);
    chosen.depth = 0;
    chosen.compact = InspectOptions().compact;
    chosen.colors = false;
    return inspected(value, chosen);
  }

  Completion<Value> as_number(char letter, Value value) {
    if (value.is_bigint() && letter != 'f') return value;
    if (value.is_symbol() && quirks_.formats_symbol_as_nan) return Value::number(NAN);
    if (value.is_unknown() && value.as_unknown()->type() == UnknownType::kNumber && letter != 'i') return value;
    if (letter == 'd') return call(vm_, vm_.builtin(kNumberConstructor), {}, {value});
    return call(vm_, vm_.original_method(kGlobalFunctions, letter == 'i' ? "parseInt" : "parseFloat"), {}, {value});
  }

  Completion<std::string> as_json(Value value) {
    const Completion<Value> json = json_stringify(vm_, value);
    if (!json.is_abrupt()) return as_string(json.value());
    const Value error = TRY(vm_.catch_exception());
    if (error.as<ErrorObject>() != nullptr && TRY(as_string(error)).find("circular") != std::string::npos) {
      return std::string("[Circular]");
    }
    return vm_.rethrow(error);
  }

  // %s inspects an object unless the snippet has said how it becomes a string.
  Completion<bool> has_builtin_to_string(Value value) {
    if (!value.is_object() || value.is_callable()) return false;
    Object* object = value.as_object();
    while (const auto* proxy = object != nullptr ? object->as<Proxy>() : nullptr) object = proxy->target();
    for (Object* holder = object; holder != nullptr; holder = holder->prototype()) {
      if (TRY(has_own_property(vm_, holder, "toString")) ||
          (quirks_.percent_s_honours_to_primitive && TRY(has_own_property(vm_, holder, WellKnown::kToPrimitive)))) {
        return holder != object && TRY(is_builtin_prototype(vm_, holder));
      }
    }
    return true;
  }

  Vm& vm_;
  const ConsoleQuirks& quirks_;
  const InspectOptions* options_;
};

}  // namespace

Completion<std::string> format_values(Vm& vm, Values values, const InspectOptions& options) {
  return Formatter(vm, &options).format(values);
}

Completion<std::string> format_values(Vm& vm, Values values) { return Formatter(vm, nullptr).format(values); }

}  // namespace loopcast
