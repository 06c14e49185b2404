#pragma once

// Requests are never performed. A data: or blob: URL has a known answer; any other may fail, or give an unknown one.

#include "hosts/web/blob.h"
#include "hosts/web/web_host.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Headers);
LOOPCAST_DECLARE_INTERFACE(Response);

struct RequestAnswer {
  TaskSource source = TaskSource::kNetwork;
  PlatformObject* response = nullptr;  // Null if the request fails.
};

// What a request to `url` comes to.
Completion<RequestAnswer> request(Vm& vm, const std::string& url);
Completion<Value> fetch(Vm& vm, const NativeCall& call);

// `content` is null for one that has no body. Its `headers` and `content` are fields too.
PlatformObject* new_response(Vm& vm, Value status, Value status_text, Blob* content, bool has_unknown_headers);
Completion<Value> header_value(Vm& vm, Value headers, Value name);

}  // namespace loopcast
