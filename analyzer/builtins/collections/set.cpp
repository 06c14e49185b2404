// https://tc39.es/ecma262/#sec-set-objects

#include <cmath>

#include "builtins/collections/methods.h"
#include "builtins/library.h"
#include "machine/iteration.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

constexpr Collection::Type kSet = Collection::Type::kSet;

// The argument of a set method: https://tc39.es/ecma262/#sec-getsetrecord
struct SetLike {
  Value object;
  double size = 0;
  Value has;
  Value keys;

  static Completion<SetLike> from_argument(Vm& vm, const NativeCall& call) {
    SetLike other{.object = call.argument(0)};
    if (!other.object.is_object()) {
      return vm.throw_type_error(qualified_name(call, "Set.prototype") + " argument must be an object");
    }
    other.size = std::trunc(TRY(to_number(vm, TRY(get(vm, other.object, "size")))));
    if (std::isnan(other.size)) return vm.throw_type_error("The .size property is NaN");
    if (other.size < 0) return vm.throw_range_error("'" + number_to_string(other.size) + "' is an invalid size");
    other.has = TRY(get(vm, other.object, "has"));
    if (!other.has.is_callable()) return vm.throw_type_error("string \"has\" is not a function");
    other.keys = TRY(get(vm, other.object, "keys"));
    if (!other.keys.is_callable()) return vm.throw_type_error("string \"keys\" is not a function");
    return other;
  }

  [[nodiscard]] bool is_smaller_than(const Collection& set) const { return size < static_cast<double>(set.size()); }

  Completion<IteratorRecord> iterate(Vm& vm) const {
    const Value iterator = TRY(call(vm, keys, object));
    if (!iterator.is_object()) return vm.throw_type_error("Result of the keys method is not an object");
    return get_iterator_direct(vm, iterator);
  }
};

enum class Walk : std::uint8_t { kGoOn, kStop };

// Calls `visit` with each key of the other set. The result says whether it stopped the walk.
template <typename Visit>
Completion<Walk> walk_keys(Vm& vm, IteratorRecord keys, Visit visit) {
  while (true) {
    const RootScope round(vm);
    const Value key = TRY(to_known(vm, TRY(iterator_step_value(vm, keys))));
    if (key.is_empty()) return Walk::kGoOn;
    if (visit(key) == Walk::kGoOn) continue;
    TRY(iterator_close(vm, keys));
    return Walk::kStop;
  }
}

// Calls `visit` with each element of `set`, and whether the other set has it.
template <typename Visit>
Completion<Walk> walk_elements(Vm& vm, Collection& set, const SetLike& other, Visit visit) {
  OrderedTable::Cursor cursor;
  while (const OrderedTable::Entry* entry = set.table().next(cursor)) {
    const RootScope round(vm);
    TRY(vm.spend());
    const Value key = vm.keep(entry->key);
    if (visit(key, to_boolean(vm, TRY(call(vm, other.has, other.object, {key})))) == Walk::kStop) return Walk::kStop;
  }
  return Walk::kGoOn;
}

Walk stop_if(bool condition) { return condition ? Walk::kStop : Walk::kGoOn; }

Completion<Collection*> copy_of(Vm& vm, const Collection& set) {
  TRY(vm.spend(static_cast<std::int64_t>(set.size())));
  Collection* copy = Collection::make(vm, kSet);
  for (const OrderedTable::Entry& entry : set.entries()) copy->table().add(entry.key);
  return copy;
}

template <bool kKeepsCommon>
Completion<Value> set_merge(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  const IteratorRecord keys = TRY(other.iterate(vm));
  Collection* result = TRY(copy_of(vm, self));
  TRY(walk_keys(vm, keys, [&](Value key) {
    if (kKeepsCommon || !self.table().has(key)) {
      result->table().add(key);
    } else {
      result->table().remove(key);
    }
    return Walk::kGoOn;
  }));
  return result;
}

Completion<Value> set_intersection(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  Collection* result = Collection::make(vm, kSet);
  const auto visit = [&](Value key, bool is_common) {
    if (is_common) result->table().add(key);
    return Walk::kGoOn;
  };
  if (other.is_smaller_than(self)) {
    TRY(walk_keys(vm, TRY(other.iterate(vm)), [&](Value key) { return visit(key, self.table().has(key)); }));
  } else {
    TRY(walk_elements(vm, self, other, visit));
  }
  return result;
}

Completion<Value> set_difference(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  Collection* result = TRY(copy_of(vm, self));
  const auto visit = [&](Value key, bool is_in_other = true) {
    if (is_in_other) result->table().remove(key);
    return Walk::kGoOn;
  };
  if (other.is_smaller_than(self)) {
    TRY(walk_keys(vm, TRY(other.iterate(vm)), visit));
  } else {
    TRY(walk_elements(vm, *result, other, visit));
  }
  return result;
}

Completion<Value> set_is_subset_of(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  if (other.is_smaller_than(self)) return Value::boolean(false);
  const Walk walk = TRY(walk_elements(vm, self, other, [](Value /*key*/, bool has) { return stop_if(!has); }));
  return Value::boolean(walk == Walk::kGoOn);
}

Completion<Value> set_is_superset_of(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  if (static_cast<double>(self.size()) < other.size) return Value::boolean(false);
  const Walk walk =
      TRY(walk_keys(vm, TRY(other.iterate(vm)), [&](Value key) { return stop_if(!self.table().has(key)); }));
  return Value::boolean(walk == Walk::kGoOn);
}

Completion<Value> set_is_disjoint_from(Vm& vm, const NativeCall& call, Collection& self) {
  const SetLike other = TRY(SetLike::from_argument(vm, call));
  const Walk walk =
      other.is_smaller_than(self)
          ? TRY(walk_keys(vm, TRY(other.iterate(vm)), [&](Value key) { return stop_if(self.table().has(key)); }))
          : TRY(walk_elements(vm, self, other, [](Value /*key*/, bool has) { return stop_if(has); }));
  return Value::boolean(walk == Walk::kGoOn);
}

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kSetPrototype).with(kFrozen),
    getter("@@species", return_this),
};

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kSetConstructor),
    method("has", 1, on<kSet, collection::has>),
    method("add", 1, on<kSet, collection::insert>),
    method("delete", 1, on<kSet, collection::remove>),
    method("clear", 0, on<kSet, collection::clear>),
    method("entries", 0, on<kSet, collection::iterate<IterationKind::kEntries>>),
    method("forEach", 1, on<kSet, collection::for_each>),
    getter("size", on<kSet, collection::size>),
    method("values", 0, on<kSet, collection::iterate<IterationKind::kValues>>),
    alias("keys", kSetPrototype, "values"),
    method("union", 1, on<kSet, set_merge<true>>),
    method("intersection", 1, on<kSet, set_intersection>),
    method("difference", 1, on<kSet, set_difference>),
    method("symmetricDifference", 1, on<kSet, set_merge<false>>),
    method("isSubsetOf", 1, on<kSet, set_is_subset_of>),
    method("isSupersetOf", 1, on<kSet, set_is_superset_of>),
    method("isDisjointFrom", 1, on<kSet, set_is_disjoint_from>),
    text("@@toStringTag", "Set").with(kConfigurable),
    alias("@@iterator", kSetPrototype, "values"),
};

}  // namespace

constinit const ObjectSpec kSetConstructor{
    .name = "Set", .properties = kConstructorProperties, .body = collection::constructor<kSet>, .is_constructor = true};

constinit const ObjectSpec kSetPrototype{.name = "Set.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
