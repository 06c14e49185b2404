#pragma once

#include <cstdint>

namespace loopcast {

// What a piece of source is read as.
enum class Goal : std::uint8_t {
  kScript,    // A browser's classic script: its declarations are global.
  kCommonJs,  // The body of a function of exports, require, module, __filename and __dirname.
  kModule,
  kEval,
};

// What the code around a direct eval allows inside it.
struct Surroundings {
  bool is_strict = false;
  bool allows_new_target = false;
  bool allows_super_property = false;
  bool allows_super_call = false;
  bool forbids_arguments = false;  // In a class field's initializer.
};

}  // namespace loopcast
