#pragma once

// The methods that Map, Set, WeakMap and WeakSet have in common. Each is instantiated for the type of its receiver.

#include "builtins/arguments.h"
#include "builtins/collections/collection.h"

namespace loopcast {

extern const ObjectSpec kWeakMapPrototype, kWeakSetPrototype;

Completion<Collection*> this_collection(Vm& vm, const NativeCall& call, Collection::Type type);
// https://tc39.es/ecma262/#sec-canbeheldweakly
bool can_be_held_weakly(Value value);

using CollectionMethod = Completion<Value> (*)(Vm&, const NativeCall&, Collection&);

template <Collection::Type kType, CollectionMethod kMethod>
Completion<Value> on(Vm& vm, const NativeCall& call) {
  return kMethod(vm, call, *TRY(this_collection(vm, call, kType)));
}

namespace collection {

Completion<Value> construct(Vm& vm, const NativeCall& call, Collection::Type type);
template <Collection::Type kType>
Completion<Value> constructor(Vm& vm, const NativeCall& call) {
  return construct(vm, call, kType);
}

Completion<Value> get(Vm& vm, const NativeCall& call, Collection& self);
Completion<Value> insert(Vm& vm, const NativeCall& call, Collection& self);  // `set` and `add`
Completion<Value> has(Vm& vm, const NativeCall& call, Collection& self);
Completion<Value> remove(Vm& vm, const NativeCall& call, Collection& self);
Completion<Value> clear(Vm& vm, const NativeCall& call, Collection& self);
Completion<Value> size(Vm& vm, const NativeCall& call, Collection& self);
Completion<Value> for_each(Vm& vm, const NativeCall& call, Collection& self);

Completion<Value> make_iterator(Vm& vm, Collection& self, IterationKind kind);
template <IterationKind kKind>
Completion<Value> iterate(Vm& vm, const NativeCall& /*call*/, Collection& self) {
  return make_iterator(vm, self, kKind);
}

}  // namespace collection
}  // namespace loopcast
