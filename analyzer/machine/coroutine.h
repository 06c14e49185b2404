#pragma once

#include "machine/function.h"
#include "machine/promise.h"

namespace loopcast {

class AsyncGenerator;

// A suspended frame. It is its own promise reaction, so an `await` allocates nothing to wait.
class Coroutine final : public Reaction {
 public:
  using NeedsNoDestructor = Coroutine;
  enum class State : std::uint8_t { kSuspended, kAwaiting, kRunning, kFinished };

  // Its registers follow the cell.
  Coroutine(Vm& vm, LinkedCode* linked)
      : Reaction(vm, jobs::kAwait), register_count_(linked->code.saved_register_count), linked_(linked) {}

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool has_started() const { return pc_->op != Opcode::kStartGenerator; }
  [[nodiscard]] bool yielded_as_is() const { return (pc_->flags & op_flag::kDelegated) != 0; }
  void finish() { state_ = State::kFinished; }
  void belong_to(AsyncGenerator* generator) { generator_ = generator; }
  void wait_for(Vm& vm, Promise& promise, Offset await) {
    state_ = State::kAwaiting;
    renew(vm, jobs::kAwait, await);
    promise.subscribe(vm, this);
  }

  Completion<void> run(Vm& vm) override;
  [[nodiscard]] Value callback() const override { return registers()[0]; }
  void trace(Tracer& tracer) const override;

 private:
  friend class Interpreter;
  [[nodiscard]] std::span<Value> registers() const {
    return {reinterpret_cast<Value*>(const_cast<Coroutine*>(this) + 1), register_count_};
  }

  State state_ = State::kSuspended;
  std::uint32_t register_count_;
  LinkedCode* linked_;
  const Instruction* pc_ = nullptr;  // The instruction that suspended it.
  AsyncGenerator* generator_ = nullptr;
};

// The generator or async generator that a call of `function` returns.
Completion<Value> make_generator(Vm& vm, Value function, Coroutine& coroutine);

}  // namespace loopcast
