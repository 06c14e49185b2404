#pragma once

#include <unordered_map>

#include "explore/log_chooser.h"

namespace loopcast {

// Merges runs that print the same into orders.
class Orders {
 public:
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  // Whether the run printed something new. With no room for another order, that is left out.
  bool add(Outcome&& outcome, const Path& path, const LogChooser& chooser, bool has_room);
  // The first run's order stays first, so that it is the same with and without a search.
  std::vector<Order> take();

 private:
  struct Entry {
    Order order;
    std::uint32_t stalls = 0;
    Conditions of_first_run;
    Conditions of_all_runs;  // What all that need no stall have in common.
  };
  std::vector<Entry> entries_;
  std::unordered_multimap<std::size_t, std::size_t> by_hash_;
};

// Notes on what all of the orders have in common, for a search that was cut short.
std::vector<Diagnostic> describe_common_ground(const std::vector<Order>& orders);

}  // namespace loopcast
