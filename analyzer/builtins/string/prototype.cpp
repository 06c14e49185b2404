// https://tc39.es/ecma262/#sec-properties-of-the-string-prototype-object

#include <algorithm>
#include <cmath>

#include "builtins/library.h"
#include "builtins/regexp/regexp_object.h"
#include "builtins/string/strings.h"
#include "builtins/wrappers.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using View = std::u16string_view;

std::size_t clamp_position(double position, View text) {
  return static_cast<std::size_t>(std::clamp(position, 0.0, static_cast<double>(text.size())));
}

Completion<std::size_t> to_position(Vm& vm, Value value, View text, std::size_t if_undefined = 0) {
  return value.is_undefined() ? if_undefined : clamp_position(TRY(to_integer_or_infinity(vm, value)), text);
}

Completion<String*> this_string(Vm& vm, const NativeCall& call) { return to_string(vm, TRY(coercible_this(vm, call))); }

// Characters

// The receiver from the position that the argument names. It is empty if that lies outside.
Completion<View> text_from_position(Vm& vm, const NativeCall& call, bool counts_from_end = false) {
  if (const Value at = call.argument(0); call.this_value.is_string() && at.is_int() && at.as_int() >= 0) {
    const View text = call.this_value.as_string()->view();
    return text.substr(std::min<std::size_t>(at.as_int(), text.size()));
  }
  const View text = TRY(this_text(vm, call));
  double position = TRY(to_integer_or_infinity(vm, call.argument(0)));
  if (position < 0 && counts_from_end) position += static_cast<double>(text.size());
  return position < 0 ? View() : text.substr(clamp_position(position, text));
}

Completion<Value> string_at(Vm& vm, const NativeCall& call) {
  const View rest = TRY(text_from_position(vm, call, true));
  return rest.empty() ? Value::undefined() : vm.string(rest.substr(0, 1));
}

Completion<Value> string_char_at(Vm& vm, const NativeCall& call) {
  return vm.string(TRY(text_from_position(vm, call)).substr(0, 1));
}

Completion<Value> string_char_code_at(Vm& vm, const NativeCall& call) {
  const View rest = TRY(text_from_position(vm, call));
  return rest.empty() ? Value::number(NAN) : Value::integer(rest[0]);
}

Completion<Value> string_code_point_at(Vm& vm, const NativeCall& call) {
  const View rest = TRY(text_from_position(vm, call));
  std::size_t at = 0;
  return rest.empty() ? Value::undefined() : Value::number(next_code_point(rest, at));
}

// Searching

Completion<View> to_plain_search_text(Vm& vm, const NativeCall& call) {
  if (!TRY(is_regexp(vm, call.argument(0)))) return to_text(vm, call.argument(0));
  return vm.throw_type_error("First argument to String.prototype." + call.callee->original_name() +
                             " must not be a regular expression");
}

Completion<Value> string_includes(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View wanted = TRY(to_plain_search_text(vm, call));
  const std::size_t from = TRY(to_position(vm, call.argument(1), text));
  return Value::boolean(TRY(string_index_of(vm, text, wanted, from)) != kNotFound);
}

Completion<Value> string_starts_with(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View wanted = TRY(to_plain_search_text(vm, call));
  TRY(charge_for_scan(vm, wanted.size()));
  return Value::boolean(text.substr(TRY(to_position(vm, call.argument(1), text))).starts_with(wanted));
}

Completion<Value> string_ends_with(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View wanted = TRY(to_plain_search_text(vm, call));
  TRY(charge_for_scan(vm, wanted.size()));
  return Value::boolean(text.substr(0, TRY(to_position(vm, call.argument(1), text, text.size()))).ends_with(wanted));
}

Completion<Value> string_prototype_index_of(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View wanted = TRY(to_text(vm, call.argument(0)));
  const std::size_t found = TRY(string_index_of(vm, text, wanted, TRY(to_position(vm, call.argument(1), text))));
  return found == kNotFound ? Value::integer(-1) : Value::number(found);
}

Completion<Value> string_last_index_of(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View wanted = TRY(to_text(vm, call.argument(0)));
  const double from = TRY(to_number(vm, call.argument(1)));
  for (std::size_t at = (std::isnan(from) ? text.size() : clamp_position(from, text)) + 1; at-- > 0;) {
    const std::size_t agreed = common_prefix_length(text.substr(at), wanted);
    TRY(charge_for_scan(vm, agreed));
    if (agreed == wanted.size()) return Value::number(at);
  }
  return Value::integer(-1);
}

// Cutting

Completion<Value> string_slice(Vm& vm, const NativeCall& call) {
  String* string = TRY(this_string(vm, call));
  const std::size_t from = TRY(to_relative_index(vm, call.argument(0), string->length(), 0));
  const std::size_t to = TRY(to_relative_index(vm, call.argument(1), string->length(), string->length()));
  return vm.substring(string, from, std::max(from, to) - from);
}

Completion<Value> string_substring(Vm& vm, const NativeCall& call) {
  String* string = TRY(this_string(vm, call));
  std::size_t from = TRY(to_position(vm, call.argument(0), string->view()));
  std::size_t to = TRY(to_position(vm, call.argument(1), string->view(), string->length()));
  if (from > to) std::swap(from, to);
  return vm.substring(string, from, to - from);
}

