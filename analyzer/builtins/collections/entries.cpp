#include "builtins/collections/entries.h"

#include "builtins/arguments.h"
#include "machine/iteration.h"

namespace loopcast {

Completion<OrderedTable::Entry> read_entry(Vm& vm, Value entry) {
  TRY(require_known(vm, entry));
  if (!entry.is_object()) {
    return vm.throw_type_error("Iterator value " + describe_for_error(vm, entry) + " is not an entry object");
  }
  const Value key = TRY(get_index(vm, entry, 0));
  const Value value = TRY(get_index(vm, entry, 1));
  return OrderedTable::Entry{key, value};
}

Completion<Collection*> group_by(Vm& vm, const NativeCall& call, GroupKeys keys) {
  const Value items = call.argument(0);
  const Value callback = call.argument(1);
  if (items.is_nullish()) {
    return vm.throw_type_error(qualified_name(call, keys == GroupKeys::kValues ? "Map" : "Object") +
                               " called on null or undefined");
  }
  TRY(require_callable(vm, callback));
  Collection* groups = Collection::make(vm, Collection::Type::kMap);
  const IteratorRecord record = TRY(get_iterator(vm, items));
  std::uint64_t index = 0;
  TRY(for_each_value(vm, record, [&](Value item) -> Completion<void> {
    Value key = TRY(loopcast::call(vm, callback, Value::undefined(), {item, Value::number(index++)}));
    key = TRY(to_known(vm, key));
    if (keys == GroupKeys::kPropertyKeys) key = vm.key_to_value(TRY(to_property_key(vm, key)));
    if (auto* group = groups->table().get(key).as<Array>()) {
      group->push(item);
    } else {
      groups->table().set(key, vm.new_array({item}));
    }
    return {};
  }));
  return groups;
}

}  // namespace loopcast
