#pragma once

#include <optional>
#include <vector>

#include "explore/predict.h"
#include "machine/choice.h"

namespace loopcast {

// A run that has not been made yet.
struct Path {
  ChoiceLog choices;
  std::uint32_t stalls = 0;
  float share = 1;  // Of real runs, up to its last turning.
};

// What a run needs, apart from the absence of stalls.
struct Conditions {
  std::vector<Text> clauses;
  bool has_more = false;
  Offset first_test = 0;  // Of an unknown value.
};

// A choice whose other alternative has a share of 0 is a host's offer to pass over races that it does not expect to
// show.
enum class Shortcuts : std::uint8_t { kTake, kRefuse };

// Follows a log, then takes the usual alternative at each choice and notes the paths that branch off.
class LogChooser final : public Chooser {
 public:
  struct Branch {
    Turning turning;
    std::uint32_t stalls = 0;
    float share = 0;
    bool is_stall = false;  // A new one, or the latest made longer.
  };

  // Without branches to note, it words no conditions either.
  LogChooser(const Path& path, const SourceMap& sources, std::size_t max_branches,
             Shortcuts shortcuts = Shortcuts::kTake)
      : path_(path), sources_(sources), max_branches_(max_branches), shortcuts_(shortcuts), share_(path.share) {}
  std::size_t choose(const Choice& choice) override;
  void note_untried_races() override;

  // What repeats this run, up to that choice.
  [[nodiscard]] ChoiceLog log_before(std::uint64_t choice = UINT64_MAX) const;
  [[nodiscard]] bool regrets_shortcut() const { return regrets_shortcut_; }
  [[nodiscard]] const std::vector<Branch>& branches() const { return branches_; }
  [[nodiscard]] bool has_untried_races() const { return has_untried_races_; }
  [[nodiscard]] const Conditions& conditions() const { return conditions_; }
  [[nodiscard]] float share() const { return share_; }  // Of real runs that make all the same choices.

 private:
  void word(const Choice& choice, std::size_t alternative);

  const Path& path_;
  const SourceMap& sources_;
  std::size_t max_branches_;
  Shortcuts shortcuts_;
  float share_;
  std::uint64_t choices_made_ = 0;
  std::size_t turnings_taken_ = 0;
  std::size_t usual_ones_worded_ = 0;
  Conditions conditions_;
  std::vector<Branch> branches_;
  std::optional<std::uint64_t> refused_shortcut_;
  bool has_taken_shortcut_ = false;
  bool regrets_shortcut_ = false;
  bool has_untried_races_ = false;
};

}  // namespace loopcast
