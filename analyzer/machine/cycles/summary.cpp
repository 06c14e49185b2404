#include "machine/cycles/summary.h"

#include <algorithm>
#include <unordered_set>

#include "machine/operations.h"
#include "machine/unknown/kinds.h"

namespace loopcast {
namespace {

constexpr double kExactUpTo = 9007199254740992.0;

// A register or slot that one round writes and the next reads.
struct Carried {
  Value* where;
  std::array<Value, 4> values;  // At the start of the last three rounds, and now.
  const RecordedStep* writer;
};

bool can_be_skipped(const Recording& recording) {
  const Round round = recording.round(0);
  return std::all_of(round.begin(), round.end(), [&](const RecordedStep& step) {
    return only_computes(step) && step.depth >= recording.latest().depth;
  });
}

std::vector<Carried> carried_values(const Recording& recording) {
  const Round round = recording.round(0);
  std::vector<Carried> carried;
  std::unordered_set<const Value*> seen;
  for (std::size_t at = 0; at < round.size(); ++at) {
    for (std::size_t input = 0; input < round[at].inputs.size(); ++input) {
      Value* where = round[at].inputs[input].where;
      if (!seen.insert(where).second) continue;
      const auto writer = std::find_if(round.rbegin(), round.rend(),
                                       [&](const RecordedStep& step) { return step.output.where == where; });
      const auto value_in = [&](std::size_t back) {
        const Accesses inputs = recording.round(back)[at].inputs;
        return input < inputs.size() ? inputs[input].value : Value::empty();
      };
      const std::array values{value_in(2), value_in(1), value_in(0), *where};
      const bool is_steady =
          std::all_of(values.begin(), values.end(), [&](Value value) { return same_value(value, *where); });
      if (writer != round.rend() && !is_steady) carried.push_back({where, values, &*writer});
    }
    seen.insert(round[at].output.where);
  }
  return carried;
}

void forget(Vm& vm, const Carried& carried) {
  const auto& [first, second, third, now] = carried.values;
  const auto step = [](Value from, Value to) {
    return from.is_int() && to.is_int() ? to.as_number() - from.as_number() : 0;
  };
  const bool counts_up =
      step(third, now) > 0 && step(third, now) == step(second, third) && step(third, now) == step(first, second);
  *carried.where = count_of_rounds(vm, name_written_by(*carried.writer), counts_up ? now.as_number() : -INFINITY);
}

// What comes from more than sums of what varies.
struct Nonlinear {
  std::unordered_set<const Value*> places;  // At the end of a round.
  bool reaches_test = false;
};

Nonlinear find_nonlinear(const Recording& recording, const RoundComparison& comparison) {
  using enum Opcode;
  Nonlinear found;
  const Round round = recording.round(0);
  for (std::size_t marked = SIZE_MAX; marked != found.places.size();) {
    marked = found.places.size();
    for (std::size_t at = 0; at < round.size(); ++at) {
      const RecordedStep& step = round[at];
      const Opcode op = step.pc->op;
      const bool copies = op <= kSetGlobal || op == kReturn || op == kGetNamed || op == kSetNamed || op == kToNumber ||
                          op == kToNumeric;
      const bool sums = op == kAdd || op == kSubtract || (op >= kAddInt && op <= kNegate) ||
                        (op == kMultiply && comparison.input_varies(at, 0) != comparison.input_varies(at, 1));
      const bool inherits = std::any_of(step.inputs.begin(), step.inputs.end(),
                                        [&](const Access& input) { return found.places.contains(input.where); });
      found.reaches_test |=
          inherits && std::count(comparison.dependent_steps().begin(), comparison.dependent_steps().end(), at) > 0;
      if (comparison.output_varies(at) && (inherits || (!copies && !sums))) {
        found.places.insert(step.output.where);
      } else {
        found.places.erase(step.output.where);
      }
    }
  }
  return found;
}

// The value `rounds` later, if it is a whole number on a parabola.
std::optional<double> extrapolate(const Carried& carried, double rounds) {
  std::array<double, 4> at{};
  for (std::size_t index = 0; index < at.size(); ++index) {
    at[index] = carried.values[index].is_number() ? carried.values[index].as_number() : NAN;
    if (at[index] != std::floor(at[index])) return std::nullopt;
  }
  const double step = at[3] - at[2];
  const double bend = step - (at[2] - at[1]);
  if (bend != at[2] - 2 * at[1] + at[0]) return std::nullopt;
  const double curve = bend * (rounds * (rounds + 1) / 2);
  if (std::abs(at[3]) + std::abs(step * rounds) + std::abs(curve) >= kExactUpTo) return std::nullopt;
  return at[3] + step * rounds + curve;
}

// How many more rounds the one test of the counter certainly goes the same way.
double rounds_left(const Recording& recording, std::size_t test) {
  const Opcode op = recording.round(0)[test].pc->op;
  if (op < Opcode::kJumpIfEqual || op > Opcode::kJumpIfGreaterEqual) return 0;
  std::array<double, 3> gaps{};
  for (std::size_t back = 0; back < gaps.size(); ++back) {
    const Accesses sides = recording.round(back)[test].inputs;
    if (!sides[0].value.is_number() || !sides[1].value.is_number()) return 0;
    gaps[back] = sides[0].value.as_number() - sides[1].value.as_number();
  }
  const double step = gaps[0] - gaps[1];
  return step != 0 && step == gaps[1] - gaps[2] && std::isfinite(gaps[0]) ? std::floor(-gaps[0] / step) - 2 : 0;
}

// A real engine interprets the first rounds, then compiles the loop.
void spend_time_of(Vm& vm, double rounds) {
  const double usual_ms = std::min(rounds, 1e5) * 15e-6 + rounds * 0.7e-6;
  if (Timeline* timeline = vm.host().timeline())
    timeline->block_for(usual_ms, {rounds * 0.2e-6, usual_ms * 3 + rounds * 5e-6});
}

}  // namespace

bool only_computes(const RecordedStep& step) {
  using enum Opcode;
  if (step.pc == nullptr) return false;
  switch (step.pc->op) {
    case kMove ... kLoadClosureEnvironment:
    case kGetSlot ... kGetGlobal:
    case kAdd ... kToString:
    case kJump ... kJumpIfInt:
    case kReturn:
    case kGetNamed:
    case kGetKeyed: return true;
    case kGetIterator: return step.inputs[0].value.as<Array>() != nullptr && step.pc->flags == 0;
    case kIteratorStep: return step.inputs[1].value.is_int();
    case kIteratorClose: return step.inputs[0].value.as<Array>() != nullptr;
    case kSetGlobal:
    case kSetNamed: return step.output.where != nullptr;
    case kCall:
    case kConstruct:
      if (const auto* native = step.inputs[0].value.as<NativeFunction>())
        return has_no_effect(*native, step.inputs[1].value);
      return step.pc->op == kCall;
    default: return false;
  }
}

bool is_numeric(Value value) { return value.is_number() || value.as<UnknownNumber>() != nullptr; }

std::string name_written_by(const RecordedStep& step) {
  const Program& program = *step.linked->program;
  const Span span = step.site().span;
  const std::size_t at = span.begin - program.main->span.begin;
  const std::string_view text =
      std::string_view(program.source).substr(std::min(at, program.source.size()), span.end - span.begin);
  const std::size_t begin = std::min(text.find_first_not_of("+- "), text.size());
  return std::string(text.substr(begin, text.find_first_of("+-*/%=|&^<> ", begin) - begin));
}

Value count_of_rounds(Vm& vm, std::string name, double least) {
  Unknown* value = Unknown::make_number(vm, std::move(name), {least, INFINITY}, std::isfinite(least));
  sum_of(value).terms[0].variable->stands_for_rounds = true;
  return value;
}

bool reads_clock(Value value) {
  const auto* number = value.as<UnknownNumber>();
  return number != nullptr && number->sum().reads_clock();
}

void wait_out(Vm& vm, const ClockWait& wait) {
  Timeline& timeline = *vm.host().timeline();
  timeline.block_until(wait.from, wait.ms.low);
  if (const double more = wait.ms.high - wait.ms.low; more > 0) timeline.block_for(more / 2, {0, more});
}

bool skip_wait(Vm& vm, const Recording& recording, const RoundComparison& comparison, const ClockWait& wait) {
  if (!can_be_skipped(recording)) return false;
  std::vector<Carried> carried = carried_values(recording);
  // The latest reading, as a number or a Date, is replaced in the round that is still to run.
  std::erase_if(carried, [](const Carried& value) { return value.where->is_object() || reads_clock(*value.where); });
  if (!std::all_of(carried.begin(), carried.end(), [](const Carried& value) { return is_numeric(*value.where); }))
    return false;
  const Nonlinear nonlinear = find_nonlinear(recording, comparison);
  for (Carried& value : carried) {
    if (nonlinear.places.contains(value.where)) value.values[0] = {};
    forget(vm, value);
  }
  wait_out(vm, wait);
  return true;
}

bool skip_count(Vm& vm, const Recording& recording, const RoundComparison& comparison) {
  constexpr double kFewestRounds = 1000;
  if (comparison.dependent_steps().size() != 1 || !can_be_skipped(recording)) return false;
  const std::size_t test = comparison.dependent_steps()[0];
  const Nonlinear nonlinear = find_nonlinear(recording, comparison);
  const double rounds = rounds_left(recording, test);
  if (rounds < kFewestRounds || nonlinear.reaches_test) return false;

  const std::uint64_t budget = vm.budget().steps;
  const bool may_forget = budget != 0 && rounds + static_cast<double>(vm.steps_spent()) > static_cast<double>(budget);
  std::vector<Carried> carried = carried_values(recording);
  std::vector<std::optional<double>> results;
  for (Carried& value : carried) {
    if (nonlinear.places.contains(value.where)) value.values[0] = {};
    results.push_back(extrapolate(value, rounds));
    const Accesses sides = recording.round(0)[test].inputs;
    const bool is_tested = value.where == sides[0].where || value.where == sides[1].where;
    if (!results.back() && (!may_forget || is_tested || !is_numeric(*value.where))) return false;
  }
  for (std::size_t index = 0; index < carried.size(); ++index) {
    if (results[index]) {
      *carried[index].where = Value::number(*results[index]);
    } else {
      forget(vm, carried[index]);
    }
  }
  spend_time_of(vm, rounds);
  return true;
}

}  // namespace loopcast
