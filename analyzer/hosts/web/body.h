#pragma once

// https://fetch.spec.whatwg.org/#body-mixin

#include "hosts/web/blob.h"
#include "hosts/web/web_host.h"

namespace loopcast {

// A Blob's text, or any other value as a string. It may be unknown.
Completion<Value> text_of_body(Vm& vm, Value body);
// The content as the method `format` gives it: "text", "json", "blob" or "arrayBuffer".
Completion<Value> convert_body(Vm& vm, std::string_view format, Blob& content);
// The promise of that, which a task from `source` settles.
Completion<Value> read_body(Vm& vm, TaskSource source, std::string_view format, Blob* content);

}  // namespace loopcast
