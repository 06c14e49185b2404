// https://tc39.es/ecma262/#sec-string-constructor

#include <cmath>

#include "builtins/library.h"
#include "builtins/string/strings.h"
#include "builtins/text_builder.h"
#include "builtins/wrappers.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

Completion<Value> string_constructor(Vm& vm, const NativeCall& call) {
  const Value value = call.arguments.empty() ? vm.string(u"") : call.argument(0);
  if (value.is_symbol() && call.new_target == nullptr) return vm.string(value.as_symbol()->descriptive_string());
  return wrap_if_constructing(vm, call, TRY(apply_unary(vm, Opcode::kToString, value)), kStringPrototype);
}

Completion<Value> string_from_char_code(Vm& vm, const NativeCall& call) {
  std::u16string text;
  for (const Value argument : call.arguments) text += static_cast<char16_t>(TRY(to_uint32(vm, argument)));
  return checked_string(vm, text);
}

Completion<Value> string_from_code_point(Vm& vm, const NativeCall& call) {
  std::u16string text;
  for (const Value argument : call.arguments) {
    const double number = TRY(to_number(vm, argument));
    if (number != std::trunc(number) || number < 0 || number > 0x10FFFF) {
      return vm.throw_range_error("Invalid code point " + describe_for_error(vm, argument));
    }
    append_code_point(text, static_cast<char32_t>(number));
  }
  return checked_string(vm, text);
}

Completion<Value> string_raw(Vm& vm, const NativeCall& call) {
  Object* literals = TRY(to_object(vm, TRY(get(vm, TRY(to_object(vm, call.argument(0))), "raw"))));
  const std::uint64_t count = TRY(length_of_array_like(vm, literals));
  TextBuilder text(vm);
  for (std::uint64_t index = 0; index < count; ++index) {
    const RootScope round(vm);
    TRY(vm.spend());
    if (index > 0 && index < call.arguments.size()) TRY(text.append(call.argument(index)));
    TRY(text.append(TRY(get_index(vm, literals, index))));
  }
  return text.finish();
}

constexpr PropertySpec kStatics[] = {
    link("prototype", kStringPrototype).with(kFrozen),
    method("fromCharCode", 1, string_from_char_code).with(OnUnknown::kGivesString),
    method("fromCodePoint", 1, string_from_code_point).with(OnUnknown::kGivesString),
    method("raw", 1, string_raw).with(OnUnknown::kAccept),
};

}  // namespace

constinit const ObjectSpec kStringConstructor{.name = "String",
                                              .properties = kStatics,
                                              .body = string_constructor,
                                              .length = 1,
                                              .is_constructor = true,
                                              .on_unknown = OnUnknown::kAccept};

}  // namespace loopcast
