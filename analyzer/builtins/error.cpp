// https://tc39.es/ecma262/#sec-error-objects

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "builtins/text_builder.h"
#include "machine/iteration.h"
#include "machine/lazy_stack_error.h"

namespace loopcast {
namespace {

// https://v8.dev/docs/stack-trace-api
Completion<void> write_stack(Vm& vm, Object* error) {
  capture_stack(vm, error);
  Object* settings = vm.builtin(kErrorConstructor);
  if (!settings->has(Object::kModified)) return {};
  if (settings->peek(vm, vm.key("prepareStackTrace")).is_callable()) return vm.unsupported("Error.prepareStackTrace");
  const Value limit = settings->peek(vm, vm.key("stackTraceLimit"));
  if (!limit.is_number()) {
    put(vm, error, "stack", Value::undefined(), kHiddenProperty);
  } else if (limit.as_number() < 1) {
    const std::string stack = TRY(to_utf8(vm, error->peek(vm, vm.key("stack"))));
    put(vm, error, "stack", vm.string(stack.substr(0, stack.rfind(kUnknownFrames))), kHiddenProperty);
  }
  return {};
}

Completion<Object*> make_error(Vm& vm, const NativeCall& call, const ObjectSpec& prototype, Value message,
                               Value options) {
  auto* error = vm.make<LazyStackError>(TRY(shape_from_constructor(vm, call.new_target, prototype)), vm);
  put(vm, error, "stack", Value::undefined(), kHiddenProperty);  // V8 lists it first.
  if (!message.is_undefined()) {
    put(vm, error, vm.names().message, TRY(apply_unary(vm, Opcode::kToString, message)), kHiddenProperty);
  }
  if (TRY(with_known_type(vm, options)).is_object() && TRY(has_property(vm, options.as_object(), "cause"))) {
    put(vm, error, "cause", TRY(get(vm, options, "cause")), kHiddenProperty);
  }
  TRY(write_stack(vm, error));
  return error;
}

template <const ObjectSpec& kPrototype>
Completion<Value> construct_error(Vm& vm, const NativeCall& call) {
  return make_error(vm, call, kPrototype, call.argument(0), call.argument(1));
}

Completion<Value> construct_aggregate_error(Vm& vm, const NativeCall& call) {
  Object* error = TRY(make_error(vm, call, kAggregateErrorPrototype, call.argument(1), call.argument(2)));
  Array* errors = vm.new_array();
  TRY(append_all(vm, *errors, call.argument(0)));
  put(vm, error, "errors", errors, kHiddenProperty);
  return error;
}

Completion<Value> text_property(Vm& vm, Value error, PropertyKey key, std::string_view fallback) {
  const Value value = TRY(get(vm, error, key));
  if (value.is_undefined()) return vm.string(fallback);
  return apply_unary(vm, Opcode::kToString, value);
}

Completion<Value> error_to_string(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_object()) return throw_incompatible_receiver(vm, call, "Error.prototype");
  const Value name = TRY(text_property(vm, call.this_value, vm.names().name, "Error"));
  const Value message = TRY(text_property(vm, call.this_value, vm.names().message, ""));
  if (name.is_string() && name.as_string()->length() == 0) return message;
  if (message.is_string() && message.as_string()->length() == 0) return name;
  TextBuilder text(vm);
  TRY(text.append(name));
  TRY(text.append(u": "));
  TRY(text.append(message));
  return text.finish();
}

Completion<Value> error_capture_stack_trace(Vm& vm, const NativeCall& call) {
  const Value target = call.argument(0);
  if (!target.is_object()) return vm.throw_type_error("Invalid argument " + describe_for_error(vm, target));
  TRY(define_property_or_throw(vm, target.as_object(), "stack", PropertyDescriptor::data({}, kHiddenProperty)));
  TRY(write_stack(vm, target.as_object()));
  return Value::undefined();
}

Completion<Value> error_is_error(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(with_known_type(vm, call.argument(0))).as<ErrorObject>() != nullptr);
}

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kErrorPrototype).with(kFrozen),
    method("captureStackTrace", 2, error_capture_stack_trace),
    method("isError", 1, error_is_error).with(OnUnknown::kAccept),
    constant("stackTraceLimit", 10).with(kPlainProperty),
};

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kErrorConstructor),
    text("name", "Error"),
    text("message", ""),
    method("toString", 0, error_to_string),
};

}  // namespace

constinit const ObjectSpec kErrorConstructor{
    .name = "Error",
    .properties = kConstructorProperties,
    .body = construct_error<kErrorPrototype>,
    .length = 1,
    .is_constructor = true,
    .on_unknown = OnUnknown::kAccept,
};
constinit const ObjectSpec kErrorPrototype{.name = "Error.prototype", .properties = kPrototypeProperties};

#define LOOPCAST_ERROR_SUBCLASS(id, title, arity, constructor)                                             \
  constexpr PropertySpec k##id##Statics[] = {link("prototype", k##id##Prototype).with(kFrozen)};           \
  constexpr PropertySpec k##id##Members[] = {link("constructor", k##id##Constructor), text("name", title), \
                                             text("message", "")};                                         \
  constinit const ObjectSpec k##id##Constructor{.name = title,                                             \
                                                .properties = k##id##Statics,                              \
                                                .prototype = &kErrorConstructor,                           \
                                                .body = constructor,                                       \
                                                .length = arity,                                           \
                                                .is_constructor = true,                                    \
                                                .on_unknown = OnUnknown::kAccept};                         \
  constinit const ObjectSpec k##id##Prototype {                                                            \
    .name = title ".prototype", .properties = k##id##Members, .prototype = &kErrorPrototype                \
  }

LOOPCAST_ERROR_SUBCLASS(EvalError, "EvalError", 1, construct_error<kEvalErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(RangeError, "RangeError", 1, construct_error<kRangeErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(ReferenceError, "ReferenceError", 1, construct_error<kReferenceErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(SyntaxError, "SyntaxError", 1, construct_error<kSyntaxErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(TypeError, "TypeError", 1, construct_error<kTypeErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(UriError, "URIError", 1, construct_error<kUriErrorPrototype>);
LOOPCAST_ERROR_SUBCLASS(AggregateError, "AggregateError", 2, construct_aggregate_error);

#undef LOOPCAST_ERROR_SUBCLASS

}  // namespace loopcast
