// https://tc39.es/ecma262/#sec-date-constructor

#include <algorithm>

#include "builtins/date/moment.h"
#include "builtins/library.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

Completion<Value> date_now(Vm& vm, const NativeCall& /*call*/) { return read_clock(vm, ClockFace::kWall); }

Completion<Moment> moment_from_fields(Vm& vm, const NativeCall& call, Zone zone) {
  if (std::ranges::any_of(call.arguments, &Value::is_unknown)) return unknown_moment(vm);
  DateFields fields;
  fields[DateFields::kYear] = make_full_year(TRY(to_number(vm, call.argument(0))));
  for (std::size_t field = DateFields::kMonth; field <= DateFields::kMillisecond && field < call.arguments.size();
       ++field) {
    fields[field] = TRY(to_number(vm, call.argument(field)));
  }
  return moment_at(vm, fields.to_time(), zone);
}

Completion<Moment> moment_from_value(Vm& vm, Value value) {
  if (const auto* date = value.as<DateObject>()) return Moment{vm.keep(date->moment.time), date->moment.local};
  const Value primitive = TRY(to_primitive(vm, value));
  if (primitive.is_string()) return parse_date(vm, primitive.as_string()->utf8());
  if (primitive.is_unknown() && primitive.as_unknown()->type() != UnknownType::kNumber) return unknown_moment(vm);
  return moment_at(vm, TRY(apply_unary(vm, Opcode::kToNumber, primitive)));
}

Completion<Moment> moment_from_arguments(Vm& vm, const NativeCall& call) {
  if (call.arguments.empty()) return moment_at(vm, read_clock(vm, ClockFace::kWall));
  return call.arguments.size() == 1 ? moment_from_value(vm, call.argument(0))
                                    : moment_from_fields(vm, call, Zone::kLocal);
}

Completion<Value> date_constructor(Vm& vm, const NativeCall& call) {
  if (call.new_target == nullptr) return Unknown::make(vm, UnknownType::kString, "Date()");
  const Moment moment = TRY(moment_from_arguments(vm, call));
  return vm.make<DateObject>(TRY(shape_from_constructor(vm, call.new_target, kDatePrototype)), moment);
}

Completion<Value> date_parse(Vm& vm, const NativeCall& call) {
  const Value text = TRY(apply_unary(vm, Opcode::kToString, call.argument(0)));
  return TRY(moment_from_value(vm, text)).time;
}

Completion<Value> date_utc(Vm& vm, const NativeCall& call) {
  return TRY(moment_from_fields(vm, call, Zone::kUtc)).time;
}

constexpr PropertySpec kStatics[] = {
    link("prototype", kDatePrototype).with(kFrozen),
    method("now", 0, date_now).with(OnUnknown::kAccept),
    method("parse", 1, date_parse).with(OnUnknown::kAccept),
    method("UTC", 7, date_utc).with(OnUnknown::kAccept),
};

}  // namespace

constinit const ObjectSpec kDateConstructor{.name = "Date",
                                            .properties = kStatics,
                                            .body = date_constructor,
                                            .length = 7,
                                            .is_constructor = true,
                                            .on_unknown = OnUnknown::kAccept};

}  // namespace loopcast
