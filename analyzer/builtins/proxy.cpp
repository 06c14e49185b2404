#include "builtins/proxy.h"

#include <unordered_set>

#include "builtins/arguments.h"
#include "builtins/library.h"
#include "builtins/object/reflection.h"
#include "machine/lookup.h"

namespace loopcast {
namespace {

constexpr std::int64_t kStepsPerTrap = 4;

// One operation on a proxy. It holds on to the target, since the trap may revoke the proxy.
class Trap {
 public:
  static Completion<Trap> find(Vm& vm, const Proxy& proxy, std::string_view name) {
    TRY(vm.check_native_stack());
    TRY(vm.spend(kStepsPerTrap));
    if (proxy.handler() == nullptr) return throw_revoked(vm, name);
    Trap trap(vm, name, vm.keep(proxy.target()), vm.keep(proxy.handler()));
    trap.function_ = TRY(loopcast::get(vm, trap.handler_, name));
    TRY(require_known(vm, trap.function_));
    if (trap.exists() && !trap.function_.is_callable())
      return throw_not_a_method(vm, trap.handler_, name, trap.function_);
    return trap;
  }
  static Abrupt throw_revoked(Vm& vm, std::string_view name) {
    return vm.throw_type_error("Cannot perform '" + std::string(name) + "' on a proxy that has been revoked");
  }

  [[nodiscard]] bool exists() const { return !function_.is_nullish(); }
  [[nodiscard]] Object* target() const { return target_; }
  Completion<Value> run(std::initializer_list<Value> arguments) const {
    return loopcast::call(vm_, function_, handler_, arguments);
  }
  Completion<bool> test(std::initializer_list<Value> arguments) const { return to_boolean(vm_, TRY(run(arguments))); }

  Abrupt fail(const std::string& problem) const {
    return vm_.throw_type_error("'" + std::string(name_) + "' on proxy: " + problem);
  }
  Abrupt fail(const char* before, PropertyKey key, const std::string& after) const {
    return fail(before + ("property '" + key.utf8() + "'") + after);
  }

 private:
  Trap(Vm& vm, std::string_view name, Object* target, Object* handler)
      : vm_(vm), name_(name), target_(target), handler_(handler) {}

