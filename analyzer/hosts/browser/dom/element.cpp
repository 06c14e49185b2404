// https://dom.spec.whatwg.org/#interface-element and https://html.spec.whatwg.org/multipage/dom.html#htmlelement

#include "hosts/browser/dom/element.h"

#include "hosts/browser/dom/attribute_views.h"
#include "hosts/browser/dom/custom_elements.h"
#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/markup.h"
#include "hosts/browser/dom/selectors.h"
#include "hosts/web/dom_exception.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

std::string reflected_name(const NativeCall& call) {
  const std::string name = member_name(call);
  if (name == "className" || name == "classList") return "class";
  return name == "htmlFor" ? "for" : to_ascii_lower(name);
}

Completion<std::string> attribute_name(Vm& vm, const NativeCall& call) {
  return to_ascii_lower(TRY(to_utf8(vm, call.argument(0))));
}

Completion<Value> read_local_name(Vm& vm, const NativeCall& call) { return vm.string(TRY(this_node(vm, call))->tag()); }

Completion<Value> get_attribute(Vm& vm, const NativeCall& call) {
  const std::string name = TRY(attribute_name(vm, call));
  const std::string* value = TRY(this_node(vm, call))->attribute(name);
  return value != nullptr ? text_value(vm, *value) : Value::null();
}

Completion<Value> has_attribute(Vm& vm, const NativeCall& call) {
  return Value::boolean(!TRY(get_attribute(vm, call)).is_null());
}

Completion<Value> set_attribute(Vm& vm, const NativeCall& call) {
  if (call.arguments.size() < 2) return throw_web_type_error(vm, "setAttribute needs two arguments");
  const std::string name = TRY(attribute_name(vm, call));
  if (split_tokens(name) != std::vector{name})
    return throw_dom_exception(vm, "InvalidCharacterError", "the name is not valid");
  TRY(TRY(this_node(vm, call))->set_attribute(vm, name, TRY(shown_text(vm, call.argument(1)))));
  return Value();
}

Completion<Value> remove_attribute(Vm& vm, const NativeCall& call) {
  TRY(TRY(this_node(vm, call))->set_attribute(vm, TRY(attribute_name(vm, call)), std::nullopt));
  return Value();
}

Completion<Value> toggle_attribute(Vm& vm, const NativeCall& call) {
  Node* element = TRY(this_node(vm, call));
  const std::string name = TRY(attribute_name(vm, call));
  const bool is_present = element->attribute(name) != nullptr;
  const bool is_wanted = call.argument(1).is_undefined() ? !is_present : to_boolean(vm, call.argument(1));
  if (is_wanted != is_present)
    TRY(element->set_attribute(vm, name, is_wanted ? std::optional<std::string>("") : std::nullopt));
  return Value::boolean(is_wanted);
}

Completion<Value> get_attribute_names(Vm& vm, const NativeCall& call) {
  Array* names = vm.new_array();
  for (const Node::Attribute& attribute : TRY(this_node(vm, call))->attributes())
    names->push(vm.string(attribute.name));
  return names;
}

template <Value (*kMake)(Vm&, Node&)>
Completion<Value> read_view(Vm& vm, const NativeCall& call) {
  Node* element = TRY(this_node(vm, call));
  const std::string name = member_name(call);
  if (element->field(name).is_undefined()) element->set_field(name, kMake(vm, *element));
  return element->field(name);
}

Completion<Value> read_html(Vm& vm, const NativeCall& call) {
  const Node* element = TRY(this_node(vm, call));
  return text_value(vm, TRY(member_name(call) == "innerHTML" ? inner_html(vm, *element) : outer_html(vm, *element)));
}

Completion<Value> write_html(Vm& vm, const NativeCall& call) {
  Node* element = TRY(this_node(vm, call));
  const std::string html = call.argument(0).is_null() ? "" : TRY(shown_text(vm, call.argument(0)));
  if (member_name(call) == "outerHTML") {
    if (element->parent() != nullptr) TRY(element->parent()->replace(vm, *element, *TRY(fragment_from_html(vm, html))));
  } else if (is_one_of(element->tag(), "script style")) {
    TRY(element->set_text_content(vm, html));
  } else if (element->tag() != "template") {
    TRY(element->replace_all(vm, TRY(fragment_from_html(vm, html))));
    TRY(upgrade_custom_elements(vm, element->children()));
  }
  return Value();
}

