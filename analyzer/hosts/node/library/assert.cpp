// https://nodejs.org/api/assert.html. The messages that it writes itself change with almost every release, so they
// are marked as unknown.

#include "builtins/regexp/regexp_object.h"
#include "hosts/console/inspector.h"
#include "hosts/natives.h"
#include "hosts/node/library/deep_equal.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "machine/promise.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

extern const ObjectSpec kAssertionErrorConstructor;
constexpr PropertySpec kErrorPrototypeProperties[] = {link("constructor", kAssertionErrorConstructor)};
constexpr ObjectSpec kAssertionErrorPrototype{
    .name = "AssertionError.prototype", .properties = kErrorPrototypeProperties, .prototype = &kErrorPrototype};

struct Failure {
  Value message;  // The snippet's own, if it gave one.
  Value actual;
  Value expected;
  Value operator_name;
  std::string usual_message;
};

Completion<Value> make_error(Vm& vm, const Failure& failure, Shape* shape) {
  auto* error = vm.make<ErrorObject>(shape);
  const bool is_generated = failure.message.is_nullish();
  const std::string message = is_generated ? failure.usual_message : TRY(shown_text(vm, failure.message));
  put(vm, error, "generatedMessage", Value::boolean(is_generated));
  put(vm, error, "name", vm.string("AssertionError"), kHiddenProperty);
  give_error_code(vm, error, "AssertionError", "ERR_ASSERTION", message);
  put(vm, error, "actual", failure.actual);
  put(vm, error, "expected", failure.expected);
  put(vm, error, "operator", failure.operator_name);
  return error;
}

Abrupt fail(Vm& vm, const Failure& failure) {
  if (TRY(is_error(vm, failure.message))) return vm.throw_value(failure.message);
  return vm.throw_value(TRY(make_error(vm, failure, vm.shape_for(kAssertionErrorPrototype))));
}

Completion<Value> construct_error(Vm& vm, const NativeCall& call) {
  const Value options = call.argument(0);
  if (!options.is_object()) return throw_invalid_argument_type(vm, "options", "of type object", options);
  const Failure failure{TRY(get(vm, options, "message")), TRY(get(vm, options, "actual")),
                        TRY(get(vm, options, "expected")), TRY(get(vm, options, "operator")), "⟨message⟩"};
  return make_error(vm, failure, TRY(shape_from_constructor(vm, call.new_target, kAssertionErrorPrototype)));
}

constexpr PropertySpec kErrorConstructorProperties[] = {link("prototype", kAssertionErrorPrototype).with(kFrozen)};
constinit const ObjectSpec kAssertionErrorConstructor{.name = "AssertionError",
                                                      .properties = kErrorConstructorProperties,
                                                      .prototype = &kErrorConstructor,
                                                      .body = construct_error,
                                                      .length = 1,
                                                      .is_constructor = true};

Completion<Value> ok(Vm& vm, const NativeCall& call) {
  if (to_boolean(vm, call.argument(0))) return Value();
  return fail(vm, {call.argument(1), call.argument(0), Value::boolean(true), vm.string("=="),
                   "⟨The expression evaluated to a falsy value⟩"});
}

Completion<Value> assert_fail(Vm& vm, const NativeCall& call) {
  if (call.arguments.size() > 1) return vm.unsupported("assert.fail(actual, expected)");
  return fail(vm, {call.argument(0), {}, {}, vm.string("fail"), "Failed"});
}

Completion<Value> if_error(Vm& vm, const NativeCall& call) {
  if (TRY(is_loosely_equal(vm, call.argument(0), Value::null()))) return Value();
  const Value error = call.argument(0);
  const std::string text =
      TRY(is_error(vm, error)) ? TRY(to_utf8(vm, TRY(get(vm, error, "message")))) : TRY(inspect(vm, error));
  return fail(vm, {{}, error, Value::null(), vm.string("ifError"), "⟨ifError got unwanted exception: ⟩" + text});
}

