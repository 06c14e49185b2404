#pragma once

#include "hosts/node/network/loopback.h"

namespace loopcast::streams {

class Socket;

extern const ObjectSpec kServerConstructor, kServerPrototype;

// https://nodejs.org/api/net.html#class-netserver
class Server : public Actor {
 public:
  Server(Vm& vm, Value object) : Actor(vm, object), hold(vm) {}
  void trace(Tracer& tracer) const override;

  // `event` is the one that the constructor's callback listens to.
  Done initialize(const NativeCall& call, std::string_view event);
  Done listen_on(const NativeCall& call);
  virtual Done close(const NativeCall& call);
  Completion<Value> address();
  [[nodiscard]] bool is_listening() const { return hold.is_active(); }

  void offer(Socket& socket);
  Done forget(Socket& socket);

  Hold hold;

 protected:
  [[nodiscard]] const JobKind& tick_kind() const override { return kNetTick; }

  bool allows_half_open_ = false;

 private:
  Done bind(const Address& wanted);
  void wake();
  Done accept();
  Done close_if_drained();

  Address address_;
  Value port_;
  std::deque<Socket*> backlog_;
  std::vector<Socket*> connections_;
};

}  // namespace loopcast::streams
