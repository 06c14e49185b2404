// https://tc39.es/ecma262/#sec-keyed-collections

#include "builtins/collections/entries.h"
#include "builtins/collections/methods.h"
#include "builtins/library.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

const ObjectSpec& prototype_of(Collection::Type type) {
  constexpr const ObjectSpec* kPrototypes[] = {&kMapPrototype, &kSetPrototype, &kWeakMapPrototype, &kWeakSetPrototype};
  return *kPrototypes[static_cast<std::size_t>(type)];
}

}  // namespace

Collection* Collection::make(Vm& vm, Type type) { return vm.make<Collection>(vm.shape_for(prototype_of(type)), type); }

std::string_view Collection::type_name() const {
  const std::string_view owner = prototype_of(type_).name;
  return owner.substr(0, owner.find('.'));
}

void Collection::trace(Tracer& tracer) const {
  Object::trace(tracer);
  is_weak() ? tracer.visit_weakly(const_cast<OrderedTable*>(&table_)) : table_.trace(tracer);
}

Completion<Collection*> this_collection(Vm& vm, const NativeCall& call, Collection::Type type) {
  auto* self = call.this_value.as<Collection>();
  if (self != nullptr && self->type() == type) return self;
  TRY(require_known(vm, call.this_value));
  return throw_incompatible_receiver(vm, call, prototype_of(type).name);
}

bool can_be_held_weakly(Value value) {
  return value.is_object() || (value.is_symbol() && value.as_symbol()->form() != Symbol::Form::kRegistered);
}

namespace collection {

Completion<Value> construct(Vm& vm, const NativeCall& call, Collection::Type type) {
  TRY(require_new(vm, call));
  auto* self = vm.make<Collection>(TRY(shape_from_constructor(vm, call.new_target, prototype_of(type))), type);
  if (call.argument(0).is_nullish()) return self;

  const std::string_view adder_name = self->is_map() ? "set" : "add";
  const Value adder = TRY(loopcast::get(vm, self, adder_name));
  if (!adder.is_callable()) return throw_not_a_method(vm, self, adder_name, adder);
  TRY(for_each_value(vm, TRY(get_iterator(vm, call.argument(0))), [&](Value item) -> Completion<void> {
    if (self->is_map()) {
      const OrderedTable::Entry entry = TRY(read_entry(vm, item));
      TRY(loopcast::call(vm, adder, self, {entry.key, entry.value}));
    } else {
      TRY(loopcast::call(vm, adder, self, {item}));
    }
    return {};
  }));
  return self;
}

Completion<Value> get(Vm& /*vm*/, const NativeCall& call, Collection& self) {
  const Value value = self.table().get(call.argument(0));
  return value.is_empty() ? Value::undefined() : value;
}

Completion<Value> insert(Vm& vm, const NativeCall& call, Collection& self) {
  const Value key = TRY(to_known(vm, call.argument(0)));
  if (self.is_weak() && !can_be_held_weakly(key)) {
    return vm.throw_type_error(self.is_map() ? "Invalid value used as weak map key" : "Invalid value used in weak set");
  }
  if (self.is_map()) {
    self.table().set(key, call.argument(1));
  } else {
    self.table().add(key);
  }
  return &self;
}

Completion<Value> has(Vm& /*vm*/, const NativeCall& call, Collection& self) {
  return Value::boolean(self.table().has(call.argument(0)));
}

Completion<Value> remove(Vm& /*vm*/, const NativeCall& call, Collection& self) {
  return Value::boolean(self.table().remove(call.argument(0)));
}

Completion<Value> clear(Vm& /*vm*/, const NativeCall& /*call*/, Collection& self) {
  self.table().clear();
  return Value::undefined();
}

Completion<Value> size(Vm& /*vm*/, const NativeCall& /*call*/, Collection& self) { return Value::number(self.size()); }

Completion<Value> for_each(Vm& vm, const NativeCall& call, Collection& self) {
  TRY(require_callable(vm, call.argument(0)));
  OrderedTable::Cursor cursor;
  while (const OrderedTable::Entry* entry = self.table().next(cursor)) {
    const RootScope round(vm);
    TRY(vm.spend());
    TRY(loopcast::call(vm, call.argument(0), call.argument(1), {vm.keep(entry->value), vm.keep(entry->key), &self}));
  }
  return Value::undefined();
}

}  // namespace collection
}  // namespace loopcast
