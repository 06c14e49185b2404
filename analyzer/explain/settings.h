#pragma once

// The options that every front end takes, by the names of the command line's flags.

#include <string_view>

#include "explain/analysis.h"

namespace loopcast {

// `name` has no dashes in front, as in "max-steps". A switch takes "true" or "false".
// False if there is no such option, or if it cannot take the value.
bool set_option(Settings& settings, std::string_view name, std::string_view value);

// Why the option `order`, which counts from 1, cannot be `number`. Empty if it can.
Text missing_order(const Answer& answer, std::uint64_t number);

// For a tag or a locale, such as "zh-CN" or "en_GB.UTF-8".
Language language_named(std::string_view name);

}  // namespace loopcast
