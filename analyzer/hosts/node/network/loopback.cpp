#include "hosts/node/network/loopback.h"

#include <algorithm>

#include "hosts/node/loop/node_loop.h"
#include "hosts/node/network/server.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"
#include "source/ascii.h"

namespace loopcast::streams {
namespace {

constexpr JobKind kLookUp{Queue::kPoll, "dns.lookup"};
constexpr JobKind kClose{Queue::kClose, "socket.destroy"};
constexpr Cost kLookUpCost{200, 600, 3000};

}  // namespace

const NetworkQuirks& network_quirks(Vm& vm) { return RuntimeHost::of(vm).profile().network; }

Completion<Address> to_address(Vm& vm, Value host, Value port) {
  Address address{host.is_nullish() ? "" : TRY(shown_text(vm, host)),
                  port.is_nullish() ? "0" : TRY(shown_text(vm, port))};
  if (!address.host.empty() && !is_one_of(address.host, "localhost 127.0.0.1 0.0.0.0"))
    return vm.unsupported("the network host " + address.host);
  constexpr std::size_t kMostDigits = 5;
  constexpr int kLastPort = 65535;
  const bool is_number = !address.port.empty() && address.port.size() <= kMostDigits &&
                         std::ranges::all_of(address.port, [](char letter) { return is_ascii_digit(letter); }) &&
                         std::stoi(address.port) <= kLastPort;
  if (!is_number && !address.port.starts_with("⟨")) return vm.unsupported("the port or socket path " + address.port);
  return address;
}

Value new_socket_error(Vm& vm, std::string_view syscall, std::string_view code) {
  Object* const error = vm.new_error(ErrorType::kError, "");
  const std::string message = std::string(syscall) + ' ' + std::string(code);
  put(vm, error, "message",
      syscall == "read" ? Value(vm.string(message)) : Unknown::make_text(vm, message + "⟨ and address⟩"),
      kHiddenProperty);
  put(vm, error, "errno", Unknown::make(vm, UnknownType::kAnything, "errno"));
  put(vm, error, "code", vm.string(code));
  put(vm, error, "syscall", vm.string(syscall));
  return error;
}

void Hold::change(bool is_active, bool is_referenced) {
  if (is_active_ && is_referenced_) NodeLoop::of(vm_).release(place_);
  is_active_ = is_active;
  is_referenced_ = is_referenced;
  if (is_active_ && is_referenced_) NodeLoop::of(vm_).hold(place_);
}

Loopback& Loopback::of(Vm& vm) { return run_state<Loopback>(vm, vm); }

void Loopback::trace(Tracer& tracer) const {
  Actor::trace(tracer);
  for (const auto& [port, server] : servers) tracer.visit(server);
  for (const auto& [port, client] : idle_clients) tracer.visit(client);
  for (const std::deque<Event>* events : {&ready_, &round_}) {
    for (const Event& event : *events) tracer.visit(event.callback);
  }
  tracer.visit_all(last_round_);
  tracer.visit_all(newly_watched_);
  tracer.visit_all(closing_);
  tracer.visit_all(closing_now_);
}

void Loopback::watch(Actor& owner) {
  newly_watched_.push_back(&owner);
  queue_round();
}

void Loopback::wake(Actor& owner, const Step& step) {
  for (const std::deque<Event>* events : {&ready_, &round_}) {
    if (std::ranges::find(*events, &owner, &Event::owner) != events->end()) return;
  }
  queue_round();
  ready_.push_back({&owner, owner.function(step)});
  NodeLoop::of(vm_).post_poll(job(kNetEvent, [this] {
    const Value callback = vm_.keep(round_.front().callback);
    round_.pop_front();
    return call_back(callback);
  }));
}

void Loopback::queue_round() {
  if (std::exchange(is_round_queued_, true)) return;
  NodeLoop::of(vm_).post_poll(job(kNetEvent, [this] {
    start_round();
    return Done();
  }));
}

// epoll keeps those that it listed last time in their places, and adds those that it has just been told of at the end.
void Loopback::start_round() {
  is_round_queued_ = false;
  const auto rank = [&](const Event& event) {
    if (const auto kept = std::ranges::find(last_round_, event.owner); kept != last_round_.end())
      return kept - last_round_.end();
    const auto added = std::ranges::find(newly_watched_, event.owner);
    return added == newly_watched_.end() ? 0 : added - newly_watched_.begin() + 1;
  };
  round_ = std::exchange(ready_, {});
  std::ranges::stable_sort(round_, {}, rank);
  newly_watched_.clear();
  last_round_.clear();
  for (const Event& event : round_) last_round_.push_back(event.owner);
  if (!round_.empty()) queue_round();
}

void Loopback::close(Actor& owner, const Step& step) {
  closing_.push_back(owner.function(step));
  NodeLoop::of(vm_).post_close(job(kClose, [this] {
    if (closing_now_.empty()) closing_now_.swap(closing_);
    const Value callback = vm_.keep(closing_now_.back());
    closing_now_.pop_back();
    return call_back(callback);
  }));
}

Done Loopback::resolve(Actor& owner, const std::string& host, const Step& step) {
  if (!host.empty() && host != "localhost") return owner.tick(step);
  NodeLoop::of(vm_).submit(owner.job(kLookUp, step), {.cost = kLookUpCost});
  return {};
}

}  // namespace loopcast::streams