  Vm& vm_;
  std::string_view name_;
  Object* target_;
  Object* handler_;
  Value function_;
};

bool is_fixed(const MaybeDescriptor& descriptor) { return descriptor && descriptor->configurable == false; }

// Then the target has no such property that a trap could misreport.
bool is_surely_free(Vm& vm, Object& target, PropertyKey key) {
  const FoundProperty own = find_own(vm, target, key);
  return own.holder == nullptr || (own.attributes & kConfigurable) != 0;
}

// https://tc39.es/ecma262/#sec-completepropertydescriptor
void complete(PropertyDescriptor& descriptor) {
  if (descriptor.is_accessor()) {
    descriptor.getter = descriptor.getter.value_or(Value::undefined());
    descriptor.setter = descriptor.setter.value_or(Value::undefined());
  } else {
    descriptor.value = descriptor.value.value_or(Value::undefined());
    descriptor.writable = descriptor.writable.value_or(false);
  }
  descriptor.enumerable = descriptor.enumerable.value_or(false);
  descriptor.configurable = descriptor.configurable.value_or(false);
}

// Whether `value` is not the one that a frozen property has.
Completion<bool> contradicts(Vm& vm, const PropertyDescriptor& fixed, Value value) {
  if (!fixed.value || fixed.writable == true || same_value(*fixed.value, value)) return false;
  TRY(require_known(vm, value));
  TRY(require_known(vm, *fixed.value));
  return true;
}

Completion<std::vector<PropertyKey>> to_key_list(Vm& vm, Value list) {
  std::vector<PropertyKey> keys;
  const std::vector<Value> names = TRY(create_list_from_array_like(vm, list));
  for (const Value name : names) {
    TRY(require_known(vm, name));
    if (!name.is_string() && !name.is_symbol()) {
      return vm.throw_type_error(describe_for_error(vm, name) + " is not a valid property name");
    }
    keys.push_back(TRY(to_property_key(vm, name)));
  }
  return keys;
}

Completion<void> check_own_keys(Vm& vm, const Trap& trap, const std::vector<PropertyKey>& keys) {
  std::unordered_set<PropertyKey, KeyHash> unmatched(keys.begin(), keys.end());
  if (unmatched.size() != keys.size()) return trap.fail("trap returned duplicate entries");
  const bool extensible = TRY(trap.target()->is_extensible(vm));
  const std::vector<PropertyKey> actual = TRY(trap.target()->own_keys(vm));
  std::vector<PropertyKey> required;
  for (const PropertyKey key : actual) {
    if (is_fixed(TRY(trap.target()->get_own_property(vm, key))) || !extensible) required.push_back(key);
  }
  for (const PropertyKey key : required) {
    if (unmatched.erase(key) == 0) return trap.fail("trap result did not include '" + key.utf8() + "'");
  }
  if (!extensible && !unmatched.empty())
    return trap.fail("trap returned extra keys but proxy target is non-extensible");
  return {};
}

}  // namespace

Proxy::Proxy(Shape* shape, Vm& vm, Object* target, Object* handler)
    : Object(shape), target_(target), handler_(handler) {
  add_flags((target->is_callable() ? kCallable : 0) | (target->is_constructor() ? kConstructor : 0));
  make_exotic(vm);
}

Completion<Object*> Proxy::get_prototype_of(Vm& vm) {
  const Trap trap = TRY(Trap::find(vm, *this, "getPrototypeOf"));
  if (!trap.exists()) return trap.target()->get_prototype_of(vm);
  const Value result = TRY(with_known_type(vm, TRY(trap.run({trap.target()}))));
  if (!result.is_object() && !result.is_null()) return trap.fail("trap returned neither object nor null");
  Object* prototype = result.is_object() ? result.as_object() : nullptr;
  if (!TRY(trap.target()->is_extensible(vm)) && prototype != TRY(trap.target()->get_prototype_of(vm))) {
    return trap.fail("proxy target is non-extensible but the trap did not return its actual prototype");
  }
  return prototype;
}

Completion<bool> Proxy::set_prototype_of(Vm& vm, Object* prototype) {
  const Trap trap = TRY(Trap::find(vm, *this, "setPrototypeOf"));
  if (!trap.exists()) return trap.target()->set_prototype_of(vm, prototype);
  if (!TRY(trap.test({trap.target(), Value::object_or_null(prototype)}))) return false;
  if (!TRY(trap.target()->is_extensible(vm)) && prototype != TRY(trap.target()->get_prototype_of(vm))) {
    return trap.fail("trap returned truish for setting a new prototype on the non-extensible proxy target");
  }
  return true;
}

Completion<bool> Proxy::is_extensible(Vm& vm) {
  const Trap trap = TRY(Trap::find(vm, *this, "isExtensible"));
  if (!trap.exists()) return trap.target()->is_extensible(vm);
  const bool claimed = TRY(trap.test({trap.target()}));
  if (claimed == TRY(trap.target()->is_extensible(vm))) return claimed;
  return trap.fail(std::string("trap result does not reflect extensibility of proxy target (which is '") +
                   (claimed ? "false" : "true") + "')");
}

Completion<bool> Proxy::prevent_extensions(Vm& vm) {
  const Trap trap = TRY(Trap::find(vm, *this, "preventExtensions"));
  if (!trap.exists()) return trap.target()->prevent_extensions(vm);
  if (!TRY(trap.test({trap.target()}))) return false;
  if (TRY(trap.target()->is_extensible(vm)))
    return trap.fail("trap returned truish but the proxy target is extensible");
  return true;
}

Completion<MaybeDescriptor> Proxy::get_own_property(Vm& vm, PropertyKey key) {
  const Trap trap = TRY(Trap::find(vm, *this, "getOwnPropertyDescriptor"));
  if (!trap.exists()) return trap.target()->get_own_property(vm, key);
  const Value result = TRY(with_known_type(vm, TRY(trap.run({trap.target(), vm.key_to_value(key)}))));
  if (!result.is_object() && !result.is_undefined()) {
    return trap.fail("trap returned neither object nor undefined for ", key, "");
  }
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  if (result.is_undefined()) {
    if (is_fixed(actual)) {
      return trap.fail("trap returned undefined for ", key, " which is non-configurable in the proxy target");
    }
    if (actual && !TRY(trap.target()->is_extensible(vm))) {
      return trap.fail("trap returned undefined for ", key, " which exists in the non-extensible proxy target");
    }
    return std::nullopt;
  }

  const bool extensible = TRY(trap.target()->is_extensible(vm));
  PropertyDescriptor claimed = TRY(to_property_descriptor(vm, result));
  complete(claimed);
  if (!is_compatible_descriptor(extensible, claimed, actual)) {
    return trap.fail("trap returned descriptor for ", key,
                     " that is incompatible with the existing property in the proxy target");
  }
  if (claimed.configurable == true) return claimed;
  if (!is_fixed(actual)) {
    return trap.fail("trap reported non-configurability for ", key,
                     " which is either non-existent or configurable in the proxy target");
  }
  if (claimed.writable == false && actual->writable == true) {
    return trap.fail("trap reported non-configurable and writable for ", key,
                     " which is non-configurable, non-writable in the proxy target");
  }
  return claimed;
}

Completion<bool> Proxy::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  const Trap trap = TRY(Trap::find(vm, *this, "defineProperty"));
  if (!trap.exists()) return trap.target()->define_own_property(vm, key, descriptor);
  if (!TRY(trap.test({trap.target(), vm.key_to_value(key), from_property_descriptor(vm, descriptor)}))) return false;
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  const bool extensible = TRY(trap.target()->is_extensible(vm));
  if (!is_compatible_descriptor(extensible, descriptor, actual)) {
    return trap.fail("trap returned truish for adding ", key,
                     actual ? "  that is incompatible with the existing property in the proxy target"
                            : "  to the non-extensible proxy target");
  }
  if (descriptor.configurable == false && !is_fixed(actual)) {
    return trap.fail("trap returned truish for defining non-configurable ", key,
                     " which is either non-existent or configurable in the proxy target");
  }
  if (is_fixed(actual) && actual->writable == true && descriptor.writable == false) {
    return trap.fail("trap returned truish for defining non-configurable ", key,
                     " which cannot be non-writable, unless there exists a corresponding non-configurable, "
                     "non-writable own property of the target object.");
  }
  return true;
}

