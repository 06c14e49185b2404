// https://tc39.es/ecma262/#sec-function-objects

#include "builtins/function.h"

#include <algorithm>

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "lowering/compile.h"
#include "machine/interpreter.h"
#include "machine/made_source.h"

namespace loopcast {
namespace {

Completion<Value> construct_function(Vm& vm, const NativeCall& call) {
  return create_dynamic_function(vm, call, "function", kFunctionPrototype);
}

Completion<Value> function_apply(Vm& vm, const NativeCall& call) {
  TRY(require_applicable(vm, call.this_value));
  if (call.argument(1).is_nullish()) return loopcast::call(vm, call.this_value, call.argument(0));
  TRY(require_known(vm, call.argument(1)));
  const std::vector<Value> arguments = TRY(create_list_from_array_like(vm, call.argument(1)));
  return loopcast::call(vm, call.this_value, call.argument(0), arguments);
}

Completion<Value> function_call(Vm& vm, const NativeCall& call) {
  return loopcast::call(vm, call.this_value, call.argument(0), call.arguments_from(1));
}

Completion<double> length_after_binding(Vm& vm, Object* target, std::size_t bound) {
  if (!TRY(has_own_property(vm, target, vm.names().length))) return 0;
  const Value length = TRY(get(vm, target, vm.names().length));
  if (!length.is_number()) return 0;
  return std::max(0.0, TRY(to_integer_or_infinity(vm, length)) - static_cast<double>(bound));
}

Completion<Value> function_bind(Vm& vm, const NativeCall& call) {
  TRY(require_known(vm, call.this_value));
  if (!call.this_value.is_callable()) return vm.throw_type_error("Bind must be called on a function");
  Object* target = call.this_value.as_object();
  const Values arguments = call.arguments_from(1);
  Shape* shape = vm.shape_for(TRY(target->get_prototype_of(vm)));
  auto* bound = vm.make<BoundFunction>(shape, target, call.argument(0), arguments);

  const double length = TRY(length_after_binding(vm, target, arguments.size()));
  put(vm, bound, vm.names().length, Value::number(length), kConfigurable);
  const Value name = TRY(get(vm, target, vm.names().name));
  const Value prefix = vm.string(u"bound ");
  put(vm, bound, vm.names().name, name.is_string() ? TRY(apply_binary(vm, Opcode::kAdd, prefix, name)) : prefix,
      kConfigurable);
  return bound;
}

Completion<Value> function_to_string(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_callable()) {
    return vm.throw_type_error("Function.prototype.toString requires that 'this' be a Function");
  }
  return vm.string(function_source(*call.this_value.as_object()));
}

Completion<Value> function_has_instance(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(ordinary_has_instance(vm, call.this_value, call.argument(0))));
}

