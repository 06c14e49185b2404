// https://w3c.github.io/uievents/

#include "hosts/browser/dom/interaction.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(UIEvent);
LOOPCAST_DECLARE_INTERFACE(MouseEvent);
LOOPCAST_DECLARE_INTERFACE(PointerEvent);
LOOPCAST_DECLARE_INTERFACE(KeyboardEvent);
LOOPCAST_DECLARE_INTERFACE(FocusEvent);
LOOPCAST_DECLARE_INTERFACE(InputEvent);

namespace {

constexpr Value kZero = Value::integer(0);
constexpr Value kNo = Value::boolean(false);

// Each prototype shows only its own of these.
template <const ObjectSpec& kPrototype>
Completion<Value> construct_ui_event(Vm& vm, const NativeCall& call) {
  return construct_event(vm, call, kPrototype,
                         {{"detail", kZero},
                          {"view", Value::null()},
                          {"relatedTarget", Value::null()},
                          {"button", kZero},
                          {"clientX", kZero},
                          {"clientY", kZero},
                          {"altKey", kNo},
                          {"ctrlKey", kNo},
                          {"metaKey", kNo},
                          {"shiftKey", kNo},
                          {"key", vm.string("")},
                          {"code", vm.string("")},
                          {"data", Value::null()}});
}

constexpr PropertySpec kModifierRows[] = {field("altKey"), field("ctrlKey"), field("metaKey"), field("shiftKey")};
constexpr ObjectSpec kModifiers{.properties = kModifierRows};
constexpr PropertySpec kUiMembers[] = {field("detail"), field("view")};
constexpr PropertySpec kMouseMembers[] = {field("button"), field("clientX"), field("clientY"), field("relatedTarget")};
constexpr PropertySpec kKeyboardMembers[] = {field("key"), field("code")};
constexpr PropertySpec kFocusMembers[] = {field("relatedTarget")};
constexpr PropertySpec kInputMembers[] = {field("data")};
constexpr PropertySpec kSubmitMembers[] = {field("submitter")};

constexpr PropertySpec kConstructors[] = {
    link("UIEvent", kUIEventConstructor),           link("MouseEvent", kMouseEventConstructor),
    link("PointerEvent", kPointerEventConstructor), link("KeyboardEvent", kKeyboardEventConstructor),
    link("FocusEvent", kFocusEventConstructor),     link("InputEvent", kInputEventConstructor),
};

constexpr PropertySpec kHandlers[] = {
    handler("onblur"),      handler("onchange"),     handler("onclick"),      handler("oncontextmenu"),
    handler("ondblclick"),  handler("onerror"),      handler("onfocus"),      handler("oninput"),
    handler("onkeydown"),   handler("onkeypress"),   handler("onkeyup"),      handler("onload"),
    handler("onmousedown"), handler("onmouseenter"), handler("onmouseleave"), handler("onmousemove"),
    handler("onmouseout"),  handler("onmouseover"),  handler("onmouseup"),    handler("onpointerdown"),
    handler("onpointerup"), handler("onreset"),      handler("onresize"),     handler("onscroll"),
    handler("onsubmit"),
};

}  // namespace

LOOPCAST_INTERFACE(UIEvent, .construct = construct_ui_event<kUIEventPrototype>, .parent = &kEventPrototype,
                   .members = kUiMembers);
LOOPCAST_INTERFACE(MouseEvent, .construct = construct_ui_event<kMouseEventPrototype>, .parent = &kUIEventPrototype,
                   .members = kMouseMembers, .mixins = mix(kModifiers));
LOOPCAST_INTERFACE(PointerEvent, .construct = construct_ui_event<kPointerEventPrototype>,
                   .parent = &kMouseEventPrototype);
LOOPCAST_INTERFACE(KeyboardEvent, .construct = construct_ui_event<kKeyboardEventPrototype>,
                   .parent = &kUIEventPrototype, .members = kKeyboardMembers, .mixins = mix(kModifiers));
LOOPCAST_INTERFACE(FocusEvent, .construct = construct_ui_event<kFocusEventPrototype>, .parent = &kUIEventPrototype,
                   .members = kFocusMembers);
LOOPCAST_INTERFACE(InputEvent, .construct = construct_ui_event<kInputEventPrototype>, .parent = &kUIEventPrototype,
                   .members = kInputMembers);
LOOPCAST_INTERFACE(SubmitEvent, .parent = &kEventPrototype, .members = kSubmitMembers);

constinit const ObjectSpec kUiEventGlobals{.properties = kConstructors};
constinit const ObjectSpec kGlobalEventHandlers{.properties = kHandlers, .is_enumerable = true};

Event* new_mouse_event(Vm& vm, std::string_view type, bool is_trusted) {
  const bool bubbles = !type.ends_with("enter");
  const auto position = [&](const char* name) {
    return is_trusted ? Value(Unknown::make(vm, UnknownType::kNumber, name)) : kZero;
  };
  Event* event =
      new_event(vm, type, {bubbles, bubbles}, type.starts_with("mouse") ? kMouseEventPrototype : kPointerEventPrototype,
                {{"detail", Value::integer(is_trusted && is_one_of(type, "mousedown mouseup click") ? 1 : 0)},
                 {"view", vm.global()},
                 {"relatedTarget", Value::null()},
                 {"button", kZero},
                 {"clientX", position("clientX")},
                 {"clientY", position("clientY")},
                 {"altKey", kNo},
                 {"ctrlKey", kNo},
                 {"metaKey", kNo},
                 {"shiftKey", kNo}});
  event->set_field("composed", Value::boolean(bubbles));
  event->is_trusted = is_trusted;
  return event;
}

bool is_mouse_event(Vm& vm, const Event& event) {
  const Object* prototype = event.prototype();
  while (prototype != nullptr && prototype != vm.builtin(kMouseEventPrototype)) prototype = prototype->prototype();
  return prototype != nullptr;
}

}  // namespace loopcast
