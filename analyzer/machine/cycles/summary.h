#pragma once

// Skips the rounds of a loop that only waits for the clock or only counts. Both are called at the start of a round.

#include "machine/cycles/dependence.h"

namespace loopcast {

// Whether the step does no more than compute, and write a variable or a plain property.
bool only_computes(const RecordedStep& step);
bool is_numeric(Value value);
bool reads_clock(Value value);
// The variable that `sum += i` or `++count` writes.
std::string name_written_by(const RecordedStep& step);
// What the skipped rounds leave in a variable. With a finite `least` it is a whole number.
Value count_of_rounds(Vm& vm, std::string name, double least);

// Moves the clock on to the end of the wait.
void wait_out(Vm& vm, const ClockWait& wait);
// False if the loop does more than wait. Its counters become unknown, and the clock moves on.
bool skip_wait(Vm& vm, const Recording& recording, const RoundComparison& comparison, const ClockWait& wait);

// False if the loop does more than count. Sums of the counter stay exact, as far as doubles hold them. Anything else
// that it computes becomes unknown, which is done only where running the loop would pass the budget.
bool skip_count(Vm& vm, const Recording& recording, const RoundComparison& comparison);

}  // namespace loopcast
