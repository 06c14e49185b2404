#include "machine/bigint.h"

#include <cmath>

#include "machine/bigint_digits.h"
#include "machine/bulk_work.h"
#include "machine/vm.h"
#include "source/digits.h"
#include "source/limits.h"
#include "source/messages/limits.h"

namespace loopcast {
namespace {

// Division and printing take quadratic time, which is about a second at the usual limit.
constexpr std::size_t kMemoryPerBit = 512;
constexpr std::int64_t kUsualMaxBits = kUsualMemory / kMemoryPerBit;
constexpr double kMaxBitsInV8 = 1 << 30;
// Operations on words that take about as long as one step of the interpreter.
constexpr std::int64_t kWordsPerStep = 16;

std::int64_t words_of(const BigInteger& number) { return number.backend().size(); }
double bits_of(const BigInteger& number) { return number.is_zero() ? 0 : msb(abs(number)) + 1; }

Completion<void> check_bits(Vm& vm, double bits) {
  if (bits > kMaxBitsInV8) return vm.throw_range_error("Maximum BigInt size exceeded");
  const std::size_t most = std::max(vm.budget().heap_bytes, kUsualMemory) / kMemoryPerBit;
  if (vm.budget().heap_bytes == 0 || bits <= static_cast<double>(most)) return {};
  return vm.limit(say(messages::limits::kBigIntTooLarge, most), lifted_by("--max-memory"));
}

Completion<BigInt*> make_checked(Vm& vm, BigInteger&& number) {
  if (words_of(number) > kUsualMaxBits / 64) TRY(check_bits(vm, bits_of(number)));
  TRY(vm.spend(words_of(number) / kWordsPerStep));
  return vm.make<BigInt>(BigDigits{std::move(number)});
}

// Rounds to even.
double to_double(const BigInteger& number) {
  const BigInteger magnitude = abs(number);
  const auto dropped = static_cast<unsigned>(std::max(bits_of(magnitude) - 64, 0.0));
  auto leading = static_cast<std::uint64_t>(magnitude >> dropped);
  if (dropped != 0 && lsb(magnitude) < dropped) leading |= 1;
  return std::ldexp(static_cast<double>(leading), static_cast<int>(dropped)) * number.sign();
}

// As many digits as a word holds are read or printed at once.
struct DigitGroup {
  explicit DigitGroup(unsigned radix) {
    for (; scale <= UINT32_MAX * (std::uint64_t{1} << 26); scale *= radix) ++digits;
  }
  std::uint64_t scale = 1;
  std::size_t digits = 0;
};

Completion<BigInteger> shift_left(Vm& vm, const BigInteger& number, double bits) {
  if (number.is_zero()) return number;
  if (bits >= 0) {
    TRY(check_bits(vm, bits_of(number) + bits));
    return number << static_cast<unsigned>(bits);
  }
  const auto dropped = static_cast<unsigned>(std::min(-bits, bits_of(number)));
  return number.sign() > 0 ? number >> dropped : -((-number - 1) >> dropped) - 1;
}

Completion<BigInteger> exponentiate(Vm& vm, const BigInteger& base, const BigInteger& exponent) {
  if (exponent.sign() < 0) return vm.throw_range_error("Exponent must be positive");
  if (exponent.is_zero()) return BigInteger(1);
  if (bits_of(base) <= 1) return bit_test(exponent, 0) ? base : abs(base);
  const double magnitude = std::abs(to_double(base));
  const double bits = (std::isinf(magnitude) ? bits_of(base) : std::log2(magnitude)) * to_double(exponent);
  TRY(check_bits(vm, bits));
  const auto words = static_cast<std::int64_t>(bits / 64);
  TRY(vm.spend(words * words / kWordsPerStep));
  return pow(base, static_cast<unsigned>(exponent));
}

Completion<BigInteger> compute(Vm& vm, Opcode op, const BigInteger& left, const BigInteger& right) {
  if (op == Opcode::kMultiply || op == Opcode::kDivide || op == Opcode::kRemainder) {
    if (op != Opcode::kMultiply && right.is_zero()) return vm.throw_range_error("Division by zero");
    TRY(vm.spend(words_of(left) * words_of(right) / kWordsPerStep));
  }
  switch (op) {
    case Opcode::kAdd: return left + right;
    case Opcode::kSubtract: return left - right;
    case Opcode::kMultiply: return left * right;
    case Opcode::kDivide: return left / right;
    case Opcode::kRemainder: return left % right;
    case Opcode::kPower: return exponentiate(vm, left, right);
    case Opcode::kShiftLeft: return shift_left(vm, left, to_double(right));
    case Opcode::kShiftRight: return shift_left(vm, left, -to_double(right));
    case Opcode::kBitAnd: return left & right;
    case Opcode::kBitOr: return left | right;
    case Opcode::kBitXor: return left ^ right;
    default: return vm.throw_type_error("BigInts have no unsigned right shift, use >> instead");
  }
}

int radix_of_prefix(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') return 10;
  switch (text[1] | 0x20) {
    case 'b': return 2;
    case 'o': return 8;
    case 'x': return 16;
    default: return 10;
  }
}

}  // namespace

BigInt::BigInt(BigDigits&& digits) : Cell(kKind) {
  static_assert(sizeof(BigDigits) <= sizeof(digits_) && alignof(BigDigits) <= alignof(BigInt));
  const auto words = words_of((new (digits_.data()) BigDigits(std::move(digits)))->value);
  if (words > 2) outside_.set(words * sizeof(boost::multiprecision::limb_type));
}

BigInt::~BigInt() { digits().~BigDigits(); }

Completion<BigInt*> BigInt::parse(Vm& vm, std::string_view text) {
  if (text.empty()) return from_number(vm, 0);
  const int radix = radix_of_prefix(text);
  const bool is_negative = text[0] == '-';
  text.remove_prefix(radix != 10 ? 2 : static_cast<int>(is_negative || text[0] == '+'));
  const auto is_digit = [radix](char unit) { return digit_value(unit) < radix; };
  if (text.empty() || !std::all_of(text.begin(), text.end(), is_digit)) return nullptr;
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
  TRY(check_bits(vm, static_cast<double>(text.size()) * std::log2(radix)));

  const DigitGroup group(radix);
  BigInteger number;
  for (std::size_t at = 0; at < text.size(); at += group.digits) {
    std::uint64_t scale = 1;
    std::uint64_t word = 0;
    for (const char digit : text.substr(at, group.digits)) {
      word = word * radix + digit_value(digit);
      scale *= radix;
    }
    number = number * scale + word;
    TRY(vm.spend(words_of(number) / kWordsPerStep));
  }
  return make_checked(vm, is_negative ? -number : std::move(number));
}

BigInt* BigInt::from_number(Vm& vm, double whole) { return vm.make<BigInt>(BigDigits{BigInteger(whole)}); }

bool BigInt::is_zero() const { return digits().value.is_zero(); }

double BigInt::to_number() const {
  note_bulk_work(this, words_of(digits().value), Effort::kConvert);
  return to_double(digits().value);
}

std::string BigInt::to_string(int radix) const {
  note_bulk_work(this, words_of(digits().value) * words_of(digits().value), Effort::kConvert);
  const DigitGroup group(radix);
  std::vector<std::uint64_t> words;
  BigInteger rest = abs(digits().value);
  do {
    BigInteger quotient;
    BigInteger remainder;
    divide_qr(rest, BigInteger(group.scale), quotient, remainder);
    words.push_back(static_cast<std::uint64_t>(remainder));
    rest = std::move(quotient);
  } while (!rest.is_zero());

  std::string text = digits().value.sign() < 0 ? "-" : "";
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    text += padded_digits(*word, word == words.rbegin() ? 1 : group.digits, radix);
  }
  return text;
}

