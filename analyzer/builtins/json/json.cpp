// https://tc39.es/ecma262/#sec-json-object

#include "builtins/json/json.h"

#include "builtins/library.h"
#include "builtins/string/strings.h"
#include "machine/unknown/kinds.h"

namespace loopcast {
namespace {

Completion<Value> internalize_json_property(Vm& vm, Object* holder, PropertyKey key, Value reviver);

Completion<void> revive_member(Vm& vm, Object* holder, PropertyKey key, Value reviver) {
  const Value revived = TRY(internalize_json_property(vm, holder, key, reviver));
  TRY(revived.is_undefined() ? holder->delete_property(vm, key)
                             : holder->define_own_property(vm, key, PropertyDescriptor::data(revived)));
  return {};
}

Completion<Value> internalize_json_property(Vm& vm, Object* holder, PropertyKey key, Value reviver) {
  TRY(vm.check_native_stack());
  TRY(vm.spend());
  const Value value = TRY(get(vm, holder, key));
  if (value.is_object() && TRY(is_array(vm, value))) {
    const std::uint64_t length = TRY(length_of_array_like(vm, value.as_object()));
    for (std::uint64_t index = 0; index < length; ++index) {
      const RootScope round(vm);
      TRY(revive_member(vm, value.as_object(), vm.key_for_index(index), reviver));
    }
  } else if (value.is_object()) {
    for (const PropertyKey name : TRY(enumerable_own_names(vm, value.as_object()))) {
      const RootScope round(vm);
      TRY(revive_member(vm, value.as_object(), name, reviver));
    }
  }
  return call(vm, reviver, holder, {vm.key_to_value(key), value});
}

Completion<Value> parse(Vm& vm, const NativeCall& call) {
  const Value reviver = call.argument(1);
  if (call.argument(0).is_unknown() && !reviver.is_callable()) {
    return Unknown::make(vm, UnknownType::kAnything, "JSON.parse(" + expression_of(vm, call.argument(0)) + ")");
  }
  const Value value = TRY(json_parse(vm, TRY(to_text(vm, call.argument(0)))));
  if (!reviver.is_callable()) return value;
  Object* root = vm.new_object();
  put(vm, root, "", value);
  return internalize_json_property(vm, root, vm.key(""), reviver);
}

Completion<Value> stringify(Vm& vm, const NativeCall& call) {
  return json_stringify(vm, call.argument(0), call.argument(1), call.argument(2));
}

constexpr PropertySpec kProperties[] = {
    method("parse", 2, parse).with(OnUnknown::kAccept),
    method("stringify", 3, stringify).with(OnUnknown::kAccept),
    text("@@toStringTag", "JSON").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kJson{.name = "JSON", .properties = kProperties};

}  // namespace loopcast
