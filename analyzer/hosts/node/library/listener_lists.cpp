#include "hosts/node/library/listener_lists.h"

#include <algorithm>
#include <unordered_map>

#include "hosts/node/library/quirks.h"
#include "hosts/run_state.h"

namespace loopcast {
namespace {

// `_events` holds a lone listener as itself, and several as an array.
Completion<Value> held_for(Vm& vm, Value emitter, Name event) {
  const Value events = TRY(get(vm, emitter, "_events"));
  return events.is_object() ? get(vm, events, event) : Value();
}

// A list is copied for each change, unless it is this long.
constexpr std::size_t kLongList = 32;

Array* as_long_list(Value held) {
  auto* const list = held.as<Array>();
  return list != nullptr && list->is_simple() && list->length() >= kLongList ? list : nullptr;
}

// For a long list, how many of its entries stand for each function. It is made when the first is removed.
struct ListIndex final : Cell {
  struct Matches {
    std::size_t count = 0;
    Value only;  // The entry, if there has been no other.
  };
  void trace(Tracer& /*tracer*/) const override {}  // The list holds them.

  Completion<void> add(Vm& vm, Value held) {
    const Value original = TRY(unwrapped(vm, held));
    const auto note = [&](Matches& matches) { matches.only = ++matches.count == 1 ? held : Value(); };
    note(by_function[held.bits()]);
    if (!original.is(held)) note(by_function[original.bits()]);
    ++length;
    return {};
  }

  Completion<void> remove(Vm& vm, Value held) {
    const Value original = TRY(unwrapped(vm, held));
    const auto forget = [&](Value function) {
      const auto matches = by_function.find(function.bits());
      if (matches != by_function.end() && --matches->second.count == 0) by_function.erase(matches);
    };
    forget(held);
    if (!original.is(held)) forget(original);
    --length;
    return {};
  }

