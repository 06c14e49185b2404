#include "machine/cycles/polling.h"

#include <algorithm>

#include "machine/cycles/summary.h"
#include "machine/unknown/kinds.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

// Whether it leaves nothing behind that would tell how often it ran. `earlier` is the same step a round before.
bool leaves_no_mark(const RecordedStep& step, const RecordedStep& earlier) {
  using enum Opcode;
  if (step.pc == nullptr) return !step.native_state;
  const auto is_new = [&](std::size_t input) { return !step.inputs[input].value.is(earlier.inputs[input].value); };
  switch (step.pc->op) {
    case kNewEnvironment:
    case kCopyEnvironment:
    case kNewClosure:
    case kNewPromise:
    case kResolvePromise:
    case kPromiseOfAwaited:
    case kSuspendOn: return true;
    case kSetSlot:
    case kSetGlobal:
    case kSetNamed:
      // Closures could hold one another in a chain.
      if (step.inputs[0].value.is_callable() && is_new(0) && step.output.where == earlier.output.where) return false;
      break;
    case kCall:
    case kConstruct:
      if (const auto* native = step.inputs[0].value.as<NativeFunction>()) {
        const std::string name = native->original_name();
        // The resolving functions of a promise have no name.
        if (is_one_of(name, "setImmediate nextTick queueMicrotask Promise resolve") || (name.empty() && is_new(0)) ||
            (name == "then" && is_new(1)))
          return true;
      }
      break;
    default: break;
  }
  return only_computes(step);
}

bool is_sum(const RecordedStep& step) {
  using enum Opcode;
  return step.pc != nullptr &&
         (step.pc->op == kAdd || step.pc->op == kSubtract || (step.pc->op >= kAddInt && step.pc->op <= kDecrement));
}

// The nearest sum that changes, which is the one that reads or makes the count.
std::string name_near(std::size_t step, Round round, const RoundComparison& comparison) {
  for (std::size_t distance = 0; distance < round.size(); ++distance) {
    for (const std::size_t at : {step - distance, step + distance}) {
      if (at < round.size() && is_sum(round[at]) && comparison.output_varies(at)) return name_written_by(round[at]);
    }
  }
  return "…";
}

bool goes_up(const std::array<Value, 3>& values) {
  if (!std::ranges::all_of(values, [](Value value) { return is_numeric(value) && sum_of(value).is_whole(); }))
    return false;
  const auto least = [&](std::size_t at) { return sum_of(values[at]).range().low; };
  return least(1) > least(0) && least(2) - least(1) == least(1) - least(0);
}

}  // namespace

std::optional<Polling> Polling::of(const Recording& recording, const RoundComparison& comparison) {
  const Round round = recording.round(0);
  Polling polling;
  polling.period_ = round.size();
  for (std::size_t step = 0; step < round.size(); ++step) {
    const Accesses inputs = round[step].inputs;
    const RecordedStep& earlier = recording.round(1)[step];
    const RecordedStep& earliest = recording.round(2)[step];
    if (earlier.inputs.size() != inputs.size() || earliest.inputs.size() != inputs.size() ||
        !leaves_no_mark(round[step], earlier))
      return std::nullopt;
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      if (!comparison.input_varies(step, input) || reads_clock(inputs[input].value)) continue;
      if (!is_numeric(inputs[input].value)) return std::nullopt;
      polling.counts_.push_back(
          {step, input, name_near(step, round, comparison),
           goes_up({earliest.inputs[input].value, earlier.inputs[input].value, inputs[input].value})});
    }
  }
  return polling;
}

Polling::Progress Polling::forget_counts(Vm& vm, const Recording& recording) {
  if (recording.period() != period_) return Progress::kInterrupted;
  if (++step_ == period_) return Progress::kDone;
  for (const Count& count : counts_) {
    if (count.step != step_) continue;
    const Accesses inputs = recording.latest().inputs;
    if (count.input >= inputs.size() || !is_numeric(inputs[count.input].value)) return Progress::kInterrupted;
    const double least = count.goes_up ? sum_of(inputs[count.input].value).range().low : -INFINITY;
    *inputs[count.input].where = count_of_rounds(vm, count.name, least);
  }
  return Progress::kGoesOn;
}

}  // namespace loopcast
