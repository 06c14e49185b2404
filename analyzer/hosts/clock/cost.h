#pragma once

#include <cstdint>

namespace loopcast {

// How long something takes on a real machine, in microseconds. Half of all runs are faster than `usual`.
struct Cost {
  std::int64_t fast = 0;
  std::int64_t usual = 0;
  std::int64_t slow = 0;

  bool operator==(const Cost&) const = default;
};

// What a runtime's own work costs. docs/timing.md says how these were measured.
struct Costs {
  Cost first_log;
  Cost early_log{20, 70, 300};  // More, for each of the next few, while the console's code is cold.
  Cost log{5, 15, 80};
  Cost callback{2, 5, 20};         // Getting to a task's callback and back.
  Cost first_callback;             // The same, the first time for each queue.
  Cost set_timer{3, 10, 40};       // After it has read the clock.
  Cost set_first_timer;            // Likewise.
  Cost enter_loop;                 // From the end of the script to the first phase.
  Cost turn{2, 5, 20};             // Of a loop that has nothing to do.
  Cost wake_up{60, 140, 1000};     // How late a sleep ends.
  Cost pool_request{15, 50, 700};  // From asking the thread pool for something small until it has the answer.
  Cost ask_pool{30, 60, 150};      // For the loop, after it has handed the request over.
  Cost start_pool;
  Cost load_fs_promises;
  Cost early_request;  // For the loop, each of the first few times that it takes an answer and asks again.

  bool operator==(const Costs&) const = default;
};

}  // namespace loopcast
