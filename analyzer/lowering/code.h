#pragma once

// Compiled code. It is immutable and holds no heap values, so every replay on every runtime shares it.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lowering/opcodes.h"
#include "source/span.h"
#include "syntax/features.h"
#include "syntax/goal.h"

namespace loopcast {

// The variables that a direct eval can see. Only lowering looks inside.
struct EvalScope;

inline constexpr std::uint32_t kNoIndex = UINT32_MAX;

// A throw from [begin, end) goes to `target`, with the value in a register. Inner handlers come first.
struct Handler {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t target = 0;
  std::uint32_t value_register = 0;
};

// How V8 writes an instruction's operand in an error: "a.b" for "a.b is not a function".
// For Call, Construct, GetIterator, ExposeIterator, Append, CheckDestructurable and reads with kDestructuring.
struct OperandText {
  std::uint32_t instruction = 0;
  std::string text;
};

struct TemplateStrings {
  std::vector<std::optional<std::u16string>> cooked;
  std::vector<std::u16string> raw;
};

enum class Construction : std::uint8_t {
  kNone,
  kFunction,      // Callable too; gets a `prototype` property.
  kBaseClass,     // For this and kFunction the machine makes `this`.
  kDerivedClass,  // Register 1 starts empty.
};

// One function, script or eval.
struct Code {
  std::u16string name;
  std::string_view source;  // For Function.prototype.toString; owned by the Program.
  Span span;
  Construction construction = Construction::kNone;
  bool is_strict = false;
  bool is_arrow = false;
  bool is_async = false;
  bool is_generator = false;
  std::uint32_t length = 0;  // The `length` property.
  std::uint32_t parameter_count = 0;
  std::uint32_t register_count = 2;
  std::uint32_t saved_register_count = 0;  // Those that are in use wherever it suspends.
  // If set, the machine puts an array of all arguments in this register, which is above the parameters.
  std::uint32_t argument_list_register = kNoIndex;
  // For a mapped `arguments`: the environment slot of each parameter, or kNoIndex for a shadowed one.
  bool maps_arguments = false;
  std::vector<std::uint32_t> mapped_slots;

  std::vector<Instruction> instructions;
  std::vector<Site> sites;  // One per instruction: the user's code, never its lowering.
  std::vector<Handler> handlers;
  std::vector<OperandText> operand_texts;  // By instruction.
  std::vector<double> numbers;
  std::vector<std::u16string> strings;
  // A name for each instruction that has an inline cache. Never an array index: those use the keyed instructions.
  std::vector<std::uint32_t> accesses;
  std::vector<TemplateStrings> templates;
  std::vector<std::unique_ptr<Code>> functions;
  std::vector<std::shared_ptr<const EvalScope>> eval_scopes;
};

// What a module imports and exports.
struct ModuleLinks {
  struct Request {
    std::string specifier;
    Span span;
  };
  struct Import {
    std::uint32_t request = 0;
    std::u16string name;
    Span span;
  };
  struct Reexport {
    std::u16string exported;
    std::uint32_t request = 0;
    std::optional<std::u16string> imported;  // None for the whole namespace.
    Span span;
  };
  struct LocalExport {
    std::u16string exported;
    std::uint32_t getter = 0;  // Names for one variable share a getter.
  };
  std::vector<Request> requests;  // In source order, each specifier once.
  std::vector<Import> imports;    // Named ones, for the check that they exist.
  std::vector<LocalExport> local_exports;
  std::vector<Reexport> reexports;
  std::vector<std::uint32_t> star_exports;  // Requests.
  bool has_top_level_await = false;
};

// How `main` is called depends on the goal:
//   kScript, kEval  With no arguments. It returns the completion value.
//   kCommonJs       With exports as `this`, then exports, require, module, __filename and __dirname.
//   kModule         With import.meta, then one namespace object per request; an import is read from its namespace
//                   at each use. It only hoists, and returns an array: the body, which is an async function if it
//                   awaits, then the getter functions of the local exports.
struct Program {
  Goal goal = Goal::kScript;
  std::string source;
  std::unique_ptr<Code> main;
  ModuleLinks links;
  std::vector<FeatureUse> features;
  // Names that the code uses and never declares, each with its first use.
  struct FreeName {
    std::string name;
    Span span;
  };
  std::vector<FreeName> free_names;
};

}  // namespace loopcast
