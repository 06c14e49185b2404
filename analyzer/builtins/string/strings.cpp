#include "builtins/string/strings.h"

#include "builtins/arguments.h"
#include "source/unicode.h"

namespace loopcast {

bool is_well_formed(std::u16string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (is_lead_surrogate(code_point) || is_trail_surrogate(code_point)) return false;
  }
  return true;
}

Completion<std::u16string_view> to_text(Vm& vm, Value value) { return TRY(to_string(vm, value))->view(); }

Completion<Value> coercible_this(Vm& vm, const NativeCall& call) {
  TRY(require_this(vm, call, "String.prototype"));
  return call.this_value;
}

Completion<std::u16string_view> this_text(Vm& vm, const NativeCall& call) {
  if (call.this_value.is_string()) return call.this_value.as_string()->view();
  return to_text(vm, TRY(coercible_this(vm, call)));
}

Completion<void> charge_for_scan(Vm& vm, std::size_t length) {
  constexpr std::size_t kUnitsPerStep = 64;
  return vm.spend(static_cast<std::int64_t>(length / kUnitsPerStep));
}

Completion<void> charge_for_string(Vm& vm, double length) {
  TRY(vm.check_string_length(length));
  return charge_for_scan(vm, static_cast<std::size_t>(length));
}

Completion<Value> checked_string(Vm& vm, std::u16string_view text) {
  TRY(charge_for_string(vm, static_cast<double>(text.size())));
  return vm.string(text);
}

Completion<void> append_checked(Vm& vm, std::u16string& text, std::u16string_view more) {
  if (text.size() + more.size() > text.capacity()) {
    TRY(charge_for_string(vm, static_cast<double>(text.size() + more.size())));
  }
  text += more;
  return {};
}

Completion<std::size_t> string_index_of(Vm& vm, std::u16string_view text, std::u16string_view wanted,
                                        std::size_t from) {
  // Searching may take the product of the lengths, so a long needle is paid for a stretch at a time.
  constexpr std::size_t kStretch = 256;
  for (; from + wanted.size() <= text.size(); from += kStretch) {
    const std::size_t found = text.substr(from, kStretch - 1 + wanted.size()).find(wanted);
    if (found != kNotFound) return from + found;
    TRY(charge_for_scan(vm, kStretch * (1 + wanted.size() / 16)));
  }
  return kNotFound;
}

}  // namespace loopcast
