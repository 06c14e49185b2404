// The interfaces of particular tags. Those without rows are here so that their real members are `unsupported`.

#include "hosts/browser/dom/element.h"
#include "hosts/browser/dom/interaction.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

// A relative URL reads back with the page's address in front.
Completion<Value> read_url(Vm& vm, const NativeCall& call) {
  const std::string url = TRY(this_node(vm, call))->attribute_or(member_name(call));
  return text_value(
      vm, url.empty() || url.starts_with("data:") || url.starts_with("blob:") ? url : "⟨the URL of " + url + "⟩");
}

Completion<Value> read_control_type(Vm& vm, const NativeCall& call) {
  return vm.string(control_type(*TRY(this_node(vm, call))));
}

Completion<Value> read_value(Vm& vm, const NativeCall& call) {
  const Node* control = TRY(this_node(vm, call));
  if (!control->field("value").is_undefined()) return control->field("value");
  if (control->tag() == "textarea") return text_value(vm, control->text_content());
  return text_value(vm,
                    control->attribute_or("value", is_one_of(control_type(*control), "checkbox radio") ? "on" : ""));
}

Completion<Value> write_value(Vm& vm, const NativeCall& call) {
  const std::string text = call.argument(0).is_null() ? "" : TRY(shown_text(vm, call.argument(0)));
  TRY(this_node(vm, call))->set_field("value", text_value(vm, text));
  return Value();
}

Completion<Value> read_checked(Vm& vm, const NativeCall& call) {
  return Value::boolean(is_checked(*TRY(this_node(vm, call))));
}

Completion<Value> write_checked(Vm& vm, const NativeCall& call) {
  set_checked(*TRY(this_node(vm, call)), to_boolean(vm, call.argument(0)));
  return Value();
}

Completion<Value> read_script_text(Vm& vm, const NativeCall& call) {
  return text_value(vm, TRY(this_node(vm, call))->text_content());
}

Completion<Value> read_async(Vm& vm, const NativeCall& call) {
  const Node* script = TRY(this_node(vm, call));
  return Value::boolean(script->attribute("async") != nullptr ||
                        (script->field("is started").is_undefined() && script->field("is in order").is_undefined()));
}

Completion<Value> write_async(Vm& vm, const NativeCall& call) {
  TRY(this_node(vm, call))->set_field("is in order", Value::boolean(!to_boolean(vm, call.argument(0))));
  return write_reflected_flag(vm, call);
}

Completion<Value> request_submit(Vm& vm, const NativeCall& call) {
  TRY(submit_form(vm, *TRY(this_node(vm, call)), call.argument(0).as<Node>()));
  return Value();
}

Completion<Value> construct_image(Vm& vm, const NativeCall& /*call*/) { return new_element(vm, "img"); }

constexpr PropertySpec url_attribute(std::string_view name) {
  return accepting(accessor(name, read_url, write_reflected));
}
constexpr PropertySpec kValueRow = accepting(accessor("value", read_value, write_value));
constexpr PropertySpec kTypeRow = accessor("type", read_control_type, write_reflected);

constexpr PropertySpec kAnchorMembers[] = {url_attribute("href"), reflected("target")};
constexpr PropertySpec kButtonMembers[] = {kTypeRow, reflected("name"), reflected("value"), reflected_flag("disabled")};
constexpr PropertySpec kFormMembers[] = {reflected("name"), method("requestSubmit", 0, request_submit)};
constexpr PropertySpec kImageMembers[] = {url_attribute("src"), reflected("alt")};
constexpr PropertySpec kInputMembers[] = {kTypeRow,
                                          kValueRow,
                                          reflected("name"),
                                          reflected("placeholder"),
                                          reflected_flag("disabled"),
                                          accessor("checked", read_checked, write_checked)};
constexpr PropertySpec kLabelMembers[] = {reflected("htmlFor")};
constexpr PropertySpec kScriptMembers[] = {url_attribute("src"),
                                           reflected("type"),
                                           reflected_flag("defer"),
                                           accessor("async", read_async, write_async),
                                           accessor("text", read_script_text, write_element_text),
                                           accessor("textContent", read_script_text, write_element_text),
                                           accessor("innerText", read_script_text, write_element_text)};
