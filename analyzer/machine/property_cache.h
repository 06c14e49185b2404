#pragma once

// Inline caches. A hit is inline here; a miss does the operation in full and refills the cache.

#include "machine/vm.h"

namespace loopcast {

// Where the data property is, or null on a miss.
inline const Value* cached_property(const Vm& vm, const InlineCache& cache, const Object& object) {
  static constexpr Value kAbsent;
  if (cache.shape_id != object.shape()->id()) return nullptr;
  if (cache.holder == nullptr) return &object.slot(cache.slot);
  if (cache.epoch != vm.prototype_epoch()) return nullptr;
  return cache.slot != Shape::kAbsent ? &cache.holder->slot(cache.slot) : &kAbsent;
}

inline bool store_cached(const Vm& vm, const InlineCache& cache, Object& object, Value value) {
  if (cache.shape_id != object.shape()->id()) return false;
  if (cache.next == nullptr) {
    object.slot(cache.slot) = value;
    return true;
  }
  if (cache.epoch != vm.prototype_epoch()) return false;
  object.append_slot(cache.next, cache.slot, value);
  return true;
}

inline Value* cached_global(const Vm& vm, const InlineCache& cache) {
  const bool hits = cache.epoch == vm.prototype_epoch() && cache.shape_id == cache.holder->shape()->id();
  return hits ? &cache.holder->slot(cache.slot) : nullptr;
}

Completion<Value> get_and_cache(Vm& vm, InlineCache& cache, Value base);
Completion<void> set_and_cache(Vm& vm, InlineCache& cache, Value base, Value value, bool is_strict);
Completion<void> define_and_cache(Vm& vm, InlineCache& cache, Object& object, Value value);

// `base[key]`, for a base that is not null or undefined, and a key that is no dense element of it.
Completion<Value> get_keyed(Vm& vm, Value base, Value key);
Completion<void> set_keyed(Vm& vm, Value base, Value key, Value value, bool is_strict);

}  // namespace loopcast
