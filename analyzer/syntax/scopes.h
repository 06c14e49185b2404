#pragma once

// Scopes and bindings. Names resolve once, here; lowering only reads the result.

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "source/diagnostic.h"
#include "syntax/ast.h"
#include "syntax/goal.h"

namespace loopcast {

struct SyntaxTree;

// Variables that the language keeps for itself. No identifier is spelled like these.
namespace hidden_name {
inline constexpr std::string_view kThis = "this";
inline constexpr std::string_view kNewTarget = "new.target";
inline constexpr std::string_view kImportMeta = "import.meta";
inline constexpr std::string_view kDefaultExport = "*default*";
inline constexpr std::string_view kHome = "%home";          // An object literal, or the prototype of a class.
inline constexpr std::string_view kConstructor = "%class";  // Also the home of static members.
inline constexpr std::string_view kInitializer = "%fields";
}  // namespace hidden_name

namespace ast {

struct Binding {
  enum class Form : std::uint8_t {
    kVar,
    kFunction,    // At the top of a function or script, where it acts as a `var`.
    kHoistedVar,  // Exists only because sloppy code has a function of this name in a block.
    kParameter,
    kCatchName,  // `catch (e)`, which a `var` may repeat.
    kOwnName,    // Of a function expression.
    kHidden,
    // The rest are lexical.
    kBlockFunction,  // A plain function in a sloppy block, which another may repeat.
    kLet,
    kConst,
    kImport,
  };

  std::string_view name;
  Form form = Form::kVar;
  Scope* scope = nullptr;
  bool is_captured = false;
  bool is_external = false;      // Declared here but kept elsewhere: a global, or a `var` of a sloppy eval.
  bool is_used_early = false;    // Some use may come before the declaration has run.
  bool starts_in_frame = false;  // Lowering found it a register that the call fills.
  Offset initialized_at = 0;     // Where its dead zone ends; 0 if it has none.
  std::uint32_t index = 0;       // The slot if captured. Otherwise lowering notes the register here.
  std::vector<Offset> assignments;
  // A named import is the property `imported` of the namespace in `source`.
  Binding* source = nullptr;
  std::u16string_view imported;

  [[nodiscard]] bool is_lexical() const { return form >= Form::kBlockFunction; }
  [[nodiscard]] bool is_immutable() const { return form >= Form::kConst || form == Form::kOwnName; }
  [[nodiscard]] bool is_assigned_within(Span span) const;
};

struct Scope {
  enum class Form : std::uint8_t {
    kScript,
    kModule,
    kEval,
    kFunction,  // Also a CommonJS module, and the initializers of a class.
    kBody,      // A static block, or a function's body where the parameters hold expressions.
    kBlock,
    kSwitch,
  };
  struct HoistedFunction {
    const Function* function;
    Binding* binding;
  };

  Form form = Form::kBlock;
  Scope* parent = nullptr;
  Scope* closure = nullptr;  // The nearest scope, perhaps this one, that has a frame of its own.
  Offset begin = 0;          // For a function, where its closure is made.
  bool is_strict = false;
  bool is_visible_to_eval = false;
  bool is_catch_body = false;
  std::vector<Binding*> bindings;
  std::unordered_map<std::string_view, Binding*> names;  // Also each `var` that is hoisted through this scope.
  std::vector<HoistedFunction> functions;
  Binding* with_object = nullptr;
  Binding* eval_variables = nullptr;  // The object that takes the `var`s of a sloppy eval.
  std::uint32_t slot_count = 0;       // It has an environment unless this is 0.
  std::uint32_t depth = 0;            // How many environments are open inside it.

  // Only for a closure.
  bool uses_environments = false;
  bool is_arrow = false;
  bool is_derived_constructor = false;
  bool is_initializer = false;
  bool is_static = false;
  bool has_parameter_expressions = false;
  bool mentions_arguments = false;
  bool maps_arguments = false;
  Binding* arguments = nullptr;  // Null if no `arguments` object is needed.
  Scope* home = nullptr;         // For a method, the scope of its class body or object literal.

  [[nodiscard]] Binding* find(std::string_view name) const;  // Among its own bindings.
  [[nodiscard]] bool holds_vars() const { return form <= Form::kBody; }
  [[nodiscard]] bool is_sloppy_eval() const { return form == Form::kEval && !is_strict; }
  [[nodiscard]] std::string_view home_name() const {
    return is_static ? hidden_name::kConstructor : hidden_name::kHome;
  }
  // The scope that gives `this` its value.
  [[nodiscard]] Scope& receiver() const;
  // Where the `var`s of a sloppy eval in this scope go; null for the global object.
  [[nodiscard]] Scope* eval_target();
  // The object here, if any, that is asked for a name before `binding` (null for a global) is.
  [[nodiscard]] Binding* object_hiding(const Binding* binding) const;
  [[nodiscard]] Surroundings surroundings() const;
};

}  // namespace ast

struct ScopeTree {
  std::deque<ast::Scope> scopes;  // Parents first, so the first is the program's.
  std::deque<ast::Binding> bindings;
  std::vector<const ast::Identifier*> free_names;  // The first use of each name that is declared nowhere.
};

inline constexpr std::string_view kCommonJsParameters[] = {"exports", "require", "module", "__filename", "__dirname"};

bool may_be_direct_eval(const ast::Call& call);

// Fills `scopes`, annotates `tree`, and gives the first early error that needs scopes.
// `outer` is the scope around a direct eval. It is only read, since several threads may share it.
std::optional<Diagnostic> analyze_scopes(SyntaxTree& tree, ast::Scope* outer, ScopeTree& scopes);

}  // namespace loopcast
