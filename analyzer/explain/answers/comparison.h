#pragma once

// One stated answer against one order.

#include "explain/answers/judge.h"
#include "explain/answers/reading.h"

namespace loopcast {

struct Comparison {
  enum class Fit : std::uint8_t {
    kUnrelated,  // A remark after all.
    kLoose,      // An answer, but too free or too short to be called right or wrong.
    kDiffers,
    kMatches,
  };
  Fit fit = Fit::kUnrelated;
  bool is_partial = false;  // It matches, as far as it goes.

  // The rest is for one that differs.
  Mistake mistake;
  const Line* printed = nullptr;    // What is printed there.
  const Line* too_early = nullptr;  // The later line that the answer has in its place.
  bool is_value = false;            // The place is right and the value is not.
  char right_option = 0;
  std::vector<Edit> fix;
};

struct Evidence {
  const Order& order;
  const Lexicon& literals;
  const SourceMap& sources;
};

Comparison compare_listing(const StatedAnswer& answer, const Evidence& evidence);
Comparison compare_choice(const StatedAnswer& answer, const Evidence& evidence);
Comparison compare_annotations(const StatedAnswer& answer, const Evidence& evidence);

// Whether the pieces are the output, line for line.
bool lists_exactly(const Reading& reading, const Output& output);
// Whether a piece that is not printed may be the author's way of writing a line that it leaves out.
bool may_paraphrase(const Reading& reading, const Output& output);
// For a reading that is not exact.
Comparison first_difference(const Reading& reading, const Output& output, const Evidence& evidence);

}  // namespace loopcast
