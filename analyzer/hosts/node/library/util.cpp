// https://nodejs.org/api/util.html

#include "builtins/binary/typed_array.h"
#include "builtins/collections/collection.h"
#include "builtins/date/date_object.h"
#include "builtins/proxy.h"
#include "builtins/regexp/regexp_object.h"
#include "hosts/console/inspector.h"
#include "hosts/modules/namespace.h"
#include "hosts/natives.h"
#include "hosts/node/library/deep_equal.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/node/library/warnings.h"
#include "hosts/node/loop/node_loop.h"

namespace loopcast {
namespace {

constexpr JobKind kCallbackifiedResult{Queue::kNextTick, "util.callbackify"};

Symbol* promisify_symbol(Vm& vm) { return vm.registered_symbol(vm.string("nodejs.util.promisify.custom")); }

// A wrapper looks like the function that it wraps.
Completion<void> copy_properties(Vm& vm, Object* wrapper, Value original) {
  Object* source = original.is_object() ? original.as_object() : nullptr;
  if (source == nullptr) return {};
  for (const std::string_view name : {"length", "name"})
    put(vm, wrapper, name, TRY(get(vm, source, name)), kConfigurable);
  return source->as<Closure>() != nullptr ? copy_data_properties(vm, wrapper, source) : Completion<void>();
}

// It has captured the promise's two functions.
Completion<Value> settle_from_callback(Vm& vm, const NativeCall& call) {
  const bool failed = to_boolean(vm, call.argument(0));
  TRY(loopcast::call(vm, call.capture(failed ? 1 : 0), {}, {call.argument(failed ? 0 : 1)}));
  return Value();
}

Completion<Value> call_promisified(Vm& vm, const NativeCall& call) {
  PromiseCapability capability(Promise::make(vm));
  const Value reject = capability.reject_function(vm);
  std::vector<Value> arguments(call.arguments.begin(), call.arguments.end());
  arguments.emplace_back(vm.new_function("", 1, settle_from_callback, {capability.resolve_function(vm), reject}));
  if (loopcast::call(vm, call.capture(0), call.this_value, arguments).is_abrupt()) {
    TRY(loopcast::call(vm, reject, {}, {TRY(vm.catch_exception())}));
  }
  return capability.promise();
}

Completion<Value> promisify(Vm& vm, const NativeCall& call) {
  const Value original = call.argument(0);
  TRY(validate_function(vm, original, "original"));
  Value result = original.is_object() ? TRY(get(vm, original, promisify_symbol(vm))) : Value();
  if (to_boolean(vm, result)) {
    TRY(validate_function(vm, result, "util.promisify.custom"));
  } else {
    result = vm.new_function("", 0, call_promisified, {original});
    TRY(copy_properties(vm, result.as_object(), original));
  }
  if (result.is_object()) put(vm, result.as_object(), promisify_symbol(vm), result, kConfigurable);
  return result;
}

// It has captured the callback and its `this`.
template <bool kRejected>
Completion<Value> pass_to_callback(Vm& vm, const NativeCall& call) {
  std::vector arguments{call.argument(0)};
  if (!kRejected) {
    arguments.insert(arguments.begin(), Value::null());
  } else if (!to_boolean(vm, arguments[0])) {
    Object* error =
        new_node_error(vm, ErrorType::kError, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
    put(vm, error, "reason", arguments[0]);
    arguments[0] = error;
  }
  TRY(NodeLoop::of(vm).library_tick(
      vm.make<CallbackJob>(vm, kCallbackifiedResult, call.capture(0), arguments, call.capture(1))));
  return Value();
}

Completion<Value> call_callbackified(Vm& vm, const NativeCall& call) {
  const Value callback = call.arguments.empty() ? Value() : call.arguments.back();
  if (!callback.is_callable()) {
    return throw_node_error(vm, ErrorType::kType, "ERR_INVALID_ARG_TYPE",
                            "The last argument must be of type ⟨function⟩");
  }
  const Value promise =
      TRY(loopcast::call(vm, call.capture(0), call.this_value, call.arguments.first(call.arguments.size() - 1)));
  TRY(invoke_then(vm, promise, vm.new_function("", 1, pass_to_callback<false>, {callback, call.this_value}),
                  vm.new_function("", 1, pass_to_callback<true>, {callback, call.this_value}), jobs::kThen));
  return Value();
}

Completion<Value> callbackify(Vm& vm, const NativeCall& call) {
  TRY(validate_function(vm, call.argument(0), "original"));
  Object* const wrapper = vm.new_function("callbackified", 0, call_callbackified, {call.argument(0)});
  TRY(copy_properties(vm, wrapper, call.argument(0)));
  if (const Value length = TRY(get(vm, wrapper, "length")); length.is_number())
    put(vm, wrapper, "length", Value::number(length.as_number() + 1), kConfigurable);
  if (const Value name = TRY(get(vm, wrapper, "name")); name.is_string())
    put(vm, wrapper, "name", vm.string(name.as_string()->utf8() + "Callbackified"), kConfigurable);
  return wrapper;
}

// It has captured the function, the message, whether it has warned, and the code.
Completion<Value> call_deprecated(Vm& vm, const NativeCall& call) {
  if (!std::exchange(call.capture(2), Value::boolean(true)).is_true()) {
    Object* const warning = new_warning(vm, "DeprecationWarning", TRY(to_utf8(vm, call.capture(1))));
    if (call.capture(3).is_string()) put(vm, warning, "code", call.capture(3));
    TRY(emit_warning(vm, warning));
  }
  return loopcast::call(vm, call.capture(0), call.this_value, call.arguments);
}

Completion<Value> deprecate(Vm& vm, const NativeCall& call) {
  return vm.new_function("deprecated", 0, call_deprecated,
                         {call.argument(0), call.argument(1), Value(), call.argument(2)});
}

Completion<Value> inherits(Vm& vm, const NativeCall& call) {
  TRY(validate_function(vm, call.argument(0), "ctor"));
  TRY(validate_function(vm, call.argument(1), "superCtor"));
  const Attributes attributes = library_quirks(vm).inherits_hides_super ? kHiddenProperty : kPlainProperty;
  put(vm, call.argument(0).as_object(), "super_", call.argument(1), attributes);
  TRY(loopcast::call(vm, vm.original_method(kObjectConstructor, "setPrototypeOf"), {},
                     {TRY(get(vm, call.argument(0), "prototype")), TRY(get(vm, call.argument(1), "prototype"))}));
  return Value();
}

Completion<Value> format(Vm& vm, const NativeCall& call) {
  return text_value(vm, TRY(format_values(vm, call.arguments)));
}

Completion<Value> format_with_options(Vm& vm, const NativeCall& call) {
  InspectOptions options = TRY(InspectOptions::defaults(vm));
  TRY(options.read(vm, call.argument(0)));
  return text_value(vm, TRY(format_values(vm, call.arguments_from(1), options)));
}

Completion<Value> is_deep_strict_equal(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(is_deep_equal(vm, call.argument(0), call.argument(1), Strictness::kStrict)));
}

template <bool (*kTest)(Value)>
constexpr PropertySpec type_test(std::string_view name) {
  return method(name, 1,
                [](Vm& /*vm*/, const NativeCall& call) -> Completion<Value> {
                  return Value::boolean(kTest(call.argument(0)));
                })
      .with(OnUnknown::kGivesBoolean);
}

template <typename T>
bool is_a(Value value) {
  return value.as<T>() != nullptr;
}
template <Collection::Type kType>
bool is_collection(Value value) {
  return is_a<Collection>(value) && value.as<Collection>()->type() == kType;
}
template <bool Code::*kFlag>
bool is_function(Value value) {
  return is_a<Closure>(value) && value.as<Closure>()->code().*kFlag;
}
bool is_uint8_array(Value value) {
  return is_a<TypedArray>(value) && value.as<TypedArray>()->type() == ElementType::kUint8;
}

constexpr PropertySpec kTypeTests[] = {
    type_test<is_a<Promise>>("isPromise"),
    type_test<is_a<Proxy>>("isProxy"),
    type_test<is_a<DateObject>>("isDate"),
    type_test<is_a<RegExpObject>>("isRegExp"),
    type_test<is_a<ErrorObject>>("isNativeError"),
    type_test<is_a<ArgumentsObject>>("isArgumentsObject"),
    type_test<is_a<PrimitiveWrapper>>("isBoxedPrimitive"),
    type_test<is_a<ModuleNamespace>>("isModuleNamespaceObject"),
    type_test<is_a<ArrayBuffer>>("isArrayBuffer"),
    type_test<is_a<ArrayBuffer>>("isAnyArrayBuffer"),
    type_test<is_a<ArrayBufferView>>("isArrayBufferView"),
    type_test<is_a<DataView>>("isDataView"),
    type_test<is_a<TypedArray>>("isTypedArray"),
    type_test<is_uint8_array>("isUint8Array"),
    type_test<is_collection<Collection::Type::kMap>>("isMap"),
    type_test<is_collection<Collection::Type::kSet>>("isSet"),
    type_test<is_collection<Collection::Type::kWeakMap>>("isWeakMap"),
    type_test<is_collection<Collection::Type::kWeakSet>>("isWeakSet"),
    type_test<is_function<&Code::is_async>>("isAsyncFunction"),
    type_test<is_function<&Code::is_generator>>("isGeneratorFunction"),
};

constexpr PropertySpec kPromisifyProperties[] = {
    computed("custom", [](Vm& vm) { return Value(promisify_symbol(vm)); })};
constexpr ObjectSpec kPromisify{.name = "util.promisify",
                                .properties = kPromisifyProperties,
                                .body = promisify,
                                .length = 1,
                                .on_unknown = OnUnknown::kAccept};

constexpr PropertySpec kProperties[] = {
    link("promisify", kPromisify),
    link("inspect", kInspectFunction),
    link("types", kUtilTypes),
    open_method("callbackify", 1, callbackify),
    open_method("deprecate", 3, deprecate),
    open_method("format", 0, format),
    open_method("formatWithOptions", 1, format_with_options),
    method("inherits", 2, inherits),
    method("isDeepStrictEqual", 2, is_deep_strict_equal),
    alias("isArray", kArrayConstructor, "isArray"),
};

}  // namespace

constinit const ObjectSpec kUtilTypes{
    .name = "util.types", .properties = kTypeTests, .is_partial = true, .is_enumerable = true};
constinit const ObjectSpec kUtilModule{
    .name = "util", .properties = kProperties, .is_partial = true, .is_enumerable = true};

}  // namespace loopcast
