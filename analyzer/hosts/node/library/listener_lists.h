#pragma once

// How an EventEmitter keeps its listeners: in its property `_events`, where a snippet can see them.

#include <vector>

#include "machine/operations.h"

namespace loopcast {

// Those of `once` are wrappers.
Completion<std::vector<Value>> raw_listeners_of(Vm& vm, Value emitter, Name event);
Completion<std::size_t> listener_count(Vm& vm, Value emitter, Name event);
Completion<Value> unwrapped(Vm& vm, Value listener);  // What `once` was given, for its wrapper.
Completion<bool> stands_for(Vm& vm, Value held, Value listener);

// Gives how many there are now.
Completion<std::size_t> insert_listener(Vm& vm, Value emitter, PropertyKey event, Value listener, bool prepends);
// Gives the one that it has removed, or undefined.
Completion<Value> erase_listener(Vm& vm, Value emitter, PropertyKey event, Value listener);
Completion<void> store_listeners(Vm& vm, Value emitter, PropertyKey event, Values listeners);
Completion<void> forget_all(Vm& vm, Value emitter);
// For a list that has grown too long. False if it already has the mark.
Completion<bool> mark_as_warned(Vm& vm, Value emitter, PropertyKey event);

}  // namespace loopcast
