#pragma once

#include "hosts/browser/dom/node.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(MutationObserver);
LOOPCAST_DECLARE_INTERFACE(MutationRecord);

struct Mutation {
  enum class Type : std::uint8_t { kAttributes, kCharacterData, kChildList };
  Type type{};
  Node* target = nullptr;
  std::string attribute;
  std::optional<std::string> old_value;
  Node::List added;
  Node::List removed;
  Node* previous = nullptr;
  Node* next = nullptr;
};

Completion<void> queue_mutation_record(Vm& vm, const Mutation& mutation);
// Those who watch the subtree of `parent` still hear of `removed`, until they are next told.
void keep_observing(Vm& vm, const Node& parent, Node& removed);

}  // namespace loopcast
