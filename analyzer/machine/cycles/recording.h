#pragma once

// What a stretch of the run did, instruction by instruction.

#include <optional>
#include <vector>

#include "machine/frame.h"
#include "machine/timeline.h"
#include "machine/vm.h"

namespace loopcast {

struct Access {
  Value* where = nullptr;  // A register or a slot, if it is known.
  Value value = Value::empty();
};

using Accesses = std::span<const Access>;

struct ClockWait {
  Instant from = 0;
  Interval ms;
};

// An instruction, the start of a job, or a point where native code shows its state.
struct RecordedStep {
  const Instruction* pc = nullptr;
  const LinkedCode* linked = nullptr;
  std::size_t depth = 0;
  Accesses inputs;  // The registers in operand order, then for a load its slot.
  Access output;    // For a store or a return, where the value goes.
  std::optional<ClockWait> clock_wait;

  const Job* job = nullptr;
  const JobKind* job_kind = nullptr;
  Offset job_made_at = 0;
  std::uint64_t job_birth = 0;
  std::uint64_t job_number = 0;

  std::optional<std::size_t> native_state;

  [[nodiscard]] Site site() const { return linked->code.sites[pc - linked->code.instructions.data()]; }
  [[nodiscard]] bool is_at(const RecordedStep& other) const {
    return pc == other.pc && depth == other.depth && job_kind == other.job_kind && job_made_at == other.job_made_at &&
           native_state == other.native_state;
  }
};

using Round = std::span<const RecordedStep>;

class Recording {
 public:
  void add_instruction(Vm& vm, std::span<Frame> frames);
  void add_job(const Job& job, std::uint64_t number);
  void add_native_state(std::size_t digest, std::size_t depth) { add({.depth = depth, .native_state = digest}); }
  void note_clock_wait(const ClockWait& wait) { steps_.back().clock_wait = wait; }

  [[nodiscard]] std::size_t size() const { return steps_.size(); }
  // The steps in a round: a number after which the whole recording repeats its places.
  [[nodiscard]] std::size_t period() const { return (steps_.size() - borders_.back()) * turns_; }
  // Several chains of jobs may take turns through the same places. A round then has a turn of each, so that a chain
  // is compared with itself. True if that makes the round longer.
  bool lengthen_to_whole_turns();
  [[nodiscard]] const RecordedStep& latest() const { return steps_.back(); }
  // Round 0 ends just before the latest step, which has not run yet; round 1 is the one before it.
  [[nodiscard]] Round round(std::size_t back) const {
    return Round(steps_).subspan(steps_.size() - 1 - (back + 1) * period(), period());
  }
  void trace(Tracer& tracer) const;

 private:
  void add(const RecordedStep& step);
  std::vector<Access>& room_for_inputs(std::size_t count);

  std::vector<RecordedStep> steps_;
  std::vector<std::vector<Access>> inputs_;  // Of all steps, in chunks that never move.
  std::size_t turns_ = 1;
  std::vector<std::size_t> borders_;  // Knuth, Morris and Pratt's failure function.
};

}  // namespace loopcast
