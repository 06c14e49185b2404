#pragma once

// Describing orders, and telling them apart.

#include <span>

#include "explore/predict.h"
#include "source/source_map.h"

namespace loopcast {

// As JSON has it: "microtask".
std::string_view name_of(Queue queue);
// One job of that queue: "microtask".
Text job_word(Queue queue);
// All of its jobs: "microtasks".
Text queue_word(Queue queue);

// The job that printed a line: "microtask, await at 3:3".
Text origin_of(const Line& line, const SourceMap& sources);

// How the run ends, as a sentence. Empty when it just runs out of work.
Text ending_of(const Order& order);

// "node26: 2 possible orders"
Text headline_of(std::string_view runtime, const Prediction& prediction);
// "Order 2, if the loop starts within 1 ms". `index` counts from 0.
Text title_of(const Prediction& prediction, std::size_t index);

// `Output: "a", "b"`
Text recall_output(const std::vector<Line>& lines);

// Whether the same call printed the same text.
bool is_same_line(const Line& one, const Line& other);

// What two logs have in common at their ends. The two counts never overlap.
struct Overlap {
  std::size_t first_lines = 0;
  std::size_t last_lines = 0;
};
Overlap overlap_of(std::span<const Line> one, std::span<const Line> other);

// For each line of two logs, whether it has to move, come or go to turn one into the other.
struct Changes {
  std::vector<bool> in_one;
  std::vector<bool> in_other;
};
Changes changes_between(std::span<const Line> one, std::span<const Line> other);

}  // namespace loopcast
