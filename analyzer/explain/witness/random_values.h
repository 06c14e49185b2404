#pragma once

// Finds values of Math.random() that lead to an order, by analysing the snippet again with candidates in place.

#include <memory>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

// The snippet with its random values fixed, and the order of it that prints what was asked for.
struct FixedRun {
  FixedRun(Analysis& original, std::vector<double> random_values);

  std::vector<double> values;
  SourceMap sources;
  Analysis analysis;
  Answer answer;
  std::size_t order = 0;
};

// Null if the search finds none.
std::unique_ptr<FixedRun> fix_random_values(Analysis& analysis, const Answer& answer, const Order& order);

}  // namespace loopcast
