#include "lsp/serve.h"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "lsp/framing.h"
#include "lsp/server.h"

namespace loopcast::lsp {

bool serve(int input, int output, ServerOptions options) {
  Server server(output, std::move(options));
  std::string unread;
  std::array<char, 65536> chunk;
  bool is_after_error = false;
  while (server.is_running()) {
    if (!server.work_until_readable(input)) continue;
    const ssize_t count = read(input, chunk.data(), chunk.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count <= 0) break;
    unread.append(chunk.data(), count);

    std::string_view rest = unread;
    for (Frame frame; server.is_running() && (frame = first_frame(rest)).size != 0; rest.remove_prefix(frame.size)) {
      if (frame.kind == Frame::Kind::kMessage) {
        server.receive(read_message(frame.body));
      } else if (frame.kind == Frame::Kind::kBadHeader || !is_after_error) {
        server.receive({.error = ErrorCode::kParseError});
      }
      is_after_error = frame.kind != Frame::Kind::kMessage;
    }
    unread.erase(0, unread.size() - rest.size());
  }
  server.finish();
  return server.has_ended_well();
}

}  // namespace loopcast::lsp
