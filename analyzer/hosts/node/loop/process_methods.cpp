// The parts of `process` that belong to the loop.

#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/loop/node_loop.h"
#include "machine/operations.h"
#include "machine/unknown/kinds.h"

namespace loopcast {
namespace {

constexpr JobKind kNextTick{Queue::kNextTick, "process.nextTick"};
constexpr int kNanosecondsInMs = 1'000'000;

Completion<Value> next_tick(Vm& vm, const NativeCall& call) {
  TRY(validate_callback(vm, call.argument(0)));
  NodeLoop::of(vm).next_tick(vm.make<CallbackJob>(vm, kNextTick, call.argument(0), call.arguments_from(1)));
  return Value();
}

Completion<Value> get_exit_code(Vm& vm, const NativeCall& /*call*/) { return NodeLoop::of(vm).life().exit_code(); }

Completion<Value> set_exit_code(Vm& vm, const NativeCall& call) {
  const Value code = call.argument(0);
  const Value number = code.is_string() ? Value::number(TRY(to_number(vm, code))) : code;
  if (library_quirks(vm).validates_exit_code && !code.is_nullish() && !code.is_unknown()) {
    if (!number.is_number() || (code.is_string() && std::isnan(number.as_number())))
      return throw_invalid_argument_type(vm, "code", "of type number", code);
    if (std::fmod(number.as_number(), 1) != 0) return throw_out_of_range(vm, "code", "an integer", number);
  }
  NodeLoop::of(vm).life().set_exit_code(number);
  return Value();
}

Completion<Value> exit_process(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_undefined()) TRY(set_exit_code(vm, call));
  TRY(NodeLoop::of(vm).life().exit_now());
  return Value();
}

Completion<Value> uptime(Vm& vm, const NativeCall& /*call*/) {
  return apply_binary(vm, Opcode::kDivide, read_clock(vm, ClockFace::kMonotonic), Value::integer(1000));
}

// The pair keeps its reading, so that the time since then is a duration on the clock.
Completion<Value> hrtime(Vm& vm, const NativeCall& call) {
  const PropertyKey slot = vm.hidden_slot("clock reading");
  const Value now = read_clock(vm, ClockFace::kMonotonic);
  if (call.argument(0).is_undefined()) {
    Array* const pair = vm.new_array({Unknown::make_number(vm, "seconds", {0, INFINITY}, true),
                                      Unknown::make_number(vm, "nanoseconds", {0, 999'999'999}, true)});
    pair->put(vm, slot, now, kHiddenProperty);
    return pair;
  }
  const Value start = call.argument(0).is_object() ? call.argument(0).as_object()->peek(vm, slot) : Value::empty();
  if (start.is_empty()) return vm.unsupported("process.hrtime() since a time that it did not give");
  const Value ms = TRY(apply_binary(vm, Opcode::kSubtract, now, start));
  const Value exact = TRY(apply_binary(vm, Opcode::kDivide, ms, Value::integer(1000)));
  const Value seconds = TRY(round_unknown(vm, *exact.as_unknown(), Rounding::kDown));
  const Value whole_ms = TRY(apply_binary(vm, Opcode::kMultiply, seconds, Value::integer(1000)));
  const Value rest = TRY(apply_binary(vm, Opcode::kSubtract, ms, whole_ms));
  return vm.new_array({seconds, TRY(apply_binary(vm, Opcode::kMultiply, rest, Value::integer(kNanosecondsInMs)))});
}

// No unknown is a BigInt, so this one hides its type and counts as the clock's number.
Completion<Value> hrtime_bigint(Vm& vm, const NativeCall& /*call*/) {
  Unknown* const time = Unknown::make(vm, UnknownType::kAnything, "process.hrtime.bigint()");
  const Value now = read_clock(vm, ClockFace::kMonotonic);
  const Value nanoseconds = TRY(apply_binary(vm, Opcode::kMultiply, now, Value::integer(kNanosecondsInMs)));
  UnknownValue::of(*time).derived("+") = nanoseconds;
  return time;
}

constexpr PropertySpec kHrtimeProperties[] = {method("bigint", 0, hrtime_bigint)};
constexpr ObjectSpec kHrtime{
    .name = "process.hrtime", .properties = kHrtimeProperties, .body = hrtime, .length = 1, .is_enumerable = true};

constexpr PropertySpec kProperties[] = {
    open_method("nextTick", 1, next_tick),
    open_method("exit", 1, exit_process),
    accessor("exitCode", get_exit_code, set_exit_code).with(OnUnknown::kAccept),
    method("uptime", 0, uptime),
    link("hrtime", kHrtime),
};

}  // namespace

Completion<void> NodeLoop::require_own_next_tick() {
  if (process_ == nullptr) return {};
  const auto* const current = process_->peek(vm(), vm().key("nextTick")).as<NativeFunction>();
  if (current != nullptr && current->body() == &loopcast::next_tick) return {};
  return vm().unsupported("the library's use of a replaced process.nextTick");
}

constinit const ObjectSpec kProcessLoopMethods{.name = "process", .properties = kProperties, .is_enumerable = true};

}  // namespace loopcast
