#include <map>

#include "hosts/run_state.h"
#include "hosts/web/messaging.h"
#include "hosts/web/web_host.h"
#include "machine/cycles/watch.h"

namespace loopcast {
namespace {

constexpr JobKind kClose{Queue::kClose, "port.close"};
// Node lets the loop turn after this many messages that arrive while it delivers.
constexpr std::size_t kMostMessagesAtOnce = 1000;

// Node's poll phase goes once through the ports that have messages, the oldest first.
struct WokenPorts final : Cell {
  static constexpr std::string_view kSlot = "woken ports";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : by_age) tracer.visit(entry.second);
  }
  std::map<std::uint64_t, Job*> by_age;
  std::uint64_t ports_made = 0;
  std::uint64_t reached = UINT64_MAX;  // The age of the port that is being served.
  bool is_posted = false;
};

Completion<void> serve_woken_ports(Vm& vm, Values /*values*/) {
  WokenPorts& woken = run_state<WokenPorts>(vm);
  woken.is_posted = false;
  for (auto next = woken.by_age.begin(); next != woken.by_age.end(); next = woken.by_age.upper_bound(woken.reached)) {
    vm.cycle_watch().note_backlog(woken.by_age.size());
    woken.reached = next->first;
    TRY(vm.keep(woken.by_age.extract(next).mapped())->run(vm));
  }
  woken.reached = UINT64_MAX;
  return {};
}

Completion<void> wake_port(Vm& vm, std::uint64_t age, Job* delivery) {
  WokenPorts& woken = run_state<WokenPorts>(vm);
  woken.by_age[age] = delivery;
  if (age > woken.reached || std::exchange(woken.is_posted, true)) return {};
  return WebHost::of(vm).post(TaskSource::kPort, new_step(vm, jobs::kPostMessageInPoll, serve_woken_ports));
}

Completion<Value> post_message(Vm& vm, const NativeCall& call) {
  const Port* port = TRY(receiver<Port>(vm, call));
  Event* message = TRY(pack_message(vm, call.argument(0), call.argument(1)));
  if (!port->is_closed() && port->peer() != nullptr) TRY(port->peer()->receive(vm, message));
  return Value();
}

Completion<Value> start_port(Vm& vm, const NativeCall& call) {
  TRY(TRY(receiver<Port>(vm, call))->start(vm));
  return Value();
}

Completion<Value> add_emitter_listener(Vm& vm, const NativeCall& call) {
  Port* port = TRY(receiver<Port>(vm, call));
  const std::string type = TRY(to_utf8(vm, call.argument(0)));
  auto* listener =
      vm.make<EventListener>(type, TRY(callback_argument(vm, call.argument(1))), EventListener::Style::kEmitter);
  listener->is_once = member_name(call) == "once";
  TRY(port->add_listener(vm, listener));
  return port;
}

Completion<Value> remove_emitter_listener(Vm& vm, const NativeCall& call) {
  Port* port = TRY(receiver<Port>(vm, call));
  TRY(port->remove_listener(vm, TRY(to_utf8(vm, call.argument(0))), call.argument(1), false));
  return port;
}

Completion<Value> change_reference(Vm& vm, const NativeCall& call) {
  TRY(receiver<Port>(vm, call))->set_referenced(vm, member_name(call) == "ref");
  return Value();
}

Completion<Value> construct_channel(Vm& vm, const NativeCall& call) {
  PlatformObject* channel = TRY(construct_instance(vm, call, kMessageChannelPrototype));
  auto* first = new_platform_object<Port>(vm, kMessagePortPrototype);
  auto* second = new_platform_object<Port>(vm, kMessagePortPrototype, {{"peer", first}});
  first->set_field("peer", second);
  for (const auto& [name, port] : {std::pair("port1", first), {"port2", second}}) {
    TRY(port->open(vm));
    channel->set_field(name, port);
    if (!WebHost::of(vm).is_browser()) put(vm, channel, name, port);
  }
  return channel;
}

constexpr PropertySpec kNodeRows[] = {
    method("on", 2, add_emitter_listener),
    method("once", 2, add_emitter_listener),
    method("addListener", 2, add_emitter_listener),
    method("off", 2, remove_emitter_listener),
    method("removeListener", 2, remove_emitter_listener),
    method("ref", 0, change_reference),
    method("unref", 0, change_reference),
};
constexpr PropertySpec kPortMembers[] = {
    open_method("postMessage", 1, post_message),
    method("start", 0, start_port),
    method("close", 0, close_port),
    handler("onmessage"),
    handler("onmessageerror"),
};
constexpr PropertySpec kChannelMembers[] = {field("port1"), field("port2")};

}  // namespace

