#pragma once

// https://tc39.es/ecma262/#sec-global-environment-records

#include "machine/vm.h"

namespace loopcast {

Completion<Value> get_global(Vm& vm, InlineCache& cache, bool is_typeof);
Completion<void> set_global(Vm& vm, InlineCache& cache, Value value, bool is_strict);
Completion<bool> delete_global(Vm& vm, PropertyKey name);
Completion<void> check_global(Vm& vm, PropertyKey name, GlobalKind kind);
Completion<void> declare_global(Vm& vm, PropertyKey name, GlobalKind kind, Value function, bool is_deletable);
void initialize_global(Vm& vm, PropertyKey name, Value value);

// Whether a `with` statement's object binds the name.
Completion<bool> has_binding(Vm& vm, Object* object, PropertyKey name);
Abrupt throw_uninitialized(Vm& vm, std::string_view name);

}  // namespace loopcast
