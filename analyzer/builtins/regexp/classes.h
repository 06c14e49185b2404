#pragma once

#include <map>
#include <set>

#include "builtins/regexp/code_point_set.h"
#include "machine/vm.h"
#include "source/regexp_syntax.h"

namespace loopcast {

struct ClassContents {
  CodePointSet characters;
  std::set<std::u32string> strings;  // From `\q{}`. Canonicalized where case is ignored.
};

// Works out what each class of one pattern matches: https://tc39.es/ecma262/#sec-compiletocharset
// Ignoring case is done here too, by adding the other cases, since PCRE2's rules for it are not JavaScript's.
class ClassEvaluator {
 public:
  explicit ClassEvaluator(Vm& vm) : vm_(vm) {}

  Completion<ClassContents> evaluate(const RegExpNode& node);

 private:
  Completion<ClassContents> combine(const RegExpNode& node);
  Completion<CodePointSet> property(const std::u16string& name);
  CodePointSet with_other_cases(const CodePointSet& set, const RegExpFlags& flags);

  Vm& vm_;
  std::map<std::u16string, CodePointSet> properties_;
  std::map<char32_t, std::u32string> case_families_;  // By canonical member. Filled when first needed.
};

}  // namespace loopcast
