#pragma once

// Work on a long value takes steps, even where no Vm is at hand. Or a loop of it would run for hours within its budget.

#include <compare>

#include "machine/heap.h"

namespace loopcast {

class String;

// What looking at one item takes, in bytes of allocation that take as long.
enum class Effort : std::uint8_t { kCompare = 2, kConvert = 16, kLookUp = 128 };

// It is booked as allocation is, so the next safepoint charges for it. Little work is part of the step that does it.
inline void note_bulk_work(const Cell* cell, std::uint64_t items, Effort effort) {
  constexpr std::uint64_t kLittle = 4096;
  constexpr std::uint64_t kMost = 1 << 30;
  const std::uint64_t bytes = items * static_cast<unsigned>(effort);
  if (bytes < kLittle) return;
  Heap& heap = Heap::of(cell);
  heap.add_outside_bytes(bytes < kMost ? bytes : kMost);
  heap.remove_outside_bytes(bytes < kMost ? bytes : kMost);
}

// By code units. It notes the work.
std::strong_ordering compare_strings(const String& left, const String& right);

}  // namespace loopcast
