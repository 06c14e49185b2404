#pragma once

// What Boolean, Number, BigInt and String have in common.

#include "machine/operations.h"
#include "machine/timeline.h"

namespace loopcast {

// ThisNumberValue and its kin: the receiver or the primitive that it wraps, which must pass `has_type`.
Completion<Value> this_primitive(Vm& vm, const NativeCall& call, bool (Value::*has_type)() const,
                                 std::string_view type_name);

// What a constructor returns: the primitive when it is called, and an object around it with `new`.
Completion<Value> wrap_if_constructing(Vm& vm, const NativeCall& call, Value primitive, const ObjectSpec& prototype);

// Of a number, known or not.
Interval range_of(Value number);

// The argument of toString on a Number or a BigInt.
Completion<int> to_radix(Vm& vm, Value value);

// toLocaleString on a Number or a BigInt, which is unknown unless the number is too small to have separators.
Value number_in_locale(Vm& vm, const NativeCall& call, const std::string& digits);

}  // namespace loopcast