template <bool kDeep, Strictness kStrictness, bool kWanted>
Completion<Value> compare(Vm& vm, const NativeCall& call) {
  const Value actual = call.argument(0);
  const Value expected = call.argument(1);
  if (TRY((kDeep ? is_deep_equal : is_shallow_equal)(vm, actual, expected, kStrictness)) == kWanted) return Value();
  const bool is_operator = !kDeep && kStrictness == Strictness::kLoose;
  const std::string name = is_operator ? (kWanted ? "==" : "!=") : call.callee->original_name();
  std::string message = "⟨" + TRY(inspect(vm, actual)) + ' ' + name + ' ';
  message += TRY(inspect(vm, expected)) + "⟩";
  return fail(vm, {call.argument(2), actual, expected, vm.string(name), message});
}

template <bool kWanted>
Completion<Value> match(Vm& vm, const NativeCall& call) {
  const Value text = call.argument(0);
  const Value pattern = call.argument(1);
  if (pattern.as<RegExpObject>() == nullptr)
    return throw_invalid_argument_type(vm, "regexp", "an instance of RegExp", pattern);
  if (text.is_string() && TRY(invoke(vm, pattern, "test", {text})).is_true() == kWanted) return Value();
  return fail(vm, {call.argument(2), text, pattern, vm.string(call.callee->original_name()),
                   "⟨The input did not match as expected⟩"});
}

// `expected` is a class, a test, a pattern or an object of properties.
Completion<bool> is_expected(Vm& vm, Value error, Value expected) {
  if (!expected.is_object()) return true;
  if (expected.as<RegExpObject>() != nullptr) return TRY(invoke(vm, expected, "test", {error})).is_true();
  if (expected.is_callable()) {
    const Value prototype = TRY(get(vm, expected, "prototype"));
    if (prototype.is_object() && TRY(instance_of(vm, error, expected))) return true;
    if (prototype.is(vm.builtin(kErrorPrototype)) || TRY(is_error(vm, prototype))) return false;
    return TRY(call(vm, expected, vm.new_object(), {error})).is_true();
  }
  if (!error.is_object()) return false;
  std::vector<PropertyKey> keys = TRY(enumerable_own_names(vm, expected.as_object()));
  if (TRY(is_error(vm, expected))) keys.insert(keys.end(), {vm.names().name, vm.names().message});
  for (const PropertyKey key : keys) {
    const Value actual = TRY(get(vm, error, key));
    const Value wanted = TRY(get(vm, expected, key));
    const bool is_pattern = actual.is_string() && wanted.as<RegExpObject>() != nullptr;
    if (!TRY(is_pattern ? is_expected(vm, actual, wanted) : is_deep_equal(vm, actual, wanted, Strictness::kStrict)))
      return false;
  }
  return true;
}

// `error` is empty if there was none. `name` is that of the assertion.
Completion<Value> judge(Vm& vm, Value name, Value error, Value expected, Value message) {
  if (expected.is_string()) message = expected;
  const bool wants_error = !name.as_string()->view().starts_with(u"doesNot");
  const std::string noun = name.as_string()->view().ends_with(u"hrows") || name.as_string()->view().ends_with(u"hrow")
                               ? "exception"
                               : "rejection";
  const std::string ending = message.is_undefined() ? "." : ": " + TRY(to_utf8(vm, message));
  if (error.is_empty()) {
    if (!wants_error) return Value();
    const Value kind = expected.is_object() ? TRY(get(vm, expected, "name")) : Value();
    const std::string detail =
        kind.is_string() && kind.as_string()->length() != 0 ? " (" + kind.as_string()->utf8() + ')' : "";
    return fail(vm, {{}, {}, expected, name, "Missing expected " + noun + detail + ending});
  }
  const bool matches = TRY(is_expected(vm, error, expected));
  if (wants_error && matches) return Value();
  if (!wants_error && !matches) return vm.rethrow(error);
  if (!wants_error) return fail(vm, {{}, error, expected, name, "Got unwanted " + noun + ending + "⟨…⟩"});
  if (!library_quirks(vm).wraps_unexpected_error && (expected.is_callable() || expected.as<RegExpObject>() != nullptr))
    return vm.rethrow(error);
  return fail(vm, {message, error, expected, name, "⟨The error is not the expected one⟩"});
}

Completion<Value> throws(Vm& vm, const NativeCall& call) {
  TRY(validate_function(vm, call.argument(0), "fn"));
  const Value error = loopcast::call(vm, call.argument(0), {}).is_abrupt() ? TRY(vm.catch_exception()) : Value::empty();
  return judge(vm, vm.string(call.callee->original_name()), error, call.argument(1), call.argument(2));
}

