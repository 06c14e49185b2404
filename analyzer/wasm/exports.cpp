// What npm/engine.mjs calls. It writes a request into one buffer, and reads the reply from the same one.

#include <cstddef>
#include <string>

#include "api/api.h"

namespace {

std::string& buffer() {
  static std::string bytes;
  return bytes;
}

}  // namespace

extern "C" {

char* make_room(std::size_t size) {
  buffer() = std::string(size, '\0');
  return buffer().data();
}

const char* answer_request() {
  buffer() = loopcast::api::answer(loopcast::api::LOOPCAST_CALLS(), buffer());
  return buffer().data();
}

std::size_t reply_size() { return buffer().size(); }
}
