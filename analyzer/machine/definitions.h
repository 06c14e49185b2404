#pragma once

// What literals and classes define, and private names.

#include "machine/vm.h"

namespace loopcast {

// `flags` are those of the instruction.
Completion<void> define_member(Vm& vm, Object* object, Value key, Value value, std::uint16_t flags);
Completion<void> set_function_name(Vm& vm, Object* function, Value key, std::uint16_t flags);
// Returns the prototype of its instances.
Completion<Value> make_class(Vm& vm, Closure& constructor, Value heritage);
Completion<Value> derived_result(Vm& vm, Value returned, Value this_value);
Completion<Value> template_object(Vm& vm, LinkedCode& linked, std::uint32_t index);
Completion<Value> bigint_literal(Vm& vm, LinkedCode& linked, std::uint32_t index);

Completion<Value> get_private(Vm& vm, Value base, Symbol* name);
Completion<void> set_private(Vm& vm, Value base, Symbol* name, Value value);
Completion<bool> has_private(Vm& vm, Value base, Symbol* name);

}  // namespace loopcast
