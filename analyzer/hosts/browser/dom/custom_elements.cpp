#include "hosts/browser/dom/custom_elements.h"

#include <algorithm>
#include <map>

#include "hosts/run_state.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/web_host.h"
#include "machine/iteration.h"
#include "machine/promise.h"
#include "source/ascii.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(CustomElementRegistry);

namespace {

struct Definition {
  Value constructor;
  Value connected;
  Value disconnected;
  Value attribute_changed;
  std::vector<std::string> observed;
};

struct Registry final : Cell {
  static constexpr std::string_view kSlot = "custom elements";
  void trace(Tracer& tracer) const override {
    for (const auto& [tag, each] : definitions) {
      tracer.visit_all(std::array{each.constructor, each.connected, each.disconnected, each.attribute_changed});
    }
    for (const auto& entry : awaited) tracer.visit(entry.second);
  }
  std::map<std::string, Definition> definitions;
  std::map<std::string, Promise*> awaited;
  Node* upgrading = nullptr;  // What the next call of HTMLElement's constructor gives.
};

const Definition* definition_of(Vm& vm, const std::string& tag) {
  const auto& definitions = run_state<Registry>(vm).definitions;
  return definitions.contains(tag) ? &definitions.at(tag) : nullptr;
}

bool is_custom(const Node& element) { return element.field("is custom").is_true(); }

Completion<void> react(Vm& vm, Value callback, Node& element, Values arguments = {}) {
  if (callback.is_callable()) TRY(WebHost::of(vm).call_back(callback, &element, arguments));
  return {};
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#concept-upgrade-an-element
Completion<void> upgrade(Vm& vm, Node& element, const Definition& definition) {
  if (!element.field("is custom").is_undefined()) return {};
  element.set_field("is custom", Value::boolean(false));
  const std::vector<Node::Attribute> attributes = element.attributes();
  run_state<Registry>(vm).upgrading = &element;
  const bool has_failed = construct(vm, definition.constructor).is_abrupt();
  run_state<Registry>(vm).upgrading = nullptr;
  if (has_failed) return WebHost::of(vm).report_callback_error();
  element.set_field("is custom", Value::boolean(true));
  for (const Node::Attribute& attribute : attributes) TRY(tell_of_attribute(vm, element, attribute.name, std::nullopt));
  return element.is_connected() ? react(vm, definition.connected, element) : Completion<void>();
}

Node::List elements_under(Vm& vm, const Node::List& roots, const auto& is_wanted) {
  Node::List found;
  for (Node* root : roots) {
    for (Node* node = root; node != nullptr; node = node->following(*root)) {
      if (is_wanted(node->tag())) found.push_back(vm.keep(node));
    }
  }
  return found;
}

Completion<std::string> valid_tag(Vm& vm, Value name) {
  std::string tag = TRY(to_utf8(vm, name));
  if (tag.find('-') != std::string::npos && is_ascii_letter(tag[0]) && tag == to_ascii_lower(tag)) return tag;
  return throw_dom_exception(vm, "SyntaxError", "the name is not valid for a custom element");
}

Promise*& promise_for(Vm& vm, const std::string& tag) {
  Promise*& promise = run_state<Registry>(vm).awaited[tag];
  return promise != nullptr ? promise : promise = Promise::make(vm);
}

Completion<Value> define(Vm& vm, const NativeCall& call) {
  const Value constructor = call.argument(1);
  if (!constructor.is_constructor()) return throw_web_type_error(vm, "the class is not a constructor");
  const std::string tag = TRY(valid_tag(vm, call.argument(0)));
  if (!TRY(option(vm, call.argument(2), "extends")).is_undefined())
    return vm.unsupported("customElements.define(name, class, options)");
  auto& definitions = run_state<Registry>(vm).definitions;
  if (std::ranges::any_of(definitions, [&](const auto& entry) {
        return entry.first == tag || entry.second.constructor.is(constructor);
      })) {
    return throw_dom_exception(vm, "NotSupportedError", "it is already defined");
  }
  const Value prototype = TRY(get(vm, constructor, "prototype"));
  Definition definition{constructor, TRY(get(vm, prototype, "connectedCallback")),
                        TRY(get(vm, prototype, "disconnectedCallback")),
                        TRY(get(vm, prototype, "attributeChangedCallback"))};
  Array* observed = vm.new_array();
  if (const Value names = TRY(get(vm, constructor, "observedAttributes")); !names.is_undefined())
    TRY(append_all(vm, *observed, names));
  for (const Value name : observed->elements()) definition.observed.push_back(TRY(to_utf8(vm, name)));

  const Definition& stored = definitions[tag] = std::move(definition);
  promise_for(vm, tag)->fulfill(vm, constructor);
  for (Node* element : elements_under(vm, {&document_of(vm)}, [&](const std::string& each) { return each == tag; })) {
    TRY(upgrade(vm, *element, stored));
  }
  return Value();
}

Completion<Value> get_constructor(Vm& vm, const NativeCall& call) {
  const Definition* definition = definition_of(vm, TRY(to_utf8(vm, call.argument(0))));
  return definition != nullptr ? definition->constructor : Value();
}

Completion<Value> when_defined(Vm& vm, const NativeCall& call) {
  const Completion<std::string> tag = valid_tag(vm, call.argument(0));
  if (!tag.is_abrupt()) return promise_for(vm, tag.value());
  return rejected_promise(vm, TRY(vm.catch_exception()));
}

constexpr PropertySpec kMembers[] = {method("define", 2, define), method("get", 1, get_constructor),
                                     method("whenDefined", 1, when_defined)};

}  // namespace

LOOPCAST_INTERFACE(CustomElementRegistry, .members = kMembers);

Value new_custom_element_registry(Vm& vm) { return new_platform_object(vm, kCustomElementRegistryPrototype); }

// https://html.spec.whatwg.org/multipage/dom.html#html-element-constructors
Completion<Value> construct_html_element(Vm& vm, const NativeCall& call) {
  Registry& registry = run_state<Registry>(vm);
  const auto defined = std::ranges::find_if(registry.definitions, [&](const auto& entry) {
    return call.new_target != nullptr && entry.second.constructor.is(call.new_target);
  });
  if (defined == registry.definitions.end()) return refuse_construction(vm, call);
  Shape* shape = TRY(shape_from_constructor(vm, call.new_target, kHTMLElementPrototype));
  if (Node* element = std::exchange(registry.upgrading, nullptr)) {
    TRY(element->set_prototype_of(vm, shape->prototype()));
    return element;
  }
  Node* element = vm.make<Node>(shape, Node::Type::kElement, defined->first);
  element->set_field("is custom", Value::boolean(true));
  return element;
}

Completion<Node*> create_element(Vm& vm, const std::string& tag) {
  const Definition* definition = definition_of(vm, tag);
  if (definition == nullptr) return new_element(vm, tag);
  // For the parser, whose stack is empty, microtasks run before and after.
  TRY(WebHost::of(vm).clean_up_after_callback());
  const Completion<Object*> made = construct(vm, definition->constructor);
  if (made.is_abrupt()) {
    TRY(WebHost::of(vm).report_callback_error());
    Node* failed = new_element(vm, tag);
    failed->set_field("is custom", Value::boolean(false));
    return failed;
  }
  TRY(WebHost::of(vm).clean_up_after_callback());
  Node* element = made.value()->as<Node>();
  if (element != nullptr && element->first_child() == nullptr && element->attributes().empty()) return element;
  return vm.unsupported("document.createElement('" + tag + "')");
}

Completion<void> tell_custom_elements(Vm& vm, const Node::List& roots, bool are_connected) {
  const auto& definitions = run_state<Registry>(vm).definitions;
  if (definitions.empty()) return {};
  for (Node* element : elements_under(vm, roots, [&](const std::string& tag) { return definitions.contains(tag); })) {
    const Definition& definition = definitions.at(element->tag());
    if (is_custom(*element)) {
      TRY(react(vm, are_connected ? definition.connected : definition.disconnected, *element));
    } else if (are_connected) {
      TRY(upgrade(vm, *element, definition));
    }
  }
  return {};
}

Completion<void> upgrade_custom_elements(Vm& vm, const Node::List& roots) {
  const auto& definitions = run_state<Registry>(vm).definitions;
  if (definitions.empty()) return {};
  for (Node* element : elements_under(vm, roots, [&](const std::string& tag) { return definitions.contains(tag); }))
    TRY(upgrade(vm, *element, definitions.at(element->tag())));
  return {};
}

Completion<void> tell_of_attribute(Vm& vm, Node& element, const std::string& name,
                                   const std::optional<std::string>& old_value) {
  const Definition* definition = is_custom(element) ? definition_of(vm, element.tag()) : nullptr;
  if (definition == nullptr || std::ranges::count(definition->observed, name) == 0) return {};
  const std::string* value = element.attribute(name);
  const std::array<Value, 4> arguments{vm.string(name), old_value ? text_value(vm, *old_value) : Value::null(),
                                       value != nullptr ? text_value(vm, *value) : Value::null(), Value::null()};
  return react(vm, definition->attribute_changed, element, arguments);
}

}  // namespace loopcast
