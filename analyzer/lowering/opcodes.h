#pragma once

// The bytecode reference.
//
// An instruction has three operands, a, b and c, and flags. LOOPCAST_OPCODES gives each operand's role:
//   W  a register that is written      R  a register that is read      M  one that is read, then written
//   I  a signed 32-bit immediate       J  a signed distance to jump    K  an index into a table of the Code
//   P  an index into Code::accesses    _  unused
// "Name" is an index into Code::strings. An operand that is read is read before anything is written, so an
// instruction may write to a register that it reads.
//
// Frames. Register 0 is the callee, 1 is `this`, and parameters follow; missing ones are undefined. All other
// registers start with garbage. A call's *window* is the callee, `this` and the arguments in consecutive registers.
// It becomes the start of the callee's frame, so no register above the window's first survives the call. Other
// instructions leave alone every register that they do not name.
//
// Variables. One that no closure captures is a register. The others are slots of an *environment*, which is held in
// a register and has a parent. A variable in its temporal dead zone holds the *empty* value.
//
// Async code. The machine knows promises and suspended frames, not `async`. An async function makes a promise
// (NewPromise), settles it (ResolvePromise, RejectPromise) and returns it; `await` is PromiseOfAwaited, then SuspendOn.

#include <cstdint>

// clang-format off
#define LOOPCAST_OPCODES(X) \
  X(Move, W, R, _) \
  X(LoadUndefined, W, _, _) \
  X(LoadNull, W, _, _) \
  X(LoadEmpty, W, _, _) \
  X(LoadBoolean, W, I, _) \
  X(LoadInt, W, I, _) \
  X(LoadNumber, W, K, _)            /* numbers[b] */ \
  X(LoadString, W, K, _)            /* strings[b] */ \
  X(LoadBigInt, W, K, _)            /* its digits are strings[b] */ \
  X(LoadNewTarget, W, _, _) \
  X(LoadGlobalThis, W, _, _) \
  X(CoerceThis, _, _, _)            /* register 1 as a sloppy function sees it */ \
  /* Environments */ \
  X(LoadClosureEnvironment, W, _, _) /* the one that the callee was made with */ \
  X(NewEnvironment, W, R, I)        /* parent b (an environment, or undefined), c empty slots */ \
  X(CopyEnvironment, M, _, _)       /* for the next round of `for (let ...)` */ \
  X(GetSlot, W, R, I)               /* slot c of the environment `flags` parents above b */ \
  X(SetSlot, R, R, I)               /* stores a there */ \
  X(CheckInitialized, R, K, _)      /* if a is empty, the ReferenceError for name b, which may be "this" */ \
  /* Globals: top-level `let`, `const` and `class` of scripts, then the global object */ \
  X(GetGlobal, W, P, _)             /* kTypeof: undefined instead of a ReferenceError */ \
  X(SetGlobal, R, P, _) \
  X(DeleteGlobal, W, K, _) \
  X(CheckGlobal, K, I, _)           /* throws unless name a can be declared as GlobalKind b */ \
  X(DeclareGlobal, K, I, R)         /* name a as GlobalKind b; c is read only for a function. kDeletable in eval */ \
  X(InitializeGlobal, R, K, _)      /* ends the dead zone of the lexical name b */ \
  X(JumpIfNotBound, R, K, J)        /* unless the `with` object a has name b and does not list it as unscopable */ \
  /* Operators */ \
  X(Add, W, R, R) X(Subtract, W, R, R) X(Multiply, W, R, R) X(Divide, W, R, R) X(Remainder, W, R, R) \
  X(Power, W, R, R) X(ShiftLeft, W, R, R) X(ShiftRight, W, R, R) X(ShiftRightUnsigned, W, R, R) \
  X(BitAnd, W, R, R) X(BitOr, W, R, R) X(BitXor, W, R, R) \
  X(Equal, W, R, R) X(StrictEqual, W, R, R) /* kNegated gives != and !== */ \
  X(Less, W, R, R) X(LessEqual, W, R, R) X(Greater, W, R, R) X(GreaterEqual, W, R, R) \
  X(In, W, R, R) X(Instanceof, W, R, R) \
  X(AddInt, W, R, I) X(SubtractInt, W, R, I) \
  X(Increment, W, R, _) X(Decrement, W, R, _) \
  X(Negate, W, R, _) X(Not, W, R, _) X(BitNot, W, R, _) X(Typeof, W, R, _) \
  X(ToNumber, W, R, _) X(ToNumeric, W, R, _) X(ToString, W, R, _) X(ToPropertyKey, W, R, _) X(ToObject, W, R, _) \
  /* Control. Conditional jumps are taken when the condition holds, or with kNegated when it does not. */ \
  X(Jump, _, _, J) \
  X(Loop, _, _, _)                  /* a safepoint and a step; every cycle of jumps passes one */ \
  X(JumpIfTruthy, R, _, J) X(JumpIfNullish, R, _, J) X(JumpIfUndefined, R, _, J) \
  X(JumpIfEqual, R, R, J) X(JumpIfStrictEqual, R, R, J) \
  X(JumpIfLess, R, R, J) X(JumpIfLessEqual, R, R, J) X(JumpIfGreater, R, R, J) X(JumpIfGreaterEqual, R, R, J) \
  X(JumpIfInt, R, I, J)             /* a, a completion code or a ResumeMode, is b */ \
  X(JumpIfQuirk, I, _, J)           /* the engine has CodeQuirk a */ \
  X(Throw, R, _, _)                 /* kRethrow keeps the place of the first throw */ \
  X(ThrowError, I, K, _)            /* a new ErrorType a with the message strings[b] */ \
  X(Return, R, _, _)                /* under `new`, register 1 unless a is an object */ \
  /* Calls. With kSpread the window's one argument is an array of the arguments. */ \
  X(Call, W, R, I)                  /* window b, c arguments */ \
  X(Construct, W, R, I)             /* the same, with new.target in place of `this` */ \
  X(JumpIfNotEval, R, _, J)         /* unless a is the original `eval` */ \
  X(DirectEval, W, R, K)            /* source b in eval_scopes[c], closed over the environment in b+1 */ \
  X(DynamicImport, W, R, R)         /* import(b, c) */ \
  /* Properties. With kDestructuring a null or undefined object gets the message for a pattern. */ \
  X(GetNamed, W, R, P) \
  X(SetNamed, R, R, P)              /* b.name = a */ \
  X(GetKeyed, W, R, R) \
  X(SetKeyed, R, R, R)              /* b[c] = a */ \
  X(Delete, W, R, R) \
  X(GetSuper, W, R, R)              /* b[c] with the receiver b+1; b comes from GetPrototype */ \
  X(SetSuper, R, R, R)              /* b[c] = a with the receiver b+1 */ \
  X(GetPrototype, W, R, _)          /* of a home object or a derived constructor */ \
  X(NewPrivateName, W, K, _) \
  X(GetPrivate, W, R, R) \
  X(SetPrivate, R, R, R)            /* b.#c = a */ \
  X(HasPrivate, W, R, R)            /* #c in b */ \
  X(CheckDestructurable, R, _, _)   /* throws for null and undefined */ \
  /* Literals and classes */ \
  X(NewObject, W, I, _)             /* with room for b properties. kWithoutPrototype for the variables of a sloppy eval */ \
  X(DefineNamed, R, R, P)           /* the enumerable data property b.name = a, on any object */ \
  X(DefineKeyed, R, R, R)           /* b[c] = a on any object; c may be private. See the flags kGetter to kHidden */ \
  X(SetLiteralPrototype, R, R, _)   /* `__proto__: a` in the literal b */ \
  X(CopyProperties, R, R, I)        /* from b into a, except the keys in the c registers after b */ \
  X(NewArray, W, R, I)              /* of the c registers from b; an empty one is a hole */ \
  X(Append, R, R, _)                /* a to the array b; with kSpread all that a iterates over */ \
  X(NewRegExp, W, K, K)             /* pattern strings[b], flags strings[c] */ \
  X(LoadTemplate, W, K, _)          /* the frozen strings of templates[b], the same object each time */ \
  X(NewClosure, W, R, K)            /* functions[c] over the environment b (or undefined) */ \
  X(SetFunctionName, R, R, _)       /* names a after the key b; kGetter and kSetter add their prefix */ \
  X(NewClass, W, R, R)              /* makes the closure b a class and writes its prototype. c: heritage or empty */ \
  X(CheckConstructor, R, _, _)      /* the callee of super() */ \
  X(CheckThisUnbound, R, _, _)      /* a, the `this` variable, is still empty after super() */ \
  X(DerivedResult, W, R, R)         /* what a derived constructor gives for `return b` when `this` is c */ \
  X(NewArguments, W, R, R)          /* from the argument list b; c is the environment of Code::mapped_slots */ \
  X(NewRest, W, R, I)               /* the argument list b from index c on */ \
  /* Iteration. An iterator is three registers: the object, its `next`, and whether it is done. */ \
  X(GetIterator, W, R, _)           /* writes a to a+2. Only with kAsync may other instructions read a and a+1 */ \
  X(IteratorStep, W, R, J)          /* the next value of b, or undefined and a jump. Done also after a throw */ \
  X(IteratorClose, R, _, _)         /* unless done. kQuiet, on the way out with a throw, ignores its errors */ \
  X(ExposeIterator, W, R, _)        /* a synchronous GetIterator whose a and a+1 may be read, for yield* */ \
  X(CheckIteratorResult, R, _, _)   /* throws unless a is an object */ \
  X(ForInStart, W, R, _) \
  X(ForInStep, W, R, J)             /* the next key of b, or a jump */ \
  /* Suspension */ \
  X(StartGenerator, _, _, _)        /* returns a generator, by Code::is_async, that resumes after this */ \
  X(Yield, W, R, _)                 /* yields b; a gets the value sent, a+1 the ResumeMode. Never awaits. kDelegated */ \
  X(NewPromise, W, _, _) \
  X(ResolvePromise, R, R, _)        /* b with the value a */ \
  X(RejectPromise, R, R, _) \
  X(PromiseOfAwaited, W, R, _)      /* the promise that `await b` subscribes to, by the engine's await mode */ \
  X(SuspendOn, W, R, R)             /* until b settles: a gets its value, or its reason is thrown. The first \
                                       suspension of an async function returns c; a generator ignores c */
