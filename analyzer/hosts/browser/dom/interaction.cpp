#include "hosts/browser/dom/interaction.h"

#include <algorithm>
#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/attribute_views.h"
#include "hosts/browser/dom/queries.h"
#include "hosts/browser/location.h"
#include "hosts/run_state.h"
#include "hosts/web/fetch.h"
#include "machine/made_source.h"
#include "source/ascii.h"
#include "source/messages/browser.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(FocusEvent);
LOOPCAST_DECLARE_INTERFACE(SubmitEvent);

namespace {

constexpr JobKind kImageLoad{Queue::kTask, "img.src"};
constexpr JobKind kFollowLink{Queue::kTask, "popstate"};

bool is_checkable(const Node& element) { return is_one_of(control_type(element), "checkbox radio"); }

bool has_activation_behaviour(const Node& node) {
  return is_one_of(node.tag(), "input button label summary") ||
         (node.tag() == "a" && node.attribute("href") != nullptr);
}

Abrupt refuse_navigation(Vm& vm) {
  return vm.unsupported(say(messages::browser::kNavigation), say(messages::browser::kNavigationHelp));
}

Node* checked_in_group(const Node& radio) {
  const Node& root = radio.root();
  for (Node* node = root.first_child(); node != nullptr; node = node->following(root)) {
    const bool is_of_group = control_type(*node) == "radio" && radio.attribute("name") != nullptr &&
                             node->attribute_or("name") == radio.attribute_or("name");
    if (is_of_group && is_checked(*node)) return node;
  }
  return nullptr;
}

Completion<void> activate_label(Vm& vm, const Node& label, const Node& target, bool is_trusted) {
  const std::string* id = label.attribute("for");
  Node* control = id != nullptr ? element_by_id(vm, label.root(), *id) : label.first_child();
  while (id == nullptr && control != nullptr && !is_control(*control)) control = control->following(label);
  if (control == nullptr || control->contains(&target) || is_disabled(*control)) return {};
  vm.keep(control);
  if (!is_trusted) return click_by_script(vm, *control);
  if (is_focusable(*control)) TRY(move_focus(vm, control));
  return control->fire(vm, new_mouse_event(vm, "click", true));
}

Completion<void> reset_form(Vm& vm, Node& form) {
  if (!TRY(form.dispatch(vm, *new_event(vm, "reset", {true, true})))) return {};
  for (Node* node = form.first_child(); node != nullptr; node = node->following(form)) {
    for (const char* name : {"value", "checked"}) node->set_field(name, {});
  }
  return {};
}

bool has_constraints(const Node& form) {
  for (const Node* node = form.first_child(); node != nullptr; node = node->following(form)) {
    const auto constrains = [](const Node::Attribute& attribute) {
      return is_one_of(attribute.name, "required pattern min max step");
    };
    if (is_control(*node) &&
        (std::ranges::any_of(node->attributes(), constrains) || is_one_of(control_type(*node), "email url")))
      return true;
  }
  return false;
}

// https://html.spec.whatwg.org/multipage/input.html#input-activation-behavior
Completion<void> activate(Vm& vm, Node& element, Node& target, const Event& event) {
  if (element.tag() == "label") return activate_label(vm, element, target, event.is_trusted);
  if (element.tag() == "summary") {
    Node* const details = element.parent();
    if (details == nullptr || details->tag() != "details") return {};
    return details->set_attribute(
        vm, "open", details->attribute("open") != nullptr ? std::nullopt : std::optional<std::string>(""));
  }
  if (element.tag() == "a") {
    const std::string url = element.attribute_or("href");
    if (url.starts_with("javascript:void") || url == "javascript:;") return {};
    if (!url.starts_with('#')) return refuse_navigation(vm);
    if (!BrowserHost::of(vm).quirks().follows_links_in_task) return go_to_fragment(vm, url);
    const auto follow = [](Vm& machine, Values values) {
      return go_to_fragment(machine, values[0].as_string()->utf8());
    };
    return BrowserHost::of(vm).post(TaskSource::kOther, new_step(vm, kFollowLink, follow, {vm.string(url)}));
  }
  if (!element.is_connected() || is_disabled(element)) return {};
  if (is_checkable(element)) {
    TRY(element.fire(vm, "input", {.bubbles = true}));
    return element.fire(vm, "change", {.bubbles = true});
  }
  Node* form = element.parent();
  while (form != nullptr && form->tag() != "form") form = form->parent();
  if (form != nullptr && control_type(element) == "reset") return reset_form(vm, *form);
  return form != nullptr && control_type(element) == "submit" ? submit_form(vm, *form, &element) : Completion<void>();
}

Completion<void> fire_focus_events(Vm& vm, Node& target, Node* other, std::string_view type,
                                   std::string_view bubbling) {
  for (const std::string_view each : {type, bubbling}) {
    // A listener may have moved the focus on.
    if (each == "focusin" && focused_element(vm) != &target) break;
    TRY(target.fire(vm, new_event(vm, each, {.bubbles = each == bubbling}, kFocusEventPrototype,
                                  {{"relatedTarget", Value::object_or_null(other)}})));
  }
  return {};
}

// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
Completion<void> compile_handler(Vm& vm, Node& element, const std::string& name, const Site& site) {
  const std::string type = name.substr(2);
  const bool is_of_window =
      element.tag() == "body" && is_one_of(type, "load error message hashchange pageshow unhandledrejection");
  EventTarget& target = is_of_window ? static_cast<EventTarget&>(BrowserHost::of(vm).window()) : element;
  const std::string* code = element.attribute(name);
  if (code == nullptr) return target.set_handler(vm, type, Value::null());
  TRY(charge_for_source(vm, *code));
  // The members of the element and of the document are in its scope.
  const std::string scopes = is_of_window ? "" : "with (this.ownerDocument) with (this) ";
  const Compiled compiled = compile_dynamic_function(
      "function", "", scopes + "return function " + name + "(event) {\n" + *code + "\n};", site);
  if (compiled.error && compiled.error->code == "syntax-error") {
    vm.report({Severity::kWarning, "syntax-error", compiled.error->message, site.span});
    return {};
  }
  return target.set_handler(vm, type, TRY(call(vm, TRY(run_compiled(vm, compiled)), &element)));
}

// Whether the bytes are a picture is not known, so even a data: URL may go either way.
Completion<void> load_image(Vm& vm, Node& image) {
  BrowserHost& host = BrowserHost::of(vm);
  const auto finish = [](Vm& machine, Values values) -> Completion<void> {
    Node& element = *values[0].as<Node>();
    const bool is_latest = element.field("loading").is(values[1]);
    if (is_latest && (element.has_listener("load") || element.has_listener("error"))) {
      TRY(element.fire(machine, TRY(request(machine, "image")).response != nullptr ? "load" : "error"));
    }
    BrowserHost::of(machine).page().end_resource();
    return {};
  };
  host.page().begin_resource();
  image.set_field("loading", vm.new_object());
  const bool is_local = find_local_resource(vm, image.attribute_or("src")).has_value();
  return host.post(is_local ? TaskSource::kBlob : TaskSource::kNetwork,
                   new_step(vm, kImageLoad, finish, {&image, image.field("loading")}));
}

}  // namespace

