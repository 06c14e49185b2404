// querySelector and its kin.

#include "hosts/browser/dom/queries.h"

#include <algorithm>
#include <set>

#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/node_list.h"
#include "hosts/browser/dom/selectors.h"
#include "hosts/run_state.h"
#include "hosts/runtime_host.h"
#include "source/ascii.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

// Puzzles about bubbling name their elements after how they nest. The outermost come first.
constexpr std::string_view kNestingWords[] = {"grandparent", "outer parent father container wrapper", "middle",
                                              "inner child son"};

struct AssumedElements final : Cell {
  static constexpr std::string_view kSlot = "assumed elements";
  void trace(Tracer& tracer) const override { tracer.visit_all(by_depth); }
  std::set<std::string> selectors;  // Each is assumed once, so an element that was removed stays away.
  std::array<Node*, std::size(kNestingWords)> by_depth{};
};

std::string name_of(const Node& element) {
  if (const std::string* id = element.attribute("id")) return "#" + *id;
  const std::string* classes = element.attribute("class");
  return classes != nullptr ? "." + *classes : "<" + element.tag() + ">";
}

// Null if the selector asks for more than a tag and attributes.
Completion<Node*> element_for(Vm& vm, const CompoundSelector& selector) {
  const bool has_tag = !selector.parts.empty() && selector.parts[0].kind == SimpleSelector::Kind::kTag;
  Node* element = new_element(vm, has_tag ? selector.parts[0].name : "div");
  for (const SimpleSelector& part : selector.parts) {
    if (part.kind == SimpleSelector::Kind::kPseudoClass) return nullptr;
    if (part.kind == SimpleSelector::Kind::kTag) continue;
    const std::string* others = element->attribute(part.name);
    TRY(element->set_attribute(vm, part.name, others != nullptr ? *others + " " + part.value : part.value));
  }
  return element;
}

Completion<void> place_by_name(Vm& vm, Node& element, Node& body) {
  auto& by_depth = run_state<AssumedElements>(vm).by_depth;
  const std::string name = to_ascii_lower(name_of(element).substr(1));
  const auto* words = std::ranges::find_if(kNestingWords, [&](std::string_view list) { return is_one_of(name, list); });
  if (words == std::end(kNestingWords)) return body.insert(vm, element);
  by_depth[words - kNestingWords] = &element;
  Node* parent = &body;
  for (Node* nested : by_depth) {
    if (nested == nullptr) continue;
    if (nested->parent() != parent) TRY(parent->insert(vm, *nested));
    parent = nested;
  }
  return {};
}

// Adds what is missing for `selector` to match under `root`.
Completion<void> assume(Vm& vm, Node& root, const std::string& selector) {
  DomState& dom = run_state<DomState>(vm);
  Node* body = first_element(document_of(vm), "body");
  const bool is_bare = RuntimeHost::of(vm).subject().form() != Subject::Form::kPage && !dom.has_own_markup;
  const bool is_whole_page = root.contains(body);
  if (!is_bare || body == nullptr || !(is_whole_page || root.field("is assumed").is_true())) return {};
  if (!run_state<AssumedElements>(vm).selectors.insert(selector).second) return {};

  const ComplexSelector path = TRY(parse_selectors(vm, selector)).front();
  Node* parent = is_whole_page ? body : &root;
  for (const CompoundSelector& step : path) {
    Node* element = parent;
    while (element != nullptr && !TRY(matches(vm, *element, {{step}}))) element = element->following(*parent);
    if (element == nullptr) {
      element = TRY(element_for(vm, step));
      if (element == nullptr) return {};
      element->set_field("is assumed", Value::boolean(true));
      TRY(parent == body ? place_by_name(vm, *element, *body) : parent->insert(vm, *element));
      dom.has_own_markup = false;
    }
    parent = element;
  }
  namespace words = messages::browser;
  vm.report({Severity::kNote, "assumed-element", say(words::kAssumedElement, selector, name_of(*parent->parent())),
             vm.current_site().span, say(words::kAssumedElementHelp)},
            true);
  return {};
}

Node* first_under(Vm& vm, const Node& root, const auto& is_wanted) {
  Node* node = root.first_child();
  for (; node != nullptr && !is_wanted(*node); node = node->following(root)) vm.charge(1);
  return node;
}

bool is_known_by_name(const Node& element) { return element.tag() == "form" || element.tag() == "img"; }

