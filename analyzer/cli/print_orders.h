#pragma once

#include "cli/terminal.h"
#include "explain/analysis.h"

namespace loopcast::cli {

enum class Shown : std::uint8_t { kUsualOrders, kAllOrders };

// The first order in full, and of each other order the lines that differ from it.
void print_orders(Terminal& terminal, const Answer& answer, const SourceMap& sources, Shown shown);

Style style_of(Queue queue);

}  // namespace loopcast::cli
