#include "builtins/library.h"

#include <limits>

#include "machine/vm.h"

namespace loopcast {
namespace {

constexpr const ObjectSpec* kIntrinsics[] = {
    &kObjectPrototype,
    &kFunctionPrototype,
    &kArrayPrototype,
    &kArrayIteratorPrototype,
    &kIteratorPrototype,
    &kBooleanPrototype,
    &kNumberPrototype,
    &kStringPrototype,
    &kSymbolPrototype,
    &kBigIntPrototype,
    &kRegExpConstructor,
    &kPromiseConstructor,
    &kPromisePrototype,
    &kGeneratorFunctionPrototype,
    &kGeneratorPrototype,
    &kAsyncFunctionPrototype,
    &kAsyncGeneratorFunctionPrototype,
    &kAsyncGeneratorPrototype,
    &kEval,
    &kThrowTypeError,
    &kErrorPrototype,
    &kEvalErrorPrototype,
    &kRangeErrorPrototype,
    &kReferenceErrorPrototype,
    &kSyntaxErrorPrototype,
    &kTypeErrorPrototype,
    &kUriErrorPrototype,
    &kAggregateErrorPrototype,
};
static_assert(std::size(kIntrinsics) == static_cast<std::size_t>(Intrinsic::kCount));

// https://tc39.es/ecma262/#sec-global-object
constexpr PropertySpec kGlobals[] = {
    computed("globalThis", [](Vm& vm) -> Value { return vm.global(); }),
    computed("undefined", [](Vm& /*vm*/) { return Value::undefined(); }).with(kFrozen),
    constant("NaN", std::numeric_limits<double>::quiet_NaN()),
    constant("Infinity", std::numeric_limits<double>::infinity()),
    link("Object", kObjectConstructor),
    link("Function", kFunctionConstructor),
    link("Array", kArrayConstructor),
    link("Number", kNumberConstructor),
    link("Boolean", kBooleanConstructor),
    link("String", kStringConstructor),
    link("Symbol", kSymbolConstructor),
    link("BigInt", kBigIntConstructor),
    link("Date", kDateConstructor),
    link("Promise", kPromiseConstructor),
    link("RegExp", kRegExpConstructor),
    link("Error", kErrorConstructor),
    link("AggregateError", kAggregateErrorConstructor),
    link("EvalError", kEvalErrorConstructor),
    link("RangeError", kRangeErrorConstructor),
    link("ReferenceError", kReferenceErrorConstructor),
    link("SyntaxError", kSyntaxErrorConstructor),
    link("TypeError", kTypeErrorConstructor),
    link("URIError", kUriErrorConstructor),
    link("JSON", kJson),
    link("Math", kMath),
    link("ArrayBuffer", kArrayBufferConstructor),
    link("DataView", kDataViewConstructor),
    link("Map", kMapConstructor),
    link("Set", kSetConstructor),
    link("WeakMap", kWeakMapConstructor),
    link("WeakSet", kWeakSetConstructor),
    link("WeakRef", kWeakRefConstructor),
    link("FinalizationRegistry", kFinalizationRegistryConstructor),
    link("Proxy", kProxyConstructor),
    link("Reflect", kReflect),
    link("Iterator", kIteratorConstructor),
    link("eval", kEval),
};
constexpr const ObjectSpec* kMoreGlobals[] = {&kGlobalFunctions, &kTypedArrayGlobals};

}  // namespace

const ObjectSpec& intrinsic_spec(Intrinsic which) { return *kIntrinsics[static_cast<std::size_t>(which)]; }

Completion<Value> not_modelled(Vm& vm, const NativeCall& call) { return vm.unsupported(call.callee->original_name()); }

constinit const ObjectSpec kLanguageGlobals{.name = "globalThis", .properties = kGlobals, .includes = kMoreGlobals};

}  // namespace loopcast
