#pragma once

// The typed syntax tree. Nodes live in the arena of their SyntaxTree and are trivially destructible.
// A pointer that may be null says so. Names are UTF-8 with escapes decoded; a private name keeps its `#`.

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

#include "source/span.h"

namespace loopcast::ast {

// Filled in by syntax/scopes.h.
struct Scope;
struct Binding;

// clang-format off
enum class Kind : std::uint8_t {
  // Expressions
  kIdentifier, kPrivateName, kThis, kSuper, kNewTarget, kImportMeta, kNull, kBoolean, kNumber, kBigInt, kString,
  kRegExp, kTemplate, kTaggedTemplate, kArray, kObject, kFunction, kClass, kUnary, kUpdate, kBinary, kAssignment,
  kConditional, kSequence, kMember, kCall, kNew, kOptionalChain, kSpread, kAwait, kYield, kImportCall,
  // Patterns. A target is one of these, an Identifier, or (outside declarations) a Member.
  kArrayPattern, kObjectPattern,
  // Statements
  kExpressionStatement, kVariableDeclaration, kFunctionDeclaration, kClassDeclaration, kBlock, kEmpty, kIf, kWhile,
  kDoWhile, kFor, kForEach, kSwitch, kLabeled, kBreak, kContinue, kReturn, kThrow, kTry, kWith, kImport, kExport,
};

enum class UnaryOperator : std::uint8_t { kNegate, kPlus, kNot, kBitNot, kTypeof, kVoid, kDelete };

enum class BinaryOperator : std::uint8_t {
  kAdd, kSubtract, kMultiply, kDivide, kRemainder, kPower,
  kShiftLeft, kShiftRight, kShiftRightUnsigned, kBitAnd, kBitOr, kBitXor,
  kEqual, kNotEqual, kStrictEqual, kStrictNotEqual, kLess, kLessEqual, kGreater, kGreaterEqual,
  kIn, kInstanceof, kAnd, kOr, kNullish,
};
// clang-format on

struct Node {
  Kind kind{};
  bool parenthesized = false;
  Span span;  // Without the parentheses around it.

