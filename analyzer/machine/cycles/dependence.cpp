#include "machine/cycles/dependence.h"

#include <algorithm>

#include "machine/generator.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

// Builtins that take a value on to a queue, a promise or the log without looking at it. What they call is recorded.
// The resolving functions of a promise have no name.
bool only_passes_on(const NativeFunction& callee, Value receiver) {
  const std::string name = callee.original_name();
  if (name == "next") return receiver.as<Generator>() != nullptr || receiver.as<AsyncGenerator>() != nullptr;
  return name.empty() ||
         is_one_of(
             name,
             "Promise then catch finally resolve reject all race any allSettled queueMicrotask nextTick setTimeout "
             "setImmediate setInterval clearTimeout clearInterval requestAnimationFrame requestIdleCallback "
             "postMessage refresh emit log info debug warn error count write call apply bind forEach Error");
}

// Builtins that change nothing, but whose result depends on what is inside an object.
bool only_reads(const NativeFunction& callee) {
  return is_one_of(
      callee.original_name(),
      "join stringify toString String keys values entries has get includes indexOf slice concat map filter "
      "some every find reduce at isArray hasOwnProperty");
}

// A namespace such as Math has no state of its own.
bool has_state(Value value) { return value.is_object() && value.as_object()->shape()->spec() == nullptr; }

std::size_t text_length(Value value) {
  if (value.is_string()) return value.as_string()->length();
  return value.is_unknown() && value.as_unknown()->type() == UnknownType::kString ? value.as_unknown()->shown().size()
                                                                                  : 0;
}

// Such a string is soon too long, which is an error.
bool multiplies_in_length(Value earlier, Value later) {
  constexpr std::size_t kShort = 64;
  return text_length(later) > kShort + text_length(earlier) * 9 / 8;
}

bool reads_elements(const RecordedStep& step) {
  return step.pc != nullptr &&
         (step.pc->op == Opcode::kGetKeyed || step.pc->op == Opcode::kIteratorStep || step.pc->op == Opcode::kIn);
}

}  // namespace

bool has_no_effect(const NativeFunction& callee, Value receiver) {
  const ObjectSpec* owner = receiver.is_object() ? receiver.as_object()->shape()->spec() : nullptr;
  return callee.on_unknown() >= OnUnknown::kGivesNumber || (owner != nullptr && owner->name == "Math") ||
         is_one_of(callee.original_name(),
                   "Date now getTime getSeconds getUTCSeconds valueOf hrtime bigint uptime Number");
}

RoundComparison::RoundComparison(Round earlier, Round later, const std::optional<std::vector<Cell*>>& old_cells)
    : earlier_(earlier), later_(later), old_cells_(old_cells) {
  feeds_native_state_ =
      std::ranges::any_of(later, [](const RecordedStep& step) { return step.native_state.has_value(); });
  for (std::size_t step = 0; step < later.size(); ++step) {
    if (later[step].pc != nullptr && !later[step].clock_wait && depends(step)) dependent_.push_back(step);
  }
  if (changes_elements_ || changes_contents_) dependent_.insert(dependent_.end(), readers_.begin(), readers_.end());
  // An element that is missing today may be there after enough rounds.
  for (std::size_t step = 0; changes_elements_ && step < later.size(); ++step) {
    if (reads_elements(later[step])) dependent_.push_back(step);
  }
}

bool RoundComparison::is_old(Value value) const {
  needs_old_cells_ |= !old_cells_;
  return old_cells_ && std::binary_search(old_cells_->begin(), old_cells_->end(), value.as_cell());
}

bool RoundComparison::varies(Value earlier, Value later) const {
  if (same_value(earlier, later)) return false;
  const auto has_identity = [](Value value) {
    return value.is_object() || (value.is_cell() && value.as_cell()->kind() == CellKind::kInternal);
  };
  return !has_identity(earlier) || !has_identity(later) || is_old(earlier) || is_old(later);
}

