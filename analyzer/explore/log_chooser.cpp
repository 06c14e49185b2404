#include "explore/log_chooser.h"

#include <algorithm>

#include "source/messages/timing.h"

namespace loopcast {
namespace {

constexpr std::size_t kMostUsualClauses = 6;

}  // namespace

std::size_t LogChooser::choose(const Choice& choice) {
  const std::uint64_t index = choices_made_++;
  const bool is_shortcut = choice.alternatives() > 1 && choice.departure(1).share == 0;
  if (turnings_taken_ < path_.choices.size()) {
    const Turning& next = path_.choices[turnings_taken_];
    const std::size_t alternative = next.choice == index ? next.alternative : 0;
    turnings_taken_ += alternative != 0 ? 1 : 0;
    if (!is_shortcut) word(choice, alternative);
    return alternative;
  }
  if (is_shortcut) {
    has_taken_shortcut_ = shortcuts_ == Shortcuts::kTake;
    if (!has_taken_shortcut_) refused_shortcut_ = index;
    return has_taken_shortcut_ ? 0 : 1;
  }
  for (std::uint32_t alternative = 1; alternative < choice.alternatives(); ++alternative) {
    if (branches_.size() == max_branches_) {
      has_untried_races_ = true;
      break;
    }
    const Departure departure = choice.departure(alternative);
    branches_.push_back(
        {{index, alternative}, path_.stalls + departure.count, share_ * departure.share, departure.microseconds != 0});
  }
  word(choice, 0);
  share_ *= choice.departure(0).share;
  return 0;
}

void LogChooser::note_untried_races() {
  has_untried_races_ = true;
  regrets_shortcut_ = has_taken_shortcut_;
}

ChoiceLog LogChooser::log_before(std::uint64_t choice) const {
  ChoiceLog log = path_.choices;
  if (refused_shortcut_ && *refused_shortcut_ < choice) log.push_back({*refused_shortcut_, 1});
  return log;
}

void LogChooser::word(const Choice& choice, std::size_t alternative) {
  if (conditions_.first_test == 0) conditions_.first_test = choice.place();
  if (max_branches_ == 0) return;
  if (alternative == 0) {
    if (choice.alternatives() < 2 || choice.departure(1).count != 0) return;
    conditions_.has_more = ++usual_ones_worded_ > kMostUsualClauses;
    if (conditions_.has_more) return;
  }
  Text clause = choice.condition(alternative);
  if (const Offset place = choice.place()) clause = say(messages::timing::kOnLine, clause, sources_.locate(place).line);
  std::vector<Text>& clauses = conditions_.clauses;
  if (std::ranges::find(clauses, clause) == clauses.end()) clauses.push_back(std::move(clause));
}

}  // namespace loopcast