  template <typename T>
  [[nodiscard]] bool is() const {
    return kind == T::kKind;
  }
  template <typename T>
  [[nodiscard]] T& as() {
    assert(is<T>());
    return static_cast<T&>(*this);
  }
  template <typename T>
  [[nodiscard]] const T& as() const {
    assert(is<T>());
    return static_cast<const T&>(*this);
  }
};

template <Kind kOwnKind>
struct NodeOf : Node {
  static constexpr Kind kKind = kOwnKind;
  NodeOf() { kind = kOwnKind; }
};

using Nodes = std::span<Node*>;

// Expressions

struct Identifier : NodeOf<Kind::kIdentifier> {
  std::string_view name;
  Binding* binding = nullptr;  // Null for a global.
  bool may_be_uninitialized = false;
  bool is_dynamic = false;  // A `with` object or the variables of an eval may hide the binding.
};
// The key of a Member or a Property, or the left side of `in`.
struct PrivateName : NodeOf<Kind::kPrivateName> {
  std::string_view name;
  Binding* binding = nullptr;
};
struct This : NodeOf<Kind::kThis> {};
struct Super : NodeOf<Kind::kSuper> {};  // The object of a Member, or the callee of a Call.
struct NewTarget : NodeOf<Kind::kNewTarget> {};
struct ImportMeta : NodeOf<Kind::kImportMeta> {};
struct Null : NodeOf<Kind::kNull> {};
struct Boolean : NodeOf<Kind::kBoolean> {
  bool value = false;
};
struct Number : NodeOf<Kind::kNumber> {
  double value = 0;
};
struct BigInt : NodeOf<Kind::kBigInt> {
  std::string_view digits;  // With any 0x, 0o or 0b, without separators and `n`.
};
struct String : NodeOf<Kind::kString> {
  std::u16string_view value;
};
struct RegExp : NodeOf<Kind::kRegExp> {
  std::u16string_view pattern;
  std::u16string_view flags;
};
struct TemplateChunk {
  std::u16string_view cooked;
  std::u16string_view raw;
  bool has_bad_escape = false;  // Only in a tagged template, where `cooked` is then undefined.
};
struct Template : NodeOf<Kind::kTemplate> {
  std::span<TemplateChunk> chunks;  // One more than substitutions.
  Nodes substitutions;
};
struct TaggedTemplate : NodeOf<Kind::kTaggedTemplate> {
  Node* tag = nullptr;
  Template* literal = nullptr;
};
struct Array : NodeOf<Kind::kArray> {
  Nodes elements;  // Null for a hole; may be Spread.
};

// A name that is not computed is a String, Number, BigInt or PrivateName node.
struct Key {
  Node* node = nullptr;
  bool computed = false;
};

// A member of an object literal or a class.
struct Property {
  enum class Form : std::uint8_t {
    kValue,   // `a: 1`, `a`, or a class field, whose value may be null
    kMethod,  // The value of these three is a Function.
    kGetter,
    kSetter,
    kSpread,       // No key.
    kPrototype,    // `__proto__: value`; no key.
    kStaticBlock,  // No key; the value is a Block.
  };
  Form form = Form::kValue;
  bool is_static = false;
  Key key;
  Node* value = nullptr;
  Span span;
  Binding* saved = nullptr;  // Keeps a field's computed key, or a private method, for each new instance.
};
struct Object : NodeOf<Kind::kObject> {
  std::span<Property> properties;
  Scope* scope = nullptr;
};

// A parameter, or one entry of a pattern.
struct PatternElement {
  Key key;                        // Only in an ObjectPattern.
  Node* target = nullptr;         // Null for a hole in an ArrayPattern.
  Node* default_value = nullptr;  // May be null.
};
struct ArrayPattern : NodeOf<Kind::kArrayPattern> {
  std::span<PatternElement> elements;
  Node* rest = nullptr;  // May be null.
};
struct ObjectPattern : NodeOf<Kind::kObjectPattern> {
  std::span<PatternElement> elements;
  Node* rest = nullptr;  // May be null.
};

// The span is what Function.prototype.toString shows: for a method it starts after `static`.
struct Function : NodeOf<Kind::kFunction> {
  enum class Form : std::uint8_t { kOrdinary, kArrow, kMethod, kGetter, kSetter, kConstructor };
  Form form = Form::kOrdinary;
  bool is_async = false;
  bool is_generator = false;
  bool is_strict = false;
  Identifier* name = nullptr;  // Null unless the `function` keyword is followed by one.
  std::span<PatternElement> parameters;
  Node* rest = nullptr;  // May be null.
  Node* body = nullptr;  // A Block, or an arrow's expression.
  Scope* scope = nullptr;
};
struct Class : NodeOf<Kind::kClass> {
  Identifier* name = nullptr;       // May be null.
  Node* heritage = nullptr;         // May be null.
  Function* constructor = nullptr;  // May be null; not among the members.
  std::span<Property> members;
  Scope* scope = nullptr;       // Of the name.
  Scope* body_scope = nullptr;  // Of the private names.
  // The functions that set up an instance and the class itself; null where there is nothing to set up.
  Scope* instance_scope = nullptr;
  Scope* static_scope = nullptr;
};
struct Unary : NodeOf<Kind::kUnary> {
  UnaryOperator op{};
  Node* operand = nullptr;
};
struct Update : NodeOf<Kind::kUpdate> {
  bool is_increment = false;
  bool is_prefix = false;
  Node* target = nullptr;  // As for Assignment, but never a pattern.
};
struct Binary : NodeOf<Kind::kBinary> {
  BinaryOperator op{};
  Node* left = nullptr;
  Node* right = nullptr;
};
struct Assignment : NodeOf<Kind::kAssignment> {
  bool is_compound = false;
  BinaryOperator op{};     // Of a compound assignment.
  Node* target = nullptr;  // Also a Call, which engines reject only when it runs.
  Node* value = nullptr;
};
struct Conditional : NodeOf<Kind::kConditional> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;
};
struct Sequence : NodeOf<Kind::kSequence> {
  Nodes expressions;
};
struct Member : NodeOf<Kind::kMember> {
  Node* object = nullptr;
  Key key;
  bool is_optional = false;
};
struct Call : NodeOf<Kind::kCall> {
  Node* callee = nullptr;
  Nodes arguments;  // May be Spread.
  bool is_optional = false;
};
struct New : NodeOf<Kind::kNew> {
  Node* callee = nullptr;
  Nodes arguments;  // May be Spread.
};
// Wraps the whole of what an optional Member or Call inside it skips.
struct OptionalChain : NodeOf<Kind::kOptionalChain> {
  Node* chain = nullptr;
};
struct Spread : NodeOf<Kind::kSpread> {
  Node* operand = nullptr;
};
struct Await : NodeOf<Kind::kAwait> {
  Node* operand = nullptr;
};
struct Yield : NodeOf<Kind::kYield> {
  Node* operand = nullptr;  // May be null.
  bool delegates = false;
};
struct ImportCall : NodeOf<Kind::kImportCall> {
  Node* specifier = nullptr;
  Node* options = nullptr;  // May be null.
};

