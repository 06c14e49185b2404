#include "hosts/natives.h"

#include <algorithm>

#include "machine/promise.h"
#include "machine/unknown.h"

namespace loopcast {

Completion<Value> option(Vm& vm, Value options, Name name) {
  return options.is_object() || options.is_unknown() ? get(vm, options, name) : Value();
}

Completion<bool> flag_option(Vm& vm, Value options, Name name, bool by_default) {
  const Value value = TRY(option(vm, options, name));
  return value.is_nullish() ? by_default : to_boolean(vm, value);
}

Completion<void> refuse_options(Vm& vm, Value options, std::string_view api, std::string_view names) {
  if (options.is_unknown()) return vm.unsupported("unknown options for " + std::string(api));
  while (!names.empty()) {
    const std::string_view name = take_word(names);
    if (!TRY(option(vm, options, name)).is_nullish())
      return vm.unsupported("the option " + std::string(name) + " of " + std::string(api));
  }
  return {};
}

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(words.size(), word.size() + 1));
  return word;
}

Completion<std::string> shown_text(Vm& vm, Value value) {
  bool is_unknown = false;
  return to_shown_text(vm, value, is_unknown);
}

Value text_value(Vm& vm, std::string text) {
  // A stack's frames are already a part of plain strings.
  std::size_t at = text.find("⟨");
  while (at != std::string::npos && std::string_view(text).substr(at).starts_with("⟨stack⟩"))
    at = text.find("⟨", at + 1);
  if (at == std::string::npos || !vm.has_unknowns()) return vm.string(text);
  return Unknown::make_text(vm, std::move(text));
}

Value rejected_promise(Vm& vm, Value reason) {
  Promise* const promise = Promise::make(vm);
  promise->reject(vm, reason);
  return promise;
}

Completion<Value> reject_if_thrown(Vm& vm, const Completion<Value>& promise) {
  return promise.is_abrupt() ? rejected_promise(vm, vm.keep(TRY(vm.catch_exception()))) : promise.value();
}

}  // namespace loopcast
