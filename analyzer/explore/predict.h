#pragma once

// Every order in which a snippet can print on one runtime.

#include <vector>

#include "hosts/run.h"

namespace loopcast {

// The choices at which a run does not take the usual alternative. With them a replay repeats the run.
struct Turning {
  std::uint64_t choice = 0;  // Counted from the start of the run.
  std::uint32_t alternative = 0;
};
using ChoiceLog = std::vector<Turning>;

struct Order {
  std::vector<Line> lines;
  End end = End::kExit;
  int exit_code = 0;
  bool rare = false;  // It needs a loaded machine.
  Text when;          // Its condition, as a clause. Empty for the only order that is not rare.
  ChoiceLog choices;
  Offset input_test = 0;  // The first test of an unknown value that it depends on.
  float share = 1;        // A rough estimate of how many of the real runs print it, where no unknown value decides.
};

struct PredictOptions {
  RunOptions run;
  std::size_t max_orders = 64;  // 0 lifts it, and the budget of replays with it.
  bool first_order_only = false;
};

struct Prediction {
  // Most likely first. None if the snippet cannot be compiled; an error then says why.
  std::vector<Order> orders;
  bool complete = true;
  std::vector<Diagnostic> diagnostics;
  std::size_t runs = 0;
  std::uint64_t steps = 0;  // Of all runs.
};

// To override a quirk, such as the await mode, pass a changed copy of a profile.
Prediction predict(Subject& subject, const Profile& profile, const PredictOptions& options);

// Repeats one order. The other arguments are those that it was predicted with.
Outcome replay(Subject& subject, const Profile& profile, const RunOptions& options, const ChoiceLog& choices,
               Listener& listener);

}  // namespace loopcast
