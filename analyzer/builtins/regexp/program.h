#pragma once

// A pattern as PCRE2 runs it. PCRE2 only ever sees code units and explicit classes, so lone surrogates and ignoring
// case follow JavaScript. Where its rules still differ, the pattern has callouts that check JavaScript's, and hidden
// empty groups, called marks, that note positions for them:
//   - PCRE2 keeps what a group captured in an earlier round of a loop, so a capture only counts after the round's mark.
//   - It lets a round match nothing, so a check refuses a round that ends at its mark.
//   - It only looks behind by a fixed length, so a lookbehind is a program of its own that reads the text reversed.

#include "builtins/regexp/classes.h"
#include "builtins/regexp/pcre.h"
#include "machine/vm.h"
#include "source/regexp/syntax.h"

namespace loopcast {

struct RegExpProgram;

// What a callout asks. Its string is one code unit: kFirstCallout plus the index of the check.
struct RegExpCheck {
  static constexpr char16_t kFirstCallout = 0x100;
  enum class Kind : std::uint8_t {
    kProgress,    // Always passes, and counts the work done.
    kMember,      // The code point before this place is in `set`.
    kAdvanced,    // This place is past the mark `slot`.
    kCaptured,    // The group `slot` holds a capture.
    kLookaround,  // `program` matches here. `slot` marks the place.
  };
  Kind kind = Kind::kProgress;
  bool is_negated = false;
  std::uint32_t slot = 0;
  CodePointSet set;
  std::unique_ptr<RegExpProgram> program;
};

// One of PCRE2's numbered groups.
struct RegExpSlot {
  std::uint32_t group = 0;        // JavaScript's number for it, or 0 for a mark.
  std::uint32_t round = 0;        // The mark of the innermost loop around it, or 0.
  std::uint32_t replaced_by = 0;  // On the mark of a loop's required rounds: that of its optional ones.
};

struct RegExpProgram {
  PcrePointer<pcre2_code> code;
  bool is_backward = false;
  std::vector<RegExpSlot> slots = std::vector<RegExpSlot>(1);
  std::vector<RegExpCheck> checks = std::vector<RegExpCheck>(1);  // The first is kProgress.
};

Completion<std::unique_ptr<RegExpProgram>> translate_regexp(Vm& vm, const RegExpSyntax& syntax,
                                                            ClassEvaluator& classes);

Abrupt refuse_large_regexp(Vm& vm);

}  // namespace loopcast
