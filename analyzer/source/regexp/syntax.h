#pragma once

// https://tc39.es/ecma262/#sec-patterns, with the leniencies of Annex B.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcast {

struct RegExpFlags {
  bool has_indices = false;
  bool global = false;
  bool ignore_case = false;
  bool multiline = false;
  bool dot_all = false;
  bool unicode = false;
  bool unicode_sets = false;
  bool sticky = false;

  [[nodiscard]] bool reads_code_points() const { return unicode || unicode_sets; }
};

struct RegExpFlag {
  char letter;
  std::string_view property;
  bool RegExpFlags::*member;
};

// In the order that `flags` lists them.
inline constexpr RegExpFlag kRegExpFlags[] = {
    {'d', "hasIndices", &RegExpFlags::has_indices},   {'g', "global", &RegExpFlags::global},
    {'i', "ignoreCase", &RegExpFlags::ignore_case},   {'m', "multiline", &RegExpFlags::multiline},
    {'s', "dotAll", &RegExpFlags::dot_all},           {'u', "unicode", &RegExpFlags::unicode},
    {'v', "unicodeSets", &RegExpFlags::unicode_sets}, {'y', "sticky", &RegExpFlags::sticky},
};

inline constexpr std::u16string_view kRegExpSyntaxCharacters = u"^$\\.*+?()[]{}|/";
inline constexpr std::u16string_view kLineTerminators = u"\n\r\u2028\u2029";

struct RegExpNode {
  enum class Kind : std::uint8_t {
    kAlternatives,
    kSequence,       // Also a string inside a class.
    kRepeat,         // From `low` to `high` times.
    kCapture,        // Group number `low`.
    kBackReference,  // To the groups called `name`, or else to group number `low`.
    kLookahead,
    kLookbehind,
    kStart,
    kEnd,
    kWordBoundary,
    // From here on, sets of characters.
    kRange,  // From `low` to `high`.
    kDot,
    kDigit,
    kSpace,
    kWord,
    kProperty,  // `name` is "Lu", "Alphabetic" or "sc=Greek".
    kUnion,
    kIntersection,
    kSubtraction,
  };
  static constexpr std::uint32_t kUnbounded = INT32_MAX;

  Kind kind = Kind::kSequence;
  RegExpFlags flags;  // As `(?i:` and its kin leave them here.
  bool is_negated = false;
  bool is_lazy = false;
  std::uint32_t low = 0;
  std::uint32_t high = 0;
  std::u16string name;
  std::vector<RegExpNode> children;

  [[nodiscard]] bool is_set() const { return kind >= Kind::kRange; }
};

struct RegExpSyntax {
  std::string error;          // The whole message of the SyntaxError, in V8's words, or empty.
  bool is_too_large = false;  // It was not read to its end, and may well be valid.
  RegExpNode root;
  std::vector<std::u16string> group_names;  // By number, from 0 for the whole match. Empty for a group without one.
};

std::optional<RegExpFlags> parse_regexp_flags(std::u16string_view letters);
std::string regexp_flags_text(const RegExpFlags& flags);
RegExpSyntax parse_regexp(std::u16string_view pattern, const RegExpFlags& flags);

}  // namespace loopcast
