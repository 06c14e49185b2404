// https://tc39.es/ecma262/#sec-managing-memory. An engine may keep any object for ever, and that is the run we give.

#include "builtins/collections/methods.h"
#include "builtins/library.h"
#include "source/messages/library.h"

namespace loopcast {

void WeakRef::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(target_);
}

namespace {

Completion<Value> weak_ref_deref(Vm& vm, const NativeCall& call) {
  return TRY(this_as<WeakRef>(vm, call, "WeakRef.prototype"))->target();
}

constexpr PropertySpec kWeakRefMembers[] = {
    link("constructor", kWeakRefConstructor),
    method("deref", 0, weak_ref_deref),
    text("@@toStringTag", "WeakRef").with(kConfigurable),
};
constexpr ObjectSpec kWeakRefPrototype{.name = "WeakRef.prototype", .properties = kWeakRefMembers};
constexpr PropertySpec kWeakRefStatics[] = {link("prototype", kWeakRefPrototype).with(kFrozen)};

Completion<Value> construct_weak_ref(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  if (!can_be_held_weakly(call.argument(0))) return vm.throw_type_error("WeakRef: invalid target");
  return vm.make<WeakRef>(TRY(shape_from_constructor(vm, call.new_target, kWeakRefPrototype)), call.argument(0));
}

class FinalizationRegistry final : public Object {
 public:
  using Object::Object;
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tokens.trace(tracer);
  }

  OrderedTable tokens;
  bool has_reported = false;
};

constexpr std::string_view kRegistryOwner = "FinalizationRegistry.prototype";

Completion<void> require_token(Vm& vm, Value token) {
  if (can_be_held_weakly(token)) return {};
  return vm.throw_type_error("Invalid unregisterToken ('" + describe_for_error(vm, token) + "')");
}

Completion<Value> registry_register(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<FinalizationRegistry>(vm, call, kRegistryOwner));
  const Value target = call.argument(0);
  if (!can_be_held_weakly(target))
    return vm.throw_type_error(qualified_name(call, kRegistryOwner) + ": invalid target");
  if (target.is(call.argument(1))) {
    return vm.throw_type_error(qualified_name(call, kRegistryOwner) + ": target and holdings must not be same");
  }
  if (const Value token = call.argument(2); !token.is_undefined()) {
    TRY(require_token(vm, token));
    self->tokens.add(token);
  }
  if (!std::exchange(self->has_reported, true)) {
    vm.report({.severity = Severity::kWarning,
               .code = "never-collected",
               .message = say(messages::library::kNeverCollected),
               .span = vm.current_site().span},
              true);
  }
  return Value::undefined();
}

Completion<Value> registry_unregister(Vm& vm, const NativeCall& call) {
  auto* self = TRY(this_as<FinalizationRegistry>(vm, call, kRegistryOwner));
  TRY(require_token(vm, call.argument(0)));
  return Value::boolean(self->tokens.remove(call.argument(0)));
}

constexpr PropertySpec kRegistryMembers[] = {
    link("constructor", kFinalizationRegistryConstructor),
    method("register", 2, registry_register),
    method("unregister", 1, registry_unregister),
    text("@@toStringTag", "FinalizationRegistry").with(kConfigurable),
};
constexpr ObjectSpec kRegistryPrototype{.name = "FinalizationRegistry.prototype", .properties = kRegistryMembers};
constexpr PropertySpec kRegistryStatics[] = {link("prototype", kRegistryPrototype).with(kFrozen)};

Completion<Value> construct_registry(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  if (!call.argument(0).is_callable()) return vm.throw_type_error("FinalizationRegistry: cleanup must be callable");
  return vm.make<FinalizationRegistry>(TRY(shape_from_constructor(vm, call.new_target, kRegistryPrototype)));
}

}  // namespace

constinit const ObjectSpec kWeakRefConstructor{
    .name = "WeakRef", .properties = kWeakRefStatics, .body = construct_weak_ref, .length = 1, .is_constructor = true};

constinit const ObjectSpec kFinalizationRegistryConstructor{
    .name = "FinalizationRegistry",
    .properties = kRegistryStatics,
    .body = construct_registry,
    .length = 1,
    .is_constructor = true,
};

}  // namespace loopcast
