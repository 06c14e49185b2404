#pragma once

// What the builtins that read and build text share.

#include <string>

#include "machine/operations.h"

namespace loopcast {

// Parts of String.prototype.
extern const ObjectSpec kStringPatternMethods, kStringUnicodeMethods, kStringHtmlMethods;
Completion<Value> string_iterator(Vm& vm, const NativeCall& call);

inline constexpr std::size_t kNotFound = std::u16string_view::npos;

inline bool is_among(char32_t code_point, std::u16string_view units) {
  return code_point <= 0xFFFF && units.find(static_cast<char16_t>(code_point)) != kNotFound;
}
bool is_well_formed(std::u16string_view text);

// ToString. The text lives as long as what is rooted now.
Completion<std::u16string_view> to_text(Vm& vm, Value value);
// RequireObjectCoercible on the receiver of a method of String.prototype, without and with ToString.
Completion<Value> coercible_this(Vm& vm, const NativeCall& call);
Completion<std::u16string_view> this_text(Vm& vm, const NativeCall& call);

// Spends the steps that looking at each of this many code units is worth.
Completion<void> charge_for_scan(Vm& vm, std::size_t length);
// ToString, for text that is about to be scanned.
Completion<std::u16string_view> text_to_scan(Vm& vm, Value value);
// Before copying together a string that may be too long.
Completion<void> charge_for_string(Vm& vm, double length);
Completion<Value> checked_string(Vm& vm, std::u16string_view text);
Completion<void> append_checked(Vm& vm, std::u16string& text, std::u16string_view more);

std::size_t common_prefix_length(std::u16string_view left, std::u16string_view right);
// https://tc39.es/ecma262/#sec-stringindexof, or kNotFound.
Completion<std::size_t> string_index_of(Vm& vm, std::u16string_view text, std::u16string_view wanted, std::size_t from);

}  // namespace loopcast
