#pragma once

#include "hosts/browser/global_scope.h"
#include "hosts/browser/loop/task_queue.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Worker);

// What the global object of every worker inherits from.
extern const ObjectSpec kWorkerScope;
// Where a worker's names differ from the page's. kUnlisted for the others.
NameStatus worker_name_status(std::string_view name);
// What one scope sends to another arrives in order, and not before a new worker has started.
TaskStream stream_between(const GlobalScope& sender, const GlobalScope& receiver);

}  // namespace loopcast
