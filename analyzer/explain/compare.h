#pragma once

// How runtimes differ on one snippet, and which quirk is behind each difference.

#include <vector>

#include "explain/analysis.h"

namespace loopcast {

// A quirk that a difference needs: with the base runtime's value for it, the output is another.
struct Cause {
  std::string_view quirk;
  Text here;
  Text on_base;
};

// Runtimes that print the same lines and end in the same way.
struct RuntimeGroup {
  std::vector<std::string_view> runtimes;
  Answer answer;  // Of one of them.
  // Against the first group, for the others. `difference` is a clause: `"then" comes before "resumed"`.
  Text difference;
  std::vector<Cause> causes;
  Text reason;  // A clause: the causes, or else what is known.
};

// The run would go on, so what it prints in the end is not known.
bool is_cut_short(const Order& order);

// The group of `base` comes first. `runtimes` includes it.
std::vector<RuntimeGroup> compare_runtimes(Analysis& analysis, const Profile& base,
                                           std::span<const Profile* const> runtimes);

// "node8, node12 to node26 and chrome"
Text list_runtimes(const std::vector<std::string_view>& runtimes);
// `On node10, "then" comes before "resumed": await takes three microtasks.`
Text describe(const RuntimeGroup& group);

// The group that matters most, of those whose first order is none of the answer's. Long runs are not repeated for it.
std::optional<RuntimeGroup> main_difference(Analysis& analysis, const Answer& answer);

}  // namespace loopcast
