#pragma once

// The ways in which a snippet asks for a callback to run later.

#include "hosts/web/interface.h"

namespace loopcast {

// Rows for a global object.
extern const ObjectSpec kBrowserTimerGlobals;  // setTimeout, setInterval, their clear functions, and queueMicrotask.
extern const ObjectSpec kFrameGlobals;         // requestAnimationFrame and cancelAnimationFrame.
extern const ObjectSpec kIdleGlobals;          // requestIdleCallback and cancelIdleCallback.
extern const ObjectSpec kSchedulerGlobals;     // scheduler, TaskController and TaskSignal.

}  // namespace loopcast
