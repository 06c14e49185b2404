// https://tc39.es/ecma262/#sec-map-iterator-objects, and the same for sets.

#include "builtins/collections/methods.h"
#include "builtins/library.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

template <bool kOfMap>
Completion<Value> next(Vm& vm, const NativeCall& call) {
  auto* self = call.this_value.as<CollectionIterator>();
  if (self == nullptr || self->is_of_map() != kOfMap) {
    return throw_incompatible_receiver(vm, call, kOfMap ? "Map Iterator.prototype" : "Set Iterator.prototype");
  }
  return iterator_result_of(vm, TRY(self->step(vm)));
}

constexpr PropertySpec kMapProperties[] = {
    method("next", 0, next<true>).with(OnUnknown::kAccept),
    text("@@toStringTag", "Map Iterator").with(kConfigurable),
};
constexpr PropertySpec kSetProperties[] = {
    method("next", 0, next<false>).with(OnUnknown::kAccept),
    text("@@toStringTag", "Set Iterator").with(kConfigurable),
};
constexpr ObjectSpec kMapIteratorPrototype{
    .name = "Map Iterator.prototype", .properties = kMapProperties, .prototype = &kIteratorPrototype};
constexpr ObjectSpec kSetIteratorPrototype{
    .name = "Set Iterator.prototype", .properties = kSetProperties, .prototype = &kIteratorPrototype};

}  // namespace

Completion<Value> collection::make_iterator(Vm& vm, Collection& self, IterationKind kind) {
  Shape* shape = vm.shape_for(self.is_map() ? kMapIteratorPrototype : kSetIteratorPrototype);
  return vm.make<CollectionIterator>(shape, &self, kind);
}

CollectionIterator::CollectionIterator(Shape* shape, Collection* collection, IterationKind kind)
    : NativeIterator(shape, collection->is_map() ? next<true> : next<false>),
      collection_(collection),
      iteration_kind_(kind) {}

Completion<Value> CollectionIterator::step(Vm& vm) {
  const OrderedTable::Entry* entry = is_done_ ? nullptr : collection_->table().next(cursor_);
  is_done_ = entry == nullptr;
  if (entry == nullptr) return Value::empty();
  if (iteration_kind_ == IterationKind::kEntries) return vm.new_array({entry->key, entry->value});
  return vm.keep(iteration_kind_ == IterationKind::kKeys ? entry->key : entry->value);
}

std::vector<OrderedTable::Entry> CollectionIterator::remaining_entries() const {
  if (is_done_) return {};
  return collection_->table().entries_from(cursor_);
}

void CollectionIterator::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(collection_);
}

}  // namespace loopcast
