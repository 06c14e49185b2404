#pragma once

#include "hosts/node/network/loopback.h"
#include "hosts/node/streams/stream.h"

namespace loopcast::streams {

extern const ObjectSpec kSocketConstructor;

// https://nodejs.org/api/net.html#class-netsocket. One end of a connection on loopback, or a pipe to a child.
class Socket final : public NodeStream {
 public:
  explicit Socket(Vm& vm, Value object = {});
  void trace(Tracer& tracer) const override;

  Done open(Sides sides, bool is_half_open);
  Done connect(const Address& address);
  Done accept(Server& server, bool is_half_open);
  Done destroy_soon();
  Done receive_end();
  void reset_peer();

  Done default_read(double size) override;
  Done default_write(Value chunk, Value encoding, Value callback) override;
  Done default_destroy(Value error, Value callback) override;

  // HTTP sends whole parts of messages instead of bytes. One write stands for all that are queued.
  Done send_part(Value part, Value callback = {});
  std::deque<Value> received_parts;
  Value on_parts;  // Takes them at once. Without it they are announced by a 'data' event.
  bool speaks_http = false;
  bool is_connecting = false;
  Hold hold;

 private:
  [[nodiscard]] std::optional<std::size_t> digest() const override { return std::nullopt; }
  [[nodiscard]] bool has_native(Hook hook) const override;
  [[nodiscard]] const JobKind& tick_kind() const override { return kNetTick; }
  [[nodiscard]] SocketEnd ending() const { return network_quirks(vm_).socket_end; }
  Done run_native(Hook hook, Value callback, Value chunks) override;
  Done input_ended() override;

  Done dial(const std::string& port);
  void wake();
  Done poll();
  Done connected();
  Done receive();
  Done request_shutdown(Value callback);
  void queue_pending();
  Done shut_down();

  Socket* peer_ = nullptr;
  Server* server_ = nullptr;
  std::vector<Value> inbox_;
  std::vector<Value> unsent_parts_;
  std::optional<Value> on_shutdown_;
  bool is_open_ = false;
  bool is_refused_ = false;
  bool has_sent_end_ = false;
  bool peer_has_ended_ = false;
  bool is_reset_ = false;
  bool has_written_in_vain_ = false;
};

// The arguments of `connect` and `listen`: options, or a port and a host.
Completion<Address> address_arguments(Vm& vm, const NativeCall& call);
Completion<Value> net_connect(Vm& vm, const NativeCall& call);

}  // namespace loopcast::streams