constexpr PropertySpec kTextAreaMembers[] = {kValueRow, reflected("name"), reflected("placeholder"),
                                             reflected_flag("disabled")};
constexpr std::span<const PropertySpec> kNoMembers;

}  // namespace

// clang-format off
#define LOOPCAST_HTML_ELEMENTS(X) \
  X(HTMLAnchorElement, "a", kAnchorMembers) X(HTMLAudioElement, "audio", kNoMembers) \
  X(HTMLBodyElement, "body", kNoMembers) X(HTMLBRElement, "br", kNoMembers) \
  X(HTMLButtonElement, "button", kButtonMembers) X(HTMLCanvasElement, "canvas", kNoMembers) \
  X(HTMLDetailsElement, "details", kNoMembers) X(HTMLDialogElement, "dialog", kNoMembers) \
  X(HTMLDivElement, "div", kNoMembers) X(HTMLFormElement, "form", kFormMembers) \
  X(HTMLHeadElement, "head", kNoMembers) X(HTMLHeadingElement, "h1 h2 h3 h4 h5 h6", kNoMembers) \
  X(HTMLHtmlElement, "html", kNoMembers) X(HTMLIFrameElement, "iframe", kNoMembers) \
  X(HTMLImageElement, "img", kImageMembers) X(HTMLInputElement, "input", kInputMembers) \
  X(HTMLLabelElement, "label", kLabelMembers) X(HTMLLIElement, "li", kNoMembers) \
  X(HTMLLinkElement, "link", kNoMembers) X(HTMLMetaElement, "meta", kNoMembers) \
  X(HTMLOListElement, "ol", kNoMembers) X(HTMLOptionElement, "option", kNoMembers) \
  X(HTMLParagraphElement, "p", kNoMembers) X(HTMLProgressElement, "progress", kNoMembers) \
  X(HTMLScriptElement, "script", kScriptMembers) X(HTMLSelectElement, "select", kNoMembers) \
  X(HTMLSpanElement, "span", kNoMembers) X(HTMLStyleElement, "style", kNoMembers) \
  X(HTMLTableCellElement, "td th", kNoMembers) X(HTMLTableElement, "table", kNoMembers) \
  X(HTMLTableRowElement, "tr", kNoMembers) X(HTMLTableSectionElement, "thead tbody tfoot", kNoMembers) \
  X(HTMLTemplateElement, "template", kNoMembers) X(HTMLTextAreaElement, "textarea", kTextAreaMembers) \
  X(HTMLUListElement, "ul", kNoMembers) X(HTMLVideoElement, "video", kNoMembers)
// clang-format on

#define LOOPCAST_DEFINE(Name, tags, rows) LOOPCAST_INTERFACE(Name, .parent = &kHTMLElementPrototype, .members = rows);
LOOPCAST_HTML_ELEMENTS(LOOPCAST_DEFINE)
#undef LOOPCAST_DEFINE

namespace {

#define LOOPCAST_TAGS(Name, tags, rows) {tags, &k##Name##Prototype},
constexpr std::pair<std::string_view, const ObjectSpec*> kPrototypes[] = {LOOPCAST_HTML_ELEMENTS(LOOPCAST_TAGS)};
#undef LOOPCAST_TAGS

constexpr PropertySpec kImageRows[] = {link("prototype", kHTMLImageElementPrototype).with(kFrozen)};
constexpr ObjectSpec kImage{.name = "Image", .properties = kImageRows, .body = construct_image, .is_constructor = true};

#define LOOPCAST_LINK(Name, tags, rows) link(#Name, k##Name##Constructor),
constexpr PropertySpec kGlobalRows[] = {link("Image", kImage), LOOPCAST_HTML_ELEMENTS(LOOPCAST_LINK)};
#undef LOOPCAST_LINK

}  // namespace

constinit const ObjectSpec kElementGlobals{.properties = kGlobalRows};

Node* new_element(Vm& vm, std::string_view tag) {
  const ObjectSpec* prototype = &kHTMLElementPrototype;
  for (const auto& [tags, candidate] : kPrototypes) {
    if (is_one_of(tag, tags)) prototype = candidate;
  }
  Node* const element = vm.make<Node>(vm.shape_for(*prototype), Node::Type::kElement, tag);
  if (tag == "form") element->show_named_elements(vm);
  return element;
}

}  // namespace loopcast
