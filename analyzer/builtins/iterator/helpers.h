#pragma once

// The methods of Iterator.prototype: https://tc39.es/ecma262/#sec-%iterator.prototype%-object

#include "machine/iteration.h"

namespace loopcast::iterators {

using Method = Completion<Value>(Vm& vm, const NativeCall& call);

Method map, filter, take, drop, flat_map;              // Each gives a new iterator.
Method reduce, to_array, for_each, some, every, find;  // Each consumes the receiver.

// The receiver of a method whose first argument is a callback. The receiver is closed if that is not callable.
Completion<IteratorRecord> receiver_with_callback(Vm& vm, const NativeCall& call);

// https://tc39.es/ecma262/#sec-iteratortolist
Completion<Array*> iterator_to_array(Vm& vm, const IteratorRecord& record);

enum class Strings : std::uint8_t { kIterate, kReject };
// https://tc39.es/ecma262/#sec-getiteratorflattenable. `caller` is the method's name, for errors.
Completion<IteratorRecord> get_iterator_flattenable(Vm& vm, Value value, Strings strings, std::string_view caller);

}  // namespace loopcast::iterators
