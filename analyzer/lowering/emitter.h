#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lowering/code.h"

namespace loopcast {

using Register = std::uint32_t;

inline constexpr Register kCalleeRegister = 0;
inline constexpr Register kThisRegister = 1;
inline constexpr Register kFirstParameterRegister = 2;
inline constexpr Register kNoRegister = kNoIndex;

struct Label {
  std::uint32_t id = kNoIndex;
};

// Builds one Code: its instructions, tables, labels and registers. It knows nothing of syntax.
class Emitter {
 public:
  // Gives back the registers that were taken during its life.
  class Temporaries {
   public:
    explicit Temporaries(Emitter& emitter) : emitter_(emitter), first_(emitter.next_register_) {}
    ~Temporaries() { emitter_.next_register_ = first_; }
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;

   private:
    Emitter& emitter_;
    Register first_;
  };

  // Instructions are at this site during its life.
  class At {
   public:
    At(Emitter& emitter, const Site& site) : emitter_(emitter), outer_(emitter.site_) { emitter.site_ = site; }
    At(Emitter& emitter, Span span) : At(emitter, Site{span, span.begin}) {}
    ~At() { emitter_.site_ = outer_; }
    At(const At&) = delete;
    At& operator=(const At&) = delete;

   private:
    Emitter& emitter_;
    Site outer_;
  };

  [[nodiscard]] Code& code() { return *code_; }
  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] std::uint32_t position() const { return static_cast<std::uint32_t>(code_->instructions.size()); }

  // The first of `count` consecutive registers above all that are in use.
  Register take(std::uint32_t count = 1);

  // The result is for setting flags, and is valid until the next instruction.
  Instruction& emit(Opcode op, std::uint32_t a = 0, std::uint32_t b = 0, std::uint32_t c = 0);
  void move(Register to, Register from);
  // For a `from` that is not read again: the instruction that wrote it writes to `to` instead, if it can.
  void move_result(Register to, Register from);
  void load_number(Register to, double number);
  void load_string(Register to, std::u16string_view text);
  void throw_error(ErrorType type, std::string_view message);
  void describe_operand(std::string text);  // Of the last instruction.

  Label label();
  void bind(Label label);
  void jump(Label target) { emit(Opcode::kJump, 0, 0, target.id); }
  void jump_if(Opcode op, Label target, std::uint32_t a, std::uint32_t b = 0) { emit(op, a, b, target.id); }
  void jump_unless(Opcode op, Label target, std::uint32_t a, std::uint32_t b = 0) {
    emit(op, a, b, target.id).flags = op_flag::kNegated;
  }
  // A throw from [begin, end) continues at the next instruction.
  void catch_here(std::uint32_t begin, std::uint32_t end, Register value);

  std::uint32_t string(std::u16string_view text);
  std::uint32_t string(std::string_view text);
  std::uint32_t access(std::uint32_t name);

  std::unique_ptr<Code> finish();

 private:
  std::unique_ptr<Code> code_ = std::make_unique<Code>();
  Site site_;
  Register next_register_ = kFirstParameterRegister;
  std::vector<std::uint32_t> label_positions_;
  std::uint32_t last_jump_target_ = 0;
  std::unordered_map<std::u16string, std::uint32_t> string_indices_;
};

// Whether the number fits an instruction's immediate.
bool is_small_integer(double number);

inline std::uint32_t immediate(double small_integer) {
  return static_cast<std::uint32_t>(static_cast<std::int32_t>(small_integer));
}

template <typename Item>
std::uint32_t append_to_table(std::vector<Item>& table, Item item) {
  table.push_back(std::move(item));
  return static_cast<std::uint32_t>(table.size() - 1);
}

}  // namespace loopcast
