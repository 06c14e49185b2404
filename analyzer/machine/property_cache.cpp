#include "machine/property_cache.h"

#include "machine/error_text.h"
#include "machine/lookup.h"
#include "machine/operations.h"

namespace loopcast {

namespace {

// Does `store`, which adds one plain property or replaces one, and caches that if it happened.
template <typename Store>
Completion<bool> store_and_cache(Vm& vm, InlineCache& cache, Object& object, Store store) {
  const Shape& before = *object.shape();
  // An array may share a shape with an object for which `length` is ordinary.
  const bool is_cacheable = !(object.has(Object::kLazy) && before.is_shared()) && cache.key != vm.names().length;
  const std::size_t count = before.entries().size();
  if (!TRY(store())) return false;
  Shape* after = object.shape();
  if (is_cacheable && after == &before) {
    cache = {cache.key, after->id(), after->slot_of(cache.key)};
  } else if (is_cacheable && before.is_shared() && after->is_shared()) {
    cache = {cache.key, before.id(), static_cast<std::uint32_t>(count), vm.prototype_epoch(), nullptr, after};
  }
  return true;
}

}  // namespace

Completion<Value> get_and_cache(Vm& vm, InlineCache& cache, Value base) {
  if (!base.is_object() && (base.is_nullish() || base.is_unknown() || cache.key == vm.names().length)) {
    return get(vm, base, cache.key);
  }
  Object* object = base.is_object() ? base.as_object() : vm.intrinsic(prototype_of_primitive(base));
  if (const Value* slot = cached_property(vm, cache, *object)) return *slot;
  const FoundProperty found = find_property(vm, *object, cache.key);
  if (found.is_special()) return object->get(vm, cache.key, base);
  if (found.is_accessor()) return get_found(vm, *object, cache.key, found, base);
  Object* holder = found.holder == nullptr ? object : found.holder == object ? nullptr : found.holder;
  cache = {cache.key, object->shape()->id(), found.slot, vm.prototype_epoch(), holder};
  return found.stored();
}

Completion<void> set_and_cache(Vm& vm, InlineCache& cache, Value base, Value value, bool is_strict) {
  if (!base.is_object()) return set(vm, base, cache.key, value, is_strict);
  Object& object = *base.as_object();
  const FoundProperty found = find_property(vm, object, cache.key);
  if (found.is_special()) return set(vm, base, cache.key, value, is_strict);
  const auto store = [&] { return set_found(vm, object, cache.key, found, value, base, Object::KeyOrigin::kSource); };
  if (TRY(found.is_accessor() ? store() : store_and_cache(vm, cache, object, store)) || !is_strict) return {};
  return throw_failed_set(vm, base, cache.key);
}

Completion<void> define_and_cache(Vm& vm, InlineCache& cache, Object& object, Value value) {
  const auto store = [&]() -> Completion<bool> {
    return define_plainly(vm, object, cache.key, value, Object::KeyOrigin::kSource);
  };
  if (TRY(store_and_cache(vm, cache, object, store))) return {};
  return create_data_property_or_throw(vm, &object, cache.key, value);
}

Completion<Value> get_keyed(Vm& vm, Value base, Value key) {
  if (!base.is_object()) return get(vm, base, TRY(to_property_key(vm, key)));
  const auto* array = base.as<Array>();
  if (array != nullptr && key.is_int() && key.as_int() >= 0) {
    // The dispatch loop has found no dense element.
    if (array->is_simple() && vm.prototypes_have_no_elements()) return Value();
    if (const Value element = stored_data(*array, PropertyKey::index(key.as_int())); !element.is_empty())
      return element;
  }
  return base.as_object()->get(vm, TRY(to_property_key(vm, key)), base);
}

Completion<void> set_keyed(Vm& vm, Value base, Value key, Value value, bool is_strict) {
  auto* array = base.as<Array>();
  if (array != nullptr && key.is_int() && array->is_simple() && vm.prototypes_have_no_elements() &&
      array->store(key.as_int(), value)) {
    return {};
  }
  return set(vm, base, TRY(to_property_key(vm, key)), value, is_strict);
}

}  // namespace loopcast
