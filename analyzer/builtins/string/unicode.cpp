// The methods of String.prototype that need Unicode's tables or a locale.

#include "source/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

#include "builtins/string/letter_case.h"
#include "builtins/string/strings.h"
#include "source/digits.h"
#include "source/messages/library.h"

namespace loopcast {
namespace {

using View = std::u16string_view;

Completion<View> this_text_to_scan(Vm& vm, const NativeCall& call) {
  return text_to_scan(vm, TRY(coercible_this(vm, call)));
}

Abrupt refuse_locale(Vm& vm, const NativeCall& call) {
  return vm.unsupported(say(messages::library::kDependsOnLocale, call.callee->original_name()));
}

template <std::u16string (*Convert)(View)>
Completion<Value> change_case(Vm& vm, const NativeCall& call) {
  return checked_string(vm, Convert(TRY(this_text_to_scan(vm, call))));
}

template <std::u16string (*Convert)(View)>
Completion<Value> change_case_in_locale(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_undefined()) return refuse_locale(vm, call);
  return change_case<Convert>(vm, call);
}

// Applies `convert` to each stretch between lone surrogates, and puts `replacement`, if any, in their place.
template <typename Convert>
std::u16string map_well_formed(View text, char16_t replacement, Convert convert) {
  std::u16string result;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (!is_lead_surrogate(code_point) && !is_trail_surrogate(code_point)) continue;
    result += convert(text.substr(start, at - 1 - start));
    result += replacement != 0 ? replacement : text[at - 1];
    start = at;
  }
  return result += convert(text.substr(start));
}

// One code point may decompose into eighteen, and utf8proc sorts each run of combining marks in quadratic time.
Completion<void> charge_for_normalizing(Vm& vm, View text) {
  TRY(vm.check_allocation(18.0 * sizeof(char32_t) * static_cast<double>(text.size())));
  std::int64_t marks = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool is_mark = utf8proc_category(static_cast<int>(next_code_point(text, at))) == UTF8PROC_CATEGORY_MN;
    marks = is_mark ? marks + 1 : 0;
    TRY(vm.spend(4 + marks));
  }
  return {};
}

Completion<std::u16string> normalized(Vm& vm, View text, int options) {
  TRY(charge_for_normalizing(vm, text));
  return map_well_formed(text, 0, [options](View stretch) {
    const std::string bytes = to_utf8(stretch);
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                     static_cast<utf8proc_ssize_t>(bytes.size()), &mapped,
                                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return to_utf16({reinterpret_cast<const char*>(mapped), length < 0 ? 0 : static_cast<std::size_t>(length)});
  });
}

Completion<Value> string_normalize(Vm& vm, const NativeCall& call) {
  const View text = TRY(this_text(vm, call));
  const View form = call.argument(0).is_undefined() ? u"NFC" : TRY(to_text(vm, call.argument(0)));
  if (form != u"NFC" && form != u"NFD" && form != u"NFKC" && form != u"NFKD") {
    return vm.throw_range_error("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  }
  const int composition = form.ends_with('C') ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE;
  return checked_string(vm, TRY(normalized(vm, text, composition | (form[2] == 'K' ? UTF8PROC_COMPAT : 0))));
}

Completion<Value> string_is_well_formed(Vm& vm, const NativeCall& call) {
  return Value::boolean(is_well_formed(TRY(this_text_to_scan(vm, call))));
}

Completion<Value> string_to_well_formed(Vm& vm, const NativeCall& call) {
  return checked_string(vm, map_well_formed(TRY(this_text_to_scan(vm, call)), kReplacementCharacter, std::identity()));
}

// In the default collation a space comes before digits, and those before letters. Case only breaks a tie, with the
// small letter first.
Completion<Value> string_locale_compare(Vm& vm, const NativeCall& call) {
  const View left = TRY(this_text(vm, call));
  const View right = TRY(to_text(vm, call.argument(0)));
  TRY(charge_for_scan(vm, left.size() + right.size()));
  if (!call.argument(1).is_undefined() || !call.argument(2).is_undefined()) return refuse_locale(vm, call);
  const auto is_plain = [](char16_t unit) { return unit == ' ' || digit_value(unit) < kMaxRadix; };
  if (!std::ranges::all_of(left, is_plain) || !std::ranges::all_of(right, is_plain)) {
    if (TRY(normalized(vm, left, UTF8PROC_DECOMPOSE)) == TRY(normalized(vm, right, UTF8PROC_DECOMPOSE)))
      return Value::integer(0);
    return refuse_locale(vm, call);
  }
  int order = to_lower_case(left).compare(to_lower_case(right));
  if (order == 0) order = right.compare(left);
  return Value::integer(std::clamp(order, -1, 1));
}

constexpr PropertySpec kMethods[] = {
    method("isWellFormed", 0, string_is_well_formed).with(OnUnknown::kGivesBoolean),
    method("localeCompare", 1, string_locale_compare).with(OnUnknown::kGivesNumber),
    method("normalize", 0, string_normalize).with(OnUnknown::kGivesString),
    method("toWellFormed", 0, string_to_well_formed).with(OnUnknown::kGivesString),
    method("toLocaleLowerCase", 0, change_case_in_locale<to_lower_case>).with(OnUnknown::kGivesString),
    method("toLocaleUpperCase", 0, change_case_in_locale<to_upper_case>).with(OnUnknown::kGivesString),
    method("toLowerCase", 0, change_case<to_lower_case>).with(OnUnknown::kGivesString),
    method("toUpperCase", 0, change_case<to_upper_case>).with(OnUnknown::kGivesString),
};

}  // namespace

constinit const ObjectSpec kStringUnicodeMethods{.name = "String.prototype", .properties = kMethods};

}  // namespace loopcast