// Node's is an async function that awaits another, which awaits the promise. The inner result is in an array here,
// which is empty if nothing was thrown.
Completion<Value> rejects(Vm& vm, const NativeCall& call) {
  const NativeBody note_fulfilled = [](Vm& vm, const NativeCall& /*call*/) -> Completion<Value> {
    return vm.new_array();
  };
  const NativeBody note_rejected = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    return vm.new_array({call.argument(0)});
  };
  const NativeBody conclude = [](Vm& vm, const NativeCall& call) {
    return judge(vm, call.capture(0), call.argument(0).as<Array>()->element(0), call.capture(1), call.capture(2));
  };
  const auto start = [&]() -> Completion<Promise*> {
    const Value promise =
        call.argument(0).is_callable() ? TRY(loopcast::call(vm, call.argument(0), {})) : call.argument(0);
    if (promise.is_object() && TRY(get(vm, promise, "then")).is_callable()) return promise_of_awaited(vm, promise);
    return throw_invalid_argument_type(vm, "promiseFn", "⟨a promise, or a function that returns one⟩", promise);
  };
  Promise* inner = Promise::make(vm);
  if (const Completion<Promise*> awaited = start(); awaited.is_abrupt()) {
    inner->reject(vm, TRY(vm.catch_exception()));
  } else {
    perform_promise_then(vm, *awaited.value(), vm.new_function("", 1, note_fulfilled),
                         vm.new_function("", 1, note_rejected), PromiseCapability(inner), jobs::kAwait);
  }
  const PromiseCapability outer(Promise::make(vm));
  const Value on_result =
      vm.new_function("", 1, conclude, {vm.string(call.callee->original_name()), call.argument(1), call.argument(2)});
  perform_promise_then(vm, *TRY(promise_of_awaited(vm, inner)), on_result, {}, outer, jobs::kAwait);
  return outer.promise();
}

using enum Strictness;

constexpr PropertySpec kSharedProperties[] = {
    open_method("ok", 0, ok),
    open_method("fail", 1, assert_fail),
    open_method("strictEqual", 3, compare<false, kStrict, true>),
    open_method("notStrictEqual", 3, compare<false, kStrict, false>),
    open_method("deepStrictEqual", 3, compare<true, kStrict, true>),
    open_method("notDeepStrictEqual", 3, compare<true, kStrict, false>),
    method("throws", 1, throws),
    method("doesNotThrow", 1, throws),
    method("rejects", 1, rejects),
    method("doesNotReject", 1, rejects),
    open_method("ifError", 1, if_error),
    method("match", 3, match<true>),
    method("doesNotMatch", 3, match<false>),
    link("AssertionError", kAssertionErrorConstructor),
    link("strict", kStrictAssertModule),
};
constexpr ObjectSpec kShared{.name = "assert", .properties = kSharedProperties, .is_enumerable = true};
constexpr const ObjectSpec* kParts[] = {&kShared};

constexpr PropertySpec kLooseProperties[] = {
    open_method("equal", 3, compare<false, kLoose, true>),
    open_method("notEqual", 3, compare<false, kLoose, false>),
    open_method("deepEqual", 3, compare<true, kLoose, true>),
    open_method("notDeepEqual", 3, compare<true, kLoose, false>),
};
constexpr PropertySpec kStrictProperties[] = {
    alias("equal", kShared, "strictEqual"),
    alias("notEqual", kShared, "notStrictEqual"),
    alias("deepEqual", kShared, "deepStrictEqual"),
    alias("notDeepEqual", kShared, "notDeepStrictEqual"),
};

constexpr ObjectSpec assert_module(std::span<const PropertySpec> properties) {
  return {.name = "assert",
          .properties = properties,
          .body = ok,
          .on_unknown = OnUnknown::kAccept,
          .includes = kParts,
          .is_partial = true,
          .is_enumerable = true};
}

}  // namespace

constinit const ObjectSpec kAssertModule = assert_module(kLooseProperties);
constinit const ObjectSpec kStrictAssertModule = assert_module(kStrictProperties);

Abrupt throw_assertion_error(Vm& vm, std::string_view message) {
  return fail(vm, {vm.string(message), Value::boolean(false), Value::boolean(true), vm.string("=="), {}});
}

}  // namespace loopcast
