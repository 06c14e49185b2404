#include "builtins/string/strings.h"

#include <algorithm>
#include <cstring>

#include "builtins/arguments.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

// Code units that take about as long as one step of the interpreter.
constexpr std::size_t kScannedPerStep = 4;
constexpr std::size_t kCopiedPerStep = 64;

// The place of `unit` from `from` on, or the length. memchr looks for one of its bytes far faster than a loop could.
std::size_t find_unit(std::u16string_view text, char16_t unit, std::size_t from) {
  const auto* bytes = reinterpret_cast<const char*>(text.data());
  const int byte = std::max(unit & 0xFF, unit >> 8);
  for (; from < text.size() && text[from] != unit; ++from) {
    const void* found = std::memchr(bytes + 2 * from, byte, 2 * (text.size() - from));
    if (found == nullptr) return text.size();
    from = (static_cast<const char*>(found) - bytes) / 2;
    if (text[from] == unit) break;
  }
  return from;
}

}  // namespace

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
  return vm.spend(static_cast<std::int64_t>(1 + length / kScannedPerStep));
}

Completion<std::u16string_view> text_to_scan(Vm& vm, Value value) {
  const std::u16string_view text = TRY(to_text(vm, value));
  TRY(charge_for_scan(vm, text.size()));
  return text;
}

Completion<void> charge_for_string(Vm& vm, double length) {
  TRY(vm.check_string_length(length));
  return vm.spend(static_cast<std::int64_t>(length / kCopiedPerStep));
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

std::size_t common_prefix_length(std::u16string_view left, std::u16string_view right) {
  return std::ranges::mismatch(left, right).in1 - left.begin();
}

Completion<std::size_t> string_index_of(Vm& vm, std::u16string_view text, std::u16string_view wanted,
                                        std::size_t from) {
  if (wanted.empty()) return from <= text.size() ? from : kNotFound;
  while (from + wanted.size() <= text.size()) {
    const std::size_t candidate = find_unit(text, wanted[0], from);
    const std::size_t agreed = common_prefix_length(text.substr(candidate), wanted);
    TRY(charge_for_scan(vm, candidate - from + agreed));
    if (agreed == wanted.size()) return candidate;
    from = candidate + 1;
  }
  return kNotFound;
}

}  // namespace loopcast
