#pragma once

// Why one line is printed before another, across all orders.

#include <string>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

struct Why {
  enum class Verdict : std::uint8_t {
    kBefore,
    kAfter,  // The premise is false.
    kEither,
    kNeverBoth,
    kNoSuchLine,  // The question names something that the snippet neither prints nor contains.
  };
  // One way round, in the likeliest order that has it.
  struct Case {
    std::size_t order = 0;
    bool is_as_asked = true;
    Text title;  // With the condition. Empty if the way round is always the same.
    std::vector<Text> chain;
  };
  Verdict verdict = Verdict::kBefore;
  Text summary;
  std::vector<Case> cases;
  std::vector<Text> notes;
};

// Each line is named by its text, by a part of that, or as ":LINE". `only_order` leaves the other orders out.
Why explain_why(Analysis& analysis, const Answer& answer, const std::string& first, const std::string& second,
                std::optional<std::size_t> only_order = std::nullopt);
// The lines are two of one order, counted from 0.
Why explain_why(Analysis& analysis, const Answer& answer, const Order& order, std::size_t first, std::size_t second);

}  // namespace loopcast
