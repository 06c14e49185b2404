#pragma once

// Each console call's place in the order, for an editor to show beside it.

#include <cstdint>
#include <vector>

#include "explain/analysis.h"
#include "explain/calls/outline.h"

namespace loopcast {

// A call that prints, or is written to.
struct Call {
  Span span;
  std::vector<std::vector<std::uint32_t>> lines;  // For each order, the indices of its lines.
};

// Whether the snippet itself prints anything.
bool prints(const Order& order);

// By their ends. The answer has an order.
std::vector<Call> find_calls(Analysis& analysis, const Answer& answer, const Outline& outline);

// "#3", "#2, #5–7", "#1 or #2", "never"
Text label_of(const Prediction& prediction, const Call& call);

}  // namespace loopcast