Completion<bool> Proxy::has_property(Vm& vm, PropertyKey key) {
  const Trap trap = TRY(Trap::find(vm, *this, "has"));
  if (!trap.exists()) return trap.target()->has_property(vm, key);
  if (TRY(trap.test({trap.target(), vm.key_to_value(key)}))) return true;
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  if (is_fixed(actual)) {
    return trap.fail("trap returned falsish for ", key, " which exists in the proxy target as non-configurable");
  }
  if (actual && !TRY(trap.target()->is_extensible(vm))) {
    return trap.fail("trap returned falsish for ", key, " but the proxy target is not extensible");
  }
  return false;
}

Completion<Value> Proxy::get(Vm& vm, PropertyKey key, Value receiver) {
  const Trap trap = TRY(Trap::find(vm, *this, "get"));
  if (!trap.exists()) return trap.target()->get(vm, key, receiver);
  const Value value = TRY(trap.run({trap.target(), vm.key_to_value(key), receiver}));
  if (is_surely_free(vm, *trap.target(), key)) return value;
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  if (!actual || actual->configurable == true) return value;
  if (TRY(contradicts(vm, *actual, value))) {
    return trap.fail("", key,
                     " is a read-only and non-configurable data property on the proxy target but the proxy did not "
                     "return its actual value (expected '" +
                         describe_for_error(vm, actual->value.value_or(Value())) + "' but got '" +
                         describe_for_error(vm, value) + "')");
  }
  if (actual->getter && actual->getter->is_undefined() && !TRY(with_known_type(vm, value)).is_undefined()) {
    return trap.fail("", key,
                     " is a non-configurable accessor property on the proxy target and does not have a getter "
                     "function, but the trap did not return 'undefined' (got '" +
                         describe_for_error(vm, value) + "')");
  }
  return value;
}

