#pragma once

// The errors of Node's library, which have a `code`, as each version words and prints them.

#include "machine/vm.h"

namespace loopcast {

// Sets `code`, `message` and `stack`. `name` is that of its class.
void give_error_code(Vm& vm, Object* error, std::string_view name, std::string_view code, std::string_view message);
ErrorObject* new_node_error(Vm& vm, ErrorType type, std::string_view code, std::string_view message);
inline Abrupt throw_node_error(Vm& vm, ErrorType type, std::string_view code, std::string_view message) {
  return vm.throw_value(new_node_error(vm, type, code, message));
}
// `expected` follows "must be": "of type string".
Abrupt throw_invalid_argument_type(Vm& vm, std::string_view name, std::string_view expected, Value actual);
Abrupt throw_out_of_range(Vm& vm, std::string_view name, std::string_view range, Value actual);
// An unknown that may be a function passes.
Completion<void> validate_function(Vm& vm, Value value, std::string_view name);
Completion<std::string> validate_string(Vm& vm, Value value, std::string_view name);
// What `assert(false, message)` throws.
Abrupt throw_assertion_error(Vm& vm, std::string_view message);
// For an operation that `signal` has cancelled.
Completion<Value> new_abort_error(Vm& vm, Value signal);

}  // namespace loopcast
