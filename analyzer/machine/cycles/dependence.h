#pragma once

// Compares two rounds that ran the same instructions. A value *varies* if it differs between them. The next round will
// run the same instructions again unless some step depends on a value that varies: it branches on one, or turns one
// into a result that does not vary yet, as `Math.floor(i / 1000)` does.

#include <optional>
#include <vector>

#include "machine/cycles/recording.h"

namespace loopcast {

class RoundComparison {
 public:
  // `old_cells`, sorted, were there before the recording. Two different objects stand for each other if neither is
  // old. Without the list that is taken on trust, and needs_old_cells() says whether it mattered.
  RoundComparison(Round earlier, Round later, const std::optional<std::vector<Cell*>>& old_cells);

  // Indices into the round. A test of the clock that said "not yet" is not among them.
  [[nodiscard]] const std::vector<std::size_t>& dependent_steps() const { return dependent_; }
  [[nodiscard]] bool needs_old_cells() const { return needs_old_cells_; }
  [[nodiscard]] bool input_varies(std::size_t step, std::size_t input) const;
  [[nodiscard]] bool output_varies(std::size_t step) const;

 private:
  [[nodiscard]] bool varies(Value earlier, Value later) const;
  [[nodiscard]] bool is_old(Value value) const;
  [[nodiscard]] bool any_input_varies(std::size_t step, std::size_t first = 0) const;
  bool depends(std::size_t step);
  bool native_call_depends(std::size_t step, const NativeFunction& callee);

  Round earlier_;
  Round later_;
  const std::optional<std::vector<Cell*>>& old_cells_;
  std::vector<std::size_t> dependent_;
  mutable bool needs_old_cells_ = false;
  std::vector<std::size_t> readers_;  // Calls of builtins that look inside an object.
  bool changes_elements_ = false;     // A builtin changes an object.
  bool changes_contents_ = false;     // A value that varies is put into an object.
  bool feeds_native_state_ = false;
};

// Whether a call of this builtin only computes or reads the clock, so that skipping it changes nothing.
bool has_no_effect(const NativeFunction& callee, Value receiver);

}  // namespace loopcast
