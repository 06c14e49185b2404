#pragma once

// https://nodejs.org/api/http.html. Messages cross a socket as parts, so nothing is formatted or parsed.

#include "hosts/node/network/socket.h"

namespace loopcast::streams {

inline constexpr JobKind kHttpTick{Queue::kNextTick, "http"};

// Rows for requests and responses that are being sent.
extern const ObjectSpec kOutgoingPrototype;

struct Part final : Cell {
  enum class Kind : std::uint8_t { kHead, kBody, kEnd };
  Part(Kind which, Value value, bool keeps) : kind(which), data(value), keeps_alive(keeps) {}
  void trace(Tracer& tracer) const override { tracer.visit(data); }

  Kind kind;
  Value data;  // The properties of the message, or a chunk. A chunk that was joined to an earlier one has none.
  bool keeps_alive;
};
Part* take_part(Socket& socket);  // Null if none is waiting.

// https://nodejs.org/api/http.html#class-httpincomingmessage
class Incoming final : public NodeStream {
 public:
  explicit Incoming(Socket& socket);
  void trace(Tracer& tracer) const override;
  Done open(const Part& head);
  Done receive(const Part& part);
  Done discard();

  Done default_read(double size) override;
  Done default_destroy(Value error, Value callback) override;

  bool is_complete = false;
  bool is_consumed = false;

 private:
  [[nodiscard]] const JobKind& tick_kind() const override { return kHttpTick; }

  [[nodiscard]] std::optional<std::size_t> digest() const override { return std::nullopt; }

  Socket& socket_;
  bool is_discarded_ = false;
};

// https://nodejs.org/api/http.html#class-httpoutgoingmessage
class Outgoing : public Actor {
 public:
  Outgoing(Vm& vm, const ObjectSpec& prototype);
  void trace(Tracer& tracer) const override;

  Done set_header(Value name, Value value);
  Done set_headers(Value headers);
  Completion<Value> header(Value name);
  Done remove_header(Value name);
  Completion<Value> copy_headers();
  Completion<Value> write(const Write& write);
  Done end(const Write& write);
  // Fixes the head. `length` is that of the whole body, if it is known by now.
  Done seal_head(std::optional<Value> length = {});

  bool has_head = false;
  bool has_ended = false;
  bool has_finished = false;

 protected:
  [[nodiscard]] const JobKind& tick_kind() const override { return kHttpTick; }
  // Fills in the first line's fields and the headers that Node adds, other than those of the connection and length.
  virtual Done describe(Object* head, Object* headers) = 0;
  Done attach(Socket& socket);

  Socket* socket_ = nullptr;
  bool keeps_alive_ = false;
  bool has_body_ = true;
  bool declares_empty_body_ = true;

 private:
  Completion<PropertyKey> header_key(Value name);
  Done require_open_head(std::string_view verb);
  Done queue(Part::Kind kind, Value data, Value callback);
  Done queue_body(const Write& write);

  Object* headers_;
  Value unsent_head_;
  std::vector<std::pair<Value, Value>> unsent_;  // Parts and callbacks that wait for a socket.
  Part* open_chunk_ = nullptr;                   // Later writes of this tick are added to it.
  bool joins_chunks_ = false;
  bool is_chunked_ = false;
};

Completion<Value> http_request(Vm& vm, const NativeCall& call);
Completion<Value> http_get(Vm& vm, const NativeCall& call);

}  // namespace loopcast::streams
