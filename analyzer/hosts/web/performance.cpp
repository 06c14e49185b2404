// https://w3c.github.io/hr-time/ and https://w3c.github.io/user-timing/

#include "hosts/run_state.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/globals.h"
#include "machine/unknown.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(PerformanceEntry);

namespace {

struct Entries final : Cell {
  static constexpr std::string_view kSlot = "performance entries";
  void trace(Tracer& tracer) const override { tracer.visit_all(all); }
  std::vector<PlatformObject*> all;
};

Completion<Value> now(Vm& vm, const NativeCall& /*call*/) { return read_clock(vm, ClockFace::kMonotonic); }

Value add_entry(Vm& vm, Value name, std::string_view type, Value start, Value duration) {
  PlatformObject* entry = new_platform_object(
      vm, kPerformanceEntryPrototype,
      {{"name", name}, {"entryType", vm.string(type)}, {"startTime", start}, {"duration", duration}});
  run_state<Entries>(vm).all.push_back(entry);
  return entry;
}

// Undefined matches any.
bool matches(const PlatformObject& entry, Value name, Value type) {
  return (name.is_undefined() || same_value(entry.field("name"), name)) &&
         (type.is_undefined() || same_value(entry.field("entryType"), type));
}

Completion<Array*> find_entries(Vm& vm, Value name, Value type) {
  const std::vector<PlatformObject*>& all = run_state<Entries>(vm).all;
  TRY(vm.spend(static_cast<std::int64_t>(all.size())));
  Array* found = vm.new_array();
  for (PlatformObject* entry : all) {
    if (matches(*entry, name, type)) found->push(entry);
  }
  return found;
}

Completion<Value> mark(Vm& vm, const NativeCall& call) {
  if (!call.argument(1).is_undefined()) return vm.unsupported("performance.mark(name, options)");
  return add_entry(vm, TRY(to_string(vm, call.argument(0))), "mark", TRY(now(vm, call)), Value::integer(0));
}

Completion<Value> time_of_mark(Vm& vm, Value name, Value fallback) {
  if (name.is_undefined()) return fallback;
  if (name.is_object()) return vm.unsupported("performance.measure(name, options)");
  const Array* marks = TRY(find_entries(vm, TRY(to_string(vm, name)), vm.string("mark")));
  if (marks->length() == 0) return throw_dom_exception(vm, "SyntaxError", "there is no such mark");
  return marks->elements().back().as<PlatformObject>()->field("startTime");
}

Completion<Value> measure(Vm& vm, const NativeCall& call) {
  const Value start = TRY(time_of_mark(vm, call.argument(1), Value::integer(0)));
  const Value end = TRY(time_of_mark(vm, call.argument(2), TRY(now(vm, call))));
  const Value duration = TRY(apply_binary(vm, Opcode::kSubtract, end, start));
  return add_entry(vm, TRY(to_string(vm, call.argument(0))), "measure", start, duration);
}

Completion<Value> get_entries_by_name(Vm& vm, const NativeCall& call) {
  return find_entries(vm, TRY(to_string(vm, call.argument(0))), call.argument(1));
}

Completion<Value> get_entries_by_type(Vm& vm, const NativeCall& call) {
  const String* type = TRY(to_string(vm, call.argument(0)));
  if (!type->equals("mark") && !type->equals("measure")) return vm.unsupported("PerformanceEntry " + type->utf8());
  return find_entries(vm, {}, call.argument(0));
}

Completion<Value> clear_entries(Vm& vm, const NativeCall& call) {
  const Value type = vm.string(member_name(call) == "clearMarks" ? "mark" : "measure");
  std::erase_if(run_state<Entries>(vm).all,
                [&](PlatformObject* entry) { return matches(*entry, call.argument(0), type); });
  return Value();
}

constexpr PropertySpec kEntryMembers[] = {field("name"), field("entryType"), field("startTime"), field("duration")};
constexpr PropertySpec kRows[] = {
    method("now", 0, now),
    getter("timeOrigin", give_unknown_number),
    method("mark", 1, mark),
    method("measure", 1, measure),
    method("getEntriesByName", 1, get_entries_by_name),
    method("getEntriesByType", 1, get_entries_by_type),
    method("clearMarks", 0, clear_entries),
    method("clearMeasures", 0, clear_entries),
    text("@@toStringTag", "Performance").with(kConfigurable),
};

}  // namespace

LOOPCAST_INTERFACE(PerformanceEntry, .members = kEntryMembers);
constinit const ObjectSpec kPerformance{.name = "performance", .properties = kRows, .is_partial = true};

}  // namespace loopcast
