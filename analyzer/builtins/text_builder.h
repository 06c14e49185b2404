#pragma once

#include "machine/operations.h"

namespace loopcast {

// Builds a string from values. If any of them is unknown, so is the result, with its known parts kept.
class TextBuilder {
 public:
  explicit TextBuilder(Vm& vm) : vm_(vm) {}

  Completion<void> append(Value value);  // After ToString.
  Completion<void> append(std::u16string_view text);
  Value finish();

 private:
  Vm& vm_;
  std::u16string text_;
  bool is_unknown_ = false;
};

}  // namespace loopcast
