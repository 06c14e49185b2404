// Properties of unknown values, calls to unknown code, and builtins that are handed an unknown.

#include <algorithm>

#include "machine/operations.h"
#include "machine/promise.h"
#include "machine/unknown/fork.h"
#include "machine/unknown/kinds.h"
#include "machine/unknown/operations.h"
#include "source/messages/unknown.h"

namespace loopcast {
namespace {

constexpr JobKind kUnknownCode{Queue::kTask, "unknown code"};

std::string spelled_call(Vm& vm, const std::string& callee, Values arguments) {
  std::string text = callee + "(";
  for (const Value& argument : arguments)
    text += (&argument == arguments.data() ? "" : ", ") + expression_of(vm, argument);
  return text + ")";
}

// Captures the promise and the unknown that it stands for.
Completion<Value> settle_foreign_promise(Vm& vm, const NativeCall& call) {
  auto* promise = call.capture(0).as<Promise>();
  const std::string text = expression_of(vm, call.capture(1));
  const bool succeeds = fork(vm, 2, [&](std::size_t way) {
                          return say(way == 0 ? messages::kUnknownSucceeds : messages::kUnknownFails, text);
                        }) == 0;
  auto* result = vm.make<Opaque>(UnknownType::kObject, (succeeds ? "result of " : "error of ") + text);
  if (succeeds) {
    promise->fulfill(vm, result);
  } else {
    result->is_truthy = true;
    promise->reject(vm, result);
  }
  return Value();
}

Promise* promise_standing_for(Vm& vm, Opaque& foreign) {
  Value& promise = foreign.derived("await");
  if (!promise.is_empty()) return promise.as<Promise>();
  promise = Promise::make(vm);
  assume(vm, say(messages::kAssumesPromise, foreign.expression()));
  const Value settle = vm.new_function("", 0, settle_foreign_promise, {promise, &foreign});
  vm.host().run_eventually(vm.make<CallbackJob>(vm, kUnknownCode, settle));
  return promise.as<Promise>();
}

bool holds_function(Value value) {
  if (!value.is_object()) return false;
  const Object& object = *value.as_object();
  for (std::uint32_t slot = 0; slot < object.shape()->entries().size(); ++slot) {
    if (object.slot(slot).is_callable()) return true;
  }
  return false;
}

void hand_over_callbacks(Vm& vm, const std::string& callee, Values arguments) {
  const auto callback =
      std::find_if(arguments.begin(), arguments.end(), [](Value value) { return value.is_callable(); });
  if (callback == arguments.end()) {
    if (std::any_of(arguments.begin(), arguments.end(), holds_function)) {
      assume(vm, say(messages::kAssumesCallbackNever, callee));
    } else if (std::any_of(arguments.begin(), arguments.end(), [](Value value) { return value.is_object(); })) {
      assume(vm, say(messages::kAssumesUnchanged, callee));
    }
    return;
  }
  std::vector<Value> given;
  const auto* closure = callback->as<Closure>();
  for (std::uint32_t index = 1; index <= (closure != nullptr ? closure->code().parameter_count : 1); ++index) {
    given.emplace_back(
        Unknown::make(vm, UnknownType::kAnything, "argument " + std::to_string(index) + " from " + callee));
  }
  const bool is_called = vm.host().run_eventually(vm.make<CallbackJob>(vm, kUnknownCode, *callback, given));
  assume(vm, say(is_called ? messages::kAssumesCallbackLater : messages::kAssumesCallbackNever, callee));
}

Completion<Value> get_from_primitive(Vm& vm, UnknownValue& base, PropertyKey key) {
  const bool is_string = base.type() == UnknownType::kString;
  if (is_string && (key.is_index() || key == vm.names().length)) {
    Value& part = base.derived("." + key.utf8());
    if (!part.is_empty()) return part;
    if (key.is_index())
      return part = Unknown::make(vm, UnknownType::kAnything, base.expression() + "[" + key.utf8() + "]");
    return part = Unknown::make_number(vm, base.expression() + ".length", {0, INFINITY}, true);
  }
  const Intrinsic prototype = is_string                             ? Intrinsic::kStringPrototype
                              : base.type() == UnknownType::kNumber ? Intrinsic::kNumberPrototype
                                                                    : Intrinsic::kBooleanPrototype;
  return vm.intrinsic(prototype)->get(vm, key, &base);
}

}  // namespace

Completion<Value> unknown_get(Vm& vm, Unknown& base, PropertyKey key) {
  if (const Value known = settled(vm, &base); !known.is_unknown()) return get(vm, known, key);
  if (!may_be_function(base)) return get_from_primitive(vm, UnknownValue::of(base), key);
  auto& object = *base.as<Opaque>();
  const std::string name = key.utf8();
  if (object.comes_from_code && (name == "then" || name == "catch" || name == "finally")) {
    Promise* promise = promise_standing_for(vm, object);
    return invoke(vm, TRY(get(vm, promise, key)), "bind", {promise});
  }
  if (object.type() == UnknownType::kAnything && object.is_truthy != true && object.is_not.size() < 2) {
    assume(vm, say(messages::kAssumesNotNullish, object.expression()));
    object.is_not.insert(object.is_not.end(), {Value(), Value::null()});
  }
  Value& property = object.derived("." + name);
  if (!property.is_empty()) return settled(vm, property);
  return property = Unknown::make(vm, UnknownType::kAnything,
                                  object.expression() + (key.is_name() ? "." + name : "[" + name + "]"));
}

Completion<Value> get_by_unknown(Vm& vm, Value base, Unknown& key) {
  if (has_few_values(settled(vm, &key))) return get(vm, base, TRY(to_property_key(vm, &key)));
  return Unknown::make(vm, UnknownType::kAnything, expression_of(vm, base) + "[" + expression_of(vm, &key) + "]");
}

Completion<void> unknown_set(Vm& vm, Unknown& base, PropertyKey key, Value value) {
  if (const Value known = settled(vm, &base); !known.is_unknown()) return set(vm, known, key, value, false);
  if (!may_be_function(base)) return {};
  if (value.is_callable()) assume(vm, say(messages::kAssumesCallbackNever, expression_of(vm, &base)));
  UnknownValue::of(base).derived("." + key.utf8()) = value;
  return {};
}

bool may_be_function(const Unknown& value) {
  return value.type() == UnknownType::kAnything || value.type() == UnknownType::kObject;
}

Completion<Value> unknown_call(Vm& vm, Unknown& callee, Values arguments, std::string_view text) {
  const Value known = settled(vm, &callee);
  if (known.is_callable()) return call(vm, known, {}, arguments);
  const std::string name = text.empty() ? expression_of(vm, &callee) : std::string(text);
  if (!known.is_unknown() || !may_be_function(callee)) return vm.throw_type_error(name + " is not a function");
  hand_over_callbacks(vm, name, arguments);
  auto* result = Unknown::make(vm, UnknownType::kAnything, spelled_call(vm, name, arguments))->as<Opaque>();
  result->comes_from_code = true;
  return result;
}

Completion<void> resolve_with_unknown(Vm& vm, Promise& promise, Unknown& resolution) {
  auto* opaque = resolution.as<Opaque>();
  if (opaque != nullptr && opaque->comes_from_code) return promise.resolve(vm, promise_standing_for(vm, *opaque));
  promise.fulfill(vm, &resolution);
  return {};
}

bool meets_unknown(const NativeCall& call) {
  return call.this_value.is_unknown() ||
         std::any_of(call.arguments.begin(), call.arguments.end(), [](Value value) { return value.is_unknown(); });
}

Completion<Value> call_native_on_unknown(Vm& vm, const NativeCall& call) {
  const OnUnknown rule = call.callee->on_unknown();
  std::vector<Value> values{call.this_value};
  values.insert(values.end(), call.arguments.begin(), call.arguments.end());
  for (Value& value : values) {
    value =
        rule == OnUnknown::kRefuse && value.is_unknown() ? TRY(pin_down(vm, *value.as_unknown())) : settled(vm, value);
  }
  const NativeCall known{call.callee, values[0], Values(values).subspan(1), call.new_target};
  if (!meets_unknown(known)) return call.callee->body()(vm, known);

  const ObjectSpec* owner = values[0].is_object() ? values[0].as_object()->shape()->spec() : nullptr;
  std::string name = call.callee->original_name();
  if (!values[0].is_undefined())
    name = (owner != nullptr ? std::string(owner->name) : expression_of(vm, values[0])) + "." + name;
  std::string text = spelled_call(vm, name, known.arguments);
  // A function of one unknown and constants gives the same answer each time.
  Value fresh = Value::empty();
  const auto is_unknown = [](Value value) { return value.is_unknown(); };
  const bool is_repeatable =
      std::count_if(values.begin(), values.end(), is_unknown) == 1 &&
      std::none_of(known.arguments.begin(), known.arguments.end(), [](Value value) { return value.is_object(); });
  Value& result =
      is_repeatable
          ? UnknownValue::of(*std::find_if(values.begin(), values.end(), is_unknown)->as_unknown()).derived(text)
          : fresh;
  constexpr std::array kTypes = {UnknownType::kNumber, UnknownType::kString, UnknownType::kBoolean,
                                 UnknownType::kAnything};
  if (result.is_empty()) {
    result =
        Unknown::make(vm, kTypes[static_cast<int>(rule) - static_cast<int>(OnUnknown::kGivesNumber)], std::move(text));
  }
  return settled(vm, result);
}

}  // namespace loopcast
