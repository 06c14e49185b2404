#pragma once

// Between nodes and HTML. A script that comes from markup never starts by itself.

#include "hosts/browser/dom/node.h"
#include "source/page.h"

namespace loopcast {

// What it holds is no part of the tree.
inline bool is_inert(const PageNode& markup) { return markup.name == "template"; }
Completion<Node*> node_from_markup(Vm& vm, const PageNode& markup);  // Without its children.
Completion<Node*> tree_from_markup(Vm& vm, const PageNode& markup);
Completion<Node*> fragment_from_html(Vm& vm, const std::string& html);
Completion<std::string> inner_html(Vm& vm, const Node& node);
Completion<std::string> outer_html(Vm& vm, const Node& node);

}  // namespace loopcast
