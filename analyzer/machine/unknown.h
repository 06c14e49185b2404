#pragma once

// Values that the snippet does not determine: Math.random(), the clock, the contents of files and responses.
// Operators carry them, a test forks the run and remembers its answer, and printing one shows ⟨where it came from⟩.

#include <string>

#include "machine/timeline.h"
#include "machine/vm.h"

namespace loopcast {

enum class UnknownType : std::uint8_t { kAnything, kNumber, kString, kBoolean, kObject };

class Unknown : public Cell {
 public:
  using OwnsKind = Unknown;
  static constexpr CellKind kKind = CellKind::kUnknown;

  // `origin` is the expression that it came from, such as "process.env.HOME".
  static Unknown* make(Vm& vm, UnknownType type, std::string origin);
  static Unknown* make_number(Vm& vm, std::string origin, Interval range, bool is_whole = false);
  // A string of which parts are known. `shown` has each unknown part wrapped in ⟨⟩.
  static Unknown* make_text(Vm& vm, std::string shown);

  [[nodiscard]] virtual UnknownType type() const = 0;
  // As it prints: "⟨Math.random()⟩", "took ⟨100 to 103⟩ ms".
  [[nodiscard]] virtual std::string shown() const = 0;
  [[nodiscard]] virtual Interval range() const { return {}; }  // Of a number, given the forks so far.

 protected:
  Unknown() : Cell(kKind) {}
};

enum class ClockFace : std::uint8_t {
  kWall,       // Date.now(): whole milliseconds since an unknown time.
  kMonotonic,  // performance.now()
};
// A number tied to the host's Timeline. The difference of two is a range, and a loop that waits on one is not run.
Value read_clock(Vm& vm, ClockFace face);

enum class Rounding : std::uint8_t { kDown, kUp, kNearest, kTowardsZero };
// Math.floor and its kin, which keep the range: a dice roll has six values, and a duration in seconds often one.
Completion<Value> round_unknown(Vm& vm, Unknown& value, Rounding rounding);
// The value itself, if the forks so far have left it only one.
Value settled(Vm& vm, Value value);

// ToString that keeps unknowns, as their shown() text. Sets `is_unknown` if it met one.
Completion<std::string> to_shown_text(Vm& vm, Value value, bool& is_unknown);

}  // namespace loopcast
