// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts

#include "hosts/run_state.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/messaging.h"
#include "hosts/web/web_host.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

struct Channels final : Cell {
  static constexpr std::string_view kSlot = "broadcast channels";
  void trace(Tracer& tracer) const override { tracer.visit_all(all); }
  std::vector<Port*> all;  // The oldest first.
};

struct Origin final : Cell {
  static constexpr std::string_view kSlot = "origin";
  void trace(Tracer& tracer) const override { tracer.visit(text); }
  Value text;
};

Completion<Value> construct_channel(Vm& vm, const NativeCall& call) {
  Port* channel = TRY(construct_instance<Port>(vm, call, kBroadcastChannelPrototype));
  TRY(channel->open(vm));
  channel->set_field("name", TRY(to_string(vm, call.argument(0))));
  channel->set_field("global", vm.global());
  channel->set_referenced(vm, true);
  run_state<Channels>(vm).all.push_back(channel);
  return channel;
}

Completion<void> deliver(Vm& vm, Values values) {
  auto* channel = values[0].as<Port>();
  return channel->is_closed() ? Completion<void>() : channel->fire(vm, values[1].as<Event>());
}

Completion<Value> post_message(Vm& vm, const NativeCall& call) {
  const Port* sender = TRY(receiver<Port>(vm, call));
  if (sender->is_closed()) return throw_dom_exception(vm, "InvalidStateError", "the channel is closed");
  WebHost& host = WebHost::of(vm);
  const Value data = TRY(clone_value(vm, call.argument(0)));
  for (Port* channel : run_state<Channels>(vm).all) {
    TRY(vm.spend());
    if (channel == sender || channel->is_closed() || !same_value(channel->field("name"), sender->field("name")))
      continue;
    Event* message = TRY(pack_message(vm, data));
    if (!host.is_browser()) {
      TRY(channel->receive(vm, message));
      continue;
    }
    message->set_field("origin", page_origin(vm));
    TRY(host.post(TaskSource::kBroadcast, new_step(vm, jobs::kPostMessage, deliver, {channel, message}),
                  channel->field("global").as_object()));
  }
  return Value();
}

constexpr PropertySpec kMembers[] = {field("name"), open_method("postMessage", 1, post_message),
                                     method("close", 0, close_port), handler("onmessage"), handler("onmessageerror")};

}  // namespace

LOOPCAST_INTERFACE(BroadcastChannel, .construct = construct_channel, .parent = &kEventTargetPrototype,
                   .members = kMembers, .mixins = mix(kNodePortMembers));

Value page_origin(Vm& vm) {
  Value& text = run_state<Origin>(vm).text;
  return text.is_undefined() ? text = Unknown::make(vm, UnknownType::kString, "location.origin") : text;
}

}  // namespace loopcast
