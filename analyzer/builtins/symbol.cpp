// https://tc39.es/ecma262/#sec-symbol-objects

#include "builtins/arguments.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

Completion<Value> construct_symbol(Vm& vm, const NativeCall& call) {
  if (call.new_target != nullptr) return vm.throw_type_error("Symbol is not a constructor");
  const Value description = call.argument(0);
  return vm.make<Symbol>(description.is_undefined() ? nullptr : TRY(to_string(vm, description)));
}

Completion<Value> symbol_for(Vm& vm, const NativeCall& call) {
  return vm.registered_symbol(TRY(to_string(vm, call.argument(0))));
}

Completion<Value> symbol_key_for(Vm& vm, const NativeCall& call) {
  const Value value = call.argument(0);
  if (!value.is_symbol()) return vm.throw_type_error(describe_for_error(vm, value) + " is not a symbol");
  if (value.as_symbol()->form() != Symbol::Form::kRegistered) return Value::undefined();
  return value.as_symbol()->description();
}

Completion<Symbol*> this_symbol(Vm& vm, const NativeCall& call, std::string_view member) {
  const auto* wrapper = call.this_value.as<PrimitiveWrapper>();
  const Value value = wrapper != nullptr ? wrapper->primitive() : call.this_value;
  if (value.is_symbol()) return value.as_symbol();
  return vm.throw_type_error("Symbol.prototype." + std::string(member) + " requires that 'this' be a Symbol");
}

Completion<Value> symbol_to_string(Vm& vm, const NativeCall& call) {
  return vm.string(TRY(this_symbol(vm, call, "toString"))->descriptive_string());
}

Completion<Value> symbol_value_of(Vm& vm, const NativeCall& call) { return this_symbol(vm, call, "valueOf"); }

Completion<Value> symbol_description(Vm& vm, const NativeCall& call) {
  String* description = TRY(this_symbol(vm, call, "description"))->description();
  return description != nullptr ? Value(description) : Value::undefined();
}

Completion<Value> disposal_symbol(Vm& vm, const NativeCall& call) {
  return vm.unsupported("Symbol." + call.callee->original_name().substr(std::string_view("get ").size()));
}

#define LOOPCAST_SYMBOL_ROW(id, name) \
  computed(#name, [](Vm& vm) -> Value { return vm.symbol(WellKnown::k##id); }).with(kFrozen),

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kSymbolPrototype).with(kFrozen),
    method("for", 1, symbol_for),
    method("keyFor", 1, symbol_key_for),
    LOOPCAST_WELL_KNOWN_SYMBOLS(LOOPCAST_SYMBOL_ROW)  //
    getter("dispose", disposal_symbol),
    getter("asyncDispose", disposal_symbol),
};

#undef LOOPCAST_SYMBOL_ROW

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kSymbolConstructor),
    method("toString", 0, symbol_to_string),
    method("valueOf", 0, symbol_value_of),
    getter("description", symbol_description),
    text("@@toStringTag", "Symbol").with(kConfigurable),
    method("@@toPrimitive", 1, symbol_value_of).with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kSymbolConstructor{
    .name = "Symbol", .properties = kConstructorProperties, .body = construct_symbol, .is_constructor = true};

constinit const ObjectSpec kSymbolPrototype{.name = "Symbol.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