// clang-format on

namespace loopcast {

enum class Opcode : std::uint8_t {
#define LOOPCAST_OPCODE_NAME(name, a, b, c) k##name,
  LOOPCAST_OPCODES(LOOPCAST_OPCODE_NAME)
#undef LOOPCAST_OPCODE_NAME
};

// Each is meaningful only on the instructions that name it.
namespace op_flag {
inline constexpr std::uint16_t kNegated = 1;
inline constexpr std::uint16_t kTypeof = 1;
inline constexpr std::uint16_t kDeletable = 1;
inline constexpr std::uint16_t kRethrow = 1;
inline constexpr std::uint16_t kSpread = 1;
inline constexpr std::uint16_t kLastArgument = 2;  // On Append with kSpread, for the wording of its errors.
inline constexpr std::uint16_t kDestructuring = 1;
inline constexpr std::uint16_t kWithoutPrototype = 1;
inline constexpr std::uint16_t kAsync = 1;
inline constexpr std::uint16_t kQuiet = 1;
inline constexpr std::uint16_t kDelegated = 1;  // b is the inner result of a synchronous yield*, passed on as it is.
inline constexpr std::uint16_t kGetter = 1;
inline constexpr std::uint16_t kSetter = 2;
inline constexpr std::uint16_t kHidden = 4;  // Not enumerable, as class methods are. A private one is read-only.
// On SetGlobal, SetNamed, SetKeyed, SetSuper and Delete. It is not a flag of the Code, because the heritage and
// computed keys of a class are strict inside a sloppy function.
inline constexpr std::uint16_t kStrict = 8;
}  // namespace op_flag

enum class GlobalKind : std::uint8_t {
  kVar,
  kFunction,
  kLet,
  kConst,
  kBlockFunction,  // A `var` that is silently left out where a lexical name is in its way.
};
enum class ResumeMode : std::uint8_t { kNext, kThrow, kReturn };
enum class ErrorType : std::uint8_t { kError, kEval, kRange, kReference, kSyntax, kType, kUri, kAggregate };

// Where engines need different bytecode. Both ways are compiled, so one Code serves every runtime.
enum class CodeQuirk : std::uint8_t {
  kYieldStarAwaitsValues,  // An async yield* awaits each value again before it yields it.
  kYieldStarAwaitsReturn,  // It awaits the value of return() again where the inner iterator has no such method.
  kGeneratorEndAwaits,     // An async generator that runs off its end awaits undefined first.
  kGeneratorEndRethrows,   // There it returns the empty value, and the request is served again.
  kClosesAfterContinue,    // A loop whose last round ended with `continue` closes its iterator.
};

struct Instruction {
  Opcode op{};
  std::uint16_t flags = 0;
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  std::uint32_t c = 0;
};

}  // namespace loopcast