Completion<Value> insert_adjacent(Vm& vm, const NativeCall& call) {
  Node* element = TRY(this_node(vm, call));
  const std::string where = to_ascii_lower(TRY(to_utf8(vm, call.argument(0))));
  if (!is_one_of(where, "beforebegin afterbegin beforeend afterend"))
    return throw_dom_exception(vm, "SyntaxError", "there is no such position");
  const std::string name = member_name(call);
  Node* node = TRY(name == "insertAdjacentHTML" ? fragment_from_html(vm, TRY(shown_text(vm, call.argument(1))))
                                                : nodes_as_one(vm, std::array{call.argument(1)}));
  Node* parent = where == "beforebegin" || where == "afterend" ? element->parent() : element;
  if (parent == nullptr) return Value::null();
  Node* before = where == "beforebegin" ? element : where == "afterend" ? element->next() : element->first_child();
  const Node::List parsed = name == "insertAdjacentHTML" ? node->children() : Node::List();
  TRY(parent->insert(vm, *node, where == "beforeend" ? nullptr : before));
  TRY(upgrade_custom_elements(vm, parsed));
  return name == "insertAdjacentElement" ? node : Value();
}

Completion<Value> closest(Vm& vm, const NativeCall& call) {
  const SelectorList selectors = TRY(parse_selectors(vm, TRY(to_utf8(vm, call.argument(0)))));
  Node* node = TRY(this_node(vm, call));
  while (node != nullptr && !TRY(matches(vm, *node, selectors))) node = node->parent();
  return Value::object_or_null(node);
}

Completion<Value> matches_selector(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(closest(vm, call)).is(call.this_value));
}

Completion<Value> get_bounding_client_rect(Vm& vm, const NativeCall& /*call*/) {
  return Unknown::make(vm, UnknownType::kObject, "getBoundingClientRect()");
}

// How the text of nested elements and runs of white space read depends on layout.
Completion<Value> read_inner_text(Vm& vm, const NativeCall& call) {
  const Node* element = TRY(this_node(vm, call));
  const std::string text = element->text_content();
  const Node* child = element->first_child();
  const bool is_plain = child == element->last_child() && (child == nullptr || child->has_data()) &&
                        trim_ascii(text) == text && text.find('\n') == std::string::npos &&
                        text.find("  ") == std::string::npos;
  return is_plain || !element->is_connected() ? text_value(vm, text) : give_unknown_string(vm, call);
}

Completion<Value> write_inner_text(Vm& vm, const NativeCall& call) {
  const std::string text = call.argument(0).is_null() ? "" : TRY(shown_text(vm, call.argument(0)));
  Node* const lines = new_fragment(vm);
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    if (end > begin)
      TRY(lines->insert(vm, *TRY(new_data_node(vm, Node::Type::kText, text.substr(begin, end - begin)))));
    if (end < text.size()) TRY(lines->insert(vm, *new_element(vm, "br")));
    begin = end + 1;
  }
  TRY(TRY(this_node(vm, call))->replace_all(vm, lines));
  return Value();
}

Completion<Value> click(Vm& vm, const NativeCall& call) {
  TRY(click_by_script(vm, *TRY(this_node(vm, call))));
  return Value();
}

Completion<Value> focus(Vm& vm, const NativeCall& call) {
  Node* element = TRY(this_node(vm, call));
  if (is_focusable(*element)) TRY(move_focus(vm, element));
  return Value();
}

Completion<Value> blur(Vm& vm, const NativeCall& call) {
  if (TRY(this_node(vm, call)) == focused_element(vm)) TRY(move_focus(vm, nullptr));
  return Value();
}

