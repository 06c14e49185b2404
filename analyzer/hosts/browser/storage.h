#pragma once

#include "hosts/web/interface.h"

namespace loopcast {

// `localStorage` or `sessionStorage`. It lasts for one run.
Value new_storage(Vm& vm);

}  // namespace loopcast