  std::unordered_map<std::uint64_t, Matches> by_function;
  std::size_t length = 0;
};

constexpr std::string_view kIndexSlot = "index of listeners";

// Null if it has none, or if the snippet has changed the list behind the emitter's back.
ListIndex* index_of(Vm& vm, Array& list) {
  auto* const index = list.peek(vm, vm.hidden_slot(kIndexSlot)).as<ListIndex>();
  return index != nullptr && index->length == list.length() ? vm.keep(index) : nullptr;
}

Completion<ListIndex*> make_index(Vm& vm, Array& list) {
  auto* const index = vm.make<ListIndex>();
  for (const Value held : TRY(create_list_from_array_like(vm, &list))) TRY(index->add(vm, held));
  list.put(vm, vm.hidden_slot(kIndexSlot), Value::internal(index), kHiddenProperty);
  return index;
}

// The last entry that stands for the listener, or undefined.
Completion<Value> find_entry(Vm& vm, Array& list, const ListIndex& index, Value listener) {
  const auto matches = index.by_function.find(listener.bits());
  if (matches == index.by_function.end()) return Value();
  if (!matches->second.only.is_undefined()) return matches->second.only;
  for (std::size_t at = list.length(); at-- > 0;) {
    const Value held = vm.keep(list.element(at));
    if (!held.is_empty() && TRY(stands_for(vm, held, listener))) return held;
  }
  return Value();
}

// The work is in proportion to its distance from the nearer end, or from the last if it is there twice.
bool erase_entry(Array& list, Value held, bool is_unique) {
  const std::span<Value> all = list.elements();
  for (std::size_t distance = 0; list.is_simple() && distance < all.size(); ++distance) {
    if (all[all.size() - 1 - distance].is(held)) {
      std::shift_left(all.end() - 1 - distance, all.end(), 1);
      list.resize(list.length() - 1);
      return true;
    }
    if (is_unique && all[distance].is(held)) {
      std::shift_right(all.begin(), all.begin() + distance + 1, 1);
      list.drop_first(1);
      return true;
    }
  }
  return false;
}

struct ListMark final : Cell {
  static constexpr std::string_view kSlot = "mark of listener lists";
  explicit ListMark(Vm& vm) : symbol(vm.make<Symbol>(vm.string("events.emitting"))) {}
  void trace(Tracer& tracer) const override { tracer.visit(symbol); }
  Symbol* symbol;
};

Value new_list(Vm& vm, Values listeners, Value old) {
  Array* const list = vm.new_array(listeners);
  if (library_quirks(vm).marks_listener_arrays) put(vm, list, run_state<ListMark>(vm, vm).symbol, Value::integer(0));
  if (old.as<Array>() != nullptr && old.as_object()->peek(vm, vm.key("warned")).is_true())
    put(vm, list, "warned", Value::boolean(true));
  return list;
}

}  // namespace

Completion<std::vector<Value>> raw_listeners_of(Vm& vm, Value emitter, Name event) {
  const Value held = TRY(held_for(vm, emitter, event));
  if (held.as<Array>() != nullptr) return create_list_from_array_like(vm, held);
  return held.is_undefined() ? std::vector<Value>() : std::vector{held};
}

Completion<std::size_t> listener_count(Vm& vm, Value emitter, Name event) {
  const Value held = TRY(held_for(vm, emitter, event));
  return std::size_t{held.as<Array>() != nullptr ? held.as<Array>()->length() : held.is_undefined() ? 0U : 1U};
}

Completion<Value> unwrapped(Vm& vm, Value listener) {
  const Value original = listener.is_object() ? TRY(get(vm, listener, "listener")) : Value();
  return original.is_undefined() ? listener : original;
}

Completion<bool> stands_for(Vm& vm, Value held, Value listener) {
  return held.is(listener) || TRY(unwrapped(vm, held)).is(listener);
}

Completion<std::size_t> insert_listener(Vm& vm, Value emitter, PropertyKey event, Value listener, bool prepends) {
  if (Array* const list = as_long_list(TRY(held_for(vm, emitter, event)))) {
    ListIndex* const index = index_of(vm, *list);
    list->push(listener);
    if (prepends) std::rotate(list->elements().begin(), list->elements().end() - 1, list->elements().end());
    if (index != nullptr) TRY(index->add(vm, listener));
    return std::size_t{list->length()};
  }
  std::vector<Value> listeners = TRY(raw_listeners_of(vm, emitter, event));
  listeners.insert(prepends ? listeners.begin() : listeners.end(), listener);
  TRY(store_listeners(vm, emitter, event, listeners));
  return listeners.size();
}

Completion<Value> erase_listener(Vm& vm, Value emitter, PropertyKey event, Value listener) {
  if (Array* const list = as_long_list(TRY(held_for(vm, emitter, event)))) {
    ListIndex* index = index_of(vm, *list);
    if (index == nullptr) index = TRY(make_index(vm, *list));
    const Value held = TRY(find_entry(vm, *list, *index, listener));
    const auto copies = index->by_function.find(held.bits());
    if (copies == index->by_function.end() || !erase_entry(*list, held, copies->second.count == 1)) return Value();
    TRY(index->remove(vm, vm.keep(held)));
    return held;
  }
  std::vector<Value> listeners = TRY(raw_listeners_of(vm, emitter, event));
  for (auto at = listeners.end(); at != listeners.begin();) {
    const Value found = *--at;
    if (!TRY(stands_for(vm, found, listener))) continue;
    listeners.erase(at);
    TRY(store_listeners(vm, emitter, event, listeners));
    return found;
  }
  return Value();
}

Completion<void> store_listeners(Vm& vm, Value emitter, PropertyKey event, Values listeners) {
  if (!TRY(get(vm, emitter, "_events")).is_object()) TRY(forget_all(vm, emitter));
  Object* events = TRY(to_object(vm, TRY(get(vm, emitter, "_events"))));
  const int before = TRY(has_own_property(vm, events, event)) ? 1 : 0;
  TRY(vm.spend(static_cast<std::int64_t>(listeners.size())));
  if (listeners.empty()) {
    TRY(delete_property_or_throw(vm, events, event));
  } else {
    TRY(set(vm, events, event,
            listeners.size() == 1 ? listeners[0] : new_list(vm, listeners, TRY(get(vm, events, event)))));
  }
  const double count = TRY(to_number(vm, TRY(get(vm, emitter, "_eventsCount"))));
  return set(vm, emitter, "_eventsCount", Value::number(count - before + (listeners.empty() ? 0 : 1)));
}

Completion<void> forget_all(Vm& vm, Value emitter) {
  TRY(set(vm, emitter, "_events", vm.new_object(nullptr)));
  return set(vm, emitter, "_eventsCount", Value::integer(0));
}

Completion<bool> mark_as_warned(Vm& vm, Value emitter, PropertyKey event) {
  auto* const list = TRY(held_for(vm, emitter, event)).as<Array>();
  if (list == nullptr || list->peek(vm, vm.key("warned")).is_true()) return false;
  put(vm, list, "warned", Value::boolean(true));
  return true;
}

}  // namespace loopcast