constinit const ObjectSpec kNodePortMembers{.properties = kNodeRows};
LOOPCAST_INTERFACE(MessagePort, .parent = &kEventTargetPrototype, .members = kPortMembers,
                   .mixins = mix(kNodePortMembers));
LOOPCAST_INTERFACE(MessageChannel, .construct = construct_channel, .members = kChannelMembers);

Completion<Value> close_port(Vm& vm, const NativeCall& call) {
  Port* port = TRY(receiver<Port>(vm, call));
  if (call.argument(0).is_callable() && !WebHost::of(vm).is_browser()) {
    TRY(port->add_listener(vm, vm.make<EventListener>("close", call.argument(0), EventListener::Style::kEmitter)));
  }
  TRY(port->close(vm));
  return Value();
}

Completion<void> Port::open(Vm& vm) {
  const Profile& profile = RuntimeHost::of(vm).profile();
  if (profile.host == HostKind::kNode && !profile.loop.has_io) return vm.unsupported("MessagePort");
  age_ = ++run_state<WokenPorts>(vm).ports_made;
  return {};
}

Completion<void> Port::receive(Vm& vm, Event* message) {
  if (is_closed_) return {};
  inbox_.push_back({message, vm.current_site().focus});
  // Node's ports learn that the other end has closed even if nothing listens.
  if (message == nullptr && inbox_.size() == 1) owner_ = vm.global();
  return schedule(vm, 1);
}

Completion<void> Port::start(Vm& vm) {
  owner_ = vm.global();
  return schedule(vm, 1);
}

Completion<void> Port::schedule(Vm& vm, std::size_t wanted) {
  WebHost& host = WebHost::of(vm);
  const JobKind& kind = host.is_browser() ? jobs::kPostMessage : jobs::kPostMessageInPoll;
  for (; owner_ != nullptr && scheduled_ < std::min(wanted, inbox_.size()); ++scheduled_) {
    Job* job =
        new_step(vm, kind, [](Vm& machine, Values values) { return values[0].as<Port>()->deliver(machine); }, {this});
    job->renew(vm, kind, inbox_[scheduled_].posted_at);
    TRY(host.is_browser() ? host.post(TaskSource::kPort, job, owner_) : wake_port(vm, age_, job));
  }
  return {};
}

Completion<void> Port::deliver(Vm& vm) {
  WebHost& host = WebHost::of(vm);
  const PortDelivery delivery = host.profile().web.port_delivery;
  std::size_t left = delivery == PortDelivery::kTogether ? inbox_.size() : 1;
  if (!host.is_browser()) left = std::max(left, kMostMessagesAtOnce);
  for (; left > 0 && owner_ != nullptr && !inbox_.empty(); --left) {
    const RootScope round(vm);
    Event* message = vm.keep(inbox_.front().event);
    vm.cycle_watch().note_backlog(inbox_.size());
    inbox_.pop_front();
    TRY(message != nullptr ? fire(vm, message) : close(vm));
    TRY(host.clean_up_after_callback());
  }
  --scheduled_;
  return schedule(vm, delivery == PortDelivery::kOneThenRest ? inbox_.size() : 1);
}

Completion<void> Port::close(Vm& vm) {
  if (std::exchange(is_closed_, true)) return {};
  WebHost& host = WebHost::of(vm);
  if (host.profile().web.closed_port_drops_messages) inbox_.clear();
  if (host.is_browser()) return {};
  set_referenced(vm, false);
  TRY(host.post(TaskSource::kPort, new_firing(vm, kClose, this, new_event(vm, "close"))));
  return peer() != nullptr ? peer()->receive(vm, nullptr) : Completion<void>();
}

void Port::set_referenced(Vm& vm, bool is_referenced) {
  if ((listening_at_ != 0) == (is_referenced && !is_closed_)) return;
  const bool starts = listening_at_ == 0;
  if (starts) listening_at_ = vm.current_site().focus;
  WebHost::of(vm).set_listening(listening_at_, starts);
  if (!starts) listening_at_ = 0;
}

Completion<void> Port::listeners_changed(Vm& vm, const EventListener& listener) {
  if (listener.type != "message") return {};
  if (WebHost::of(vm).is_browser())
    return listener.style == EventListener::Style::kHandler ? start(vm) : Completion<void>();
  const bool is_listening = has_listener("message");
  set_referenced(vm, is_listening);
  if (is_listening) return start(vm);
  owner_ = nullptr;
  return {};
}

void Port::transfer() {
  owner_ = nullptr;
  remove_all_listeners();
}

void Port::trace(Tracer& tracer) const {
  EventTarget::trace(tracer);
  tracer.visit(owner_);
  for (const Message& message : inbox_) tracer.visit(message.event);
}

}  // namespace loopcast
