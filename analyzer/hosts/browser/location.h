#pragma once

#include "hosts/web/interface.h"

namespace loopcast {

// The page's address is unknown, but for its fragment, which starts empty.
extern const ObjectSpec kLocation;
Completion<void> go_to_fragment(Vm& vm, const std::string& fragment);

}  // namespace loopcast
