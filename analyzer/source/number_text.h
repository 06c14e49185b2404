#pragma once

#include <string>
#include <string_view>

namespace loopcast {

// https://tc39.es/ecma262/#sec-numeric-types-number-tostring, in base 10.
std::string number_to_string(double number);

// https://tc39.es/ecma262/#sec-stringtonumber, for text without surrounding white space.
double string_to_number(std::string_view text);

}  // namespace loopcast
