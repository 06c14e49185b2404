#pragma once

// Node's EventEmitter. Its listeners are in ordinary properties, so any object that inherits from the prototype is one.
// These functions call the object's own methods, as Node's library does, so a snippet's overrides are honoured.

#include "hosts/node/library/listener_lists.h"

namespace loopcast {

extern const ObjectSpec kEventEmitterConstructor, kEventEmitterPrototype;

// What the constructor does. Without it, the first listener does it.
Completion<void> initialize_emitter(Vm& vm, Object* emitter, Value options = {});
// Whether it had listeners. An 'error' that has none is thrown.
Completion<bool> emit(Vm& vm, Value emitter, std::string_view event, std::initializer_list<Value> arguments = {});
Completion<void> add_listener(Vm& vm, Value emitter, std::string_view event, Value listener);
Completion<void> add_once_listener(Vm& vm, Value emitter, std::string_view event, Value listener);
Completion<void> remove_listener(Vm& vm, Value emitter, std::string_view event, Value listener);

}  // namespace loopcast
