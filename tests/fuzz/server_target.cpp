// An input is what an editor sends. Few mutations leave a length right, so a line that starts with `{` gets a header.

#include <unistd.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "fuzz/targets.h"
#include "lsp/framing.h"
#include "lsp/serve.h"
#include "lsp/write_all.h"

namespace loopcast::fuzz {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::string with_headers(std::string_view input) {
  std::string stream;
  while (!input.empty()) {
    const std::string_view line = take_line(input);
    stream += line.starts_with('{') ? lsp::framed(line) : std::string(line) + "\n";
  }
  return stream;
}

// Where the stream is cut must not change how its first frame reads.
void check_framing(std::string_view stream) {
  for (lsp::Frame frame; (frame = lsp::first_frame(stream)).size != 0; stream.remove_prefix(frame.size)) {
    require(frame.size <= stream.size(), "a frame lies in the stream");
    if (frame.kind != lsp::Frame::Kind::kMessage) continue;
    require(lsp::first_frame(stream.substr(0, frame.size - 1)).size == 0, "part of a message is incomplete");
    require(lsp::first_frame(stream.substr(0, frame.size)).body == frame.body, "a message needs nothing after it");
  }
}

std::string replies_to(std::string_view stream) {
  const File input(std::tmpfile());
  const File output(std::tmpfile());
  require(input && output && lsp::write_all(fileno(input.get()), stream), "there is room for temporary files");
  lseek(fileno(input.get()), 0, SEEK_SET);

  lsp::ServerOptions options{.parting_patience = std::chrono::minutes(1)};
  options.preferences.settings.predict.max_orders = 2;
  options.preferences.settings.predict.run = {.max_steps = 10'000, .max_heap_bytes = 4 << 20};
  lsp::serve(fileno(input.get()), fileno(output.get()), options);

  std::string replies(lseek(fileno(output.get()), 0, SEEK_CUR), '\0');
  std::ignore = pread(fileno(output.get()), replies.data(), replies.size(), 0);
  return replies;
}

}  // namespace

void server(std::string_view input) {
  const std::string stream = with_headers(input);
  check_framing(stream);
  const std::string replies = replies_to(stream);
  for (std::string_view rest = replies; !rest.empty();) {
    const lsp::Frame frame = lsp::first_frame(rest);
    require(frame.kind == lsp::Frame::Kind::kMessage && nlohmann::json::accept(frame.body), "replies are framed JSON");
    rest.remove_prefix(frame.size);
  }
}

}  // namespace loopcast::fuzz
