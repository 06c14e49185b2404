#pragma once

// `classList`, `dataset` and `style`: objects that show an element's attributes and write through to them.

#include "hosts/browser/dom/node.h"

namespace loopcast {

Value new_class_list(Vm& vm, Node& element);
Value new_dataset(Vm& vm, Node& element);
Value new_style(Vm& vm, Node& element);
// As the `style` attribute has it, or empty.
std::string inline_style(const Node& element, std::string_view property);
// Whether it is in the document, and no attribute hides it or what it is in.
bool is_shown(const Node& element);

}  // namespace loopcast
