#pragma once

#include <string>
#include <string_view>

namespace loopcast {

// What stands between the braces of `\p{}`, under one name: "Lu", "Alphabetic", "sc=Greek". Empty if JavaScript has no
// such property. A script is only checked for its form, since every Unicode adds some.
std::string canonical_property(std::string_view text);

// One of the emoji properties whose members are strings.
bool is_property_of_strings(std::string_view name);

}  // namespace loopcast
