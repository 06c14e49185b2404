// The methods of String.prototype that hand over to a RegExp, or to any object with the right symbol.

#include <algorithm>

#include "builtins/regexp/regexp_object.h"
#include "builtins/string/replacer.h"
#include "builtins/string/strings.h"
#include "machine/unknown/kinds.h"

namespace loopcast {
namespace {

// What the first argument's method `symbol` returns, or empty if it has none.
Completion<Value> hand_over(Vm& vm, const NativeCall& call, WellKnown symbol, bool passes_second_argument) {
  const std::array arguments{TRY(coercible_this(vm, call)), call.argument(1)};
  const Value pattern = call.argument(0);
  if (!pattern.is_object()) return Value::empty();
  const Value method = TRY(get_method(vm, pattern, symbol));
  if (method.is_undefined()) return Value::empty();
  return loopcast::call(vm, method, pattern, Values(arguments).first(passes_second_argument ? 2 : 1));
}

Completion<void> require_global(Vm& vm, const NativeCall& call) {
  TRY(coercible_this(vm, call));
  if (!TRY(is_regexp(vm, call.argument(0)))) return {};
  const Value flags = TRY(get(vm, call.argument(0), "flags"));
  const std::string name = "String.prototype." + call.callee->original_name();
  if (flags.is_nullish()) {
    return vm.throw_type_error("The .flags property of the argument to " + name + " cannot be null or undefined");
  }
  if (is_among('g', TRY(to_text(vm, flags)))) return {};
  return vm.throw_type_error(name + " called with a non-global RegExp argument");
}

template <WellKnown Method>
Completion<Value> match_with(Vm& vm, const NativeCall& call) {
  if (Method == WellKnown::kMatchAll) TRY(require_global(vm, call));
  if (const Value result = TRY(hand_over(vm, call, Method, false)); !result.is_empty()) return result;
  String* subject = TRY(to_string(vm, call.this_value));
  const Value flags = Method == WellKnown::kMatchAll ? vm.string(u"g") : Value::undefined();
  return invoke(vm, TRY(regexp_create(vm, call.argument(0), flags)), Method, {subject});
}

template <bool All>
Completion<Value> string_replace(Vm& vm, const NativeCall& call) {
  // A function would be called an unknown number of times.
  const bool has_unknown = call.this_value.is_unknown() || std::ranges::any_of(call.arguments, &Value::is_unknown);
  if (has_unknown && !call.argument(1).is_callable()) {
    const std::string subject = expression_of(vm, TRY(coercible_this(vm, call)));
    return Unknown::make(vm, UnknownType::kString, subject + "." + call.callee->original_name() + "(…)");
  }

  if (All) TRY(require_global(vm, call));
  if (const Value result = TRY(hand_over(vm, call, WellKnown::kReplace, true)); !result.is_empty()) return result;
  String* subject = TRY(to_string(vm, call.this_value));
  const Value wanted = TRY(to_string(vm, call.argument(0)));
  Replacer replacer = TRY(Replacer::make(vm, subject, call.argument(1)));
  std::size_t from = 0;
  do {
    const RootScope round(vm);
    const std::size_t found = TRY(string_index_of(vm, subject->view(), wanted.as_string()->view(), from));
    if (found == kNotFound) break;
    TRY(replacer.replace(found, {&wanted, 1}));
    from = found + std::max(wanted.as_string()->length(), 1U);
  } while (All);
  return replacer.finish();
}

Completion<Value> string_split(Vm& vm, const NativeCall& call) {
  if (const Value result = TRY(hand_over(vm, call, WellKnown::kSplit, true)); !result.is_empty()) return result;
  String* subject = TRY(to_string(vm, call.this_value));
  const std::uint32_t limit = call.argument(1).is_undefined() ? UINT32_MAX : TRY(to_uint32(vm, call.argument(1)));
  const std::u16string_view separator = TRY(to_text(vm, call.argument(0)));
  if (limit > 0 && call.argument(0).is_undefined()) return vm.new_array({subject});

  const std::u16string_view text = subject->view();
  Array* pieces = vm.new_array();
  for (std::size_t from = 0; pieces->length() < limit && !(separator.empty() && from == text.size());) {
    const RootScope round(vm);
    TRY(vm.spend());
    const std::size_t end = separator.empty() ? from + 1 : TRY(string_index_of(vm, text, separator, from));
    pieces->push(vm.substring(subject, from, end - from));
    if (end == kNotFound) break;
    from = end + separator.size();
  }
  return pieces;
}

constexpr PropertySpec kMethods[] = {
    method("match", 1, match_with<WellKnown::kMatch>).with(OnUnknown::kGivesAnything),
    method("matchAll", 1, match_with<WellKnown::kMatchAll>).with(OnUnknown::kGivesAnything),
    method("replace", 2, string_replace<false>).with(OnUnknown::kAccept),
    method("replaceAll", 2, string_replace<true>).with(OnUnknown::kAccept),
    method("search", 1, match_with<WellKnown::kSearch>).with(OnUnknown::kGivesNumber),
    method("split", 2, string_split).with(OnUnknown::kGivesAnything),
};

}  // namespace

constinit const ObjectSpec kStringPatternMethods{.name = "String.prototype", .properties = kMethods};

}  // namespace loopcast
