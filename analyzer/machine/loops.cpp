#include "machine/loops.h"

#include <unordered_set>

namespace loopcast {
namespace {

struct ForInState final : Cell {
  void trace(Tracer& tracer) const override {
    tracer.visit(object);
    for (const PropertyKey key : keys) key.trace(tracer);
  }
  Object* object = nullptr;
  std::vector<PropertyKey> keys;
  std::size_t next = 0;
};

// It would hide a key further up its chain only if that had enumerable ones, and listing it would make all its rows.
bool has_nothing_to_enumerate(const Object& object) {
  const ObjectSpec* spec = object.shape()->spec();
  return spec != nullptr && !spec->is_enumerable && !spec->is_partial && !object.has(Object::kModified) &&
         spec->name.ends_with(".prototype") &&
         (object.prototype() == nullptr || has_nothing_to_enumerate(*object.prototype()));
}

}  // namespace

void store_iterator(Value* iterator, const IteratorRecord& record) {
  iterator[0] = record.iterator;
  iterator[1] = record.next.is_int() ? Value::raw_double(record.next.as_number()) : record.next;
  iterator[2] = Value::boolean(false);
}

Completion<void> start_iterator(Vm& vm, Value* iterator, Value iterable, const Frame& frame) {
  if (as_plainly_iterable(vm, iterable) == nullptr) {
    store_iterator(iterator, TRY(get_iterator(vm, iterable, frame.operand_text())));
  } else {
    store_iterator(iterator, {iterable});
    iterator[1] = Value::integer(0);
  }
  return {};
}

Completion<Value> step_iterator(Vm& vm, Value* iterator) {
  if (iterator[2].is_true()) return Value::empty();
  iterator[2] = Value::boolean(true);
  Value value = Value::empty();
  if (!iterator[1].is_int()) {
    IteratorRecord record{iterator[0], iterator[1]};
    value = TRY(iterator_step_value(vm, record));
  } else if (const std::int32_t index = iterator[1].as_int();
             static_cast<std::uint32_t>(index) < iterator[0].as<Array>()->length()) {
    iterator[1] = Value::integer(index + 1);
    value = TRY(get_index(vm, iterator[0], index));
  }
  iterator[2] = Value::boolean(value.is_empty());
  return value;
}

Completion<void> close_iterator(Vm& vm, const Value* iterator, bool ignores_errors) {
  if (iterator[2].is_true() || iterator[1].is_int()) return {};
  if (!iterator_close(vm, {iterator[0], iterator[1]}).is_abrupt()) return {};
  if (!ignores_errors) return Abrupt{};
  TRY(vm.catch_exception());
  return {};
}

// https://tc39.es/ecma262/#sec-enumerate-object-properties
Completion<Value> start_for_in(Vm& vm, Value subject) {
  auto* state = vm.make<ForInState>();
  if (!subject.is_nullish()) state->object = TRY(to_object(vm, subject));
  std::vector<PropertyKey> below;  // The keys of the last object, which hide those further up only if there are any.
  std::unordered_set<PropertyKey, KeyHash> hidden;
  for (Object* object = state->object; object != nullptr && !has_nothing_to_enumerate(*object);
       object = TRY(object->get_prototype_of(vm))) {
    TRY(vm.spend());
    hidden.insert(below.begin(), below.end());
    below = TRY(object->own_keys(vm));
    state->keys.reserve(below.size());
    for (const PropertyKey key : below) {
      if (!key.is_symbol() && TRY(is_own_enumerable(vm, object, key)) && !hidden.contains(key))
        state->keys.push_back(key);
    }
  }
  return Value::internal(state);
}

Completion<Value> step_for_in(Vm& vm, Value state) {
  auto& loop = *static_cast<ForInState*>(state.as_cell());
  while (loop.next < loop.keys.size()) {
    const PropertyKey key = loop.keys[loop.next++];
    const bool is_exotic = loop.object->has(Object::kExoticNames) && loop.object->is_exotic_for(vm, key);
    if (is_exotic || TRY(loop.object->has_property(vm, key))) return vm.key_to_value(key);
  }
  return Value::empty();
}

}  // namespace loopcast
