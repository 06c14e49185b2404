// https://tc39.es/ecma262/#sec-properties-of-the-date-prototype-object

#include <algorithm>
#include <cmath>

#include "builtins/date/moment.h"
#include "builtins/library.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

using enum DateFields::Field;

Completion<DateObject*> this_date(Vm& vm, const NativeCall& call) {
  return this_as<DateObject>(vm, call, "Date.prototype");
}

Completion<Moment> moment_for_getter(Vm& vm, const NativeCall& call) {
  if (const auto* date = call.this_value.as<DateObject>()) return date->moment;
  return vm.throw_type_error("this is not a Date object.");
}

bool is_invalid(Value time) { return time.is_number() && !std::isfinite(time.as_number()); }

// Getters

Completion<Value> date_get_time(Vm& vm, const NativeCall& call) { return TRY(moment_for_getter(vm, call)).time; }

template <DateFields::Field Field, Zone In>
Completion<Value> get_field(Vm& vm, const NativeCall& call) {
  return field_in(vm, TRY(moment_for_getter(vm, call)), In, Field, call.callee->original_name());
}

Completion<Value> date_get_year(Vm& vm, const NativeCall& call) {
  return apply_binary(vm, Opcode::kSubtract, TRY(get_field<DateFields::kYear, Zone::kLocal>(vm, call)),
                      Value::integer(1900));
}

Completion<Value> date_get_timezone_offset(Vm& vm, const NativeCall& call) {
  return time_zone_offset(vm, TRY(moment_for_getter(vm, call)));
}

// Setters

Completion<Value> date_set_time(Vm& vm, const NativeCall& call) {
  DateObject* date = TRY(this_date(vm, call));
  date->moment = moment_at(vm, TRY(apply_unary(vm, Opcode::kToNumber, call.argument(0))));
  return date->moment.time;
}

// A setter also takes the smaller fields of the date, or of the time of day.
constexpr std::uint8_t setter_length(DateFields::Field first) {
  return (first <= kDay ? kDay : kMillisecond) - first + 1;
}

Completion<Value> set_fields(Vm& vm, const NativeCall& call, DateFields::Field first, Zone zone,
                             bool is_set_year = false) {
  DateObject* date = TRY(this_date(vm, call));
  const std::optional<double> time = time_in(date->moment, zone);
  const bool is_nan = time && std::isnan(*time);
  DateFields fields = DateFields::of(is_nan ? 0 : time.value_or(0));
  bool is_known = time.has_value();
  const std::size_t count = std::clamp<std::size_t>(call.arguments.size(), 1, is_set_year ? 1 : setter_length(first));
  for (std::size_t index = 0; index < count; ++index) {
    const Value number = TRY(apply_unary(vm, Opcode::kToNumber, call.argument(index)));
    if (number.is_number()) fields[first + index] = number.as_number();
    is_known = is_known && number.is_number();
  }
  if (is_nan && first != kYear) return Value::number(NAN);
  if (is_set_year) fields[kYear] = make_full_year(fields[kYear]);
  const double changed = fields.to_time();
  date->moment = is_known || std::isnan(changed) ? moment_at(vm, changed, zone) : unknown_moment(vm);
  return date->moment.time;
}

template <DateFields::Field First, Zone In>
constexpr PropertySpec setter(std::string_view name) {
  const NativeBody body = [](Vm& vm, const NativeCall& call) { return set_fields(vm, call, First, In); };
  return method(name, setter_length(First), body).with(OnUnknown::kAccept);
}

Completion<Value> date_set_year(Vm& vm, const NativeCall& call) {
  return set_fields(vm, call, kYear, Zone::kLocal, true);
}

// Conversions

template <DateFormat Format>
Completion<Value> format(Vm& vm, const NativeCall& call) {
  const Moment& moment = TRY(this_date(vm, call))->moment;
  if (Format == DateFormat::kIso && is_invalid(moment.time)) return vm.throw_range_error("Invalid time value");
  return format_moment(vm, moment, Format, call.callee->original_name());
}

Completion<Value> date_to_json(Vm& vm, const NativeCall& call) {
  Object* object = TRY(to_object(vm, call.this_value));
  if (is_invalid(TRY(to_primitive(vm, object, PreferredType::kNumber)))) return Value::null();
  return invoke(vm, object, "toISOString");
}

