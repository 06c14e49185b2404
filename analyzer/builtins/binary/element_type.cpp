#include "builtins/binary/element_type.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "machine/bigint_digits.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

// IEEE 754 binary16, which C++20 has no type for.
constexpr int kHalfFractionBits = 10;
constexpr int kHalfLeastExponent = -14;
constexpr std::uint16_t kHalfSign = 0x8000;
constexpr std::uint16_t kHalfInfinity = 0x7C00;
constexpr std::uint16_t kHalfNaN = 0x7E00;

std::uint16_t to_half(double number) {
  if (std::isnan(number)) return kHalfNaN;
  const double size = std::min(std::fabs(number), 65536.0);
  const int exponent = std::max(std::ilogb(size), kHalfLeastExponent);
  // The leading one of the significand, or a carry from rounding, adds to the exponent's field.
  const auto significand = static_cast<int>(std::nearbyint(std::ldexp(size, kHalfFractionBits - exponent)));
  const int bits = ((exponent - kHalfLeastExponent) << kHalfFractionBits) + significand;
  return static_cast<std::uint16_t>(bits | (std::signbit(number) ? kHalfSign : 0));
}

double from_half(std::uint16_t bits) {
  const int magnitude = bits & ~kHalfSign;
  if (magnitude > kHalfInfinity) return std::numeric_limits<double>::quiet_NaN();
  const int steps = std::max((magnitude >> kHalfFractionBits) - 1, 0);
  const double size = magnitude == kHalfInfinity ? std::numeric_limits<double>::infinity()
                                                 : std::ldexp(magnitude - (steps << kHalfFractionBits),
                                                              steps + kHalfLeastExponent - kHalfFractionBits);
  return (bits & kHalfSign) != 0 ? -size : size;
}

std::uint64_t bits_of(ElementType type, Value element) {
  if (holds_bigints(type)) {
    const BigInteger& whole = element.as_bigint()->digits().value;
    const auto low = static_cast<std::uint64_t>(abs(whole) & UINT64_MAX);
    return whole < 0 ? 0 - low : low;
  }
  const double number = element.as_number();
  switch (type) {
    case ElementType::kUint8Clamped:
      return number > 0 ? static_cast<std::uint64_t>(std::nearbyint(std::min(number, 255.0))) : 0;
    case ElementType::kFloat16: return to_half(number);
    case ElementType::kFloat32: return std::bit_cast<std::uint32_t>(static_cast<float>(number));
    case ElementType::kFloat64: return std::bit_cast<std::uint64_t>(number);
    default: return static_cast<std::uint32_t>(element.is_int() ? element.as_int() : number_to_int32(number));
  }
}

}  // namespace

double round_to_half(double number) { return from_half(to_half(number)); }

Completion<Value> to_element(Vm& vm, ElementType type, Value value) {
  if (holds_bigints(type)) return to_bigint(vm, value);
  return value.is_number() ? value : Value::number(TRY(to_number(vm, value)));
}

Value load_element(Vm& vm, ElementType type, const std::uint8_t* bytes) {
  std::uint64_t bits = 0;
  for (std::size_t at = size_of(type); at > 0; --at) bits = bits << 8 | bytes[at - 1];
  switch (type) {
    case ElementType::kInt8: return Value::integer(static_cast<std::int8_t>(bits));
    case ElementType::kInt16: return Value::integer(static_cast<std::int16_t>(bits));
    case ElementType::kInt32: return Value::integer(static_cast<std::int32_t>(bits));
    case ElementType::kFloat16: return Value::number(from_half(static_cast<std::uint16_t>(bits)));
    case ElementType::kFloat32: return Value::number(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    case ElementType::kFloat64: return Value::number(std::bit_cast<double>(bits));
    case ElementType::kBigInt64: return vm.make<BigInt>(BigDigits{static_cast<std::int64_t>(bits)});
    case ElementType::kBigUint64: return vm.make<BigInt>(BigDigits{bits});
    default: return Value::number(static_cast<std::uint32_t>(bits));
  }
}

void store_element(ElementType type, std::uint8_t* bytes, Value element) {
  std::uint64_t bits = bits_of(type, element);
  for (std::size_t at = 0; at < size_of(type); ++at, bits >>= 8) bytes[at] = static_cast<std::uint8_t>(bits);
}

}  // namespace loopcast
