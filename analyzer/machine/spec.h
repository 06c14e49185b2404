#pragma once

// Builtin objects are constant tables. An object is made when it is first reached, and each property when it is first
// looked up, so start-up does not grow with the library. For example:
//
//   constexpr PropertySpec kProperties[] = {
//       link("constructor", kMapConstructor),
//       method("get", 1, map_get),
//       getter("size", map_size),
//       alias("@@iterator", kMapPrototype, "entries"),
//       text("@@toStringTag", "Map").with(kConfigurable),
//   };
//   constinit const ObjectSpec kMapPrototype{.name = "Map.prototype", .properties = kProperties};
//
// "@@iterator" names a well-known symbol, and "@@for:key" the symbol Symbol.for("key").

#include <span>
#include <string_view>

#include "machine/object.h"

namespace loopcast {

class NativeFunction;

struct NativeCall {
  NativeFunction* callee = nullptr;
  Value this_value;
  Values arguments;
  Object* new_target = nullptr;  // Null unless called with `new`.

  [[nodiscard]] Value argument(std::size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
  [[nodiscard]] Values arguments_from(std::size_t index) const {
    return index < arguments.size() ? arguments.subspan(index) : Values();
  }
  [[nodiscard]] inline Value& capture(std::size_t index) const;  // Of a function from Vm::new_function.
};

using NativeBody = Completion<Value> (*)(Vm&, const NativeCall&);

// What a builtin does when `this` or an argument is an unknown value.
enum class OnUnknown : std::uint8_t {
  kRefuse,  // It is `unsupported`. The default, since a type test on an unknown would be a guess.
  kAccept,  // It only stores the value, passes it on, or handles unknowns itself.
  // It has no effects, so the body is skipped and the result is an unknown of this type.
  kGivesNumber,
  kGivesString,
  kGivesBoolean,
  kGivesAnything,
};

struct PropertySpec {
  enum class Form : std::uint8_t { kMethod, kAccessor, kLink, kAlias, kNumber, kText, kComputed };

  std::string_view name;
  Form form{};
  Attributes attributes = kHiddenProperty;
  OnUnknown on_unknown = OnUnknown::kRefuse;
  std::uint8_t length = 0;
  NativeBody body = nullptr;
  NativeBody setter = nullptr;
  const ObjectSpec* object = nullptr;
  Value (*compute)(Vm&) = nullptr;
  double number = 0;
  std::string_view text;

  [[nodiscard]] constexpr PropertySpec with(Attributes changed) const {
    PropertySpec copy = *this;
    copy.attributes = changed;
    return copy;
  }
  [[nodiscard]] constexpr PropertySpec with(OnUnknown changed) const {
    PropertySpec copy = *this;
    copy.on_unknown = changed;
    return copy;
  }
};

struct ObjectSpec {
  // The path that users write, as the host's lists of names know it: "Promise", "Array.prototype", "process",
  // "globalThis". A function is named after its last part.
  std::string_view name;
  std::span<const PropertySpec> properties;
  const ObjectSpec* prototype = nullptr;  // By default Object.prototype, or Function.prototype for a function.
  bool has_null_prototype = false;

  // With a body the object is a function; its `length` and `name` need no rows, its `prototype` does.
  NativeBody body = nullptr;
  std::uint8_t length = 0;
  bool is_constructor = false;
  OnUnknown on_unknown = OnUnknown::kRefuse;

  Object* (*make)(Vm&, Shape*) = nullptr;  // For an object of a special class, such as Array.prototype.
  // More rows, from other files: the global object has the language's, then those of each part of its host.
  std::span<const ObjectSpec* const> includes;
  // The real object has more than these rows. Reading such a name is `unsupported`, and so is listing the keys.
  bool is_partial = false;
  bool is_enumerable = false;  // Every row is, as on most objects of Node and of the web.
};

constexpr PropertySpec method(std::string_view name, std::uint8_t length, NativeBody body) {
  return {.name = name, .form = PropertySpec::Form::kMethod, .length = length, .body = body};
}
constexpr PropertySpec accessor(std::string_view name, NativeBody get, NativeBody set) {
  return {.name = name, .form = PropertySpec::Form::kAccessor, .attributes = kConfigurable, .body = get, .setter = set};
}
constexpr PropertySpec getter(std::string_view name, NativeBody get) { return accessor(name, get, nullptr); }
constexpr PropertySpec link(std::string_view name, const ObjectSpec& object) {
  return {.name = name, .form = PropertySpec::Form::kLink, .object = &object};
}
// The same function object as the original method `target` of `owner`.
constexpr PropertySpec alias(std::string_view name, const ObjectSpec& owner, std::string_view target) {
  return {.name = name, .form = PropertySpec::Form::kAlias, .object = &owner, .text = target};
}
constexpr PropertySpec constant(std::string_view name, double number) {
  return {.name = name, .form = PropertySpec::Form::kNumber, .attributes = kFrozen, .number = number};
}
constexpr PropertySpec text(std::string_view name, std::string_view text) {
  return {.name = name, .form = PropertySpec::Form::kText, .text = text};
}
constexpr PropertySpec computed(std::string_view name, Value (*compute)(Vm&)) {
  return {.name = name, .form = PropertySpec::Form::kComputed, .compute = compute};
}

// The builtins that the machine itself needs. builtins/ supplies their tables.
// clang-format off
enum class Intrinsic : std::uint8_t {
  kObjectPrototype, kFunctionPrototype, kArrayPrototype, kArrayIteratorPrototype, kIteratorPrototype,
  kBooleanPrototype, kNumberPrototype, kStringPrototype, kSymbolPrototype, kBigIntPrototype,
  kRegExpConstructor, kPromiseConstructor, kPromisePrototype,
  kGeneratorFunctionPrototype, kGeneratorPrototype, kAsyncFunctionPrototype,
  kAsyncGeneratorFunctionPrototype, kAsyncGeneratorPrototype, kEval, kThrowTypeError,
  // In the order of ErrorType.
  kErrorPrototype, kEvalErrorPrototype, kRangeErrorPrototype, kReferenceErrorPrototype, kSyntaxErrorPrototype,
  kTypeErrorPrototype, kUriErrorPrototype, kAggregateErrorPrototype,
  kCount,
};
// clang-format on

using IntrinsicSpecs = const ObjectSpec& (*)(Intrinsic);

}  // namespace loopcast
