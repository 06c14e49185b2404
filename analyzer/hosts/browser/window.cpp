// The page's global object: https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object

#include "builtins/library.h"
#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/custom_elements.h"
#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/layout_observers.h"
#include "hosts/browser/dom/mutation_observer.h"
#include "hosts/browser/dom/node_list.h"
#include "hosts/browser/dom/queries.h"
#include "hosts/browser/location.h"
#include "hosts/browser/loop/errors.h"
#include "hosts/browser/loop/scheduling.h"
#include "hosts/browser/network/readers.h"
#include "hosts/browser/storage.h"
#include "hosts/browser/workers/worker.h"
#include "hosts/console/console.h"
#include "hosts/web/globals.h"
#include "hosts/web/messaging.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

Value the_window(Vm& vm) { return &BrowserHost::of(vm).window(); }
Completion<Value> read_window(Vm& vm, const NativeCall& /*call*/) { return the_window(vm); }
Completion<Value> read_document(Vm& vm, const NativeCall& /*call*/) { return &document_of(vm); }
Completion<Value> read_location(Vm& vm, const NativeCall& /*call*/) { return vm.builtin(kLocation); }
Completion<Value> write_location(Vm& vm, const NativeCall& /*call*/) { return vm.unsupported("location ="); }

Completion<Value> read_text_field(Vm& vm, const NativeCall& call) {
  const Value text = TRY(read_field(vm, call));
  return text.is_undefined() ? vm.string("") : text;
}

Completion<Value> write_text_field(Vm& vm, const NativeCall& call) {
  GlobalScope::current(vm).set_field(member_name(call), text_value(vm, TRY(shown_text(vm, call.argument(0)))));
  return Value();
}

// https://webidl.spec.whatwg.org/#Replaceable
Completion<Value> replace_property(Vm& vm, const NativeCall& call) {
  put(vm, vm.global(), std::string_view(member_name(call)), call.argument(0));
  return Value();
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps
Completion<Value> post_message(Vm& vm, const NativeCall& call) {
  const bool has_options = call.argument(1).is_object();
  const Value origin = has_options ? TRY(option(vm, call.argument(1), "targetOrigin")) : call.argument(1);
  const bool is_for_this_page =
      origin.is_undefined() || origin.is(page_origin(vm)) || is_one_of(TRY(shown_text(vm, origin)), "* /");
  if (!is_for_this_page) return vm.unsupported("postMessage(message, '" + TRY(shown_text(vm, origin)) + "')");
  Event* message = TRY(pack_message(vm, call.argument(0), call.argument(has_options ? 1 : 2)));
  message->set_field("source", vm.global());
  message->set_field("origin", page_origin(vm));
  TRY(WebHost::of(vm).post(TaskSource::kWindowMessage,
                           new_firing(vm, jobs::kPostMessage, &GlobalScope::current(vm), message)));
  return Value();
}

// The dialog shows in the log, and what the user answers is unknown.
Completion<Value> show_dialog(Vm& vm, const NativeCall& call) {
  const std::string name = member_name(call);
  const std::string text = call.arguments.empty() ? "" : TRY(shown_text(vm, call.argument(0)));
  RuntimeHost::of(vm).report(name + ": " + text, vm.current_site());
  if (name == "alert") return Value();
  const Value is_accepted = Unknown::make(vm, UnknownType::kBoolean, name + (name == "prompt" ? "() !== null" : "()"));
  if (name == "confirm") return is_accepted;
  return to_boolean(vm, is_accepted) ? Unknown::make(vm, UnknownType::kString, "prompt()") : Value::null();
}

Completion<Value> get_computed_style(Vm& vm, const NativeCall& /*call*/) {
  return Unknown::make(vm, UnknownType::kObject, "getComputedStyle()");
}

// An element's id is a global name too, as is the name of a form or an image:
// https://html.spec.whatwg.org/multipage/#named-properties-object
class NamedElements final : public Object {
 public:
  NamedElements(Shape* shape, Vm& vm) : Object(shape) { make_exotic(vm); }
  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override {
    const std::string name = key.is_name() ? key.utf8() : "";
    Node* element = element_by_id(vm, document_of(vm), name);
    if (element == nullptr) element = element_by_name(vm, name);
    return element != nullptr ? PropertyDescriptor::data(element, kHiddenProperty) : MaybeDescriptor();
  }
};

constexpr ObjectSpec kWindowProperties{
    .name = "WindowProperties", .prototype = &kEventTargetPrototype, .make = [](Vm& vm, Shape* shape) -> Object* {
      return vm.make<NamedElements>(shape, vm);
    }};

}  // namespace

LOOPCAST_INTERFACE(Window, .parent = &kWindowProperties);