Completion<Value> throw_restricted(Vm& vm, const NativeCall& /*call*/) {
  return vm.throw_type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

Completion<Value> caller_of(Vm& vm, const Frame& frame) {
  if (&frame == vm.interpreter().frames().data()) return Value::null();
  const Frame& below = *(&frame - 1);
  const Program& program = *below.linked->program;
  const bool is_top_level = &below.code() == program.main.get();
  if (below.code().is_strict || (is_top_level && program.goal == Goal::kScript)) return Value::null();
  // Engines look through eval, `call` and `bind`, but not through other builtins.
  if (frame.is_entry || (is_top_level && program.goal == Goal::kEval))
    return vm.unsupported("Function.prototype.caller");
  return below.registers[0];
}

Completion<Value> arguments_of(Vm& vm, const Frame& /*frame*/) {
  return vm.unsupported("Function.prototype.arguments");
}

// Beyond the standard, engines let a sloppy function show the frame that is running it.
template <Completion<Value> (*kRead)(Vm&, const Frame&)>
Completion<Value> access_frame(Vm& vm, const NativeCall& call) {
  const auto* closure = call.this_value.as<Closure>();
  if (closure == nullptr || closure->code().is_strict || closure->code().construction != Construction::kFunction) {
    return throw_restricted(vm, call);
  }
  if (!call.arguments.empty()) return Value::undefined();
  const std::span<Frame> frames = vm.interpreter().frames();
  const auto running = std::find_if(frames.rbegin(), frames.rend(),
                                    [&](const Frame& frame) { return frame.registers[0].is(call.this_value); });
  return running != frames.rend() ? kRead(vm, *running) : Value::null();
}

constexpr PropertySpec kConstructorProperties[] = {link("prototype", kFunctionPrototype).with(kFrozen)};

constexpr PropertySpec kPrototypeProperties[] = {
    accessor("arguments", access_frame<arguments_of>, access_frame<arguments_of>),
    accessor("caller", access_frame<caller_of>, access_frame<caller_of>),
    link("constructor", kFunctionConstructor),
    method("apply", 2, function_apply).with(OnUnknown::kAccept),
    method("bind", 1, function_bind).with(OnUnknown::kAccept),
    method("call", 1, function_call).with(OnUnknown::kAccept),
    method("toString", 0, function_to_string),
    method("@@hasInstance", 1, function_has_instance).with(kFrozen),
};

// https://tc39.es/ecma262/#sec-%throwtypeerror%
Object* make_thrower(Vm& vm, Shape* shape) {
  auto* thrower = vm.make<NativeFunction>(shape, NativeFunction::Signature{.body = throw_restricted}, Values());
  static_cast<void>(set_integrity_level(vm, thrower, true));  // Only an exotic object can refuse.
  return thrower;
}

}  // namespace

Completion<Value> create_dynamic_function(Vm& vm, const NativeCall& call, std::string_view keywords,
                                          const ObjectSpec& prototype) {
  std::string parameters;
  for (std::size_t index = 0; index + 1 < call.arguments.size(); ++index) {
    if (index > 0) parameters += ',';
    parameters += TRY(to_utf8(vm, call.arguments[index]));
  }
  const std::string body = call.arguments.empty() ? std::string() : TRY(to_utf8(vm, call.arguments.back()));
  TRY(charge_for_source(vm, parameters + body));
  const Value function = TRY(run_compiled(vm, compile_dynamic_function(keywords, parameters, body, vm.current_site())));
  const Shape* shape = TRY(shape_from_constructor(vm, call.new_target, prototype));
  TRY(function.as_object()->set_prototype_of(vm, shape->prototype()));
  return function;
}

std::string function_source(Object& function) {
  if (const auto* closure = function.as<Closure>()) return std::string(closure->code().source);
  const auto* native = function.as<NativeFunction>();
  return "function " + (native != nullptr ? native->original_name() : "") + "() { [native code] }";
}

Completion<void> require_applicable(Vm& vm, Value function) {
  if (function.is_callable() || function.is_unknown()) return {};
  std::string type(type_of(function));
  if (function.is_null()) type = "null";
  if (!function.is_nullish()) type.insert(0, function.is_object() ? "an " : "a ");
  return vm.throw_type_error("Function.prototype.apply was called on " + describe_for_error(vm, function) +
                             ", which is " + type + " and not a function");
}

constinit const ObjectSpec kFunctionConstructor{
    .name = "Function",
    .properties = kConstructorProperties,
    .body = construct_function,
    .length = 1,
    .is_constructor = true,
};

constinit const ObjectSpec kFunctionPrototype{
    .name = "Function.prototype",
    .properties = kPrototypeProperties,
    .prototype = &kObjectPrototype,
    .body = [](Vm& /*vm*/, const NativeCall& /*call*/) -> Completion<Value> { return Value::undefined(); },
    .on_unknown = OnUnknown::kAccept,
};

constinit const ObjectSpec kThrowTypeError{.prototype = &kFunctionPrototype, .make = make_thrower};

}  // namespace loopcast