Completion<bool> dispatch_click(Vm& vm, Node& target, Event& event) {
  Node* element = &target;
  while (element != nullptr && !has_activation_behaviour(*element))
    element = event.bubbles ? element->parent() : nullptr;
  if (element == nullptr) return target.EventTarget::dispatch(vm, event);

  // The listeners see the box already changed, and cancelling changes it back.
  const bool is_radio = control_type(*vm.keep(element)) == "radio";
  const bool was_checked = is_checked(*element);
  Node* const previous = is_radio ? checked_in_group(*element) : nullptr;
  if (previous != nullptr) vm.keep(previous);
  if (is_checkable(*element)) set_checked(*element, is_radio || !was_checked);
  if (TRY(target.EventTarget::dispatch(vm, event))) {
    if (!is_radio || !was_checked) TRY(activate(vm, *element, target, event));
    return true;
  }
  if (is_checkable(*element)) set_checked(*element, was_checked);
  if (previous != nullptr) set_checked(*previous, true);
  return false;
}

Completion<void> click_by_script(Vm& vm, Node& element) {
  if (is_disabled(element) || element.field("is clicking").is_true()) return {};
  element.set_field("is clicking", Value::boolean(true));
  TRY(element.fire(vm, new_mouse_event(vm, "click", false)));
  element.set_field("is clicking", Value::boolean(false));
  return {};
}

