// https://html.spec.whatwg.org/multipage/dom.html#the-document-object

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/custom_elements.h"
#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/markup.h"
#include "hosts/browser/location.h"
#include "hosts/web/dom_exception.h"
#include "source/ascii.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(MouseEvent);

namespace {

Completion<Value> read_part(Vm& vm, const NativeCall& call) {
  const std::string name = member_name(call);
  return Value::object_or_null(first_element(*TRY(this_node(vm, call)), name == "documentElement" ? "html" : name));
}

Completion<Value> read_active_element(Vm& vm, const NativeCall& call) {
  Node* focused = focused_element(vm);
  return Value::object_or_null(focused != nullptr ? focused : first_element(*TRY(this_node(vm, call)), "body"));
}

Completion<Value> read_title(Vm& vm, const NativeCall& call) {
  const Node* title = first_element(*TRY(this_node(vm, call)), "title");
  return text_value(vm, title != nullptr ? std::string(trim_ascii(title->text_content())) : "");
}

Completion<Value> write_title(Vm& vm, const NativeCall& call) {
  const std::string text = TRY(shown_text(vm, call.argument(0)));
  const Node* document = TRY(this_node(vm, call));
  Node* head = first_element(*document, "head");
  if (first_element(*document, "title") == nullptr && head != nullptr) TRY(head->insert(vm, *new_element(vm, "title")));
  if (Node* title = first_element(*document, "title")) TRY(title->set_text_content(vm, text));
  return Value();
}

Completion<Value> create_by_tag(Vm& vm, const NativeCall& call) {
  const std::string tag = to_ascii_lower(TRY(to_utf8(vm, call.argument(0))));
  if (tag.empty() || !is_ascii_letter(tag[0]) || tag.find_first_of(" />") != std::string::npos) {
    return throw_dom_exception(vm, "InvalidCharacterError", "the tag is not valid");
  }
  return create_element(vm, tag);
}

template <Node::Type kType>
Completion<Value> create_data_node(Vm& vm, const NativeCall& call) {
  return new_data_node(vm, kType, TRY(shown_text(vm, call.argument(0))));
}

Completion<Value> create_fragment(Vm& vm, const NativeCall& /*call*/) { return new_fragment(vm); }

Completion<Value> create_event(Vm& vm, const NativeCall& call) {
  const std::string kind = to_ascii_lower(TRY(to_utf8(vm, call.argument(0))));
  const bool is_mouse = kind.starts_with("mouseevent");
  if (!is_mouse && !is_one_of(kind, "event events htmlevents customevent"))
    return vm.unsupported("document.createEvent('" + kind + "')");
  const ObjectSpec& other = kind == "customevent" ? kCustomEventConstructor : kEventConstructor;
  return construct(vm, vm.builtin(is_mouse ? kMouseEventConstructor : other), {vm.string("")});
}

// Only whole elements, while the page is being parsed.
Completion<Value> write(Vm& vm, const NativeCall& call) {
  std::string html;
  for (const Value part : call.arguments) html += TRY(shown_text(vm, part));
  PageLoader& page = BrowserHost::of(vm).page();
  Node* parent = page.insertion_parent();
  if (parent == nullptr) return vm.unsupported("document.write");
  for (Node* node : TRY(fragment_from_html(vm, member_name(call) == "writeln" ? html + "\n" : html))->children()) {
    if (node->tag() == "script" && node->attribute("src") != nullptr)
      return vm.unsupported("document.write('<script src>')");
    node->set_field("is started", Value());
    TRY(parent->insert(vm, *node));
  }
  return Value();
}

Completion<Value> give_true(Vm& /*vm*/, const NativeCall& /*call*/) { return Value::boolean(true); }

constexpr PropertySpec kMembers[] = {
    field("readyState"),
    field("currentScript"),
    field("defaultView"),
    field("hidden"),
    field("visibilityState"),
    getter("documentElement", read_part),
    getter("head", read_part),
    getter("body", read_part),
    getter("activeElement", read_active_element),
    getter("URL", give_unknown_string),
    accepting(accessor("title", read_title, write_title)),
    method("createElement", 1, create_by_tag),
    open_method("createTextNode", 1, create_data_node<Node::Type::kText>),
    open_method("createComment", 1, create_data_node<Node::Type::kComment>),
    method("createDocumentFragment", 0, create_fragment),
    method("createEvent", 1, create_event),
    method("hasFocus", 0, give_true),
    open_method("write", 0, write),
    open_method("writeln", 0, write),
    handler("onreadystatechange"),
    handler("onvisibilitychange"),
};

}  // namespace

LOOPCAST_INTERFACE(Document, .construct = construction_is_unsupported, .parent = &kNodePrototype, .members = kMembers,
                   .mixins = mix(kParentNodeMembers, kGlobalEventHandlers));
LOOPCAST_INTERFACE(HTMLDocument, .parent = &kDocumentPrototype);

Node* new_document(Vm& vm) {
  Node* document = vm.make<Node>(vm.shape_for(kHTMLDocumentPrototype), Node::Type::kDocument);
  document->set_field("readyState", vm.string("loading"));
  document->set_field("currentScript", Value::null());
  document->set_field("defaultView", vm.global());
  document->set_field("hidden", Value::boolean(false));
  document->set_field("visibilityState", vm.string("visible"));
  put(vm, document, "location", vm.builtin(kLocation), kEnumerable);
  return document;
}

}  // namespace loopcast
