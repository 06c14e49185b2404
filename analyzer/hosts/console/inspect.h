#pragma once

// Values as Node's util.inspect and util.format write them. An unknown is its shown() text.

#include <cmath>
#include <string>

#include "machine/vm.h"

namespace loopcast {

struct InspectOptions {
  enum class Getters : std::uint8_t { kNone, kAll, kWithoutSetter, kWithSetter };
  static constexpr double kSameLine = -1;  // For `compact: true`. False is 0.

  double depth = 2;
  double max_array_length = 100;
  double max_string_length = INFINITY;
  double break_length = 80;
  double compact = 3;
  bool show_hidden = false;
  bool show_proxy = false;
  bool custom_inspect = true;
  bool colors = false;
  bool sorted = false;
  bool numeric_separator = false;
  Getters getters = Getters::kNone;

  // This runtime's, with what the snippet has assigned to util.inspect.defaultOptions.
  static Completion<InspectOptions> defaults(Vm& vm);
  Completion<void> read(Vm& vm, Value options);  // Takes what an options object sets.
  Object* to_object(Vm& vm) const;
};

Completion<std::u16string> inspect(Vm& vm, Value value, const InspectOptions& options);
Completion<std::string> inspect(Vm& vm, Value value);
// The text of console.log(...values), without the newline.
Completion<std::string> format_values(Vm& vm, Values values, const InspectOptions& options);
Completion<std::string> format_values(Vm& vm, Values values);

// util.inspect. An object's method "@@for:nodejs.util.inspect.custom" says how it prints.
extern const ObjectSpec kInspectFunction;

}  // namespace loopcast
