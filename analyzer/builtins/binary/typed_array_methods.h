#pragma once

// What the constructors and the prototype of typed arrays share.

#include "builtins/array/elements.h"
#include "builtins/binary/typed_array.h"

namespace loopcast {

// %TypedArray%, from which all of them inherit.
extern const ObjectSpec kTypedArrayConstructor, kTypedArrayPrototype;

inline Elements elements_of(Vm& vm, TypedArray& array) { return {vm, &array, array.length(), true}; }

// https://tc39.es/ecma262/#sec-validatetypedarray
Completion<TypedArray*> validate_typed_array(Vm& vm, const NativeCall& call, Value value);
// https://tc39.es/ecma262/#sec-typedarraycreatefromctor
Completion<TypedArray*> construct_typed_array(Vm& vm, const NativeCall& call, Value constructor, Values arguments);
Completion<void> require_same_content(Vm& vm, ElementType left, ElementType right);
// A new array of `type` with the elements of `source`.
Completion<TypedArray*> copy_typed_array(Vm& vm, TypedArray& source, ElementType type, Shape* shape = nullptr);

}  // namespace loopcast
