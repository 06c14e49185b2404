// https://tc39.es/ecma262/#sec-boolean-objects

#include "builtins/library.h"
#include "builtins/wrappers.h"

namespace loopcast {
namespace {

Completion<Value> boolean_constructor(Vm& vm, const NativeCall& call) {
  return wrap_if_constructing(vm, call, Value::boolean(to_boolean(vm, call.argument(0))), kBooleanPrototype);
}

Completion<Value> boolean_value_of(Vm& vm, const NativeCall& call) {
  return this_primitive(vm, call, &Value::is_boolean, "Boolean");
}

Completion<Value> boolean_to_string(Vm& vm, const NativeCall& call) {
  return to_string(vm, TRY(boolean_value_of(vm, call)));
}

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<PrimitiveWrapper>(shape, Value::boolean(false)); }

constexpr PropertySpec kStatics[] = {link("prototype", kBooleanPrototype).with(kFrozen)};

constexpr PropertySpec kMethods[] = {
    link("constructor", kBooleanConstructor),
    method("toString", 0, boolean_to_string).with(OnUnknown::kGivesString),
    method("valueOf", 0, boolean_value_of).with(OnUnknown::kGivesBoolean),
};

}  // namespace

constinit const ObjectSpec kBooleanConstructor{.name = "Boolean",
                                               .properties = kStatics,
                                               .body = boolean_constructor,
                                               .length = 1,
                                               .is_constructor = true,
                                               .on_unknown = OnUnknown::kAccept};
constinit const ObjectSpec kBooleanPrototype{
    .name = "Boolean.prototype", .properties = kMethods, .make = make_prototype};

}  // namespace loopcast
