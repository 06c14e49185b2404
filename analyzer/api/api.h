#pragma once

// The core behind one function, for callers in another language. docs/npm.md describes the calls.

#include <string>
#include <string_view>

namespace loopcast::api {

// A request is a JSON object: `call`, `code` and the options. The reply is JSON Lines, as the command line's --json
// writes them. For a request that cannot be met it is one object, whose only member is `error`.
std::string answer(std::string_view request);

}  // namespace loopcast::api