Completion<void> submit_form(Vm& vm, Node& form, Node* submitter) {
  if (!form.is_connected() || form.field("is submitting").is_true()) return {};
  if (form.attribute("novalidate") == nullptr && has_constraints(form)) return vm.unsupported("validating a form");
  Event* event =
      new_event(vm, "submit", {true, true}, kSubmitEventPrototype, {{"submitter", Value::object_or_null(submitter)}});
  form.set_field("is submitting", Value::boolean(true));
  if (TRY(form.dispatch(vm, *event))) return refuse_navigation(vm);
  form.set_field("is submitting", Value::boolean(false));
  return {};
}

bool is_control(const Node& node) { return is_one_of(node.tag(), "button input select textarea"); }

std::string control_type(const Node& element) {
  if (!is_one_of(element.tag(), "input button")) return {};
  return to_ascii_lower(element.attribute_or("type", element.tag() == "input" ? "text" : "submit"));
}

bool is_disabled(const Node& element) {
  if (!is_control(element)) return false;
  for (const Node* node = &element; node->parent() != nullptr && node->tag() != "legend"; node = node->parent()) {
    if (node->parent()->tag() == "fieldset" && node->parent()->attribute("disabled") != nullptr) return true;
  }
  return element.attribute("disabled") != nullptr;
}

bool is_checked(const Node& element) {
  const Value state = element.field("checked");
  return state.is_undefined() ? element.attribute("checked") != nullptr : state.is_true();
}

void set_checked(Node& input, bool checked) {
  Node* rival = checked && control_type(input) == "radio" ? checked_in_group(input) : nullptr;
  if (rival != nullptr) rival->set_field("checked", Value::boolean(false));
  input.set_field("checked", Value::boolean(checked));
}

bool is_focusable(const Node& node) {
  const bool by_nature = is_control(node) || (node.tag() == "a" && node.attribute("href") != nullptr);
  return (by_nature || node.attribute("tabindex") != nullptr) && !is_disabled(node) && is_shown(node);
}

Node* focused_element(Vm& vm) {
  Node* element = document_of(vm).field("focus").as<Node>();
  return element != nullptr && element->is_connected() ? vm.keep(element) : nullptr;
}

// https://html.spec.whatwg.org/multipage/interaction.html#focus-update-steps
Completion<void> move_focus(Vm& vm, Node* element) {
  Node* old = focused_element(vm);
  if (old == element) return {};
  document_of(vm).set_field("focus", Value::null());
  if (old != nullptr) TRY(fire_focus_events(vm, *old, element, "blur", "focusout"));
  if (element == nullptr || focused_element(vm) != nullptr) return {};
  document_of(vm).set_field("focus", element);
  return fire_focus_events(vm, *element, old, "focus", "focusin");
}

Completion<void> take_focus_from(Vm& vm, const Node::List& roots) {
  const Node* const focused = roots.empty() ? nullptr : focused_element(vm);
  if (std::ranges::none_of(roots, [&](const Node* root) { return root->contains(focused); })) return {};
  const std::uint64_t version = run_state<DomState>(vm).version;
  if (BrowserHost::of(vm).quirks().blurs_removed_element) TRY(move_focus(vm, nullptr));
  if (run_state<DomState>(vm).version != version)
    return vm.unsupported("changing the document from the blur event of an element that is being removed");
  if (focused_element(vm) == focused) document_of(vm).set_field("focus", Value::null());
  return {};
}

Completion<void> react_to_attribute(Vm& vm, Node& element, const std::string& name, const Site& site) {
  if (name.starts_with("on") && vm.host().name_status(kWindow.name, name) != NameStatus::kAbsent) {
    return compile_handler(vm, element, name, site);
  }
  if (name != "src" || element.attribute(name) == nullptr) return {};
  if (element.tag() == "script") return BrowserHost::of(vm).page().prepare_made_script(element);
  return element.tag() == "img" ? load_image(vm, element) : Completion<void>();
}

}  // namespace loopcast
