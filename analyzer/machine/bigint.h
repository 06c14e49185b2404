#pragma once

// The arithmetic is Boost.Multiprecision's; bigint_digits.h exposes it to the few files that need it.

#include <array>
#include <compare>
#include <string>
#include <string_view>

#include "lowering/opcodes.h"
#include "machine/completion.h"
#include "machine/heap.h"

namespace loopcast {

class Vm;
struct BigDigits;

class BigInt final : public Cell {
 public:
  using OwnsKind = BigInt;
  static constexpr CellKind kKind = CellKind::kBigInt;

  explicit BigInt(BigDigits&& digits);
  ~BigInt() override;

  // https://tc39.es/ecma262/#sec-stringtobigint, for text without surrounding white space. Null if it is none.
  static Completion<BigInt*> parse(Vm& vm, std::string_view text);
  static BigInt* from_number(Vm& vm, double whole);

  [[nodiscard]] const BigDigits& digits() const { return *reinterpret_cast<const BigDigits*>(digits_.data()); }
  [[nodiscard]] bool is_zero() const;
  [[nodiscard]] double to_number() const;
  [[nodiscard]] std::string to_string(int radix = 10) const;
  Completion<String*> to_string(Vm& vm, int radix = 10) const;  // Spends steps, since it takes quadratic time.
  [[nodiscard]] std::partial_ordering compare(const BigInt& other) const;
  [[nodiscard]] std::partial_ordering compare(double number) const;

 private:
  alignas(16) std::array<std::byte, 48> digits_;  // Holds a BigDigits, so that a small number takes one allocation.
  OutsideBytes outside_;
};

// kAdd to kBitXor. A result of too many bits is a `limit`.
Completion<Value> bigint_binary(Vm& vm, Opcode op, const BigInt& left, const BigInt& right);
// kIncrement, kDecrement, kNegate or kBitNot.
Completion<Value> bigint_unary(Vm& vm, Opcode op, const BigInt& operand);

}  // namespace loopcast
