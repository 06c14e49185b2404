#pragma once

// https://tc39.es/ecma262/#sec-overview-of-date-objects-and-definitions-of-abstract-operations
// A time here is milliseconds since 1970 on some wall clock. Nothing in this file knows of time zones.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace loopcast {

inline constexpr double kMsPerMinute = 60'000;
inline constexpr double kMsPerHour = 60 * kMsPerMinute;
inline constexpr double kMsPerDay = 24 * kMsPerHour;
inline constexpr double kMaxTime = 1e8 * kMsPerDay;

inline constexpr std::string_view kMonthNames[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                                   "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

struct DateFields {
  enum Field : std::uint8_t { kYear, kMonth, kDay, kHour, kMinute, kSecond, kMillisecond, kWeekday };

  static DateFields of(double time);  // Which is finite.
  // Fields may overflow into the next, and the weekday is ignored. NaN if one is not finite.
  [[nodiscard]] double to_time() const;

  double& operator[](std::size_t field) { return values[field]; }
  double operator[](std::size_t field) const { return values[field]; }

  std::array<double, kWeekday + 1> values{0, 0, 1};
};

double time_clip(double time);
double make_full_year(double year);  // 99 is 1999.

std::string iso_text(double time);       // "1970-01-01T00:00:00.000Z"
std::string date_text(double time);      // "Thu Jan 01 1970"
std::string clock_text(double time);     // "00:00:00"
std::string utc_date_text(double time);  // "Thu, 01 Jan 1970 00:00:00 GMT"

}  // namespace loopcast
