#include "explore/log_chooser.h"

namespace loopcast {

std::size_t LogChooser::choose(const Choice& choice) {
  const std::uint64_t index = choices_made_++;
  if (conditions_.size() < path_.choices.size()) {
    const Turning& turning = path_.choices[conditions_.size()];
    if (turning.choice != index) return 0;
    conditions_.push_back({choice.condition(turning.alternative), choice.condition(0)});
    return turning.alternative;
  }
  for (std::uint32_t alternative = 1; alternative < choice.alternatives(); ++alternative) {
    if (branches_.size() == max_branches_) {
      has_dropped_branches_ = true;
      break;
    }
    const Departure departure = choice.departure(alternative);
    branches_.push_back({{index, alternative}, path_.stalls + departure.count, share_ * departure.share});
  }
  share_ *= choice.departure(0).share;
  return 0;
}

}  // namespace loopcast
