// querySelector and its kin.

#include "hosts/browser/dom/queries.h"

#include <algorithm>
#include <set>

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
  if (element_by_id(*root, id) == nullptr && !id.empty()) {
    const bool is_plain = is_ascii_letter(id[0]) && id.find_first_of(" .:[]#") == std::string::npos;
    TRY(assume(vm, *root, is_plain ? "#" + id : "[id=\"" + id + "\"]"));
  }
  return Value::object_or_null(element_by_id(*root, id));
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

Node* element_by_id(const Node& root, std::string_view id) {
  for (Node* node = root.first_child(); node != nullptr && !id.empty(); node = node->following(root)) {
    if (const std::string* value = node->attribute("id"); value != nullptr && *value == id) return node;
  }
  return nullptr;
}

}  // namespace loopcast
