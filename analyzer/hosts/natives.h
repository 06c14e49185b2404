#pragma once

// What the native functions of every host need: options objects, text with unknown parts, and failing by a promise.

#include <string>

#include "machine/operations.h"

namespace loopcast {

// A member of an options object, which may be missing itself.
Completion<Value> option(Vm& vm, Value options, Name name);
Completion<bool> flag_option(Vm& vm, Value options, Name name, bool by_default = false);
// `unsupported` if any of these options, separated by spaces, is given.
Completion<void> refuse_options(Vm& vm, Value options, std::string_view api, std::string_view names);
std::string_view take_word(std::string_view& words);

// ToString that keeps unknown parts, in ⟨⟩.
Completion<std::string> shown_text(Vm& vm, Value value);
// Such text for the snippet to use: a string, or an unknown one if part of it is in ⟨⟩.
Value text_value(Vm& vm, std::string text);

Value rejected_promise(Vm& vm, Value reason);
// For a function that reports even a bad argument through its promise.
Completion<Value> reject_if_thrown(Vm& vm, const Completion<Value>& promise);

// For a row that only stores its arguments or passes them on, and so takes unknown values.
constexpr PropertySpec accepting(const PropertySpec& row) { return row.with(OnUnknown::kAccept); }
constexpr PropertySpec open_method(std::string_view name, std::uint8_t length, NativeBody body) {
  return accepting(method(name, length, body));
}

}  // namespace loopcast
