#include "builtins/binary/element_type.h"

#include <algorithm>
#include <cmath>
#include <cstring>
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

static_assert(std::endian::native == std::endian::little);

template <typename Stored>
Stored load(const std::uint8_t* bytes) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof stored);
  return stored;
}

template <typename Stored>
void store(std::uint8_t* bytes, Stored stored) {
  std::memcpy(bytes, &stored, sizeof stored);
}

[[gnu::noinline]] std::uint64_t low_bits_of(const BigInt& number) {
  const BigInteger& whole = number.digits().value;
  const auto low = static_cast<std::uint64_t>(abs(whole) & UINT64_MAX);
  return whole < 0 ? 0 - low : low;
}

template <typename Stored>
[[gnu::noinline]] Value load_bigint(Vm& vm, const std::uint8_t* bytes) {
  return vm.make<BigInt>(BigDigits{load<Stored>(bytes)});
}

}  // namespace

double round_to_half(double number) { return from_half(to_half(number)); }

Completion<Value> to_element(Vm& vm, ElementType type, Value value) {
  if (holds_bigints(type)) return to_bigint(vm, value);
  return value.is_number() ? value : Value::number(TRY(to_number(vm, value)));
}

Value load_element(Vm& vm, ElementType type, const std::uint8_t* bytes) {
  switch (type) {
    case ElementType::kInt8: return Value::number(load<std::int8_t>(bytes));
    case ElementType::kInt16: return Value::number(load<std::int16_t>(bytes));
    case ElementType::kUint16: return Value::number(load<std::uint16_t>(bytes));
    case ElementType::kInt32: return Value::number(load<std::int32_t>(bytes));
    case ElementType::kUint32: return Value::number(load<std::uint32_t>(bytes));
    case ElementType::kFloat16: return Value::number(from_half(load<std::uint16_t>(bytes)));
    case ElementType::kFloat32: return Value::number(load<float>(bytes));
    case ElementType::kFloat64: return Value::number(load<double>(bytes));
    case ElementType::kBigInt64: return load_bigint<std::int64_t>(vm, bytes);
    case ElementType::kBigUint64: return load_bigint<std::uint64_t>(vm, bytes);
    default: return Value::number(*bytes);
  }
}

void store_element(ElementType type, std::uint8_t* bytes, Value element) {
  if (holds_bigints(type)) return store(bytes, low_bits_of(*element.as_bigint()));
  const double number = element.as_number();
  switch (type) {
    case ElementType::kUint8Clamped:
      return store(bytes, static_cast<std::uint8_t>(number > 0 ? std::nearbyint(std::min(number, 255.0)) : 0));
    case ElementType::kFloat16: return store(bytes, to_half(number));
    case ElementType::kFloat32: return store(bytes, static_cast<float>(number));
    case ElementType::kFloat64: return store(bytes, number);
    case ElementType::kInt8:
    case ElementType::kUint8: return store(bytes, static_cast<std::uint8_t>(number_to_int32(number)));
    case ElementType::kInt16:
    case ElementType::kUint16: return store(bytes, static_cast<std::uint16_t>(number_to_int32(number)));
    default: return store(bytes, number_to_int32(number));
  }
}

}  // namespace loopcast
