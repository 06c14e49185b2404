#include "builtins/array/elements.h"

#include "builtins/library.h"
#include "machine/iteration.h"

namespace loopcast {

Completion<Elements> Elements::of(Vm& vm, Value value) {
  if (auto* array = value.as<Array>()) return Elements(vm, array, array->length());
  Object* object = TRY(to_object(vm, value));
  return Elements(vm, object, TRY(length_of_array_like(vm, object)));
}

Completion<Elements> Elements::of_receiver(Vm& vm, const NativeCall& call) {
  TRY(require_this(vm, call, "Array.prototype"));
  return of(vm, call.this_value);
}

Completion<void> Elements::spend_on_lookup() const {
  // Walking billions of holes must reach the budget of steps as soon as any other loop would.
  constexpr std::int64_t kStepsPerLookup = 8;
  return vm_.spend(is_typed_ ? 0 : kStepsPerLookup);
}

Completion<Value> Elements::get_slowly(std::uint64_t index) const {
  TRY(spend_on_lookup());
  return get_index(vm_, object_, index);
}

Completion<Value> Elements::find_slowly(std::uint64_t index) const {
  if (is_plain() && index <= PropertyKey::kMaxIndex) return Value::empty();
  TRY(spend_on_lookup());
  if (!TRY(object_->has_property(vm_, vm_.key_for_index(index)))) return Value::empty();
  return get_index(vm_, object_, index);
}

Completion<void> Elements::set(std::uint64_t index, Value value) const {
  if (store(index, value)) return {};
  if (value.is_empty()) return delete_property_or_throw(vm_, object_, vm_.key_for_index(index));
  return set_index(vm_, object_, index, value);
}

Completion<void> Elements::define(std::uint64_t index, Value value) const {
  if (value.is_empty() || store(index, value)) return {};
  return create_data_property_or_throw(vm_, object_, vm_.key_for_index(index), value);
}

Completion<void> Elements::set_length(std::uint64_t length) const {
  if (is_plain() && array_->length() == length) return {};
  return loopcast::set(vm_, object_, vm_.names().length, Value::number(length));
}

Completion<void> Elements::move(std::uint64_t from, std::uint64_t to, std::uint64_t count, bool backwards) const {
  return for_each_index(vm_, 0, count, backwards ? Direction::kBackward : Direction::kForward,
                        [&](std::uint64_t at) -> Completion<void> { return set(to + at, TRY(find(from + at))); });
}

Completion<Array*> array_create(Vm& vm, std::uint64_t length, Shape* shape) {
  if (length > UINT32_MAX) return vm.throw_range_error("Invalid array length");
  if (shape == nullptr) shape = vm.plain_shape(Intrinsic::kArrayPrototype);
  // A longer one gets its storage only as it is filled.
  constexpr std::uint64_t kLongestPreallocated = 1U << 24;
  if (length > kLongestPreallocated) return vm.make<Array>(shape, static_cast<std::uint32_t>(length));
  Array* array = vm.keep(Array::make_unrooted(vm.heap(), shape, {}));
  if (length == 0) return array;
  TRY(vm.check_allocation(static_cast<double>(length * sizeof(Value))));
  TRY(spend_in_bulk(vm, length));
  array->resize(static_cast<std::uint32_t>(length));
  return array;
}

Completion<Elements> array_species_create(Vm& vm, Object* original, std::uint64_t length) {
  if (as_plainly_iterable(vm, original) != nullptr && !vm.builtin(kArrayConstructor)->has(Object::kModified)) {
    return Elements(vm, TRY(array_create(vm, length)), length);
  }
  Value species;
  if (TRY(is_array(vm, original))) species = TRY(get(vm, original, vm.names().constructor));
  if (species.is_object()) {
    species = TRY(get(vm, species, WellKnown::kSpecies));
    if (species.is_null()) species = Value::undefined();
  }
  if (species.is_undefined() || species.is(vm.builtin(kArrayConstructor))) {
    return Elements(vm, TRY(array_create(vm, length)), length);
  }
  TRY(require_known(vm, species));
  if (!species.is_constructor()) return vm.throw_type_error("object.constructor[Symbol.species] is not a constructor");
  return Elements(vm, TRY(construct(vm, species, {Value::number(length)})), length);
}

}  // namespace loopcast
