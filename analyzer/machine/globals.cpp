#include "machine/globals.h"

#include "machine/operations.h"

namespace loopcast {
namespace {

bool is_lexical(Vm& vm, PropertyKey name) { return vm.global_lexicals()->shape()->slot_of(name) != Shape::kAbsent; }

// The slot of a lexical, or of a data property of the global object, which is then cached. Else null.
Completion<Value*> find_global(Vm& vm, InlineCache& cache, Attributes needed) {
  Object* holder = is_lexical(vm, cache.key) ? vm.global_lexicals() : vm.global();
  const std::uint32_t slot = holder->find_slot(vm, cache.key);
  if (slot == Shape::kAbsent) return nullptr;
  if (holder->slot(slot).is_empty()) return throw_uninitialized(vm, cache.key.utf8());
  if ((holder->shape()->entries()[slot].attributes & (needed | kAccessor)) != needed) return nullptr;
  cache = {cache.key, holder->shape()->id(), slot, vm.prototype_epoch(), holder};
  return &holder->slot(slot);
}

// The attributes of a property that the global object really stores.
std::optional<Attributes> stored_attributes(Vm& vm, PropertyKey name) {
  const std::uint32_t slot = vm.global()->find_slot(vm, name);
  if (slot == Shape::kAbsent) return std::nullopt;
  return vm.global()->shape()->entries()[slot].attributes;
}

Abrupt throw_not_defined(Vm& vm, std::string_view name) {
  return vm.throw_error(ErrorType::kReference, std::string(name) + " is not defined");
}

}  // namespace

Abrupt throw_uninitialized(Vm& vm, std::string_view name) {
  if (name == "this") {
    return vm.throw_error(ErrorType::kReference,
                          "Must call super constructor in derived class before accessing 'this' or returning from "
                          "derived constructor");
  }
  if (vm.quirks().error_wording < ErrorWording::kNode12) return throw_not_defined(vm, name);
  return vm.throw_error(ErrorType::kReference, "Cannot access '" + std::string(name) + "' before initialization");
}

Completion<Value> get_global(Vm& vm, InlineCache& cache, bool is_typeof) {
  if (const Value* slot = TRY(find_global(vm, cache, 0))) return *slot;
  if (TRY(vm.global()->has_property(vm, cache.key))) return get(vm, vm.global(), cache.key);
  if (is_typeof) return Value();
  const Value assumed = TRY(vm.host().read_undefined_global(vm, cache.key.utf8()));
  if (assumed.is_empty()) return throw_not_defined(vm, cache.key.utf8());
  return assumed;
}

Completion<void> set_global(Vm& vm, InlineCache& cache, Value value, bool is_strict) {
  if (Value* slot = TRY(find_global(vm, cache, kWritable))) {
    *slot = value;
    return {};
  }
  if (is_lexical(vm, cache.key)) return vm.throw_type_error("Assignment to constant variable.");
  if (is_strict && !TRY(vm.global()->has_property(vm, cache.key))) return throw_not_defined(vm, cache.key.utf8());
  return set(vm, vm.global(), cache.key, value, is_strict);
}

Completion<bool> delete_global(Vm& vm, PropertyKey name) {
  return is_lexical(vm, name) ? Completion<bool>(false) : vm.global()->delete_property(vm, name);
}

Completion<void> check_global(Vm& vm, PropertyKey name, GlobalKind kind) {
  if (kind == GlobalKind::kBlockFunction) return {};
  const std::optional<Attributes> stored = stored_attributes(vm, name);
  const bool is_fixed = stored && (*stored & kConfigurable) == 0;
  if (is_lexical(vm, name) || (is_fixed && (kind == GlobalKind::kLet || kind == GlobalKind::kConst))) {
    return vm.throw_error(ErrorType::kSyntax, "Identifier '" + name.utf8() + "' has already been declared");
  }
  if (kind == GlobalKind::kFunction && is_fixed && *stored != (kWritable | kEnumerable)) {
    return vm.throw_type_error("Cannot redefine property: " + name.utf8());
  }
  if (!stored && vm.global()->has(Object::kNotExtensible) &&
      (kind == GlobalKind::kVar || kind == GlobalKind::kFunction)) {
    return vm.throw_type_error("Cannot add property " + name.utf8() + ", object is not extensible");
  }
  return {};
}

Completion<void> declare_global(Vm& vm, PropertyKey name, GlobalKind kind, Value function, bool is_deletable) {
  if (kind == GlobalKind::kLet || kind == GlobalKind::kConst) {
    vm.global_lexicals()->put(vm, name, Value::empty(), kind == GlobalKind::kLet ? kWritable : kFrozen);
    vm.forget_inherited_properties();  // It may hide a property of the global object.
    return {};
  }
  const Attributes attributes = kWritable | kEnumerable | (is_deletable ? kConfigurable : 0);
  const std::optional<Attributes> stored = stored_attributes(vm, name);
  if (kind == GlobalKind::kFunction) {
    vm.global()->put(vm, name, function, stored && (*stored & kConfigurable) == 0 ? *stored : attributes);
  } else if (!stored && !is_lexical(vm, name) && !TRY(has_own_property(vm, vm.global(), name))) {
    TRY(vm.global()->define_own_property(vm, name, PropertyDescriptor::data({}, attributes)));
  }
  return {};
}

void initialize_global(Vm& vm, PropertyKey name, Value value) {
  vm.global_lexicals()->slot(vm.global_lexicals()->shape()->slot_of(name)) = value;
}

Completion<bool> has_binding(Vm& vm, Object* object, PropertyKey name) {
  if (!TRY(object->has_property(vm, name))) return false;
  const Value unscopables = TRY(get(vm, object, WellKnown::kUnscopables));
  return !unscopables.is_object() || !to_boolean(vm, TRY(get(vm, unscopables, name)));
}

}  // namespace loopcast