Completion<Node*> control_by_name(Vm& vm, const Node& form, const std::string& name) {
  Node* found = nullptr;
  for (Node* node = form.first_child(); node != nullptr && !name.empty(); node = node->following(form)) {
    TRY(vm.spend());
    if (!is_control(*node) || (node->attribute_or("name") != name && node->attribute_or("id") != name)) continue;
    if (std::exchange(found, node) != nullptr) return vm.unsupported("RadioNodeList");
  }
  return found;
}

Completion<Value> query_selector(Vm& vm, const NativeCall& call) {
  return Value::object_or_null(TRY(find_or_assume(vm, *TRY(this_node(vm, call)), TRY(to_utf8(vm, call.argument(0))))));
}

Completion<Value> query_selector_all(Vm& vm, const NativeCall& call) {
  Node* root = TRY(this_node(vm, call));
  const std::string selector = TRY(to_utf8(vm, call.argument(0)));
  TRY(find_or_assume(vm, *root, selector));
  return new_static_list(vm, TRY(select_all(vm, *root, selector)));
}

Completion<Value> get_element_by_id(Vm& vm, const NativeCall& call) {
  Node* root = TRY(this_node(vm, call));
  const std::string id = TRY(to_utf8(vm, call.argument(0)));
  if (element_by_id(vm, *root, id) == nullptr && !id.empty()) {
    const bool is_plain = is_ascii_letter(id[0]) && id.find_first_of(" .:[]#") == std::string::npos;
    TRY(assume(vm, *root, is_plain ? "#" + id : "[id=\"" + id + "\"]"));
  }
  return Value::object_or_null(element_by_id(vm, *root, id));
}

Completion<Value> get_elements(Vm& vm, const NativeCall& call) {
  Node* root = TRY(this_node(vm, call));
  std::string selector = TRY(to_utf8(vm, call.argument(0)));
  if (member_name(call) == "getElementsByClassName") {
    for (const std::string& name : split_tokens(std::exchange(selector, ""))) selector += "." + name;
  }
  TRY(find_or_assume(vm, *root, selector));
  return new_live_list(vm, *root, LiveList::kMatching, selector);
}

// The lists of names leave each of these only to the interfaces that have it.
constexpr PropertySpec kRows[] = {
    method("querySelector", 1, query_selector),        method("querySelectorAll", 1, query_selector_all),
    method("getElementById", 1, get_element_by_id),    method("getElementsByTagName", 1, get_elements),
    method("getElementsByClassName", 1, get_elements),
};

}  // namespace

constinit const ObjectSpec kQueryMembers{.properties = kRows};

Completion<Node*> find_or_assume(Vm& vm, Node& root, const std::string& selector) {
  if (TRY(select_all(vm, root, selector, 1)).empty()) TRY(assume(vm, root, selector));
  const Node::List found = TRY(select_all(vm, root, selector, 1));
  return found.empty() ? nullptr : found.front();
}

Node* element_by_id(Vm& vm, const Node& root, std::string_view id) {
  const auto& by_id = run_state<DomState>(vm).by_id;
  const auto known = by_id.find(id);
  if (known == by_id.end() || id.empty()) return nullptr;
  const auto has_id = [&](const Node& node) { return node.attribute_or("id") == id; };
  if (known->second == nullptr) return first_under(vm, root, has_id);
  return has_id(*known->second) && root.contains(known->second) ? known->second : nullptr;
}

Node* element_by_name(Vm& vm, std::string_view name) {
  if (!run_state<DomState>(vm).names.contains(name)) return nullptr;
  return first_under(vm, document_of(vm),
                     [&](const Node& node) { return is_known_by_name(node) && node.attribute_or("name") == name; });
}

void index_attribute(Vm& vm, Node& element, std::string_view name, const std::string& value) {
  if (name == "id") {
    Node*& holder = run_state<DomState>(vm).by_id.try_emplace(value, &element).first->second;
    if (holder != &element) holder = nullptr;
  } else if (name == "name" && is_known_by_name(element) && !value.empty()) {
    run_state<DomState>(vm).names.insert(value);
    document_of(vm).show_named_elements(vm);
  }
}

Completion<MaybeDescriptor> Node::get_own_property(Vm& vm, PropertyKey key) {
  Node* found = nullptr;
  if (tag_ == "form" && !key.is_symbol()) {
    if (key.is_index()) return vm.unsupported("form[index]");
    found = TRY(control_by_name(vm, *this, key.utf8()));
  } else if (type_ == Type::kDocument && key.is_name()) {
    found = element_by_name(vm, key.utf8());
  }
  if (found == nullptr) return EventTarget::get_own_property(vm, key);
  return PropertyDescriptor::data(found, kConfigurable);
}

}  // namespace loopcast
