#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>

#include "machine/cell.h"

namespace loopcast {

class BigInt;
class Object;
class String;
class Symbol;
class Unknown;

// A JavaScript value in eight bytes: a double, or a tag and a payload inside a NaN.
class Value {
 public:
  constexpr Value() = default;  // undefined
  // NOLINTBEGIN(google-explicit-constructor)
  Value(Object* object) : Value(kObjectTag, object) {}
  Value(String* string) : Value(kStringTag, string) {}
  Value(Symbol* symbol) : Value(kSymbolTag, symbol) {}
  Value(BigInt* big) : Value(kOtherCellTag, big) {}
  Value(Unknown* unknown) : Value(kOtherCellTag, unknown) {}
  // NOLINTEND(google-explicit-constructor)

  static constexpr Value undefined() { return {}; }
  static constexpr Value null() { return from_bits(kNull); }
  // A hole in an array, a variable in its dead zone, or "none" in C++. JavaScript never sees it.
  static constexpr Value empty() { return from_bits(kEmpty); }
  static constexpr Value boolean(bool truth) { return from_bits(truth ? kTrue : kFalse); }
  static constexpr Value integer(std::int32_t number) {
    return from_bits(kIntTag | static_cast<std::uint32_t>(number));
  }
  static Value number(double number) {
    if (number >= INT32_MIN && number <= INT32_MAX) {
      const auto whole = static_cast<std::int32_t>(number);
      if (std::bit_cast<std::uint64_t>(static_cast<double>(whole)) == std::bit_cast<std::uint64_t>(number)) {
        return integer(whole);
      }
    }
    return from_bits(number == number ? std::bit_cast<std::uint64_t>(number) : kNaN);
  }
  template <std::integral Whole>
  static Value number(Whole whole) {
    const auto low = static_cast<std::int32_t>(whole);
    const bool fits = static_cast<Whole>(low) == whole && (std::is_signed_v<Whole> || low >= 0);
    return fits ? integer(low) : raw_double(static_cast<double>(whole));
  }
  // For the results of hardware arithmetic, whose NaN collides with no tag.
  static Value raw_double(double number) { return from_bits(std::bit_cast<std::uint64_t>(number)); }
  static Value object_or_null(Object* object) { return object != nullptr ? Value(object) : null(); }
  // A cell that is no JavaScript value, to keep where values are kept. Read it back with as<T>().
  static Value internal(Cell* cell) { return {kOtherCellTag, cell}; }

  [[nodiscard]] bool is_undefined() const { return bits_ == kUndefined; }
  [[nodiscard]] bool is_null() const { return bits_ == kNull; }
  [[nodiscard]] bool is_nullish() const { return (bits_ | 1) == kNull; }
  [[nodiscard]] bool is_empty() const { return bits_ == kEmpty; }
  [[nodiscard]] bool is_boolean() const { return (bits_ | 1) == kTrue; }
  [[nodiscard]] bool is_true() const { return bits_ == kTrue; }
  [[nodiscard]] bool is_false() const { return bits_ == kFalse; }
  [[nodiscard]] bool is_int() const { return bits_ >> 32 == kIntTag >> 32; }
  [[nodiscard]] bool is_number() const { return bits_ < kSpecialTag; }
  [[nodiscard]] bool is_cell() const { return bits_ >= kOtherCellTag; }
  [[nodiscard]] bool is_object() const { return bits_ >= kObjectTag; }
  [[nodiscard]] bool is_string() const { return has_tag(kStringTag); }
  [[nodiscard]] bool is_symbol() const { return has_tag(kSymbolTag); }
  [[nodiscard]] bool is_bigint() const { return has_tag(kOtherCellTag) && as_cell()->kind() == CellKind::kBigInt; }
  [[nodiscard]] bool is_unknown() const { return has_tag(kOtherCellTag) && as_cell()->kind() == CellKind::kUnknown; }
  [[nodiscard]] bool is_bigint_or_unknown() const { return has_tag(kOtherCellTag); }
  [[nodiscard]] inline bool is_callable() const;
  [[nodiscard]] inline bool is_constructor() const;

  [[nodiscard]] std::int32_t as_int() const { return static_cast<std::int32_t>(bits_); }
  [[nodiscard]] double as_number() const { return is_int() ? as_int() : std::bit_cast<double>(bits_); }
  [[nodiscard]] Cell* as_cell() const { return pointer<Cell>(); }
  [[nodiscard]] Object* as_object() const { return pointer<Object>(); }
  [[nodiscard]] String* as_string() const { return pointer<String>(); }
  [[nodiscard]] Symbol* as_symbol() const { return pointer<Symbol>(); }
  [[nodiscard]] BigInt* as_bigint() const { return pointer<BigInt>(); }
  [[nodiscard]] Unknown* as_unknown() const { return pointer<Unknown>(); }
  // The cell as a T, or null for any other value: `value.as<Promise>()`.
  template <typename T>
  [[nodiscard]] T* as() const {
    return is_cell() ? as_cell()->as<T>() : nullptr;
  }

  [[nodiscard]] std::uint64_t bits() const { return bits_; }
  // The same bits, which for objects and symbols is identity. See operations.h for JavaScript's equalities.
  [[nodiscard]] bool is(Value other) const { return bits_ == other.bits_; }

 private:
  template <typename>
  friend class Completion;

  static constexpr std::uint64_t kNaN = 0x7FF8ULL << 48;
  static constexpr std::uint64_t kIntTag = 0xFFFAULL << 48;
  static constexpr std::uint64_t kSpecialTag = 0xFFFBULL << 48;
  static constexpr std::uint64_t kOtherCellTag = 0xFFFCULL << 48;
  static constexpr std::uint64_t kSymbolTag = 0xFFFDULL << 48;
  static constexpr std::uint64_t kStringTag = 0xFFFEULL << 48;
  static constexpr std::uint64_t kObjectTag = 0xFFFFULL << 48;
  static constexpr std::uint64_t kUndefined = kSpecialTag;
  static constexpr std::uint64_t kNull = kSpecialTag | 1;
  static constexpr std::uint64_t kFalse = kSpecialTag | 2;
  static constexpr std::uint64_t kTrue = kSpecialTag | 3;
  static constexpr std::uint64_t kEmpty = kSpecialTag | 4;
  static constexpr std::uint64_t kAbrupt = kSpecialTag | 5;

  Value(std::uint64_t tag, const void* cell) : bits_(tag | reinterpret_cast<std::uintptr_t>(cell)) {}
  static constexpr Value from_bits(std::uint64_t bits) {
    Value value;
    value.bits_ = bits;
    return value;
  }
  [[nodiscard]] bool has_tag(std::uint64_t tag) const { return bits_ >> 48 == tag >> 48; }
  template <typename T>
  [[nodiscard]] T* pointer() const {
    return reinterpret_cast<T*>(static_cast<std::uintptr_t>(bits_ & ~kObjectTag));  // NOLINT(performance-no-int-to-ptr)
  }

  std::uint64_t bits_ = kUndefined;
};

using Values = std::span<const Value>;

// For the few values of a call or a frame, where a loop beats a call of memmove.
inline void copy_values(Values from, Value* to) {
  for (const Value value : from) *to++ = value;
}

}  // namespace loopcast