Completion<String*> BigInt::to_string(Vm& vm, int radix) const {
  // Past the usual limit on size, this alone could take hours.
  if (words_of(digits().value) > kUsualMaxBits / 64)
    TRY(vm.spend(words_of(digits().value) * words_of(digits().value) / 2));
  return vm.string(to_string(radix));
}

std::partial_ordering BigInt::compare(const BigInt& other) const {
  note_bulk_work(this, std::min(words_of(digits().value), words_of(other.digits().value)), Effort::kCompare);
  return digits().value.compare(other.digits().value) <=> 0;
}

std::partial_ordering BigInt::compare(double number) const {
  if (!std::isfinite(number)) return 0.0 <=> number;
  const double whole = std::trunc(number);
  const int order = digits().value.compare(BigInteger(whole));
  return order != 0 ? order <=> 0 : whole <=> number;
}

Completion<Value> bigint_binary(Vm& vm, Opcode op, const BigInt& left, const BigInt& right) {
  return make_checked(vm, TRY(compute(vm, op, left.digits().value, right.digits().value)));
}

Completion<Value> bigint_unary(Vm& vm, Opcode op, const BigInt& operand) {
  const BigInteger& number = operand.digits().value;
  switch (op) {
    case Opcode::kIncrement: return make_checked(vm, number + 1);
    case Opcode::kDecrement: return make_checked(vm, number - 1);
    case Opcode::kNegate: return make_checked(vm, -number);
    default: return make_checked(vm, -number - 1);
  }
}

}  // namespace loopcast
