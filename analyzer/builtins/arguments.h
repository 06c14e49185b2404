#pragma once

// Checks that many builtins make on their receiver and arguments, with V8's messages.

#include "machine/operations.h"

namespace loopcast {

// "Constructor Map requires 'new'"
Completion<void> require_new(Vm& vm, const NativeCall& call);
// "Array.prototype.map called on null or undefined", for the owner "Array.prototype".
Completion<void> require_this(Vm& vm, const NativeCall& call, std::string_view owner);
// "Reflect.get called on non-object", for the owner "Reflect".
Completion<Object*> require_object(Vm& vm, const NativeCall& call, Value value, std::string_view owner);
Completion<Object*> require_constructor(Vm& vm, Value value);  // "x is not a constructor"
// "'1' returned for property 'set' of object '#<Map>' is not a function"
Abrupt throw_not_a_method(Vm& vm, Value object, std::string_view name, Value found);
// "Reflect.get", for the owner "Reflect".
std::string qualified_name(const NativeCall& call, std::string_view owner);

// https://tc39.es/ecma262/#sec-toindex. None if it is out of range, since each caller words its own RangeError.
Completion<std::optional<std::uint64_t>> to_index(Vm& vm, Value value);

// A variable that outlives the RootScopes of a loop's rounds.
inline Value& rooted_variable(Vm& vm, Value initial) { return vm.new_array({initial})->elements()[0]; }

// An unknown value is `unsupported` here.
Completion<void> require_known(Vm& vm, Value value);
// The value itself. An unknown forks the run if it can only be a few things, and is otherwise `unsupported`.
Completion<Value> to_known(Vm& vm, Value value);
// For a test of the type alone: the value, or for an unknown of a primitive type any value of that type.
Completion<Value> with_known_type(Vm& vm, Value value);

}  // namespace loopcast
