#include "machine/unknown/kinds.h"

#include <algorithm>

#include "machine/cycles/watch.h"
#include "machine/operations.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

// Wide enough for any day on which this runs, so that only differences between readings say much.
constexpr Interval kWallClock{1.7e12, 4e12};
constexpr Interval kSinceStart{0, 1e11};

std::string rounded_for_show(double number) { return number_to_string(std::round(number * 1000) / 1000); }

}  // namespace

// A loop that keeps computing would otherwise build an ever longer expression.
UnknownValue::UnknownValue(std::string expression) : expression_(std::move(expression)) {
  constexpr std::size_t kLongest = 72;
  if (expression_.size() <= kLongest) return;
  std::size_t end = kLongest - 8;
  while ((expression_[end] & 0xC0) == 0x80) --end;
  expression_.replace(end, std::string::npos, "…");
}

Value& UnknownValue::derived(const std::string& how) {
  const auto found =
      std::find_if(derived_.begin(), derived_.end(), [&](const auto& entry) { return entry.first == how; });
  return found != derived_.end() ? found->second : derived_.emplace_back(how, Value::empty()).second;
}

void UnknownValue::trace(Tracer& tracer) const {
  for (const auto& [how, value] : derived_) tracer.visit(value);
}

Value UnknownNumber::make(Vm& vm, std::string expression, Linear sum) {
  if (sum.terms.empty() || !std::isfinite(sum.constant)) return Value::number(sum.constant);
  vm.note_unknowns();
  return vm.make<UnknownNumber>(std::move(expression), std::move(sum));
}

std::string UnknownNumber::shown() const {
  const Interval possible = range();
  if (possible.low == possible.high && !as_duration(sum_)) return number_to_string(possible.low);
  const bool is_duration = sum_.reads_clock() && (as_duration(sum_) || possible.high - possible.low < 1e6);
  if (!is_duration) return "⟨" + expression() + "⟩";
  return "⟨" + rounded_for_show(possible.low) + ".." + rounded_for_show(possible.high) + "⟩";
}

void UnknownNumber::trace(Tracer& tracer) const {
  UnknownValue::trace(tracer);
  sum_.trace(tracer);
}

void Opaque::settle(Vm& vm, Value known) {
  value = known;
  if (!known.is_object() && !known.is_unknown()) shown_ = describe_for_error(vm, known);
}

void Opaque::trace(Tracer& tracer) const {
  UnknownValue::trace(tracer);
  tracer.visit(value);
  tracer.visit_all(is_not);
}

Unknown* Unknown::make(Vm& vm, UnknownType type, std::string origin) {
  if (type == UnknownType::kNumber) return make_number(vm, std::move(origin), {});
  vm.note_unknowns();
  auto* value = vm.make<Opaque>(type, std::move(origin));
  if (type == UnknownType::kObject) value->is_truthy = true;
  return value;
}

Unknown* Unknown::make_number(Vm& vm, std::string origin, Interval range, bool is_whole) {
  auto* variable = vm.make<Variable>(range, is_whole);
  variable->is_continuous = !is_whole && std::isfinite(range.high - range.low);
  return UnknownNumber::make(vm, std::move(origin), {{{variable, 1}}}).as_unknown();
}

Unknown* Unknown::make_text(Vm& vm, std::string shown) {
  vm.note_unknowns();
  vm.charge(std::ssize(shown) / 2);
  std::string expression;
  for (std::string_view rest = shown; !rest.empty();) {
    const bool is_mark = rest.starts_with("⟨") || rest.starts_with("⟩");
    if (!is_mark) expression += rest[0];
    rest.remove_prefix(is_mark ? std::string_view("⟨").size() : 1);
  }
  const bool has_known_part = !shown.starts_with("⟨") || !shown.ends_with("⟩");
  auto* text = vm.make<Opaque>(UnknownType::kString, std::move(expression), std::move(shown));
  if (has_known_part) text->is_truthy = true;
  return text;
}

Value read_clock(Vm& vm, ClockFace face) {
  // What a reading and the arithmetic on it take, so that a wait that cannot be skipped soon meets its budget.
  constexpr std::int64_t kStepsPerReading = 400;
  vm.charge(kStepsPerReading);
  const bool is_wall = face == ClockFace::kWall;
  Unknown* reading = Unknown::make_number(vm, is_wall ? "Date.now()" : "performance.now()",
                                          is_wall ? kWallClock : kSinceStart, is_wall);
  Variable& variable = *sum_of(reading).terms[0].variable;
  variable.timeline = vm.host().timeline();
  if (variable.timeline != nullptr) variable.instant = variable.timeline->now();
  return reading;
}

Value settled(Vm& vm, Value value) {
  if (!value.is_unknown()) return value;
  if (const auto* opaque = value.as<Opaque>()) return opaque->value.is_empty() ? value : settled(vm, opaque->value);
  const Interval range = value.as_unknown()->range();
  if (range.low != range.high || as_duration(sum_of(value))) return value;
  // A loop that waits on a rounded duration has to put its test to the clock, or nothing shows that it waits.
  return sum_of(value).reads_clock() && vm.cycle_watch().is_recording() ? value : Value::number(range.low);
}

Completion<std::string> to_shown_text(Vm& vm, Value value, bool& is_unknown) {
  value = settled(vm, TRY(to_primitive(vm, value, PreferredType::kString)));
  if (!value.is_unknown()) return to_utf8(vm, value);
  is_unknown = true;
  return value.as_unknown()->shown();
}

std::string expression_of(Vm& vm, Value value) {
  if (value.is_unknown()) return UnknownValue::of(*value.as_unknown()).expression();
  if (value.is_string()) return "'" + value.as_string()->utf8() + "'";
  return value.is_object() ? "…" : describe_for_error(vm, value);
}

Completion<Value> to_number_keeping_unknown(Vm& vm, Value value) {
  value = settled(vm, value);
  if (!value.is_unknown()) return Value::number(TRY(to_number(vm, value)));
  auto* opaque = value.as<Opaque>();
  if (opaque == nullptr) return value;
  if (opaque->type() == UnknownType::kBoolean) return Value::integer(to_boolean(vm, value) ? 1 : 0);
  Value& number = opaque->derived("+");
  if (number.is_empty()) number = Unknown::make_number(vm, opaque->expression(), {});
  return settled(vm, number);
}

Linear sum_of(Value number) {
  return number.is_number() ? Linear{{}, number.as_number()} : number.as<UnknownNumber>()->sum();
}

}  // namespace loopcast
