// Node, its mixins, and the types of node that are no elements.

#include <algorithm>

#include "hosts/browser/dom/custom_elements.h"
#include "hosts/browser/dom/element.h"
#include "hosts/browser/dom/node_list.h"

namespace loopcast {
namespace {

using Step = Node* (Node::*)() const;

template <Step kStep>
Completion<Value> read_relative(Vm& vm, const NativeCall& call) {
  return Value::object_or_null((TRY(this_node(vm, call))->*kStep)());
}

template <Step kFirst, Step kThen>
Completion<Value> read_element_relative(Vm& vm, const NativeCall& call) {
  Node* node = (TRY(this_node(vm, call))->*kFirst)();
  while (node != nullptr && !node->is_element()) node = (node->*kThen)();
  return Value::object_or_null(node);
}

Completion<Value> read_type(Vm& vm, const NativeCall& call) {
  return Value::integer(static_cast<int>(TRY(this_node(vm, call))->type()));
}

Completion<Value> read_name(Vm& vm, const NativeCall& call) {
  switch (TRY(this_node(vm, call))->type()) {
    case Node::Type::kText: return vm.string("#text");
    case Node::Type::kComment: return vm.string("#comment");
    case Node::Type::kDocument: return vm.string("#document");
    case Node::Type::kFragment: return vm.string("#document-fragment");
    case Node::Type::kElement: break;
  }
  return read_tag_name(vm, call);
}

Completion<Value> read_is_connected(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(this_node(vm, call))->is_connected());
}

Completion<Value> read_owner_document(Vm& vm, const NativeCall& call) {
  return TRY(this_node(vm, call))->type() == Node::Type::kDocument ? Value::null() : &document_of(vm);
}

Completion<Value> get_root_node(Vm& vm, const NativeCall& call) {
  return const_cast<Node*>(&TRY(this_node(vm, call))->root());
}

Completion<Value> read_text(Vm& vm, const NativeCall& call) {
  const Node* node = TRY(this_node(vm, call));
  const bool has_text = member_name(call) == "nodeValue" ? node->has_data() : node->type() != Node::Type::kDocument;
  return has_text ? text_value(vm, node->text_content()) : Value::null();
}

Completion<Value> write_text(Vm& vm, const NativeCall& call) {
  Node* node = TRY(this_node(vm, call));
  const std::string name = member_name(call);
  if (name == "nodeValue" && !node->has_data()) return Value();
  const bool is_blank = name == "data" ? call.argument(0).is_null() : call.argument(0).is_nullish();
  TRY(node->set_text_content(vm, is_blank ? "" : TRY(shown_text(vm, call.argument(0)))));
  return Value();
}

Completion<Value> has_child_nodes(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(this_node(vm, call))->first_child() != nullptr);
}

Completion<Value> contains(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(this_node(vm, call))->contains(call.argument(0).as<Node>()));
}

Completion<Value> insert_before(Vm& vm, const NativeCall& call) {
  Node* before = call.argument(1).is_nullish() || member_name(call) == "appendChild"
                     ? nullptr
                     : TRY(argument_as<Node>(vm, call.argument(1)));
  TRY(TRY(this_node(vm, call))->insert(vm, *TRY(argument_as<Node>(vm, call.argument(0))), before));
  return call.argument(0);
}

Completion<Value> replace_child(Vm& vm, const NativeCall& call) {
  Node* node = TRY(argument_as<Node>(vm, call.argument(0)));
  TRY(TRY(this_node(vm, call))->replace(vm, *TRY(argument_as<Node>(vm, call.argument(1))), *node));
  return call.argument(1);
}

Completion<Value> remove_child(Vm& vm, const NativeCall& call) {
  TRY(TRY(this_node(vm, call))->replace(vm, *TRY(argument_as<Node>(vm, call.argument(0))), *new_fragment(vm)));
  return call.argument(0);
}

