#pragma once

// The kernel and libuv, as far as they order the events of a snippet that talks to itself. On loopback whatever is
// sent has arrived by the next poll phase, so there is no race, only the order in which epoll lists what is ready.

#include <deque>
#include <map>
#include <string>

#include "hosts/node/network/quirks.h"
#include "hosts/node/streams/actor.h"

namespace loopcast::streams {

class Server;

inline constexpr JobKind kNetTick{Queue::kNextTick, "net"};
inline constexpr JobKind kNetEvent{Queue::kPoll, "net"};

const NetworkQuirks& network_quirks(Vm& vm);

// A host and a port. An unknown port is named by its ⟨text⟩.
struct Address {
  std::string host;
  std::string port;
};
Completion<Address> to_address(Vm& vm, Value host, Value port);
Value new_socket_error(Vm& vm, std::string_view syscall, std::string_view code);

// Keeps the loop alive while it is both active and referenced.
class Hold {
 public:
  explicit Hold(Vm& vm) : vm_(vm), place_(vm.current_site().span.begin) {}
  void set_active(bool is_active) { change(is_active, is_referenced_); }
  void set_referenced(bool is_referenced) { change(is_active_, is_referenced); }
  [[nodiscard]] bool is_active() const { return is_active_; }

 private:
  void change(bool is_active, bool is_referenced);

  Vm& vm_;
  Offset place_;
  bool is_active_ = false;
  bool is_referenced_ = true;
};

template <typename T, bool kIsReferenced>
Done set_referenced(T& handle) {
  handle.hold.set_referenced(kIsReferenced);
  return {};
}

class Loopback final : public Actor {
 public:
  static constexpr std::string_view kSlot = "loopback";
  using Actor::Actor;
  static Loopback& of(Vm& vm);
  void trace(Tracer& tracer) const override;

  // `owner` starts to wait for events, which epoll learns at the next poll phase.
  void watch(Actor& owner);
  // `owner` has an event, so `step` runs in the next poll phase, unless its turn in this one is still to come.
  void wake(Actor& owner, const Step& step);
  // Runs in the close phase, the latest first.
  void close(Actor& owner, const Step& step);
  // Calls `step` once the host's name is looked up.
  Done resolve(Actor& owner, const std::string& host, const Step& step);

  std::map<std::string, Server*> servers;  // By port. Null once it has closed.
  std::multimap<std::string, Actor*> idle_clients;
  int chosen_ports = 0;

 private:
  struct Event {
    Actor* owner;
    Value callback;
  };
  void queue_round();
  void start_round();

  std::deque<Event> ready_;
  std::deque<Event> round_;
  std::vector<Actor*> last_round_;
  std::vector<Actor*> newly_watched_;
  std::vector<Value> closing_;
  std::vector<Value> closing_now_;
  bool is_round_queued_ = false;
};

}  // namespace loopcast::streams
