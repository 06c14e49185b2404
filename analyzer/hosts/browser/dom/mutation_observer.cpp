// https://dom.spec.whatwg.org/#mutation-observers

#include "hosts/browser/dom/mutation_observer.h"

#include <algorithm>
#include <map>

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/node_list.h"
#include "hosts/run_state.h"
#include "machine/iteration.h"

namespace loopcast {
namespace {

constexpr JobKind kNotify{Queue::kMicrotask, "MutationObserver"};
constexpr std::string_view kTypeNames[] = {"attributes", "characterData", "childList"};

class Observer final : public PlatformObject {
 public:
  using PlatformObject::PlatformObject;
  void trace(Tracer& tracer) const override {
    PlatformObject::trace(tracer);
    tracer.visit_all(nodes);
    tracer.visit_all(records);
  }
  std::uint64_t number = 0;
  bool has_transient = false;
  Node::List nodes;
  std::vector<Value> records;
};

struct Options {
  std::array<bool, std::size(kTypeNames)> types{};
  std::array<bool, std::size(kTypeNames)> old_values{};
  bool subtree = false;
  std::optional<std::vector<std::string>> filter;
};

struct Registration final : Cell {
  Registration(Observer* owner, Options wanted, bool transient)
      : observer(owner), options(std::move(wanted)), is_transient(transient) {}
  void trace(Tracer& tracer) const override { tracer.visit(observer); }
  Observer* observer;
  Options options;
  bool is_transient;
};

struct Observers final : Cell {
  static constexpr std::string_view kSlot = "mutation observers";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : pending) tracer.visit(entry.second);
  }
  std::map<std::uint64_t, Observer*> pending;  // Every engine tells them in the order of their creation.
  std::uint64_t count = 0;
  bool is_queued = false;
};

Registration& registration(Cell* cell) { return *static_cast<Registration*>(cell); }

void unregister(Observer& observer, bool only_transient) {
  const auto is_its = [&](Cell* cell) { return registration(cell).observer == &observer; };
  std::erase_if(observer.nodes, [&](Node* node) {
    std::erase_if(node->registrations,
                  [&](Cell* cell) { return is_its(cell) && (!only_transient || registration(cell).is_transient); });
    return std::ranges::none_of(node->registrations, is_its);
  });
}

Value take_records(Vm& vm, Observer& observer) { return vm.new_array(std::exchange(observer.records, {})); }

Completion<void> notify(Vm& vm, Values /*values*/) {
  Observers& observers = run_state<Observers>(vm);
  BrowserHost& host = BrowserHost::of(vm);
  observers.is_queued = false;
  do {
    const RootScope round(vm);
    std::vector<Observer*> chosen;
    for (const auto& entry : std::exchange(observers.pending, {})) chosen.push_back(vm.keep(entry.second));
    for (Observer* observer : chosen) {
      if (std::exchange(observer->has_transient, false)) unregister(*observer, true);
      if (observer->records.empty()) continue;
      TRY(host.call_back(observer->field("callback"), observer,
                         std::array{take_records(vm, *observer), Value(observer)}));
    }
  } while (host.quirks().observers_run_until_quiet && !observers.pending.empty());
  return {};
}

Value new_record(Vm& vm, const Mutation& mutation, bool with_old_value) {
  const bool is_attribute = mutation.type == Mutation::Type::kAttributes;
  return new_platform_object(
      vm, kMutationRecordPrototype,
      {{"type", vm.string(kTypeNames[static_cast<std::size_t>(mutation.type)])},
       {"target", mutation.target},
       {"addedNodes", new_static_list(vm, mutation.added)},
       {"removedNodes", new_static_list(vm, mutation.removed)},
       {"previousSibling", Value::object_or_null(mutation.previous)},
       {"nextSibling", Value::object_or_null(mutation.next)},
       {"attributeName", is_attribute ? vm.string(mutation.attribute) : Value::null()},
       {"attributeNamespace", Value::null()},
       {"oldValue", with_old_value && mutation.old_value ? text_value(vm, *mutation.old_value) : Value::null()}});
}

