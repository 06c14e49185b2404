#pragma once

#include "hosts/browser/dom/node.h"

namespace loopcast {

// The first match under `root`. A bare snippet has no markup, so what it looks for in the document is made on demand,
// unless it builds the page itself.
Completion<Node*> find_or_assume(Vm& vm, Node& root, const std::string& selector);
Node* element_by_id(Vm& vm, const Node& root, std::string_view id);
Node* element_by_name(Vm& vm, std::string_view name);  // A form or an image of the document.
// So that those two seldom walk the tree.
void index_attribute(Vm& vm, Node& element, std::string_view name, const std::string& value);

}  // namespace loopcast
