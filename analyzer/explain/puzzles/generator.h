#pragma once

// Short asynchronous programs from a seed, the same on every platform. Each ends, and each log has its own label.

#include <cstdint>
#include <string>
#include <vector>

namespace loopcast {

inline constexpr int kHighestLevel = 5;

struct Recipe {
  std::uint64_t seed = 0;
  int level = kHighestLevel;  // From 1. grammar.cpp has what each level adds.
  bool is_steady = false;     // Nothing that races: one delay for all timers, no immediates and no I/O.
  // Statements to leave out, numbered from 0 as they begin. The rest of the program stays as it is.
  std::vector<std::size_t> dropped;
};

struct Generated {
  std::string code;
  std::size_t statements = 0;  // With those that were dropped.
};

Generated generate_program(const Recipe& recipe);

}  // namespace loopcast
