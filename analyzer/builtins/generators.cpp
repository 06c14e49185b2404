// Generators, async generators and async functions, and their constructors.
// https://tc39.es/ecma262/#sec-control-abstraction-objects

#include "builtins/function.h"
#include "builtins/library.h"
#include "machine/generator.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

template <ResumeMode kMode>
Completion<Value> resume_async_generator(Vm& vm, const NativeCall& call) {
  const Completion<AsyncGenerator*> generator = this_as<AsyncGenerator>(vm, call, "[AsyncGenerator].prototype");
  if (!generator.is_abrupt()) return generator.value()->request(vm, kMode, call.argument(0));
  Promise* promise = Promise::make(vm);
  promise->reject(vm, TRY(vm.catch_exception()));
  return promise;
}

// One kind of function that has no global name: its constructor, which is reached from its prototype.
template <const ObjectSpec& kPrototype, const std::string_view& kName, const std::string_view& kKeywords>
struct FunctionKind {
  static Completion<Value> construct(Vm& vm, const NativeCall& call) {
    return create_dynamic_function(vm, call, kKeywords, kPrototype);
  }
  static constexpr PropertySpec kStatics[] = {link("prototype", kPrototype).with(kFrozen)};
  static constexpr ObjectSpec kConstructor{.name = kName,
                                           .properties = kStatics,
                                           .prototype = &kFunctionConstructor,
                                           .body = construct,
                                           .length = 1,
                                           .is_constructor = true};
  static constexpr PropertySpec kConstructorRow = link("constructor", kConstructor).with(kConfigurable);
  static constexpr PropertySpec kTagRow = text("@@toStringTag", kName).with(kConfigurable);
};

constexpr std::string_view kAsyncName = "AsyncFunction";
constexpr std::string_view kAsyncKeywords = "async function";
using AsyncFunctions = FunctionKind<kAsyncFunctionPrototype, kAsyncName, kAsyncKeywords>;
constexpr PropertySpec kAsyncFunctionRows[] = {AsyncFunctions::kConstructorRow, AsyncFunctions::kTagRow};

constexpr std::string_view kGeneratorName = "GeneratorFunction";
constexpr std::string_view kGeneratorKeywords = "function*";
using GeneratorFunctions = FunctionKind<kGeneratorFunctionPrototype, kGeneratorName, kGeneratorKeywords>;
constexpr PropertySpec kGeneratorFunctionRows[] = {link("prototype", kGeneratorPrototype).with(kConfigurable),
                                                   GeneratorFunctions::kConstructorRow, GeneratorFunctions::kTagRow};

constexpr std::string_view kAsyncGeneratorName = "AsyncGeneratorFunction";
constexpr std::string_view kAsyncGeneratorKeywords = "async function*";
using AsyncGeneratorFunctions =
    FunctionKind<kAsyncGeneratorFunctionPrototype, kAsyncGeneratorName, kAsyncGeneratorKeywords>;
constexpr PropertySpec kAsyncGeneratorFunctionRows[] = {link("prototype", kAsyncGeneratorPrototype).with(kConfigurable),
                                                        AsyncGeneratorFunctions::kConstructorRow,
                                                        AsyncGeneratorFunctions::kTagRow};

constexpr PropertySpec kGeneratorRows[] = {
    link("constructor", kGeneratorFunctionPrototype).with(kConfigurable),
    method("next", 1, Generator::method<ResumeMode::kNext>).with(OnUnknown::kAccept),
    method("return", 1, Generator::method<ResumeMode::kReturn>).with(OnUnknown::kAccept),
    method("throw", 1, Generator::method<ResumeMode::kThrow>).with(OnUnknown::kAccept),
    text("@@toStringTag", "Generator").with(kConfigurable),
};

constexpr PropertySpec kAsyncGeneratorRows[] = {
    link("constructor", kAsyncGeneratorFunctionPrototype).with(kConfigurable),
    method("next", 1, resume_async_generator<ResumeMode::kNext>).with(OnUnknown::kAccept),
    method("return", 1, resume_async_generator<ResumeMode::kReturn>).with(OnUnknown::kAccept),
    method("throw", 1, resume_async_generator<ResumeMode::kThrow>).with(OnUnknown::kAccept),
    text("@@toStringTag", "AsyncGenerator").with(kConfigurable),
};

constexpr PropertySpec kAsyncIteratorRows[] = {method("@@asyncIterator", 0, return_this)};

}  // namespace

constinit const ObjectSpec kAsyncFunctionPrototype{"AsyncFunction.prototype", kAsyncFunctionRows, &kFunctionPrototype};
constinit const ObjectSpec kGeneratorFunctionPrototype{"GeneratorFunction.prototype", kGeneratorFunctionRows,
                                                       &kFunctionPrototype};
constinit const ObjectSpec kAsyncGeneratorFunctionPrototype{"AsyncGeneratorFunction.prototype",
                                                            kAsyncGeneratorFunctionRows, &kFunctionPrototype};
constinit const ObjectSpec kGeneratorPrototype{"Generator.prototype", kGeneratorRows, &kIteratorPrototype};
constinit const ObjectSpec kAsyncIteratorPrototype{"AsyncIterator.prototype", kAsyncIteratorRows};
constinit const ObjectSpec kAsyncGeneratorPrototype{"AsyncGenerator.prototype", kAsyncGeneratorRows,
                                                    &kAsyncIteratorPrototype};

}  // namespace loopcast
