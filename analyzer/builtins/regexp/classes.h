#pragma once

#include <array>
#include <map>
#include <set>

#include "builtins/regexp/code_point_set.h"
#include "machine/vm.h"
#include "source/regexp/syntax.h"

namespace loopcast {

struct ClassContents {
  CodePointSet characters;
  std::set<std::u32string> strings;  // From `\q{}`. Canonicalized where case is ignored.
};

// Works out what a class matches: https://tc39.es/ecma262/#sec-compiletocharset
// Ignoring case is done here too, by adding the other cases, since PCRE2's rules for it are not JavaScript's.
// A run has one, since its tables take milliseconds to make.
class ClassEvaluator {
 public:
  explicit ClassEvaluator(Vm& vm) : vm_(vm) {}

  Completion<ClassContents> evaluate(const RegExpNode& node);

 private:
  using CaseFamilies = std::map<char32_t, std::u32string>;  // By canonical member.

  Completion<ClassContents> combine(const RegExpNode& node);
  Completion<CodePointSet> property(const std::u16string& name);
  CodePointSet with_other_cases(const CodePointSet& set, const RegExpFlags& flags);

  Vm& vm_;
  std::map<std::u16string, CodePointSet> properties_;
  std::array<CaseFamilies, 2> case_families_;  // Without and with the `u` flag. Filled when first needed.
};

}  // namespace loopcast
