// https://dom.spec.whatwg.org/#old-style-collections

#include "hosts/browser/dom/node_list.h"

#include "builtins/library.h"
#include "hosts/browser/dom/selectors.h"
#include "hosts/run_state.h"

namespace loopcast {
namespace {

class NodeList final : public IndexedObject {
 public:
  NodeList(Shape* shape, const Node::List& nodes) : IndexedObject(shape), nodes_(nodes.begin(), nodes.end()) {}
  NodeList(Shape* shape, Node& root, LiveList kind, std::string selector)
      : IndexedObject(shape), root_(&root), kind_(kind), selector_(std::move(selector)) {}

  Completion<Values> items(Vm& vm) override {
    const std::uint64_t version = run_state<DomState>(vm).version;
    if (root_ != nullptr && std::exchange(version_, version) != version) {
      Node::List nodes = kind_ == LiveList::kMatching ? TRY(select_all(vm, *root_, selector_)) : root_->children();
      TRY(vm.spend(static_cast<std::int64_t>(nodes.size())));
      if (kind_ == LiveList::kChildElements) std::erase_if(nodes, [](const Node* node) { return !node->is_element(); });
      nodes_.assign(nodes.begin(), nodes.end());
    }
    return Values(nodes_);
  }

  void trace(Tracer& tracer) const override {
    IndexedObject::trace(tracer);
    tracer.visit(root_);
    tracer.visit_all(nodes_);
  }

 private:
  std::vector<Value> nodes_;
  Node* root_ = nullptr;  // Null for a static list.
  LiveList kind_{};
  std::string selector_;
  std::uint64_t version_ = 0;
};

Completion<Value> read_length(Vm& vm, const NativeCall& call) {
  return Value::number(TRY(TRY(receiver<IndexedObject>(vm, call))->items(vm)).size());
}

Completion<Value> item(Vm& vm, const NativeCall& call) {
  const std::uint32_t index = TRY(to_uint32(vm, call.argument(0)));
  const Values items = TRY(TRY(receiver<IndexedObject>(vm, call))->items(vm));
  return index < items.size() ? items[index] : Value::null();
}

constexpr PropertySpec kRows[] = {
    getter("length", read_length),
    method("item", 1, item),
    alias("forEach", kArrayPrototype, "forEach"),
    alias("entries", kArrayPrototype, "entries"),
    alias("keys", kArrayPrototype, "keys"),
    alias("values", kArrayPrototype, "values"),
    alias("@@iterator", kArrayPrototype, "values"),
};

}  // namespace

constinit const ObjectSpec kIndexedMembers{.properties = kRows};
LOOPCAST_INTERFACE(NodeList, .mixins = mix(kIndexedMembers));
LOOPCAST_INTERFACE(HTMLCollection, .mixins = mix(kIndexedMembers));

Completion<MaybeDescriptor> IndexedObject::get_own_property(Vm& vm, PropertyKey key) {
  if (!key.is_index()) return PlatformObject::get_own_property(vm, key);
  const Values all = TRY(items(vm));
  if (key.as_index() >= all.size()) return MaybeDescriptor();
  return PropertyDescriptor::data(vm.keep(all[key.as_index()]), kEnumerable | kConfigurable);
}

Completion<std::vector<PropertyKey>> IndexedObject::own_keys(Vm& vm) {
  std::vector<PropertyKey> keys(TRY(items(vm)).size());
  for (std::uint32_t index = 0; index < keys.size(); ++index) keys[index] = PropertyKey::index(index);
  for (const PropertyKey key : TRY(PlatformObject::own_keys(vm))) keys.push_back(key);
  return keys;
}

Value new_static_list(Vm& vm, const Node::List& nodes) {
  return vm.make<NodeList>(vm.shape_for(kNodeListPrototype), nodes);
}

Value new_live_list(Vm& vm, Node& root, LiveList kind, std::string selector) {
  const ObjectSpec& prototype = kind == LiveList::kChildren ? kNodeListPrototype : kHTMLCollectionPrototype;
  return vm.make<NodeList>(vm.shape_for(prototype), root, kind, std::move(selector));
}

}  // namespace loopcast
