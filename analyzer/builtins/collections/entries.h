#pragma once

// How Object and Map are built from iterables.

#include "builtins/collections/collection.h"

namespace loopcast {

// The key and value of `entry`, such as ["a", 1].
Completion<OrderedTable::Entry> read_entry(Vm& vm, Value entry);

enum class GroupKeys : std::uint8_t { kPropertyKeys, kValues };
// https://tc39.es/ecma262/#sec-groupby, as a Map of arrays.
Completion<Collection*> group_by(Vm& vm, const NativeCall& call, GroupKeys keys);

}  // namespace loopcast
