#pragma once

#include <memory>
#include <optional>

#include "machine/vm.h"
#include "source/regexp/syntax.h"

namespace loopcast {

struct RegExpProgram;

struct MatchRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// By group, from 0 for the whole match. Empty if nothing matched.
using MatchRanges = std::vector<std::optional<MatchRange>>;

// A valid pattern with its flags, which RegExp objects may share. It is translated when it first has to match.
class Matcher final : public Cell {
 public:
  Matcher(String* source, String* letters, const RegExpFlags& flags, RegExpSyntax syntax);
  ~Matcher() override;

  [[nodiscard]] String* source() const { return source_; }
  [[nodiscard]] String* letters() const { return letters_; }
  [[nodiscard]] const RegExpFlags& flags() const { return flags_; }
  [[nodiscard]] const std::vector<std::u16string>& group_names() const { return syntax_.group_names; }

  // The first match at `from` or, unless it is anchored there, after it.
  Completion<MatchRanges> match(Vm& vm, String* subject, std::size_t from, bool is_anchored);
  void trace(Tracer& tracer) const override;

 private:
  class Search;

  std::u16string_view reversed(Vm& vm, String* subject);

  String* source_;
  String* letters_;
  RegExpFlags flags_;
  RegExpSyntax syntax_;
  std::unique_ptr<RegExpProgram> program_;
  String* last_subject_ = nullptr;  // That a lookbehind read, and the same in reverse.
  String* last_reversed_ = nullptr;
  OutsideBytes outside_;
};

// A matcher for this source and these flags, or their SyntaxError.
Completion<Matcher*> matcher_for(Vm& vm, String* source, String* letters);

// The latest match of any RegExp, which `RegExp.$1` and its kin read.
struct LastMatch {
  String* input = nullptr;
  String* subject = nullptr;
  MatchRanges ranges;
};
LastMatch& last_match(Vm& vm);

}  // namespace loopcast
