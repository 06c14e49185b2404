#include "builtins/date/calendar.h"

#include <cmath>

#include "source/digits.h"

namespace loopcast {
namespace {

constexpr std::string_view kDayNames[] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};

double modulo(double number, double divisor) { return number - divisor * std::floor(number / divisor); }

double day_from_year(double year) {
  return 365 * (year - 1970) + std::floor((year - 1969) / 4) - std::floor((year - 1901) / 100) +
         std::floor((year - 1601) / 400);
}

int days_before_month(int month, bool is_leap_year) {
  constexpr int kDaysBefore[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
  return kDaysBefore[month] + (month >= 2 && is_leap_year ? 1 : 0);
}

bool is_leap(double year) {
  const auto whole = static_cast<std::int64_t>(year);
  return whole % 4 == 0 && (whole % 100 != 0 || whole % 400 == 0);
}

std::string digits(double number, std::size_t width) {
  return (number < 0 ? "-" : "") + padded_digits(static_cast<std::uint64_t>(std::abs(number)), width);
}

std::string weekday_name(const DateFields& fields) {
  return std::string(kDayNames[static_cast<int>(fields[DateFields::kWeekday])]);
}
std::string month_name(const DateFields& fields) {
  return std::string(kMonthNames[static_cast<int>(fields[DateFields::kMonth])]);
}

}  // namespace

DateFields DateFields::of(double time) {
  double in_day = std::fmod(time, kMsPerDay) + 0.0;
  if (in_day < 0) in_day += kMsPerDay;
  const double day = (time - in_day) / kMsPerDay;
  double year = std::floor(day / 365.2425) + 1971;
  while (day_from_year(year) > day) --year;
  const double in_year = day - day_from_year(year);
  int month = 11;
  while (days_before_month(month, is_leap(year)) > in_year) --month;
  return {{year, static_cast<double>(month), in_year - days_before_month(month, is_leap(year)) + 1,
           std::floor(in_day / kMsPerHour), modulo(std::floor(in_day / kMsPerMinute), 60),
           modulo(std::floor(in_day / 1000), 60), modulo(in_day, 1000), modulo(day + 4, 7)}};
}

double DateFields::to_time() const {
  const auto whole = [this](Field field) { return std::trunc(values[field]); };
  // Past these, V8 gives up even if the days would bring the date back into range.
  if (!(std::abs(whole(kYear)) <= 1e6 && std::abs(whole(kMonth)) <= 1e7)) return NAN;
  const double year = whole(kYear) + std::floor(whole(kMonth) / 12);
  const double day = day_from_year(year) +
                     days_before_month(static_cast<int>(modulo(whole(kMonth), 12)), is_leap(year)) + whole(kDay) - 1;
  const double in_day =
      whole(kHour) * kMsPerHour + whole(kMinute) * kMsPerMinute + whole(kSecond) * 1000 + whole(kMillisecond);
  const double time = day * kMsPerDay + in_day;
  return std::isfinite(time) ? time : NAN;
}

double time_clip(double time) { return std::abs(time) <= kMaxTime ? std::trunc(time) + 0.0 : NAN; }

double make_full_year(double year) { return year > -1 && year < 100 ? 1900 + std::trunc(year) : year; }

std::string iso_text(double time) {
  const DateFields fields = DateFields::of(time);
  const double year = fields[DateFields::kYear];
  return (year > 9999 ? "+" : "") + digits(year, year < 0 || year > 9999 ? 6 : 4) + "-" +
         digits(fields[DateFields::kMonth] + 1, 2) + "-" + digits(fields[DateFields::kDay], 2) + "T" +
         clock_text(time) + "." + digits(fields[DateFields::kMillisecond], 3) + "Z";
}

std::string date_text(double time) {
  const DateFields fields = DateFields::of(time);
  return weekday_name(fields) + " " + month_name(fields) + " " + digits(fields[DateFields::kDay], 2) + " " +
         digits(fields[DateFields::kYear], 4);
}

std::string clock_text(double time) {
  const DateFields fields = DateFields::of(time);
  return digits(fields[DateFields::kHour], 2) + ":" + digits(fields[DateFields::kMinute], 2) + ":" +
         digits(fields[DateFields::kSecond], 2);
}

std::string utc_date_text(double time) {
  const DateFields fields = DateFields::of(time);
  return weekday_name(fields) + ", " + digits(fields[DateFields::kDay], 2) + " " + month_name(fields) + " " +
         digits(fields[DateFields::kYear], 4) + " " + clock_text(time) + " GMT";
}

}  // namespace loopcast