// Statements

struct ExpressionStatement : NodeOf<Kind::kExpressionStatement> {
  Node* expression = nullptr;
};
struct Declarator {
  Node* target = nullptr;
  Node* value = nullptr;  // May be null.
};
struct VariableDeclaration : NodeOf<Kind::kVariableDeclaration> {
  enum class Form : std::uint8_t { kVar, kLet, kConst };
  Form form = Form::kVar;
  std::span<Declarator> declarators;
};
// As the body of an `if` it is wrapped in a Block.
struct FunctionDeclaration : NodeOf<Kind::kFunctionDeclaration> {
  Function* function = nullptr;
  Binding* hoisted_var = nullptr;  // The `var` that sloppy code also gets for a function in a block.
};
struct ClassDeclaration : NodeOf<Kind::kClassDeclaration> {
  Class* definition = nullptr;
};
struct Block : NodeOf<Kind::kBlock> {
  Nodes statements;
  Scope* scope = nullptr;
};
struct Empty : NodeOf<Kind::kEmpty> {};  // Also `debugger`.
struct If : NodeOf<Kind::kIf> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;  // May be null.
};
struct While : NodeOf<Kind::kWhile> {
  Node* test = nullptr;
  Node* body = nullptr;
};
struct DoWhile : NodeOf<Kind::kDoWhile> {
  Node* body = nullptr;
  Node* test = nullptr;
};
struct For : NodeOf<Kind::kFor> {
  Node* init = nullptr;  // A VariableDeclaration or an expression. Any of these three may be null.
  Node* test = nullptr;
  Node* update = nullptr;
  Node* body = nullptr;
  Scope* scope = nullptr;
};
struct ForEach : NodeOf<Kind::kForEach> {
  enum class Form : std::uint8_t { kIn, kOf, kAwaitOf };
  Form form = Form::kOf;
  Node* target = nullptr;  // A VariableDeclaration with one declarator, or a target.
  Node* subject = nullptr;
  Node* body = nullptr;
  Scope* scope = nullptr;
};
struct SwitchCase {
  Node* test = nullptr;  // Null for `default`.
  Nodes statements;
};
struct Switch : NodeOf<Kind::kSwitch> {
  Node* subject = nullptr;
  std::span<SwitchCase> cases;
  Scope* scope = nullptr;
};
struct Labeled : NodeOf<Kind::kLabeled> {
  std::string_view label;
  Node* body = nullptr;
};
struct Break : NodeOf<Kind::kBreak> {
  std::string_view label;  // May be empty.
};
struct Continue : NodeOf<Kind::kContinue> {
  std::string_view label;  // May be empty.
};
struct Return : NodeOf<Kind::kReturn> {
  Node* value = nullptr;  // May be null.
};
struct Throw : NodeOf<Kind::kThrow> {
  Node* value = nullptr;
};
struct Try : NodeOf<Kind::kTry> {
  Block* block = nullptr;
  Node* parameter = nullptr;   // May be null.
  Block* handler = nullptr;    // May be null.
  Block* finalizer = nullptr;  // May be null.
  Scope* scope = nullptr;      // Of the parameter.
};
struct With : NodeOf<Kind::kWith> {
  Node* object = nullptr;
  Node* body = nullptr;
  Scope* scope = nullptr;
};

struct ImportEntry {
  std::u16string_view imported;  // "default" for a default import.
  bool is_namespace = false;
  Identifier* local = nullptr;
};
struct Import : NodeOf<Kind::kImport> {
  String* source = nullptr;
  std::span<ImportEntry> entries;
};
struct ExportEntry {
  std::u16string_view exported;
  Identifier* local = nullptr;   // Without a source.
  std::u16string_view imported;  // With a source.
  bool is_namespace = false;     // `export * as name from`
  Span span;
};
struct Export : NodeOf<Kind::kExport> {
  enum class Form : std::uint8_t {
    kDeclaration,
    kDefault,  // `declaration` is a FunctionDeclaration or ClassDeclaration, perhaps unnamed, or an expression.
    kList,
    kStar,  // `export * from`
  };
  Form form = Form::kList;
  Node* declaration = nullptr;
  std::span<ExportEntry> entries;
  String* source = nullptr;  // May be null.
};

}  // namespace loopcast::ast