Completion<Value> string_substr(Vm& vm, const NativeCall& call) {
  String* string = TRY(this_string(vm, call));
  const std::size_t from = TRY(to_relative_index(vm, call.argument(0), string->length(), 0));
  return vm.substring(string, from, TRY(to_position(vm, call.argument(1), string->view(), string->length())));
}

template <bool AtStart, bool AtEnd>
Completion<Value> string_trim(Vm& vm, const NativeCall& call) {
  String* string = TRY(this_string(vm, call));
  const View trimmed = trim_space(string->view(), AtStart, AtEnd);
  TRY(charge_for_scan(vm, string->length() - trimmed.size()));
  return vm.substring(string, trimmed.data() - string->view().data(), trimmed.size());
}

// Building

Completion<Value> string_concat(Vm& vm, const NativeCall& call) {
  Value joined = TRY(apply_unary(vm, Opcode::kToString, TRY(coercible_this(vm, call))));
  for (const Value argument : call.arguments) {
    joined = TRY(apply_binary(vm, Opcode::kAdd, joined, TRY(apply_unary(vm, Opcode::kToString, argument))));
  }
  return joined;
}

std::u16string repeat_to_length(View piece, std::size_t length) {
  std::u16string text(piece.substr(0, length));
  text.reserve(length);
  while (text.size() < length) text.append(text, 0, length - text.size());
  return text;
}

template <bool AtStart>
Completion<Value> string_pad(Vm& vm, const NativeCall& call) {
  String* string = TRY(this_string(vm, call));
  const std::uint64_t length = TRY(to_length(vm, call.argument(0)));
  if (length <= string->length()) return string;
  const View filler = call.argument(1).is_undefined() ? u" " : TRY(to_text(vm, call.argument(1)));
  if (filler.empty()) return string;
  TRY(charge_for_string(vm, static_cast<double>(length)));
  std::u16string padding = repeat_to_length(filler, length - string->length());
  return vm.string(padding.insert(AtStart ? padding.size() : 0, string->view()));
}

Completion<Value> string_repeat(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const double count = TRY(to_integer_or_infinity(vm, call.argument(0)));
  if (count < 0 || std::isinf(count)) {
    return vm.throw_range_error("Invalid count value: " + describe_for_error(vm, call.argument(0)));
  }
  const double length = count * static_cast<double>(text.size());
  TRY(charge_for_string(vm, length));
  return vm.string(repeat_to_length(text, static_cast<std::size_t>(length)));
}

Completion<Value> string_value_of(Vm& vm, const NativeCall& call) {
  if (call.this_value.is_unknown()) return apply_unary(vm, Opcode::kToString, call.this_value);
  return this_primitive(vm, call, &Value::is_string, "String");
}

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<PrimitiveWrapper>(shape, vm.string(u"")); }

constexpr PropertySpec kMethods[] = {
    link("constructor", kStringConstructor),
    method("at", 1, string_at).with(OnUnknown::kGivesAnything),
    method("charAt", 1, string_char_at).with(OnUnknown::kGivesString),
    method("charCodeAt", 1, string_char_code_at).with(OnUnknown::kGivesNumber),
    method("codePointAt", 1, string_code_point_at).with(OnUnknown::kGivesAnything),
    method("concat", 1, string_concat).with(OnUnknown::kAccept),
    method("endsWith", 1, string_ends_with).with(OnUnknown::kGivesBoolean),
    method("includes", 1, string_includes).with(OnUnknown::kGivesBoolean),
    method("indexOf", 1, string_prototype_index_of).with(OnUnknown::kGivesNumber),
    method("lastIndexOf", 1, string_last_index_of).with(OnUnknown::kGivesNumber),
    method("padEnd", 1, string_pad<false>).with(OnUnknown::kGivesString),
    method("padStart", 1, string_pad<true>).with(OnUnknown::kGivesString),
    method("repeat", 1, string_repeat).with(OnUnknown::kGivesString),
    method("slice", 2, string_slice).with(OnUnknown::kGivesString),
    method("substr", 2, string_substr).with(OnUnknown::kGivesString),
    method("substring", 2, string_substring).with(OnUnknown::kGivesString),
    method("startsWith", 1, string_starts_with).with(OnUnknown::kGivesBoolean),
    method("toString", 0, string_value_of).with(OnUnknown::kAccept),
    method("trim", 0, string_trim<true, true>).with(OnUnknown::kGivesString),
    method("trimStart", 0, string_trim<true, false>).with(OnUnknown::kGivesString),
    alias("trimLeft", kStringPrototype, "trimStart"),
    method("trimEnd", 0, string_trim<false, true>).with(OnUnknown::kGivesString),
    alias("trimRight", kStringPrototype, "trimEnd"),
    method("valueOf", 0, string_value_of).with(OnUnknown::kAccept),
    method("@@iterator", 0, string_iterator),
};

constexpr const ObjectSpec* kParts[] = {&kStringPatternMethods, &kStringUnicodeMethods, &kStringHtmlMethods};

}  // namespace

constinit const ObjectSpec kStringPrototype{
    .name = "String.prototype", .properties = kMethods, .make = make_prototype, .includes = kParts};

}  // namespace loopcast
