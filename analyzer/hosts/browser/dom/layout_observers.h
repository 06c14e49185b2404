#pragma once

// ResizeObserver and IntersectionObserver. Layout is not modelled: an element's box is what its inline style says.

#include "hosts/web/interface.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(ResizeObserver);
LOOPCAST_DECLARE_INTERFACE(IntersectionObserver);

// The document has changed, so the next frame may have something to tell.
void note_layout_change(Vm& vm);
// In a frame, after its callbacks.
Completion<void> notify_layout_observers(Vm& vm);

}  // namespace loopcast
