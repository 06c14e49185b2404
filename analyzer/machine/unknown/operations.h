#pragma once

// What the machine does when an operation meets an unknown value.

#include "machine/unknown.h"

namespace loopcast {

class Promise;

bool unknown_is_truthy(Vm& vm, Unknown& value);  // Forks.
// At least one operand is unknown, and neither is an object that could be converted.
Completion<Value> unknown_binary(Vm& vm, Opcode op, Value left, Value right);
Completion<Value> unknown_unary(Vm& vm, Opcode op, Unknown& operand);
Value unknown_equality(Vm& vm, bool is_strict, Value left, Value right);

// The value itself, by forking where there are only a few that it can be. Otherwise `unsupported`.
Completion<Value> pin_down(Vm& vm, Unknown& value);
bool has_few_values(Value value);

Completion<Value> unknown_get(Vm& vm, Unknown& base, PropertyKey key);
Completion<Value> get_by_unknown(Vm& vm, Value base, Unknown& key);
Completion<void> unknown_set(Vm& vm, Unknown& base, PropertyKey key, Value value);
bool may_be_function(const Unknown& value);
// `text` is how the source writes the callee.
Completion<Value> unknown_call(Vm& vm, Unknown& callee, Values arguments, std::string_view text = {});
Completion<void> resolve_with_unknown(Vm& vm, Promise& promise, Unknown& resolution);

bool meets_unknown(const NativeCall& call);
// For a builtin that does not accept unknowns; see OnUnknown.
Completion<Value> call_native_on_unknown(Vm& vm, const NativeCall& call);

}  // namespace loopcast
