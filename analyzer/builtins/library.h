#pragma once

// The ECMAScript library: the tables that the machine, hosts and other builtins refer to.

#include "machine/spec.h"

namespace loopcast {

const ObjectSpec& intrinsic_spec(Intrinsic which);

// The language's global names. A host's global object includes these rows.
extern const ObjectSpec kLanguageGlobals;

extern const ObjectSpec kObjectConstructor, kObjectPrototype;
extern const ObjectSpec kFunctionConstructor, kFunctionPrototype, kThrowTypeError, kEval;
extern const ObjectSpec kArrayConstructor, kArrayPrototype, kArrayIteratorPrototype;
extern const ObjectSpec kIteratorConstructor, kIteratorPrototype, kAsyncIteratorPrototype;
extern const ObjectSpec kSymbolConstructor, kSymbolPrototype;
extern const ObjectSpec kMapConstructor, kMapPrototype, kSetConstructor, kSetPrototype;
extern const ObjectSpec kWeakMapConstructor, kWeakSetConstructor, kWeakRefConstructor, kFinalizationRegistryConstructor;
extern const ObjectSpec kProxyConstructor, kReflect;
extern const ObjectSpec kArrayBufferConstructor, kDataViewConstructor, kTypedArrayGlobals;

extern const ObjectSpec kErrorConstructor, kErrorPrototype;
extern const ObjectSpec kEvalErrorConstructor, kEvalErrorPrototype;
extern const ObjectSpec kRangeErrorConstructor, kRangeErrorPrototype;
extern const ObjectSpec kReferenceErrorConstructor, kReferenceErrorPrototype;
extern const ObjectSpec kSyntaxErrorConstructor, kSyntaxErrorPrototype;
extern const ObjectSpec kTypeErrorConstructor, kTypeErrorPrototype;
extern const ObjectSpec kUriErrorConstructor, kUriErrorPrototype;
extern const ObjectSpec kAggregateErrorConstructor, kAggregateErrorPrototype;

extern const ObjectSpec kBooleanConstructor, kBooleanPrototype;
extern const ObjectSpec kNumberConstructor, kNumberPrototype;
extern const ObjectSpec kBigIntConstructor, kBigIntPrototype;
extern const ObjectSpec kStringConstructor, kStringPrototype;
extern const ObjectSpec kRegExpConstructor, kRegExpPrototype;
extern const ObjectSpec kDateConstructor, kDatePrototype;
extern const ObjectSpec kMath, kJson;
extern const ObjectSpec kGlobalFunctions;  // Rows for the global object: parseInt, isNaN, encodeURI and their kin.

extern const ObjectSpec kPromiseConstructor, kPromisePrototype;
extern const ObjectSpec kAsyncFunctionPrototype;
extern const ObjectSpec kGeneratorFunctionPrototype, kGeneratorPrototype;
extern const ObjectSpec kAsyncGeneratorFunctionPrototype, kAsyncGeneratorPrototype;

Completion<Value> array_from_async(Vm& vm, const NativeCall& call);

// The body of a method that is newer than this library. Its row keeps it from reading as undefined.
Completion<Value> not_modelled(Vm& vm, const NativeCall& call);

// The body of every `get [Symbol.species]`, and of `[Symbol.iterator]` on iterators.
inline Completion<Value> return_this(Vm& /*vm*/, const NativeCall& call) { return call.this_value; }

}  // namespace loopcast