Completion<bool> Proxy::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  const Trap trap = TRY(Trap::find(vm, *this, "set"));
  if (!trap.exists()) return trap.target()->set(vm, key, value, receiver);
  if (!TRY(trap.test({trap.target(), vm.key_to_value(key), value, receiver}))) return false;
  if (is_surely_free(vm, *trap.target(), key)) return true;
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  if (!actual || actual->configurable == true) return true;
  const bool lacks_setter = actual->setter && actual->setter->is_undefined();
  if (!lacks_setter && !TRY(contradicts(vm, *actual, value))) return true;
  return trap.fail("trap returned truish for ", key,
                   std::string(" which exists in the proxy target as a non-configurable and non-writable ") +
                       (lacks_setter ? "accessor property without a setter" : "data property with a different value"));
}

Completion<bool> Proxy::delete_property(Vm& vm, PropertyKey key) {
  const Trap trap = TRY(Trap::find(vm, *this, "deleteProperty"));
  if (!trap.exists()) return trap.target()->delete_property(vm, key);
  if (!TRY(trap.test({trap.target(), vm.key_to_value(key)}))) return false;
  const MaybeDescriptor actual = TRY(trap.target()->get_own_property(vm, key));
  if (is_fixed(actual)) {
    return trap.fail("trap returned truish for ", key, " which is non-configurable in the proxy target");
  }
  if (actual && !TRY(trap.target()->is_extensible(vm))) {
    return trap.fail("trap returned truish for ", key, " but the proxy target is non-extensible");
  }
  return true;
}

Completion<std::vector<PropertyKey>> Proxy::own_keys(Vm& vm) {
  const Trap trap = TRY(Trap::find(vm, *this, "ownKeys"));
  if (!trap.exists()) return trap.target()->own_keys(vm);
  std::vector<PropertyKey> keys = TRY(to_key_list(vm, TRY(trap.run({trap.target()}))));
  TRY(check_own_keys(vm, trap, keys));
  return keys;
}

Completion<Value> Proxy::call(Vm& vm, Value this_value, Values arguments) {
  const Trap trap = TRY(Trap::find(vm, *this, "apply"));
  if (!trap.exists()) return loopcast::call(vm, trap.target(), this_value, arguments);
  return trap.run({trap.target(), this_value, vm.new_array(arguments)});
}

Completion<Value> Proxy::construct(Vm& vm, Values arguments, Object* new_target) {
  const Trap trap = TRY(Trap::find(vm, *this, "construct"));
  if (!trap.exists()) return loopcast::construct(vm, trap.target(), arguments, new_target);
  const Value result = TRY(trap.run({trap.target(), vm.new_array(arguments), new_target}));
  if (TRY(with_known_type(vm, result)).is_object()) return result;
  return trap.fail("trap returned non-object ('" + describe_for_error(vm, result) + "')");
}

Completion<Object*> Proxy::proxy_target(Vm& vm) {
  if (target_ == nullptr) return Trap::throw_revoked(vm, "IsArray");
  return target_;
}

void Proxy::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(target_);
  tracer.visit(handler_);
}

namespace {

Completion<Value> create_proxy(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_object() || !call.argument(1).is_object()) {
    return vm.throw_type_error("Cannot create proxy with a non-object as target or handler");
  }
  return vm.make<Proxy>(vm.shape_for(nullptr), vm, call.argument(0).as_object(), call.argument(1).as_object());
}

Completion<Value> construct_proxy(Vm& vm, const NativeCall& call) {
  TRY(require_new(vm, call));
  return create_proxy(vm, call);
}

Completion<Value> revoke_proxy(Vm& /*vm*/, const NativeCall& call) {
  call.capture(0).as<Proxy>()->revoke();
  return Value::undefined();
}

Completion<Value> proxy_revocable(Vm& vm, const NativeCall& call) {
  const Value proxy = TRY(create_proxy(vm, call));
  Object* result = vm.new_object();
  put(vm, result, "proxy", proxy);
  put(vm, result, "revoke", vm.new_function("", 0, revoke_proxy, {proxy}));
  return result;
}

constexpr PropertySpec kProperties[] = {method("revocable", 2, proxy_revocable)};

}  // namespace

constinit const ObjectSpec kProxyConstructor{
    .name = "Proxy", .properties = kProperties, .body = construct_proxy, .length = 2, .is_constructor = true};

}  // namespace loopcast