Completion<Options> read_options(Vm& vm, Value given) {
  Options options{.subtree = TRY(flag_option(vm, given, "subtree"))};
  if (const Value names = TRY(option(vm, given, "attributeFilter")); !names.is_undefined()) {
    Array* list = vm.new_array();
    TRY(append_all(vm, *list, names));
    options.filter.emplace();
    for (const Value name : list->elements()) options.filter->push_back(TRY(to_utf8(vm, name)));
  }
  constexpr std::string_view kOldValueNames[] = {"attributeOldValue", "characterDataOldValue", ""};
  for (std::size_t type = 0; type < options.types.size(); ++type) {
    const Value wanted = TRY(option(vm, given, kTypeNames[type]));
    const Value old_value = TRY(option(vm, given, kOldValueNames[type]));
    const bool has_filter = type == 0 && options.filter;
    options.old_values[type] = to_boolean(vm, old_value);
    options.types[type] = wanted.is_undefined() ? !old_value.is_undefined() || has_filter : to_boolean(vm, wanted);
    if (!options.types[type] && (options.old_values[type] || has_filter))
      return throw_web_type_error(vm, "the options contradict each other");
  }
  if (std::ranges::count(options.types, true) == 0) return throw_web_type_error(vm, "the options observe nothing");
  return options;
}

Completion<Value> construct_observer(Vm& vm, const NativeCall& call) {
  Observer* observer = TRY(construct_instance<Observer>(vm, call, kMutationObserverPrototype));
  observer->set_field("callback", TRY(callback_argument(vm, call.argument(0))));
  observer->number = ++run_state<Observers>(vm).count;
  return observer;
}

Completion<Value> observe(Vm& vm, const NativeCall& call) {
  Observer* observer = TRY(receiver<Observer>(vm, call));
  Node* target = TRY(argument_as<Node>(vm, call.argument(0)));
  Options options = TRY(read_options(vm, call.argument(1)));
  const auto is_its = [&](Cell* cell) { return registration(cell).observer == observer; };
  if (observer->nodes.empty() || std::erase_if(target->registrations, is_its) == 0) observer->nodes.push_back(target);
  target->registrations.push_back(vm.make<Registration>(observer, std::move(options), false));
  return Value();
}

Completion<Value> disconnect(Vm& vm, const NativeCall& call) {
  Observer* observer = TRY(receiver<Observer>(vm, call));
  unregister(*observer, false);
  observer->records.clear();
  return Value();
}

Completion<Value> take_own_records(Vm& vm, const NativeCall& call) {
  return take_records(vm, *TRY(receiver<Observer>(vm, call)));
}

constexpr PropertySpec kObserverMembers[] = {method("observe", 1, observe), method("disconnect", 0, disconnect),
                                             method("takeRecords", 0, take_own_records)};
constexpr PropertySpec kRecordMembers[] = {field("type"),
                                           field("target"),
                                           field("addedNodes"),
                                           field("removedNodes"),
                                           field("previousSibling"),
                                           field("nextSibling"),
                                           field("attributeName"),
                                           field("attributeNamespace"),
                                           field("oldValue")};

}  // namespace

LOOPCAST_INTERFACE(MutationObserver, .construct = construct_observer, .members = kObserverMembers);
LOOPCAST_INTERFACE(MutationRecord, .members = kRecordMembers);

Completion<void> queue_mutation_record(Vm& vm, const Mutation& mutation) {
  const auto type = static_cast<std::size_t>(mutation.type);
  std::map<Observer*, bool> wants_old_value;
  for (const Node* node = mutation.target; node != nullptr; node = node->parent()) {
    TRY(vm.spend(static_cast<std::int64_t>(1 + node->registrations.size())));
    for (Cell* cell : node->registrations) {
      const Options& options = registration(cell).options;
      const bool is_filtered = mutation.type == Mutation::Type::kAttributes && options.filter &&
                               std::ranges::count(*options.filter, mutation.attribute) == 0;
      if (!options.types[type] || is_filtered || (node != mutation.target && !options.subtree)) continue;
      wants_old_value[registration(cell).observer] |= options.old_values[type];
    }
  }
  if (wants_old_value.empty()) return {};
  Observers& observers = run_state<Observers>(vm);
  for (const auto& [observer, with_old_value] : wants_old_value) {
    observer->records.push_back(new_record(vm, mutation, with_old_value));
    observers.pending[observer->number] = observer;
  }
  if (!std::exchange(observers.is_queued, true)) vm.enqueue_microtask(new_step(vm, kNotify, notify));
  return {};
}

void keep_observing(Vm& vm, const Node& parent, Node& removed) {
  for (const Node* node = &parent; node != nullptr; node = node->parent()) {
    for (Cell* cell : node->registrations) {
      const Registration& original = registration(cell);
      if (!original.options.subtree) continue;
      removed.registrations.push_back(vm.make<Registration>(original.observer, original.options, true));
      original.observer->nodes.push_back(&removed);
      original.observer->has_transient = true;
    }
  }
}

}  // namespace loopcast
