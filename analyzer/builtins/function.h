#pragma once

#include "machine/spec.h"

namespace loopcast {

// https://tc39.es/ecma262/#sec-createdynamicfunction. `keywords` is "function", "async function*" and so on.
Completion<Value> create_dynamic_function(Vm& vm, const NativeCall& call, std::string_view keywords,
                                          const ObjectSpec& prototype);

// Function.prototype.toString of anything callable.
std::string function_source(Object& function);

// The check of Function.prototype.apply and Reflect.apply. An unknown passes, since calling it is the machine's affair.
Completion<void> require_applicable(Vm& vm, Value function);

}  // namespace loopcast
