#include "lowering/emitter.h"

#include <algorithm>
#include <cmath>

#include "lowering/operands.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

Role role_of(const Instruction& instruction, std::size_t operand) {
  return kRoles[static_cast<std::size_t>(instruction.op)][operand];
}

}  // namespace

bool is_small_integer(double number) {
  const bool is_negative_zero = number == 0 && std::signbit(number);
  return std::abs(number) <= INT32_MAX && number == std::trunc(number) && !is_negative_zero;
}

Register Emitter::take(std::uint32_t count) {
  const Register first = next_register_;
  next_register_ += count;
  code_->register_count = std::max(code_->register_count, next_register_);
  return first;
}

Instruction& Emitter::emit(Opcode op, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  if (op == Opcode::kStartGenerator || op == Opcode::kYield || op == Opcode::kSuspendOn) {
    code_->saved_register_count = std::max(code_->saved_register_count, next_register_);
  }
  code_->sites.push_back(site_);
  return code_->instructions.emplace_back(Instruction{.op = op, .a = a, .b = b, .c = c});
}

void Emitter::move(Register to, Register from) {
  if (to != from) emit(Opcode::kMove, to, from);
}

void Emitter::move_result(Register to, Register from) {
  if (last_jump_target_ != position()) {
    Instruction& last = code_->instructions.back();
    if (role_of(last, 0) == Role::kW && last.a == from) {
      last.a = to;
      return;
    }
  }
  move(to, from);
}

void Emitter::load_number(Register to, double number) {
  if (is_small_integer(number)) {
    emit(Opcode::kLoadInt, to, immediate(number));
  } else {
    emit(Opcode::kLoadNumber, to, append_to_table(code_->numbers, number));
  }
}

void Emitter::load_string(Register to, std::u16string_view text) { emit(Opcode::kLoadString, to, string(text)); }

void Emitter::throw_error(ErrorType type, std::string_view message) {
  emit(Opcode::kThrowError, static_cast<std::uint32_t>(type), string(message));
}

void Emitter::describe_operand(std::string text) {
  if (!text.empty()) code_->operand_texts.push_back({position() - 1, std::move(text)});
}

Label Emitter::label() { return {append_to_table(label_positions_, kNoIndex)}; }

void Emitter::bind(Label label) { last_jump_target_ = label_positions_[label.id] = position(); }

void Emitter::catch_here(std::uint32_t begin, std::uint32_t end, Register value) {
  last_jump_target_ = position();
  code_->handlers.push_back({.begin = begin, .end = end, .target = position(), .value_register = value});
}

std::uint32_t Emitter::string(std::u16string_view text) {
  const auto [entry, is_new] = string_indices_.try_emplace(std::u16string(text));
  if (is_new) entry->second = append_to_table(code_->strings, entry->first);
  return entry->second;
}

std::uint32_t Emitter::string(std::string_view text) { return string(to_utf16(text)); }

std::uint32_t Emitter::access(std::uint32_t name) { return append_to_table(code_->accesses, name); }

std::unique_ptr<Code> Emitter::finish() {
  for (std::uint32_t at = 0; at < position(); ++at) {
    Instruction& instruction = code_->instructions[at];
    if (role_of(instruction, 2) == Role::kJ) instruction.c = label_positions_[instruction.c] - at;
  }
  return std::move(code_);
}

}  // namespace loopcast