Completion<Value> read_tab_index(Vm& vm, const NativeCall& call) {
  const Node* element = TRY(this_node(vm, call));
  const std::string text =
      element->attribute_or("tabindex", is_one_of(element->tag(), "a button input select textarea") ? "0" : "-1");
  return Value::integer(TRY(to_int32(vm, vm.string(text))));
}

constexpr PropertySpec layout_number(std::string_view name) { return getter(name, give_unknown_number); }

constexpr PropertySpec kElementMembers[] = {
    getter("tagName", read_tag_name),
    getter("localName", read_local_name),
    reflected("id"),
    reflected("className"),
    accessor("classList", read_view<new_class_list>, write_reflected),
    method("getAttribute", 1, get_attribute),
    method("hasAttribute", 1, has_attribute),
    open_method("setAttribute", 2, set_attribute),
    method("removeAttribute", 1, remove_attribute),
    method("toggleAttribute", 1, toggle_attribute),
    method("getAttributeNames", 0, get_attribute_names),
    accepting(accessor("innerHTML", read_html, write_html)),
    accepting(accessor("outerHTML", read_html, write_html)),
    open_method("insertAdjacentHTML", 2, insert_adjacent),
    open_method("insertAdjacentText", 2, insert_adjacent),
    method("insertAdjacentElement", 2, insert_adjacent),
    method("closest", 1, closest),
    method("matches", 1, matches_selector),
    method("getBoundingClientRect", 0, get_bounding_client_rect),
    layout_number("clientWidth"),
    layout_number("clientHeight"),
    layout_number("scrollWidth"),
    layout_number("scrollHeight"),
};
constexpr PropertySpec kHtmlMembers[] = {
    reflected("title"),
    reflected("lang"),
    reflected("dir"),
    reflected_flag("hidden"),
    accessor("tabIndex", read_tab_index, write_reflected),
    getter("dataset", read_view<new_dataset>),
    accepting(accessor("style", read_view<new_style>, write_reflected)),
    accepting(accessor("innerText", read_inner_text, write_inner_text)),
    method("click", 0, click),
    method("focus", 0, focus),
    method("blur", 0, blur),
    layout_number("offsetWidth"),
    layout_number("offsetHeight"),
    layout_number("offsetLeft"),
    layout_number("offsetTop"),
};

}  // namespace

LOOPCAST_INTERFACE(Element, .parent = &kNodePrototype, .members = kElementMembers,
                   .mixins = mix(kParentNodeMembers, kChildNodeMembers));
LOOPCAST_INTERFACE(HTMLElement, .construct = construct_html_element, .parent = &kElementPrototype,
                   .members = kHtmlMembers, .mixins = mix(kGlobalEventHandlers));

Completion<Value> read_tag_name(Vm& vm, const NativeCall& call) {
  return vm.string(to_ascii_upper(TRY(this_node(vm, call))->tag()));
}

Completion<Value> write_element_text(Vm& vm, const NativeCall& call) {
  TRY(TRY(this_node(vm, call))
          ->set_text_content(vm, call.argument(0).is_null() ? "" : TRY(shown_text(vm, call.argument(0)))));
  return Value();
}

Completion<Value> read_reflected(Vm& vm, const NativeCall& call) {
  return text_value(vm, TRY(this_node(vm, call))->attribute_or(reflected_name(call)));
}

Completion<Value> write_reflected(Vm& vm, const NativeCall& call) {
  TRY(TRY(this_node(vm, call))->set_attribute(vm, reflected_name(call), TRY(shown_text(vm, call.argument(0)))));
  return Value();
}

Completion<Value> read_reflected_flag(Vm& vm, const NativeCall& call) {
  return Value::boolean(TRY(this_node(vm, call))->attribute(reflected_name(call)) != nullptr);
}

Completion<Value> write_reflected_flag(Vm& vm, const NativeCall& call) {
  const bool is_set = to_boolean(vm, call.argument(0));
  TRY(TRY(this_node(vm, call))
          ->set_attribute(vm, reflected_name(call), is_set ? std::optional<std::string>("") : std::nullopt));
  return Value();
}

}  // namespace loopcast
