// https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate-fragid

#include "hosts/browser/location.h"

#include "hosts/browser/browser_host.h"
#include "hosts/web/messaging.h"
#include "machine/unknown.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(HashChangeEvent);
LOOPCAST_DECLARE_INTERFACE(PopStateEvent);

namespace {

constexpr JobKind kHashChange{Queue::kTask, "hashchange"};

std::string current_fragment(Vm& vm) {
  const Value fragment = BrowserHost::of(vm).window().field("fragment");
  return fragment.is_string() ? fragment.as_string()->utf8() : "";
}

Value address_with(Vm& vm, const std::string& fragment) { return text_value(vm, "⟨the page's address⟩" + fragment); }

Completion<Value> read_hash(Vm& vm, const NativeCall& /*call*/) {
  const std::string fragment = current_fragment(vm);
  return vm.string(fragment == "#" ? "" : fragment);
}

Completion<Value> write_hash(Vm& vm, const NativeCall& call) {
  const std::string text = TRY(to_utf8(vm, call.argument(0)));
  TRY(go_to_fragment(vm, text.starts_with('#') ? text : "#" + text));
  return Value();
}

Completion<Value> read_href(Vm& vm, const NativeCall& /*call*/) { return address_with(vm, current_fragment(vm)); }
Completion<Value> read_origin(Vm& vm, const NativeCall& /*call*/) { return page_origin(vm); }
Completion<Value> navigate(Vm& vm, const NativeCall& call) {
  return vm.unsupported("location." + member_name(call) + " =");
}

constexpr PropertySpec unknown_part(std::string_view name) { return accessor(name, give_unknown_string, navigate); }

constexpr PropertySpec kRows[] = {
    accessor("hash", read_hash, write_hash),
    accessor("href", read_href, navigate),
    getter("origin", read_origin),
    unknown_part("protocol"),
    unknown_part("host"),
    unknown_part("hostname"),
    unknown_part("port"),
    unknown_part("pathname"),
    unknown_part("search"),
    method("toString", 0, read_href),
    text("@@toStringTag", "Location").with(kConfigurable),
};
constexpr PropertySpec kHashChangeMembers[] = {field("oldURL"), field("newURL")};
constexpr PropertySpec kPopStateMembers[] = {field("state")};

}  // namespace

LOOPCAST_INTERFACE(HashChangeEvent, .parent = &kEventPrototype, .members = kHashChangeMembers);
LOOPCAST_INTERFACE(PopStateEvent, .parent = &kEventPrototype, .members = kPopStateMembers);
constinit const ObjectSpec kLocation{.name = "location", .properties = kRows, .is_partial = true};

Completion<void> go_to_fragment(Vm& vm, const std::string& fragment) {
  const std::string old_fragment = current_fragment(vm);
  if (fragment == old_fragment) return {};
  BrowserHost& host = BrowserHost::of(vm);
  GlobalScope& window = host.window();
  window.set_field("fragment", vm.string(fragment));
  TRY(window.fire(vm, new_event(vm, "popstate", {}, kPopStateEventPrototype, {{"state", Value::null()}})));
  Event* change = new_event(vm, kHashChange.api, {}, kHashChangeEventPrototype,
                            {{"oldURL", address_with(vm, old_fragment)}, {"newURL", address_with(vm, fragment)}});
  return host.post(TaskSource::kOther, new_firing(vm, kHashChange, &window, change));
}

}  // namespace loopcast
