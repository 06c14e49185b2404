#pragma once

#include <cstdint>

namespace loopcast {

// When a socket that has ended both ways is destroyed.
enum class SocketEnd : std::uint8_t {
  kOnEndOfInput,  // 'finish' does not wait for the shutdown, and the peer's end is answered at once.
  kOnShutdown,    // As soon as the input has ended, whether or not it was read.
  kOnEndEvent,    // Once 'end' is emitted too.
  kAsAnyDuplex,
};

// What emits 'close' on the messages of `http`.
enum class HttpClose : std::uint8_t {
  kSocket,
  kResponseFinish,  // On the server. A client's messages still wait for the socket.
  kAutoDestroy,
  kDeferredDestroy,  // A tick later.
};

// Where sockets, `http` and child processes differ. The defaults are the newest Node's.
struct NetworkQuirks {
  SocketEnd socket_end = SocketEnd::kAsAnyDuplex;
  // It calls back from libuv's pending queue, which also runs after the poll phase. Else it waits for the next turn.
  bool shutdown_is_pending = true;
  bool accepts_one_per_turn = true;
  HttpClose http_close = HttpClose::kAutoDestroy;
  // The writes of one tick make one chunk, `end` calls back before 'finish', and an unread request ends sooner.
  bool streamlines_http = true;
  bool keeps_connections_alive = true;  // The default agent does, and closing a server closes those that are idle.
  bool emits_spawn = true;
  bool end_waits_a_turn = true;  // After data, even if both ways are shut. So a child's exit usually precedes it.

  bool operator==(const NetworkQuirks&) const = default;
};

}  // namespace loopcast
