#pragma once

#include <array>
#include <memory>

#include "machine/frame.h"
#include "machine/vm.h"

namespace loopcast {

// Runs bytecode on an explicit stack, so that deep recursion is a RangeError and suspending is a copy.
class Interpreter {
 public:
  explicit Interpreter(Vm& vm);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  // With a `new_target` this constructs, and `this_value` is ignored.
  Completion<Value> call(Closure& closure, Value this_value, Values arguments, Object* new_target);
  // Gives what the function yields or returns; the coroutine's state says which.
  Completion<Value> resume(Coroutine& coroutine, Value sent, ResumeMode mode);

  [[nodiscard]] bool is_idle() const { return frame_ == bottom_; }
  [[nodiscard]] std::span<Frame> frames() const { return {bottom_ + 1, frame_ + 1}; }
  [[nodiscard]] Site site() const { return frame_->site(); }
  [[nodiscard]] bool has_awaits() const { return awaits_ != 0; }  // That have not resumed.
  [[nodiscard]] bool recursion_shows_its_depth() const;           // At a stack overflow.
  // While watched, each instruction is first shown to the CycleWatch. Otherwise that costs nothing.
  void set_watched(bool is_watched);
  void trace(Tracer& tracer);

 private:
  struct Stack;
  Completion<Value> run(bool starts_by_throwing);
  Completion<void> enter(Closure& closure, Value* window, std::uint32_t argument_count, Object* new_target);
  Completion<void> make_room(const Value* end);
  Completion<Value> this_for_construction(const Closure& closure, Object* new_target);
  Coroutine& suspend();
  bool unwind();

  std::array<const void*, UINT8_MAX + 1> dispatch_;  // By opcode.
  Vm& vm_;
  std::unique_ptr<Stack> stack_;
  Frame* bottom_;
  Frame* last_;
  Frame* frame_;
  Value* clean_end_;  // No value below it points to a dead cell.
  std::span<const void* const> handlers_;
  const void* watcher_ = nullptr;
  std::uint64_t awaits_ = 0;
  bool is_watched_ = false;
};

// The current instruction, where the dispatch loop does not do it itself. True if it jumps.
Completion<bool> execute(Vm& vm, Frame& frame);

}  // namespace loopcast
