#pragma once

// Autonomous custom elements: https://html.spec.whatwg.org/multipage/custom-elements.html
// Their callbacks run before the call that caused them returns.

#include "hosts/browser/dom/node.h"

namespace loopcast {

Value new_custom_element_registry(Vm& vm);
Completion<Value> construct_html_element(Vm& vm, const NativeCall& call);
// As document.createElement does, which runs the constructor of a defined element.
Completion<Node*> create_element(Vm& vm, const std::string& tag);

// For subtrees that have just entered or left the document.
Completion<void> tell_custom_elements(Vm& vm, const Node::List& roots, bool are_connected);
// For subtrees that were just parsed or cloned, wherever they are.
Completion<void> upgrade_custom_elements(Vm& vm, const Node::List& roots);
Completion<void> tell_of_attribute(Vm& vm, Node& element, const std::string& name,
                                   const std::optional<std::string>& old_value);

}  // namespace loopcast
