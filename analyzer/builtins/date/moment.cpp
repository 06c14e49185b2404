#include "builtins/date/moment.h"

#include <cmath>

#include "builtins/library.h"
#include "builtins/wrappers.h"
#include "machine/unknown.h"
#include "machine/unknown/kinds.h"

namespace loopcast {
namespace {

// No place has ever been further from UTC, and since 1973 every place is a whole number of minutes from it.
constexpr double kMaxOffset = 16 * kMsPerHour;
constexpr double kWholeMinutesSince = 3 * 366 * kMsPerDay;

constexpr Interval kFieldRanges[] = {{-271821, 275760}, {0, 11}, {1, 31}, {0, 23}, {0, 59}, {0, 59}, {0, 999}, {0, 6}};

Interval widened(Interval range) { return {range.low - kMaxOffset, range.high + kMaxOffset}; }

Interval possible_times(const Moment& moment, Zone zone) {
  return zone == Zone::kUtc ? range_of(moment.time) : widened(range_of(moment.time));
}

// A field only wraps around where a larger one changes.
Interval possible_values(Interval times, DateFields::Field field) {
  if (field == DateFields::kWeekday || times.low < -kMaxTime || times.high > kMaxTime) return kFieldRanges[field];
  const DateFields earliest = DateFields::of(std::floor(times.low));
  const DateFields latest = DateFields::of(std::floor(times.high));
  for (std::size_t larger = 0; larger < field; ++larger) {
    if (earliest[larger] != latest[larger]) return kFieldRanges[field];
  }
  return {earliest[field], latest[field]};
}

}  // namespace

Moment moment_at(Vm& vm, double time, Zone zone) {
  const double clipped = time_clip(time);
  if (vm.host().is_in_utc() || !(std::abs(time) <= kMaxTime + kMaxOffset)) return {Value::number(clipped), clipped};
  if (zone == Zone::kUtc) return std::isnan(clipped) ? Moment{Value::number(NAN), NAN} : Moment{Value::number(clipped)};
  return {Unknown::make_number(vm, date_text(time) + " " + clock_text(time), widened({time, time}), true), time};
}

Moment moment_at(Vm& vm, Value time) {
  return time.is_unknown() ? Moment{time} : moment_at(vm, time.as_number(), Zone::kUtc);
}

Moment unknown_moment(Vm& vm) { return {Unknown::make_number(vm, "date.getTime()", {-kMaxTime, kMaxTime}, true)}; }

std::optional<double> time_in(const Moment& moment, Zone zone) {
  if (zone == Zone::kLocal) return moment.local;
  return moment.time.is_number() ? std::optional(moment.time.as_number()) : std::nullopt;
}

Value field_in(Vm& vm, const Moment& moment, Zone zone, DateFields::Field field, const std::string& getter) {
  std::optional<double> time = time_in(moment, zone);
  if (!time) {
    const std::optional<double> other = time_in(moment, zone == Zone::kUtc ? Zone::kLocal : Zone::kUtc);
    if (field == DateFields::kMillisecond || (field == DateFields::kSecond && other > kWholeMinutesSince)) time = other;
  }
  if (time) return Value::number(std::isnan(*time) ? NAN : DateFields::of(*time)[field]);
  const Interval range = possible_values(possible_times(moment, zone), field);
  if (range.low == range.high) return Value::number(range.low);
  Unknown* value = Unknown::make_number(vm, "date." + getter + "()", range, true);
  const Linear whole = sum_of(moment.time);
  const bool is_reading = whole.terms.size() == 1 && whole.terms[0].variable->timeline != nullptr &&
                          whole.terms[0].factor == 1 && whole.constant == 0;
  if (field == DateFields::kSecond && is_reading) sum_of(value).terms[0].variable->second_of = whole.terms[0].variable;
  return value;
}

Value time_zone_offset(Vm& vm, const Moment& moment) {
  if (moment.time.is_number() && moment.local)
    return Value::number((moment.time.as_number() - *moment.local) / kMsPerMinute);
  return Unknown::make_number(vm, "date.getTimezoneOffset()", {-kMaxOffset / kMsPerMinute, kMaxOffset / kMsPerMinute},
                              true);
}

Value format_moment(Vm& vm, const Moment& moment, DateFormat format, const std::string& method) {
  const std::optional<double> time =
      time_in(moment, format == DateFormat::kUtc || format == DateFormat::kIso ? Zone::kUtc : Zone::kLocal);
  if (time && std::isnan(*time)) return vm.string("Invalid Date");
  if (!time || format == DateFormat::kLocale) return Unknown::make(vm, UnknownType::kString, "date." + method + "()");
  if (format == DateFormat::kIso) return vm.string(iso_text(*time));
  if (format == DateFormat::kUtc) return vm.string(utc_date_text(*time));
  if (format == DateFormat::kDateOnly) return vm.string(date_text(*time));
  const std::string text = (format == DateFormat::kFull ? date_text(*time) + " " : "") + clock_text(*time) + " GMT";
  if (vm.host().is_in_utc()) return vm.string(text + "+0000 (Coordinated Universal Time)");
  return Unknown::make_text(vm, text + "⟨time zone⟩");
}

std::string DateObject::iso_text() const {
  if (moment.time.is_unknown()) return "⟨date.toISOString()⟩";
  return std::isnan(moment.time.as_number()) ? "Invalid Date" : loopcast::iso_text(moment.time.as_number());
}

DateObject* new_date(Vm& vm, const Moment& moment) { return vm.make<DateObject>(vm.shape_for(kDatePrototype), moment); }

}  // namespace loopcast
