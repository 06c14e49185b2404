#pragma once

#include <string>

#include "machine/operations.h"

namespace loopcast {

// Builds the result of `replace` and `replaceAll`, for a string or a RegExp, from matches in order.
class Replacer {
 public:
  // `replacement` is a function, or is converted to a template with `$` patterns.
  static Completion<Replacer> make(Vm& vm, String* subject, Value replacement);

  // `captures` has the matched string, then a string or undefined for each group.
  Completion<void> replace(std::size_t position, Values captures, Value groups = {});
  Completion<Value> finish();

 private:
  Replacer(Vm& vm, String* subject, Value replacement) : vm_(vm), subject_(subject), replacement_(replacement) {}

  Completion<std::u16string> call_function(std::size_t position, Values captures, Value groups);
  Completion<std::u16string> get_substitution(std::size_t position, Values captures, Value groups);
  Completion<std::u16string_view> expand(std::u16string_view& rest, std::size_t position, Values captures,
                                         Value groups);

  Vm& vm_;
  String* subject_;
  Value replacement_;
  std::u16string result_;
  std::size_t copied_ = 0;  // Of the subject.
};

}  // namespace loopcast
