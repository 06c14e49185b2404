#include "api/api.h"

#include "api/request.h"

namespace loopcast::api {

std::string answer(std::span<const Call> calls, std::string_view request_json) {
  const results::Json members = results::Json::parse(request_json, nullptr, false);
  const auto name = members.find("call");
  for (const Call& call : calls) {
    if (name == members.end() || *name != call.name) continue;
    Request request(members, call);
    if (!request.is_refused()) call.serve(request);
    return request.take_reply();
  }
  return results::as_line({{"error", "the request is not a JSON object that names a known `call`"}});
}

}  // namespace loopcast::api
