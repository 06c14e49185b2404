#include "machine/property_cache.h"

#include "machine/operations.h"

namespace loopcast {
namespace {

struct Found {
  bool is_cacheable = false;
  Object* holder = nullptr;  // Null if no object of the chain has it.
  std::uint32_t slot = Shape::kAbsent;
  Attributes attributes = 0;
};

Found look_up(Vm& vm, Object* object, PropertyKey key) {
  for (; object != nullptr; object = object->prototype()) {
    if (object->has(Object::kExoticNames) || (object->has(Object::kExoticIndices) && key == vm.names().length))
      return {};
    if (const std::uint32_t slot = object->find_slot(vm, key); slot != Shape::kAbsent) {
      const Attributes attributes = object->shape()->entries()[slot].attributes;
      return {(attributes & kAccessor) == 0, object, slot, attributes};
    }
    if (object->shape()->spec() != nullptr && object->shape()->spec()->is_partial) return {};
  }
  return {.is_cacheable = true};
}

// After a store that added one plain property or replaced one.
void remember_store(Vm& vm, InlineCache& cache, const Object& object, const Shape& before) {
  Shape* after = object.shape();
  const bool was_added = after != &before;
  const std::uint32_t slot = after->slot_of(cache.key);
  if (was_added && !(before.is_shared() && after->is_shared() && slot == before.entries().size())) return;
  cache = {cache.key, before.id(), slot, vm.prototype_epoch(), nullptr, was_added ? after : nullptr};
}

}  // namespace

Completion<Value> get_and_cache(Vm& vm, InlineCache& cache, Value base) {
  if (base.is_nullish() || base.is_unknown() || (base.is_string() && cache.key == vm.names().length)) {
    return get(vm, base, cache.key);
  }
  Object* object = base.is_object() ? base.as_object() : vm.intrinsic(prototype_of_primitive(base));
  if (const Value* slot = cached_property(vm, cache, *object)) return *slot;
  const Found found = look_up(vm, object, cache.key);
  if (!found.is_cacheable) return object->get(vm, cache.key, base);
  Object* holder = found.holder == nullptr ? object : found.holder == object ? nullptr : found.holder;
  cache = {cache.key, object->shape()->id(), found.slot, vm.prototype_epoch(), holder};
  return *cached_property(vm, cache, *object);
}

Completion<void> set_and_cache(Vm& vm, InlineCache& cache, Value base, Value value, bool is_strict) {
  Object* object = base.is_object() ? base.as_object() : nullptr;
  const Found found = object != nullptr ? look_up(vm, object, cache.key) : Found();
  const bool is_writable = found.holder == nullptr || (found.attributes & kWritable) != 0;
  if (!found.is_cacheable || !is_writable || object->has(Object::kNotExtensible)) {
    return set(vm, base, cache.key, value, is_strict);
  }
  const Shape& before = *object->shape();
  const bool was_lazy = object->has(Object::kLazy) && before.is_shared();
  object->put(vm, cache.key, value, found.holder == object ? found.attributes : kPlainProperty);
  // An array may share a shape with an object for which `length` is ordinary.
  if (!was_lazy && cache.key != vm.names().length) remember_store(vm, cache, *object, before);
  return {};
}

void define_and_cache(Vm& vm, InlineCache& cache, Object& object, Value value) {
  const Shape& before = *object.shape();
  object.put(vm, cache.key, value);
  remember_store(vm, cache, object, before);
}

}  // namespace loopcast