namespace {

constexpr PropertySpec kNavigatorRows[] = {getter("userAgent", give_unknown_string),
                                           getter("language", give_unknown_string),
                                           getter("hardwareConcurrency", give_unknown_number)};
constexpr ObjectSpec kNavigator{.name = "navigator", .properties = kNavigatorRows, .is_partial = true};

constexpr PropertySpec kScopeRows[] = {
    link("console", kConsole),
    link("navigator", kNavigator),
    computed("origin", page_origin),
    open_method("reportError", 1, report_error_global),
    handler("onerror"),
    handler("onmessage"),
    handler("onmessageerror"),
    handler("onunhandledrejection"),
    handler("onrejectionhandled"),
    link("ErrorEvent", kErrorEventConstructor),
    link("PromiseRejectionEvent", kPromiseRejectionEventConstructor),
    link("Worker", kWorkerConstructor),
    link("XMLHttpRequest", kXMLHttpRequestConstructor),
    link("FileReader", kFileReaderConstructor),
    link("ProgressEvent", kProgressEventConstructor),
};
constexpr const ObjectSpec* kScopeParts[] = {&kBrowserTimerGlobals, &kWebGlobals, &kSchedulerGlobals};

constexpr PropertySpec fixed(std::string_view name, NativeBody read, NativeBody write = nullptr) {
  return accessor(name, read, write).with(kEnumerable);
}
constexpr PropertySpec replaceable(std::string_view name, NativeBody read) {
  return accepting(accessor(name, read, replace_property));
}

// Snippets often declare these names for themselves, which must work although the real ones are not modelled.
Completion<Value> refuse_use(Vm& vm, const NativeCall& call) { return vm.unsupported(member_name(call)); }
constexpr ObjectSpec kHistory{.name = "history", .is_partial = true};
constexpr PropertySpec kUnmodelledRows[] = {
    method("blur", 0, refuse_use),
    method("close", 0, refuse_use),
    method("find", 0, refuse_use),
    method("focus", 0, refuse_use),
    method("open", 0, refuse_use),
    method("print", 0, refuse_use),
    method("scroll", 0, refuse_use),
    method("stop", 0, refuse_use),
    replaceable("external", refuse_use),
    replaceable("screen", refuse_use),
    link("history", kHistory).with(kEnumerable),
};

constexpr PropertySpec kWindowRows[] = {
    fixed("window", read_window),
    fixed("top", read_window),
    fixed("document", read_document),
    fixed("location", read_location, write_location),
    computed("self", the_window),
    computed("parent", the_window),
    computed("frames", the_window),
    getter("closed", [](Vm& /*vm*/, const NativeCall& /*call*/) -> Completion<Value> { return Value::boolean(false); }),
    constant("length", 0).with(kPlainProperty),
    accepting(accessor("name", read_text_field, write_text_field)),
    accepting(accessor("status", read_text_field, write_text_field)),
    replaceable("event", read_field),
    replaceable("innerWidth", give_unknown_number),
    replaceable("innerHeight", give_unknown_number),
    computed("customElements", new_custom_element_registry),
    computed("localStorage", new_storage),
    computed("sessionStorage", new_storage),
    open_method("postMessage", 1, post_message),
    open_method("alert", 0, show_dialog),
    open_method("confirm", 0, show_dialog),
    open_method("prompt", 0, show_dialog),
    method("getComputedStyle", 1, get_computed_style),
    handler("onhashchange"),
    handler("onpopstate"),
    handler("onpageshow"),
    handler("onbeforeunload"),
    handler("onunload"),
    link("Window", kWindowConstructor),
    link("Node", kNodeConstructor),
    link("CharacterData", kCharacterDataConstructor),
    link("Text", kTextConstructor),
    link("Comment", kCommentConstructor),
    link("DocumentFragment", kDocumentFragmentConstructor),
    link("Document", kDocumentConstructor),
    link("HTMLDocument", kHTMLDocumentConstructor),
    link("Element", kElementConstructor),
    link("HTMLElement", kHTMLElementConstructor),
    link("NodeList", kNodeListConstructor),
    link("HTMLCollection", kHTMLCollectionConstructor),
    link("MutationObserver", kMutationObserverConstructor),
    link("MutationRecord", kMutationRecordConstructor),
    link("ResizeObserver", kResizeObserverConstructor),
    link("IntersectionObserver", kIntersectionObserverConstructor),
};
constexpr const ObjectSpec* kWindowParts[] = {&kLanguageGlobals, &kGlobalScopeMembers,     &kFrameGlobals,
                                              &kIdleGlobals,     &kGlobalEventHandlers,    &kUiEventGlobals,
                                              &kElementGlobals,  &kUnmodelledWindowMembers};

}  // namespace

constinit const ObjectSpec kUnmodelledWindowMembers{.properties = kUnmodelledRows};
constinit const ObjectSpec kGlobalScopeMembers{.properties = kScopeRows, .includes = kScopeParts};
constinit const ObjectSpec kWindow{.name = "globalThis",
                                   .properties = kWindowRows,
                                   .prototype = &kWindowPrototype,
                                   .make = [](Vm& vm, Shape* shape) -> Object* { return vm.make<GlobalScope>(shape); },
                                   .includes = kWindowParts,
                                   .is_partial = true};

}  // namespace loopcast