bool RoundComparison::input_varies(std::size_t step, std::size_t input) const {
  const Accesses before = earlier_[step].inputs;
  return input >= before.size() || varies(before[input].value, later_[step].inputs[input].value);
}

bool RoundComparison::output_varies(std::size_t step) const {
  return varies(earlier_[step].output.value, later_[step].output.value);
}

bool RoundComparison::any_input_varies(std::size_t step, std::size_t first) const {
  for (std::size_t input = first; input < later_[step].inputs.size(); ++input) {
    if (input_varies(step, input)) return true;
  }
  return false;
}

bool RoundComparison::native_call_depends(std::size_t step, const NativeFunction& callee) {
  const Accesses inputs = later_[step].inputs;
  if (callee.original_name() == "hrtime") return false;  // Its pair is new each time, and holds readings.
  const bool shows_its_state = step + 1 < later_.size() && later_[step + 1].native_state;
  if (shows_its_state || only_passes_on(callee, inputs[1].value)) return false;
  // A stream tests its chunks where no instruction shows it, and this may come to give null or an empty one.
  if (feeds_native_state_ && output_varies(step) &&
      !is_one_of(callee.original_name(), "String toString stringify now random toISOString"))
    return true;
  if (only_reads(callee) && !any_input_varies(step)) {
    changes_contents_ |= callee.original_name() == "concat";
    if (!output_varies(step)) readers_.push_back(step);
    return false;
  }
  const bool meets_state =
      std::any_of(inputs.begin() + 1, inputs.end(), [](const Access& input) { return has_state(input.value); });
  changes_elements_ |= meets_state && !has_no_effect(callee, inputs[1].value);
  return (meets_state || any_input_varies(step)) && !output_varies(step);
}

bool RoundComparison::depends(std::size_t step) {
  using enum Opcode;
  const Accesses inputs = later_[step].inputs;
  if (multiplies_in_length(earlier_[step].output.value, later_[step].output.value)) return true;
  // Walking through objects that were there before comes to an end.
  for (std::size_t input = 0; input < inputs.size(); ++input) {
    const Value value = inputs[input].value;
    const bool is_plain = !value.is_cell() || value.is_string() || value.is_bigint() || value.is_unknown();
    if (!is_plain && input_varies(step, input)) return true;
  }
  switch (later_[step].pc->op) {
    case kMove:
    case kGetSlot:
    case kSetSlot:
    case kGetGlobal:
    case kSetGlobal:
    case kCheckInitialized:
    case kReturn:
    case kThrow:
    case kYield:
    case kResolvePromise:
    case kRejectPromise:
    case kPromiseOfAwaited: return false;
    case kNewArray:
    case kAppend: changes_contents_ |= any_input_varies(step) || later_[step].pc->flags != 0; return false;
    case kSetNamed:
    case kDefineNamed:
    case kSetKeyed:
    case kDefineKeyed:
    case kSetPrivate: changes_contents_ |= input_varies(step, 0); return any_input_varies(step, 1);
    case kGetNamed: return input_varies(step, 0) && !output_varies(step) && !later_[step].output.value.is_callable();
    case kAdd ... kBitXor:
    case kAddInt ... kNegate:
    case kBitNot:
    case kToNumber ... kToString: return any_input_varies(step) && !output_varies(step);
    case kIteratorStep: {
      const bool is_visible = inputs[1].value.is_int() || inputs[0].value.as<Generator>() != nullptr;
      return any_input_varies(step) || (!is_visible && is_old(inputs[0].value));
    }
    case kForInStep: return is_old(inputs[0].value);
    case kCall:
    case kConstruct:
      if (const auto* native = inputs[0].value.as<NativeFunction>()) return native_call_depends(step, *native);
      return !inputs[0].value.is_unknown() && inputs[0].value.as<Closure>() == nullptr &&
             inputs[0].value.as<BoundFunction>() == nullptr;
    default: return any_input_varies(step);
  }
}

}  // namespace loopcast
