#pragma once

#include "machine/function.h"

namespace loopcast {

class Coroutine;

// One running function. See lowering/opcodes.h for its registers.
struct Frame {
  Value* registers = nullptr;
  Value* end = nullptr;
  const Instruction* pc = nullptr;  // Saved before anything that can throw, collect or ask where we are.
  LinkedCode* linked = nullptr;
  Object* new_target = nullptr;
  Coroutine* coroutine = nullptr;  // Once it has been suspended.
  bool is_entry = false;           // Native code called it, and is what it returns to.

  [[nodiscard]] const Code& code() const { return linked->code; }
  [[nodiscard]] std::uint32_t index() const { return pc - linked->instructions; }
  [[nodiscard]] const Site& site() const { return code().sites[index()]; }
  // How the source writes the operand of the current instruction, or empty.
  [[nodiscard]] std::string_view operand_text() const;
};

}  // namespace loopcast
