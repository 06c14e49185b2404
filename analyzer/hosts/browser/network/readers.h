#pragma once

// The two classes that tell of a transfer through events.

#include "hosts/web/event_target.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(XMLHttpRequest);
LOOPCAST_DECLARE_INTERFACE(FileReader);
LOOPCAST_DECLARE_INTERFACE(ProgressEvent);

extern const ObjectSpec kProgressHandlers;  // onloadstart ... onloadend

// `size` is how much has arrived.
Completion<void> fire_progress(Vm& vm, EventTarget& target, std::string_view type, Value size = Value::integer(0));

}  // namespace loopcast
