#pragma once

// V8's words for failed operations on properties.

#include "machine/vm.h"

namespace loopcast {

Abrupt throw_read_of_nothing(Vm& vm, Value base, std::string_view key);
Abrupt throw_write_to_nothing(Vm& vm, Value base, std::string_view key);
Abrupt throw_failed_set(Vm& vm, Value base, PropertyKey key);
Abrupt throw_failed_define(Vm& vm, Object* object, PropertyKey key);
Abrupt throw_failed_delete(Vm& vm, Object* object, PropertyKey key);
// With its type, as V8 shows a value that the source does not name: `number 1`, `string "a"`, `undefined`.
std::string describe_with_type(Vm& vm, Value value);

}  // namespace loopcast
