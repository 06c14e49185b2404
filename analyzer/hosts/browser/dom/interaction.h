#pragma once

// What elements do by themselves: on a click, on focus, and when certain attributes change.

#include "hosts/browser/dom/node.h"

namespace loopcast {

extern const ObjectSpec kUiEventGlobals;  // MouseEvent and its kin.

Event* new_mouse_event(Vm& vm, std::string_view type, bool is_trusted);
bool is_mouse_event(Vm& vm, const Event& event);
// Dispatches it, and does what a click does to a checkbox, a label, a submit button or a link.
Completion<bool> dispatch_click(Vm& vm, Node& target, Event& event);
Completion<void> click_by_script(Vm& vm, Node& element);
Completion<void> submit_form(Vm& vm, Node& form, Node* submitter);

bool is_control(const Node& node);
std::string control_type(const Node& element);  // Of an <input> or a <button>. Otherwise empty.
bool is_disabled(const Node& element);
bool is_checked(const Node& element);
void set_checked(Node& input, bool checked);

bool is_focusable(const Node& node);
Node* focused_element(Vm& vm);  // May be null.
Completion<void> move_focus(Vm& vm, Node* element);
Completion<void> take_focus_from(Vm& vm, const Node::List& roots);  // Before they are removed.

// Handler attributes become handlers, and `src` starts a load.
Completion<void> react_to_attribute(Vm& vm, Node& element, const std::string& name, const Site& site);

}  // namespace loopcast
