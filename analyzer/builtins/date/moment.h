#pragma once

// What can be told about a date without knowing the time zone, or what time it is.

#include "builtins/date/calendar.h"
#include "builtins/date/date_object.h"

namespace loopcast {

enum class Zone : std::uint8_t { kUtc, kLocal };

Moment moment_at(Vm& vm, double time, Zone zone);
Moment moment_at(Vm& vm, Value time);  // A number, or an unknown one.
Moment unknown_moment(Vm& vm);

// What a clock in the zone shows, if that is known. It is NaN for an invalid date.
std::optional<double> time_in(const Moment& moment, Zone zone);
// A number, or an unknown with the narrowest range that is sure. `getter` names it.
Value field_in(Vm& vm, const Moment& moment, Zone zone, DateFields::Field field, const std::string& getter);
Value time_zone_offset(Vm& vm, const Moment& moment);

enum class DateFormat : std::uint8_t { kFull, kDateOnly, kTimeOnly, kUtc, kIso, kLocale };
// A string, or an unknown one. `method` names it.
Value format_moment(Vm& vm, const Moment& moment, DateFormat format, const std::string& method);

// https://tc39.es/ecma262/#sec-date.parse
Completion<Moment> parse_date(Vm& vm, std::string_view text);

}  // namespace loopcast
