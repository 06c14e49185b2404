#pragma once

// The core behind one function, for callers in another language.

#include <span>
#include <string>
#include <string_view>

namespace loopcast::api {

class Request;

struct Call {
  std::string_view name;
  std::string_view members;  // Those that it takes besides the common ones, between spaces.
  void (*serve)(Request& request);
};

// A program links only the table that it serves, which keeps the playground's download small.
std::span<const Call> command_calls();  // One for each command that has --json; docs/npm.md describes them.
std::span<const Call> playground_calls();

// A request is a JSON object: `call`, `code` and the options. The reply is JSON Lines. For a request that cannot be met
// it is one object, whose only member is `error`.
std::string answer(std::span<const Call> calls, std::string_view request);

}  // namespace loopcast::api
