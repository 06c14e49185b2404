#pragma once

#include "hosts/browser/dom/node.h"

namespace loopcast {

// The first match under `root`. A bare snippet has no markup, so what it looks for in the document is made on demand,
// unless it builds the page itself.
Completion<Node*> find_or_assume(Vm& vm, Node& root, const std::string& selector);
Node* element_by_id(const Node& root, std::string_view id);

}  // namespace loopcast
