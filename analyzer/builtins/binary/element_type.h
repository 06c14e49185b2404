#pragma once

// The numbers that typed arrays and DataView store.

#include <string_view>

#include "machine/completion.h"

namespace loopcast {

class Vm;

// clang-format off
#define LOOPCAST_ELEMENT_TYPES(X) \
  X(Int8, 1) X(Uint8, 1) X(Uint8Clamped, 1) X(Int16, 2) X(Uint16, 2) X(Int32, 4) X(Uint32, 4) \
  X(Float16, 2) X(Float32, 4) X(Float64, 8) X(BigInt64, 8) X(BigUint64, 8)
// clang-format on

enum class ElementType : std::uint8_t {
#define LOOPCAST_ELEMENT_ID(name, size) k##name,
  LOOPCAST_ELEMENT_TYPES(LOOPCAST_ELEMENT_ID)
#undef LOOPCAST_ELEMENT_ID
};

constexpr std::size_t size_of(ElementType type) {
#define LOOPCAST_ELEMENT_SIZE(name, size) size,
  constexpr std::uint8_t kSizes[] = {LOOPCAST_ELEMENT_TYPES(LOOPCAST_ELEMENT_SIZE)};
#undef LOOPCAST_ELEMENT_SIZE
  return kSizes[static_cast<std::size_t>(type)];
}

constexpr std::string_view array_name_of(ElementType type) {
#define LOOPCAST_ELEMENT_NAME(name, size) #name "Array",
  // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
  constexpr std::string_view kNames[] = {LOOPCAST_ELEMENT_TYPES(LOOPCAST_ELEMENT_NAME)};
#undef LOOPCAST_ELEMENT_NAME
  return kNames[static_cast<std::size_t>(type)];
}

constexpr bool holds_bigints(ElementType type) { return type >= ElementType::kBigInt64; }

// The nearest number that a Float16Array can hold.
double round_to_half(double number);

// ToBigInt or ToNumber, whichever the type stores.
Completion<Value> to_element(Vm& vm, ElementType type, Value value);
// Both are little-endian. `element` comes from to_element.
Value load_element(Vm& vm, ElementType type, const std::uint8_t* bytes);
void store_element(ElementType type, std::uint8_t* bytes, Value element);

}  // namespace loopcast
