#pragma once

// What Object, Reflect and Proxy share.

#include "machine/operations.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-topropertydescriptor
Completion<PropertyDescriptor> to_property_descriptor(Vm& vm, Value value);
// https://tc39.es/ecma262/#sec-frompropertydescriptor
Value from_property_descriptor(Vm& vm, const MaybeDescriptor& descriptor);

// An object, or null for `null`. Anything else throws.
Completion<Object*> to_prototype(Vm& vm, Value value);
Completion<void> set_prototype_or_throw(Vm& vm, Object* object, Object* prototype);

Array* array_of_keys(Vm& vm, std::span<const PropertyKey> keys);

}  // namespace loopcast