Completion<Value> date_to_primitive(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_object()) return throw_incompatible_receiver(vm, call, "Date.prototype");
  const std::u16string_view hint = call.argument(0).is_string() ? call.argument(0).as_string()->view() : u"";
  if (hint != u"number" && hint != u"string" && hint != u"default") {
    return vm.throw_type_error("Invalid hint: " + describe_for_error(vm, call.argument(0)));
  }
  return ordinary_to_primitive(vm, call.this_value.as_object(),
                               hint == u"number" ? PreferredType::kNumber : PreferredType::kString);
}

constexpr PropertySpec kMethods[] = {
    link("constructor", kDateConstructor),
    method("toString", 0, format<DateFormat::kFull>),
    method("toDateString", 0, format<DateFormat::kDateOnly>),
    method("toTimeString", 0, format<DateFormat::kTimeOnly>),
    method("toISOString", 0, format<DateFormat::kIso>),
    method("toUTCString", 0, format<DateFormat::kUtc>),
    alias("toGMTString", kDatePrototype, "toUTCString"),
    method("getDate", 0, get_field<DateFields::kDay, Zone::kLocal>),
    setter<DateFields::kDay, Zone::kLocal>("setDate"),
    method("getDay", 0, get_field<DateFields::kWeekday, Zone::kLocal>),
    method("getFullYear", 0, get_field<DateFields::kYear, Zone::kLocal>),
    setter<DateFields::kYear, Zone::kLocal>("setFullYear"),
    method("getHours", 0, get_field<DateFields::kHour, Zone::kLocal>),
    setter<DateFields::kHour, Zone::kLocal>("setHours"),
    method("getMilliseconds", 0, get_field<DateFields::kMillisecond, Zone::kLocal>),
    setter<DateFields::kMillisecond, Zone::kLocal>("setMilliseconds"),
    method("getMinutes", 0, get_field<DateFields::kMinute, Zone::kLocal>),
    setter<DateFields::kMinute, Zone::kLocal>("setMinutes"),
    method("getMonth", 0, get_field<DateFields::kMonth, Zone::kLocal>),
    setter<DateFields::kMonth, Zone::kLocal>("setMonth"),
    method("getSeconds", 0, get_field<DateFields::kSecond, Zone::kLocal>),
    setter<DateFields::kSecond, Zone::kLocal>("setSeconds"),
    method("getTime", 0, date_get_time),
    method("setTime", 1, date_set_time).with(OnUnknown::kAccept),
    method("getTimezoneOffset", 0, date_get_timezone_offset),
    method("getUTCDate", 0, get_field<DateFields::kDay, Zone::kUtc>),
    setter<DateFields::kDay, Zone::kUtc>("setUTCDate"),
    method("getUTCDay", 0, get_field<DateFields::kWeekday, Zone::kUtc>),
    method("getUTCFullYear", 0, get_field<DateFields::kYear, Zone::kUtc>),
    setter<DateFields::kYear, Zone::kUtc>("setUTCFullYear"),
    method("getUTCHours", 0, get_field<DateFields::kHour, Zone::kUtc>),
    setter<DateFields::kHour, Zone::kUtc>("setUTCHours"),
    method("getUTCMilliseconds", 0, get_field<DateFields::kMillisecond, Zone::kUtc>),
    setter<DateFields::kMillisecond, Zone::kUtc>("setUTCMilliseconds"),
    method("getUTCMinutes", 0, get_field<DateFields::kMinute, Zone::kUtc>),
    setter<DateFields::kMinute, Zone::kUtc>("setUTCMinutes"),
    method("getUTCMonth", 0, get_field<DateFields::kMonth, Zone::kUtc>),
    setter<DateFields::kMonth, Zone::kUtc>("setUTCMonth"),
    method("getUTCSeconds", 0, get_field<DateFields::kSecond, Zone::kUtc>),
    setter<DateFields::kSecond, Zone::kUtc>("setUTCSeconds"),
    method("valueOf", 0, date_get_time),
    method("getYear", 0, date_get_year),
    method("setYear", 1, date_set_year).with(OnUnknown::kAccept),
    method("toJSON", 1, date_to_json),
    method("toLocaleString", 0, format<DateFormat::kLocale>),
    method("toLocaleDateString", 0, format<DateFormat::kLocale>),
    method("toLocaleTimeString", 0, format<DateFormat::kLocale>),
    method("@@toPrimitive", 1, date_to_primitive).with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kDatePrototype{.name = "Date.prototype", .properties = kMethods};

}  // namespace loopcast
