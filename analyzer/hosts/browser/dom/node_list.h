#pragma once

#include "hosts/browser/dom/node.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(NodeList);
LOOPCAST_DECLARE_INTERFACE(HTMLCollection);

// An object whose items are shown as read-only indices.
class IndexedObject : public PlatformObject {
 public:
  explicit IndexedObject(Shape* shape) : PlatformObject(shape) { add_flags(kExoticIndices); }
  virtual Completion<Values> items(Vm& vm) = 0;

  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Vm& vm) override;
};

// `length`, `item`, and the iterators of arrays.
extern const ObjectSpec kIndexedMembers;

enum class LiveList : std::uint8_t { kChildren, kChildElements, kMatching };

Value new_static_list(Vm& vm, const Node::List& nodes);
// It follows the changes under `root`. `selector` is for kMatching.
Value new_live_list(Vm& vm, Node& root, LiveList kind, std::string selector = {});

}  // namespace loopcast