Completion<Node*> copy_of(Vm& vm, const Node& node, bool is_deep) {
  TRY(vm.check_native_stack());
  if (node.type() == Node::Type::kDocument) return vm.unsupported("document.cloneNode");
  if (node.has_data()) return new_data_node(vm, node.type(), node.data());
  Node* copy = node.is_element() ? new_element(vm, node.tag()) : new_fragment(vm);
  copy->set_field("is started", node.field("is started"));
  for (const Node::Attribute& attribute : node.attributes())
    TRY(copy->set_attribute(vm, attribute.name, attribute.value));
  for (const Node* child = node.first_child(); is_deep && child != nullptr; child = child->next()) {
    TRY(copy->insert(vm, *TRY(copy_of(vm, *child, true))));
  }
  return copy;
}

Completion<Value> clone_node(Vm& vm, const NativeCall& call) {
  Node* const copy = TRY(copy_of(vm, *TRY(this_node(vm, call)), to_boolean(vm, call.argument(0))));
  TRY(upgrade_custom_elements(vm, {copy}));
  return copy;
}

Completion<Value> child_list(Vm& vm, const NativeCall& call, std::string_view name) {
  Node* node = TRY(this_node(vm, call));
  if (node->field(name).is_undefined()) {
    node->set_field(name,
                    new_live_list(vm, *node, name == "children" ? LiveList::kChildElements : LiveList::kChildren));
  }
  return node->field(name);
}

Completion<Value> read_children(Vm& vm, const NativeCall& call) { return child_list(vm, call, member_name(call)); }

Completion<Value> read_child_element_count(Vm& vm, const NativeCall& call) {
  return get(vm, TRY(child_list(vm, call, "children")), "length");
}

Completion<Value> add_children(Vm& vm, const NativeCall& call) {
  Node* parent = TRY(this_node(vm, call));
  Node* node = TRY(nodes_as_one(vm, call.arguments));
  const std::string name = member_name(call);
  TRY(name == "replaceChildren" ? parent->replace_all(vm, node)
                                : parent->insert(vm, *node, name == "prepend" ? parent->first_child() : nullptr));
  return Value();
}

// before(), after() and replaceWith().
Completion<Value> add_siblings(Vm& vm, const NativeCall& call) {
  Node* self = TRY(this_node(vm, call));
  Node* parent = self->parent();
  if (parent == nullptr) return Value();
  const std::string name = member_name(call);
  const Step outwards = name == "before" ? &Node::previous : &Node::next;
  Node* anchor = (self->*outwards)();
  const auto is_moved = [&](Value argument) { return argument.is(anchor); };
  while (anchor != nullptr && std::ranges::any_of(call.arguments, is_moved)) anchor = (anchor->*outwards)();
  Node* node = TRY(nodes_as_one(vm, call.arguments));
  if (name == "before") anchor = anchor != nullptr ? anchor->next() : parent->first_child();
  TRY(name == "replaceWith" && self->parent() == parent ? parent->replace(vm, *self, *node)
                                                        : parent->insert(vm, *node, anchor));
  return Value();
}

Completion<Value> remove(Vm& vm, const NativeCall& call) {
  TRY(TRY(this_node(vm, call))->remove(vm));
  return Value();
}

Completion<Value> read_data_length(Vm& vm, const NativeCall& call) {
  return get(vm, text_value(vm, TRY(this_node(vm, call))->data()), "length");
}

Completion<Value> append_data(Vm& vm, const NativeCall& call) {
  Node* node = TRY(this_node(vm, call));
  const std::string more = TRY(shown_text(vm, call.argument(0)));
  TRY(node->set_data(vm, node->data() + more));
  return Value();
}

template <Node::Type kType>
Completion<Value> construct_data_node(Vm& vm, const NativeCall& call) {
  return new_data_node(vm, kType, call.argument(0).is_undefined() ? "" : TRY(shown_text(vm, call.argument(0))));
}

Completion<Value> construct_fragment(Vm& vm, const NativeCall& /*call*/) { return new_fragment(vm); }

