#include "machine/cycles/recording.h"

#include <algorithm>
#include "lowering/operands.h"

namespace loopcast {
namespace {

// How many registers the instruction reads from operand b on.
std::uint32_t width_of_b(const Instruction& at) {
  switch (at.op) {
    case Opcode::kCall:
    case Opcode::kConstruct: return 2 + ((at.flags & op_flag::kSpread) != 0 ? 1 : at.c);
    case Opcode::kNewArray: return at.c;
    case Opcode::kIteratorStep: return 3;
    default: return 1;
  }
}

Value* own_data_slot(Vm& vm, Value base, PropertyKey key) {
  Object* object = base.is_object() ? base.as_object() : nullptr;
  const std::uint32_t slot = object != nullptr ? object->find_slot(vm, key) : Shape::kAbsent;
  if (slot == Shape::kAbsent || (object->shape()->entries()[slot].attributes & kAccessor) != 0) return nullptr;
  return &object->slot(slot);
}

// The variable or property that the instruction loads or stores, or null.
Value* slot_of(Vm& vm, const Frame& frame) {
  const Instruction& at = *frame.pc;
  switch (at.op) {
    case Opcode::kGetSlot:
    case Opcode::kSetSlot: {
      const auto* environment = static_cast<Environment*>(frame.registers[at.b].as_cell());
      for (unsigned depth = at.flags; depth > 0; --depth) environment = environment->parent();
      return &environment->slots()[at.c];
    }
    case Opcode::kGetNamed:
    case Opcode::kSetNamed: return own_data_slot(vm, frame.registers[at.b], frame.linked->caches[at.c].key);
    case Opcode::kGetGlobal:
    case Opcode::kSetGlobal: {
      const PropertyKey name = frame.linked->caches[at.b].key;
      Value* lexical = own_data_slot(vm, vm.global_lexicals(), name);
      return lexical != nullptr ? lexical : own_data_slot(vm, vm.global(), name);
    }
    default: return nullptr;
  }
}

}  // namespace

std::vector<Access>& Recording::room_for_inputs(std::size_t count) {
  constexpr std::size_t kChunk = 512;
  if (inputs_.empty() || inputs_.back().size() + count > inputs_.back().capacity()) {
    inputs_.emplace_back().reserve(std::max(count, kChunk));
  }
  return inputs_.back();
}

void Recording::add_instruction(Vm& vm, std::span<Frame> frames) {
  const Frame& frame = frames.back();
  const Instruction& at = *frame.pc;
  // The result of the step before is there now, unless that entered or left a function.
  if (!steps_.empty() && steps_.back().depth == frames.size() && steps_.back().linked == frame.linked) {
    Access& output = steps_.back().output;
    if (output.where != nullptr && output.value.is_empty()) output.value = *output.where;
  }

  RecordedStep step{.pc = &at, .linked = frame.linked, .depth = frames.size()};
  const std::array<Role, 3>& roles = kRoles[static_cast<std::size_t>(at.op)];
  std::vector<Access>& inputs = room_for_inputs(width_of_b(at) + 3);
  const std::size_t first_input = inputs.size();
  const auto read = [&](Role role, std::uint32_t first, std::uint32_t count) {
    for (Value* where = frame.registers + first; is_read(role) && count > 0; --count, ++where) {
      if (where < frame.end) inputs.push_back({where, *where});
    }
  };
  read(roles[0], at.a, 1);
  read(roles[1], at.b, width_of_b(at));
  read(roles[2], at.c, at.op == Opcode::kSuspendOn ? 0 : 1);

  Value* slot = slot_of(vm, frame);
  if (roles[0] == Role::kW || roles[0] == Role::kM) {
    step.output.where = frame.registers + at.a;
    if (slot != nullptr) inputs.push_back({slot, *slot});
  } else if (at.op == Opcode::kReturn && !frame.is_entry) {
    const Frame& caller = frames[frames.size() - 2];
    step.output = {caller.registers + caller.pc->a, frame.registers[at.a]};
  } else if (slot != nullptr) {
    step.output = {slot, frame.registers[at.a]};
  }
  step.inputs = Accesses(inputs).subspan(first_input);
  add(step);
}

void Recording::add_job(const Job& job, std::uint64_t number) {
  add({.job = &job,
       .job_kind = &job.job_kind(),
       .job_made_at = job.made_at(),
       .job_birth = job.birth(),
       .job_number = number});
}

void Recording::add(const RecordedStep& step) {
  std::size_t border = borders_.empty() ? 0 : borders_.back();
  while (border > 0 && !steps_[border].is_at(step)) border = borders_[border - 1];
  borders_.push_back(!steps_.empty() && steps_[border].is_at(step) ? border + 1 : 0);
  steps_.push_back(step);
}

bool Recording::lengthen_to_whole_turns() {
  std::uint64_t jobs = 0;
  std::uint64_t longest_wait = 0;
  for (const RecordedStep& step : round(0)) {
    if (step.job == nullptr) continue;
    ++jobs;
    longest_wait = std::max(longest_wait, step.job_number - step.job_birth);
  }
  if (longest_wait <= jobs) return false;
  ++turns_;
  return true;
}

void Recording::trace(Tracer& tracer) const {
  for (const RecordedStep& step : steps_) {
    for (const Access& input : step.inputs) tracer.visit(input.value);
    tracer.visit(step.output.value);
    tracer.visit(step.job);
    tracer.visit(step.linked);
  }
}

}  // namespace loopcast
