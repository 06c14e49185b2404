#pragma once

#include "hosts/web/event.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(ErrorEvent);
LOOPCAST_DECLARE_INTERFACE(PromiseRejectionEvent);

Completion<Value> report_error_global(Vm& vm, const NativeCall& call);  // reportError()

}  // namespace loopcast
