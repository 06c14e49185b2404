#pragma once

#include <string_view>

#include "machine/vm.h"

namespace loopcast {

// JSON.parse without a reviver.
Completion<Value> json_parse(Vm& vm, std::u16string_view text);
// JSON.stringify: a string, undefined, or an unknown string that shows the parts that are known.
Completion<Value> json_stringify(Vm& vm, Value value, Value replacer = {}, Value space = {});
// https://tc39.es/ecma262/#sec-quotejsonstring
std::u16string quote_json_string(std::u16string_view text);

}  // namespace loopcast