// The newer methods stay out of the scope of a handler attribute.
Value new_unscopables(Vm& vm) {
  Object* const names = vm.new_object(nullptr);
  for (const char* name : {"after", "append", "before", "prepend", "remove", "replaceChildren", "replaceWith", "slot"})
    put(vm, names, name, Value::boolean(true));
  return names;
}

constexpr PropertySpec kTypes[] = {constant("ELEMENT_NODE", 1), constant("TEXT_NODE", 3), constant("COMMENT_NODE", 8),
                                   constant("DOCUMENT_NODE", 9), constant("DOCUMENT_FRAGMENT_NODE", 11)};
constexpr ObjectSpec kTypeRows{.properties = kTypes};

constexpr PropertySpec kNodeMembers[] = {
    getter("nodeType", read_type),
    getter("nodeName", read_name),
    getter("isConnected", read_is_connected),
    getter("ownerDocument", read_owner_document),
    getter("parentNode", read_relative<&Node::parent>),
    getter("parentElement", read_element_relative<&Node::parent, &Node::parent>),
    getter("firstChild", read_relative<&Node::first_child>),
    getter("lastChild", read_relative<&Node::last_child>),
    getter("previousSibling", read_relative<&Node::previous>),
    getter("nextSibling", read_relative<&Node::next>),
    getter("childNodes", read_children),
    accepting(accessor("nodeValue", read_text, write_text)),
    accepting(accessor("textContent", read_text, write_text)),
    method("getRootNode", 0, get_root_node),
    method("hasChildNodes", 0, has_child_nodes),
    method("contains", 1, contains),
    method("appendChild", 1, insert_before),
    method("insertBefore", 2, insert_before),
    method("replaceChild", 2, replace_child),
    method("removeChild", 1, remove_child),
    method("cloneNode", 0, clone_node),
};
constexpr PropertySpec kParentRows[] = {
    computed("@@unscopables", new_unscopables).with(kConfigurable),
    getter("children", read_children),
    getter("childElementCount", read_child_element_count),
    getter("firstElementChild", read_element_relative<&Node::first_child, &Node::next>),
    getter("lastElementChild", read_element_relative<&Node::last_child, &Node::previous>),
    open_method("append", 0, add_children),
    open_method("prepend", 0, add_children),
    open_method("replaceChildren", 0, add_children),
};
constexpr PropertySpec kChildRows[] = {
    getter("previousElementSibling", read_element_relative<&Node::previous, &Node::previous>),
    getter("nextElementSibling", read_element_relative<&Node::next, &Node::next>),
    open_method("before", 0, add_siblings),
    open_method("after", 0, add_siblings),
    open_method("replaceWith", 0, add_siblings),
    method("remove", 0, remove),
};
constexpr PropertySpec kDataMembers[] = {accepting(accessor("data", read_text, write_text)),
                                         getter("length", read_data_length), open_method("appendData", 1, append_data)};
constexpr const ObjectSpec* kParentParts[] = {&kQueryMembers};

}  // namespace

constinit const ObjectSpec kParentNodeMembers{.properties = kParentRows, .includes = kParentParts};
constinit const ObjectSpec kChildNodeMembers{.properties = kChildRows};

LOOPCAST_INTERFACE(Node, .parent = &kEventTargetPrototype, .members = kNodeMembers, .statics = kTypes,
                   .mixins = mix(kTypeRows));
LOOPCAST_INTERFACE(CharacterData, .parent = &kNodePrototype, .members = kDataMembers, .mixins = mix(kChildNodeMembers));
LOOPCAST_INTERFACE(Text, .construct = construct_data_node<Node::Type::kText>, .parent = &kCharacterDataPrototype);
LOOPCAST_INTERFACE(Comment, .construct = construct_data_node<Node::Type::kComment>, .parent = &kCharacterDataPrototype);
LOOPCAST_INTERFACE(DocumentFragment, .construct = construct_fragment, .parent = &kNodePrototype,
                   .mixins = mix(kParentNodeMembers));

}  // namespace loopcast
